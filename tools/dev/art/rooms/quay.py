"""Draws the quay, a scrolling room with a far and a near parallax layer."""
from buildings import boards, cobbles, cottage, house, lighthouse, masonry, window
from canvas import Painter, Scene, arch, sway
from clouds import heaped
from doors import stable_door
from nature import birds, bush, glints, rock, sea, sky, smoke, stars, tuft
from palette import (BROWN, CREAM, GOLD, INK, LEAF, MAUVE, NAVY, ORANGE, PEACH, PINE, PLUM, RED, ROSE, SAND, SKY, STONE,
                     TAN, TEAL, WINE, light, mix, shade)
from things import barrel, bunting, crate, lamp_post, planter, plaque, rowing_boat, shadow, sign, signpost
from village import doormat, tide_board


def distance(p: Painter) -> None:
    sky(p, 1536, 340, 130)
    stars(p, 0, 1530, 150)
    for x, y, w in ((330, 130, 300), (700, 80, 190), (40, 70, 170), (1360, 150, 260)):
        heaped(p, x, y, w * 0.85)
    p.path("M300 342q70 -34 130 -16t120 16Z", mix(MAUVE, PEACH, 0.6))
    sea(p, 1536, 340, 520, 130)
    with p.tinted(PEACH, 0.36):
        p.oval(1070, 366, 345, 5, CREAM, 0.8)
        rock(p, [740, 366, 775, 300, 800, 246, 900, 232, 1100, 190, 1330, 250, 1400, 366], MAUVE, 14)
        p.path("M790 252Q830 220 920 218Q1100 130 1340 250L1360 300Q1100 330 960 280T790 252Z", LEAF)
        lighthouse(p, 850, 238, 0.72)
        for x, y in ((1010, 240), (1075, 215), (965, 290), (1030, 300), (930, 345), (990, 356), (1300, 300)):
            cottage(p, x, y, 0.24)
        rowing_boat(p, 690, 392, 0.42, WINE)
        rowing_boat(p, 560, 362, 0.22, NAVY)
    birds(p, 560, 190, 5)


def ferry(p: Painter) -> None:
    p.line("M470 430V170M470 180L570 400M470 180L330 276", BROWN, 2)
    p.line("M470 430V170", BROWN, 7)
    p.poly([150, 446, 156, 232, 204, 228, 208, 446], p.ramp(light(GOLD), GOLD, ORANGE, across=True))
    p.poly([155, 258, 156, 228, 205, 224, 205, 254], PLUM)
    p.poly([154, 290, 155, 274, 205, 270, 206, 286], WINE)
    boards(p, 215, 285, 175, 160, light(SAND, 0.6), 16)
    p.box(215, 285, 175, 18, PLUM, 0.25)
    for x in (232, 284, 336):
        window(p, x, 315, 36, 42)
    p.path("M198 290Q300 252 408 286v9H198Z", WINE)
    p.line("M60 400H215M62 400v36M100 400v36M140 400v36M180 400v36", CREAM, 4)
    with p.inside(p.path("M36 428Q330 452 590 388Q575 480 520 520H70Q40 490 36 428Z", p.ramp(TEAL, NAVY))):
        for drop in (36, 56, 76):
            p.line(f"M30 {428 + drop}Q330 {452 + drop} 600 {388 + drop}", INK, 2, 0.3)
        p.line("M30 434Q330 458 600 392", CREAM, 22)
        p.line("M30 426Q330 450 600 384", WINE, 14)
    with p.at(470, 459, turn=-9):
        p.text(0, 0, "EVENTUALLY", 16, CREAM)
    for x in (110, 330):
        p.line(f"M{x} 438v20", SAND, 3)
        p.ring(x, 472, 15, INK, 10)
    p.ring(262, 402, 19, CREAM, 11)
    p.line("M262 382v2M262 420v2M242 402h2M280 402h2", ORANGE, 11)


