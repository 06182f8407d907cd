"""Draws the village square, with its elephant fountain."""
from buildings import boards, cobbles, cottage, house, lighthouse, masonry, window
from canvas import Painter, Scene
from clouds import flock
from doors import hall_doors, shop_door
from nature import birds, bush, glints, sea, sky, stars, tuft
from palette import (BROWN, CREAM, GOLD, INK, LEAF, MINT, NAVY, ORANGE, PEACH, PINE, PLUM, ROSE, SAND, SKY, STONE,
                     TEAL, WINE, light, mix, shade)
from things import bunting, cup, lamp_post, planter, plaque, shadow, sign, signpost, teapot


def hillside(p: Painter) -> None:
    sky(p, 1280, 380, -60)
    sea(p, 120, 380, 500, -20)
    stars(p, 420, 480, 100)
    flock(p, 550, 130, 330)
    birds(p, 640, 70, 3)
    p.end_sky()
    with p.tinted(PEACH, 0.35):
        p.path("M300 330Q560 250 700 206T1000 230V520H300Z", p.ramp(LEAF, PINE))
        lighthouse(p, 790, 206, 0.6)
        p.path("M720 500Q800 400 750 340T786 200h8Q740 280 790 330T830 500Z", SAND)
        for x, y, size in ((640, 258, 0.26), (560, 285, 0.3), (880, 270, 0.3), (470, 320, 0.38), (620, 345, 0.4)):
            cottage(p, x, y, size)
            bush(p, x + 30, y + 14, 44, 10)
    with p.tinted(PEACH, 0.12):
        cottage(p, 440, 410, 0.62)
        bush(p, 600, 372, 56, 22, LEAF, CREAM)


def tearoom(p: Painter) -> None:
    with p.at(70, 500, lean=-2):
        house(p, 335, 355, ROSE, mix(WINE, ORANGE, 0.3))
        window(p, 55, -335, 48, 54, CREAM)
        window(p, 225, -335, 48, 54, CREAM)
        shop_door(p, 222, -186, 86, 183)
        window(p, 28, -170, 160, 105, flowers=GOLD)
        teapot(p, 70, -78, CREAM, 0.9)
        cup(p, 145, -78)
        p.box(16, -178, 190, 22, INK, 0.25)
        for i in range(8):
            p.path(f"M{24 + i * 21} -222h21L{32 + i * 26} -178q-13 22 -26 0Z", CREAM if i % 2 else TEAL)
        sign(p, 168, -244, 250, "DUNNOCK’S TEAS", WINE, 21)


def records(p: Painter) -> None:
    with p.at(915, 500, lean=1.5):
        house(p, 370, 340, mix(SKY, CREAM, 0.45), NAVY, gable=True)
        p.dot(185, -395, 38, NAVY)
        p.dot(185, -395, 32, CREAM)
        p.night.dot(185, -395, 32, light(GOLD, 0.5))
        for painter in (p, p.night):
            painter.line("M185 -418V-395l-12 15", NAVY, 4)
        hall_doors(p, 88, -205, 100, 200)
        for x in (42, 212):
            p.box(x + 10, -240, 26, 238, PLUM, 0.2)
            p.box(x, -240, 24, 240, p.ramp(CREAM, CREAM, STONE, across=True))
            p.box(x - 6, -14, 36, 16, light(STONE))
        p.box(26, -256, 226, 18, CREAM)
        sign(p, 140, -280, 190, "RECORDS", NAVY, 25)
        window(p, 280, -310, 50, 80)
        for x, y, r in ((268, -190, 16), (310, -178, 20), (345, -140, 15), (335, -95, 18), (330, -52, 12)):
            plaque(p, x, y, r, False)
    bush(p, 1282, 190, 26, 80)


def village(p: Painter) -> None:
    hillside(p)
    cobbles(p, 1280, 494, mix(STONE, PEACH, 0.45))
    masonry(p, 390, 385, 300, 113, mix(STONE, SAND))
    masonry(p, 850, 385, 80, 113, mix(STONE, SAND))
    p.box(390, 378, 300, 11, light(STONE, 0.5))
    for x in (672, 842):
        masonry(p, x, 305, 40, 196, light(STONE, 0.3), 24)
        p.box(x - 5, 296, 50, 12, CREAM)
        p.dot(x + 20, 281, 16, p.ramp(CREAM, STONE, across=True))
    p.box(848, 385, 28, 38, GOLD)
    p.box(852, 394, 20, 5, INK)
    for x, y in ((432, 420), (640, 425)):
        plaque(p, x, y, 15, False)
    p.poly([70, 500, 405, 500, 560, 548, 130, 560], PLUM, 0.2)
    p.glow(760, 560, 420, 80, GOLD, 0.4)
    tearoom(p)
    records(p)
    bunting(p, 410, 190, 915, 190, 44)
    planter(p, 405, 516, ROSE)
    planter(p, 1200, 522, CREAM, 0.9)
    lamp_post(p, 900, 520, 250)
    signpost(p, 66, 540, "QUAY", -1)
    p.oval(720, 576, 44, 14, shade(STONE, 0.5))
    p.oval(720, 576, 37, 10.5, INK)
    p.line("M696 570v12M708 567v18M720 566v20M732 567v18M744 570v12", STONE, 4)
    for x in (700, 850, 660, 1180):
        tuft(p, x, 504, 22, LEAF, GOLD)
    p.rect(0, 590, 1280, 130, p.ramp(PLUM + "00", PLUM + "90"))


