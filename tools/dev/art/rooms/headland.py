"""Draws the headland at the foot of the lighthouse."""
from buildings import boards, cottage, masonry, window
from canvas import Painter, Scene, sway
from clouds import mares_tail
from doors import storm_door
from nature import birds, boulder, bush, glints, rock, sea, sky, speckle, stars, tuft
from palette import (BROWN, CREAM, GOLD, INK, LEAF, MAUVE, MINT, NAVY, ORANGE, PEACH, PINE, PLUM, RED, ROSE, SAND,
                     STONE, TAN, TEAL, WINE, light, mix, shade)
from things import barrel, planter, plaque, rowing_boat, shadow, signpost


def tower(p: Painter) -> None:
    p.poly([830, 520, 1170, 500, 1280, 520, 1280, 590, 1000, 560], PLUM, 0.28)
    with p.inside(p.path("M800 516L858 -10H1122L1180 516Q990 548 800 516Z", CREAM)):
        for y in (-30, 190):
            p.path(f"M780 {y + 40}Q990 {y + 50} 1200 {y - 30}v110Q990 {y + 160} 780 {y + 150}Z", mix(WINE, RED, 0.4))
        speckle(p, 800, 0, 380, 520, STONE, 14)
        masonry(p, 790, 462, 400, 80, STONE)
        p.rect(800, -10, 380, 560, p.ramp(GOLD + "50", GOLD + "00", PLUM + "30", PLUM + "b0", across=True))
    window(p, 968, 90, 40, 62)
    storm_door(p, 915, 300, 124, 228)
    p.box(946, 460, 62, 64, GOLD)
    p.box(952, 466, 50, 58, INK)
    p.line("M894 -10L866 360q-2 18 -18 18", shade(GOLD, 0.4), 10)
    p.line("M892 -10L864 360q-2 16 -16 16", GOLD, 5)
    p.path("M852 370l-22 -12v40l22 -12Z", GOLD)
    p.oval(830, 378, 6, 20, BROWN)
    bush(p, 1160, 440, 34, 84, LEAF, ROSE)


def clifftop(p: Painter) -> None:
    sky(p, 1280, 330, 250)
    stars(p, 0, 820, 130)
    for x, y, w in ((560, 140, 420), (170, 90, 280), (1200, 190, 220)):
        mares_tail(p, x, y, w)
    birds(p, 700, 230, 4)
    sea(p, 1280, 330, 520, 250)
    with p.tinted(PEACH, 0.33):
        rock(p, [-10, 350, 90, 362, 190, 410, 230, 470, -10, 480], MAUVE)
        p.path("M0 340Q110 344 200 418L0 450Z", LEAF)
        masonry(p, 200, 432, 130, 9, STONE, 9)
        for x, y in ((20, 362), (66, 372), (110, 390), (34, 402), (150, 414), (84, 420), (190, 438)):
            cottage(p, x, y, 0.17, lit=y < 380)
    rowing_boat(p, 420, 372, 0.26, NAVY)
    turf = "M0 470Q160 440 380 462T800 450T1280 440V720H0Z"
    with p.inside(p.path(turf, p.ramp(mix(LEAF, GOLD, 0.45), LEAF, mix(LEAF, PINE, 0.7)))):
        speckle(p, 0, 440, 1280, 280, LEAF, 12)
        with p.inside(p.path("M0 548Q300 580 560 556T920 524h130Q1000 600 640 612T0 626Z", mix(SAND, TAN, 0.25))):
            speckle(p, 0, 520, 1100, 110, SAND, 7)
            for x in range(30, 960, 62):
                p.oval(x, 588 + p.rand(-10, 10) - max(0, x - 600) / 9, p.rand(16, 26), 6, light(STONE, 0.4))
    for x in range(400, 820, 48):
        p.line(f"M{x} 466l{p.rand(-4, 4)} -44", light(STONE, 0.6), 6)
    p.line("M392 436Q600 440 800 428", light(STONE, 0.6), 4)
    for x, y, w in ((160, 466, 56), (400, 466, 34), (790, 462, 46), (1240, 440, 60)):
        bush(p, x, y, w, 18, LEAF, GOLD)
    tower(p)
    for x in (470, 770):
        shadow(p, x, 520, 14)
        p.line(f"M{x} 520V300M{x - 14} 312h28", BROWN, 8)
    p.line("M470 312Q620 350 770 312", CREAM, 2)
    shadow(p, 290, 528, 86)
    p.line("M218 526V424M362 526V424", shade(BROWN), 8)
    for y in (428, 448, 480):
        p.box(204, y, 172, 14, mix(BROWN, ORANGE, 0.35))
    p.box(204, 480, 78, 14, light(TAN, 0.5))
    p.rect(276, 430, 28, 10, GOLD)
    p.oval(630, 520, 110, 15, BROWN)
    for x in range(548, 730, 34):
        for u, r, colour in ((-8, 12, PINE), (8, 12, TEAL), (0, 10, mix(MINT, LEAF))):
            p.dot(x + u, 506 + r - 12, r, colour)
        p.line(f"M{x - 2} 513q-7 -10 3 -17M{x + 2} 513q7 -5 5 -12", PINE, 1.5)
    barrel(p, 1215, 540)
    planter(p, 1078, 544, WINE)
    boulder(p, 130, 520, 26, STONE)
    signpost(p, 70, 540, "TOWN", -1)
    for _ in range(60):
        tuft(p, p.rand(0, 1280), p.rand(625, 715), p.rand(14, 30), p.pick(LEAF, PINE), p.pick(ROSE, CREAM, "", ""))
    for x in (180, 400, 440, 800, 830, 1130):
        tuft(p, x, p.rand(526, 540), 24, mix(LEAF, PINE), ROSE)
    p.rect(0, 600, 1280, 120, p.ramp(PLUM + "00", PLUM + "70"))