def lobster_pot(p: Painter, x: float, y: float) -> None:
    with p.inside(p.path(arch(x - 36, y - 54, 72, 54), shade(BROWN, 0.6))):
        for i in range(-90, 60, 11):
            p.line(f"M{x + i} {y}l54 -54M{x + i} {y - 54}l54 54", TEAL, 1.6)
    p.line(arch(x - 36, y - 54, 72, 54), TAN, 5)
    p.ring(x, y - 22, 10, SAND, 3)


def waterfront(p: Painter) -> None:
    with p.inside(arch(1290, 250, 170, 256)):
        p.rect(1280, 240, 200, 270, p.ramp(light(GOLD, 0.6), PEACH))
        cottage(p, 1350, 385, 0.5, lit=False)
        cottage(p, 1440, 380, 0.6, lit=False)
        for step in range(9):
            p.rect(1280, 384 + step * 14, 200, 14, shade(SAND, 0.2 + step * 0.05))
            p.rect(1280, 384 + step * 14, 200, 4, light(SAND, 0.6 - step * 0.07))
        p.poly([1290, 330, 1340, 372, 1340, 386, 1305, 506, 1290, 506], shade(STONE, 0.5))
        p.poly([1460, 330, 1416, 372, 1416, 386, 1445, 506, 1460, 506], mix(STONE, GOLD, 0.3))
        p.line(arch(1290, 250, 190, 300), PLUM, 40, 0.55)
    with p.inside("M1260 170H1490V506H1260Z" + arch(1305, 262, 140, 244)):
        masonry(p, 1260, 170, 230, 336, mix(STONE, SAND, 0.4))
    p.line("M1298 500V332a77 77 0 0 1 154 0V500", light(STONE, 0.5), 15)
    sign(p, 1375, 218, 178, "NETHER MYND", NAVY, 18)
    bush(p, 1380, 166, 110, 16, LEAF, ROSE)
    with p.at(1000, 506, lean=1.5):
        house(p, 275, 330, light(SAND, 0.3), WINE, gable=True)
        window(p, 55, -300, 46, 62, TEAL, ROSE)
        window(p, 175, -300, 46, 62, TEAL, GOLD)
        p.dot(138, -372, 21, CREAM)
        p.dot(138, -372, 16, NAVY)
        for x, y, r in ((165, -170, 17), (212, -150, 20), (170, -120, 15), (240, -190, 12)):
            plaque(p, x, y, r, False)
    with p.at(1480, 506, lean=-2):
        house(p, 270, 315, mix(ROSE, PEACH, 0.3), NAVY)
        stable_door(p, 30, -190, 88, 187)
        window(p, 165, -165, 60, 76, flowers=WINE)
        window(p, 60, -285, 44, 50, CREAM)
        window(p, 175, -285, 44, 50, CREAM)
        plaque(p, 143, -150, 12, False)
    bush(p, 1752, 400, 22, 100, LEAF, CREAM)
    bunting(p, 470, 178, 1000, 190, 46)


def pillar_box(p: Painter, x: float, y: float) -> None:
    shadow(p, x, y, 26)
    p.rect(x - 24, y - 118, 48, 118, p.ramp(light(RED, 0.2), RED, shade(RED, 0.5), across=True))
    p.path(f"M{x - 30} {y - 114}q30 -36 60 0v6h-60Z", shade(RED, 0.15))
    p.rect(x - 15, y - 96, 28, 7, INK, corner=2)
    p.rect(x - 11, y - 78, 20, 26, CREAM)
    p.rect(x - 27, y - 18, 54, 20, INK, corner=3)