def fountain(p: Painter) -> None:
    bronze = mix(TEAL, MINT, 0.2)
    with p.at(530, 590):
        shadow(p, 0, -2, 118)
        p.oval(0, -52, 118, 25, light(STONE, 0.6))
        p.oval(0, -52, 103, 18, p.ramp(TEAL, SKY))
        for depth in range(4):  # it is built over a well
            p.oval(-4, -50, 92 - 9 * depth, 14 - 2 * depth, mix(NAVY, INK, depth / 4), 0.45)
        p.box(-22, -108, 66, 60, p.ramp(light(STONE), shade(STONE), across=True))
        p.box(-34, -116, 92, 12, light(STONE, 0.5))
        p.line("M54 -168q14 6 10 26", shade(bronze), 4)
        p.line("M0 -150v27M44 -150v27", shade(bronze), 17)
        p.oval(16, -165, 42, 32, p.ramp(light(bronze), shade(bronze)))
        p.line("M-12 -150v27M30 -150v27", bronze, 17)
        p.dot(-24, -188, 26, light(bronze, 0.15))
        p.line("M-42 -180q-26 8 -26 -20q0 -16 -6 -30", light(bronze, 0.15), 12)
        p.oval(-68, -205, 12, 8, bronze)
        p.line("M-77 -201l18 -8", shade(bronze), 2)
        p.blob([-16, -216, 24, -220, 22, -176, -4, -156, -16, -180], shade(bronze, 0.25))
        p.dot(-32, -193, 2.8, INK)
        p.line("M-36 -170q-8 8 -16 5", CREAM, 4)
        with p.inside("M-118 -52a118 25 0 0 0 236 0V-14a118 25 0 0 1 -236 0Z"):
            masonry(p, -120, -54, 240, 70, light(STONE, 0.2), 20)
            p.rect(-120, -54, 240, 70, p.ramp(GOLD + "40", PLUM + "00", PLUM + "90", across=True))
        p.line("M-116 -52a116 24 0 0 0 232 0", light(STONE, 0.7), 8)


def gate(p: Painter, width: float) -> None:
    for hinge, way in ((712, 1), (842, -1)):
        for i in range(6):
            x, top = hinge + way * width * i / 5, 345 - i * 6
            p.line(f"M{x} 494V{top}", INK, 4)
            p.poly([x - 5, top, x, top - 14, x + 5, top], GOLD)
        p.line(f"M{hinge} 372h{way * width}M{hinge} 476h{way * width}", INK, 5)
    if width > 50:
        p.rect(764, 405, 26, 28, GOLD, corner=5)
        p.line("M777 415v9", INK, 4)


def draw() -> Scene:
    scene = Scene()
    village(scene.layer("back", night=True))
    fountain(scene.layer("fountain"))
    gate(scene.layer("gate_shut"), 63)
    gate(scene.layer("gate_open"), 18)
    p = scene.layer("near_leaves")
    with p.foreground():
        p.line("M-10 70Q90 50 200 10", BROWN, 12)
        bush(p, 20, 20, 130, 80)
        bush(p, 190, 0, 110, 36)
    p = scene.layer("near_tub")
    with p.foreground():
        bush(p, 1210, 660, 110, 42, LEAF, ROSE)
        boards(p, 1110, 685, 190, 50, BROWN)
    p = scene.layer("wanted")
    with p.at(95, 560, turn=-3):
        p.line("M60 -8l12 -80l14 80", BROWN, 6)
        p.line(p.box(38, -92, 70, 66, INK), SAND, 4)
        p.text(73, -74, "NO DOGS", 11, CREAM)
        p.line("M56 -36v-14h24v14M80 -50l4 -10l10 4l-8 6M56 -50l-5 -7", CREAM, 2.5)
    plaque(scene.layer("plaque"), 1192, 378)
    for p, time in scene.loop("water", 4, 8):
        for i in range(10):
            age = (i + time) / 10
            p.oval(455 - 26 * age + 3 * (i % 2), 352 - 150 * age + 335 * age * age, 2.6, 3 + 4 * age, light(SKY, 0.6))
        glints(p, time, 446, 532, 30, 10)
    return scene