def draw() -> Scene:
    scene = Scene()
    back = scene.layer("back", night=True)
    clifftop(back)
    p = scene.layer("jamb")  # a copy of the door round the flap, for Parcel to pass behind
    p.prefix = "jamb"
    with p.inside("M952 420H1130V534H1002V466H952Z"):
        p.parts += back.parts
    p = scene.layer("flap")
    boards(p, 952, 466, 50, 58, TAN, 17)
    p.line("M956 470h42", INK, 4)
    p = scene.layer("flap_propped")
    p.poly([952, 466, 1002, 466, 1012, 450, 944, 450], TAN)
    p.line("M1000 462L1030 520", light(TAN, 0.3), 7)
    p.line("M1030 520l14 28", light(TAN, 0.3), 17)
    p.line("M1039 538l1 2", CREAM, 17)
    p.line("M1042 544l2 4", TEAL, 17)
    plaque(scene.layer("plaque"), 1085, 385)
    for name, x in (("near_left", 50), ("near_right", 1220)):
        p = scene.layer(name)
        with p.foreground():
            bush(p, x, 705, 110, 50, LEAF, GOLD)
            tuft(p, x + 20, 720, 150, PINE)
    for p, time in scene.loop("washing", 6, 6):
        with p.at(520, 321, lean=7 + 5 * sway(time)):
            p.path("M-16 0h60l20 30l-12 8l-10 -12v58h-56v-58l-10 12l-12 -8Z", GOLD)
            p.line("M14 2v80", ORANGE, 2)
        with p.at(625, 331, lean=10 + 9 * sway(time, 1)):
            p.line("M0 8v32l16 6", CREAM, 16)
            p.line("M-6 10h12M-6 22h12M-6 34h12M15 41v10", WINE, 4)
    for p, time in scene.loop("flannel", 6, 6):
        with p.at(672, 328, turn=-6, lean=8 + 7 * sway(time, 2)):
            p.rect(0, 0, 56, 64, CREAM)
            for i in range(4):
                p.rect(i * 16, 0, 8, 64, RED, 0.55)
                p.rect(0, i * 16 + 4, 56, 8, RED, 0.55)
            p.line("M5 -5v10M51 -5v10", shade(TAN), 4)
    for p, time in scene.loop("glints", 6):
        glints(p, time, 210, 342, 110, 64)
    scene.outline("flannel")
    return scene