def stonework(p: Painter) -> None:
    ferry(p)
    cobbles(p, 1920, 504, mix(STONE, SAND, 0.45))
    masonry(p, -9, 494, 1940, 19, light(STONE, 0.3), 19)
    p.glow(260, 560, 700, 110, GOLD, 0.4)
    p.poly([1010, 506, 1770, 506, 1900, 562, 1120, 560], PLUM, 0.2)
    p.path("M1305 506h140l130 90h-190Z", p.ramp(GOLD + "80", GOLD + "00"))
    waterfront(p)
    p.poly([772, 524, 1010, 560, 990, 566, 745, 526], PLUM, 0.22)
    boards(p, 742, 312, 36, 214, mix(BROWN, TAN, 0.4), 12)
    p.oval(760, 312, 19, 5, CREAM)
    p.path("M742 312h36v14q-4 16 -7 0q-5 -6 -8 18q-4 6 -6 -16q-6 -6 -9 6q-4 0 -6 -8Z", CREAM)
    p.line("M740 440l40 4M740 448l40 4M740 456l40 4", SAND, 6)
    p.line("M575 404Q650 490 740 450", SAND, 4)
    p.line("M655 520V330q0 -26 -30 -22", NAVY, 7)
    tide_board(p, 1022, 392)
    doormat(p, 1556, 522)
    shadow(p, 895, 528, 80)
    for x, y in ((858, 528), (934, 528), (895, 474)):
        lobster_pot(p, x, y)
    p.oval(975, 520, 12, 15, ORANGE)
    pillar_box(p, 1252, 532)
    barrel(p, 1700, 532, 0.9)
    crate(p, 1640, 534, 60, 48, mix(SKY, TEAL))
    planter(p, 1472, 524, GOLD, 0.85)
    lamp_post(p, 1790, 520, 250)
    signpost(p, 1852, 524, "COVE", 1)
    crate(p, 60, 534, 76, 60)
    for u, colour in ((126, SAND), (164, mix(SAND, TAN))):
        shadow(p, u, 534, 24)
        p.blob([u - 30, 540, u - 24, 490, u - 4, 480, u - 14, 462, u + 14, 464, u + 4, 480, u + 26, 494, u + 28, 540],
               colour)
        p.line(f"M{u - 7} 479h14M{u - 20} 512h42", RED, 4)
    for r in (34, 26, 18):
        p.line(p.oval(700, 524 - (34 - r) / 3, r, r / 4, BROWN), SAND, 5)
    for x in (140, 590, 1005, 1290, 1760, 1890):
        tuft(p, x, 518, 20, mix(LEAF, PINE))
    for x, y, r in ((1130, 622, 70), (420, 650, 50)):
        p.oval(x, y, r, r / 7, mix(SKY, PEACH, 0.4), 0.8)
        p.oval(x + r * 0.6, y + 8, r * 0.6, r / 10, mix(SKY, PEACH, 0.4), 0.8)
    p.rect(0, 590, 1920, 130, p.ramp(PLUM + "00", PLUM + "90"))


def draw() -> Scene:
    scene = Scene(1920)
    p = scene.layer("far", night=True)
    with p.inside("M0 0H1536V520H0Z"):  # with parallax, no more than this is ever on screen
        distance(p)
    stonework(scene.layer("stones", night=True))
    p = scene.layer("near_left")
    with p.foreground():
        barrel(p, 30, 770, 2)
        p.path("M135 720l8 -66q-26 -8 -20 -26q44 -22 88 0q6 18 -20 26l8 66Z", NAVY)
        p.line("M140 672q28 14 54 0M138 686q28 14 58 0M196 684Q290 720 400 716", SAND, 10)
    p = scene.layer("near_right")
    with p.foreground():
        with p.at(1720, 735, 1.7):
            lobster_pot(p, 0, 0)
            lobster_pot(p, 76, 16)
        tuft(p, 1630, 725, 80, PINE)
    p = scene.layer("twine")
    p.dot(895, 405, 16, CREAM)
    p.line("M882 398q14 -4 26 8M880 406q14 -4 25 9M889 391q12 0 20 9M886 418q-2 -16 8 -28", TAN, 1.6)
    p.line("M906 414q22 8 20 28t12 22", CREAM, 2.5)
    plaque(scene.layer("plaque"), 1050, 345)
    for p, time in scene.loop("smoke", 6):
        smoke(p, time, 180, 220)
    for p, time in scene.loop("glints", 6):
        glints(p, time, 610, 410, 120, 70)
    for p, time in scene.loop("pennant"):
        p.path(f"M473 150q20 {7 * sway(time)} 52 {9 + 5 * sway(time, 2)}q-30 {4 + 7 * sway(time, 1)} -52 13Z", ORANGE)
        p.line("M471 172V148", BROWN, 4)
    scene.outline("twine")
    return scene
