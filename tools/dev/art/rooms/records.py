"""Draws the Hall of Records."""
from buildings import boards, floorboards, panels
from canvas import Painter, Scene, arch, sway
from doors import hall_doors
from nature import speckle, vignette
from palette import (BROWN, CREAM, GOLD, INK, MAUVE, NAVY, ORANGE, PEACH, PINE, ROSE, SAND, SKY, STONE, TAN, TEAL,
                     WINE, light, mix, shade)
from things import book_pile, books, crate, pendant, plaque, rug, shadow, sign, teapot


def bookcase(p: Painter, x: float, w: float, lean: float) -> None:
    with p.at(x, 500, lean=lean):
        p.box(0, -520, w, 520, shade(BROWN, 0.8))
        for y in range(-14, -520, -62):
            books(p, 10, y, w - 14, 54)
            p.box(0, y - 54, w, 12, INK, 0.35)
            p.box(0, y, w, 9, mix(BROWN, TAN, 0.4))
        for u in (0, w - 12):
            p.box(u, -520, 13, 520, BROWN)


def lost_property(p: Painter) -> None:
    boards(p, 1010, 205, 230, 300, shade(TEAL, 0.55), 26)
    for y in (300, 396, 492):
        p.box(1010, y, 230, 10, TAN)
    p.line(p.box(1010, 205, 230, 298, INK, 0.1), TAN, 10)
    sign(p, 1125, 184, 216, "LOST PROPERTY", WINE, 19)
    p.path("M1026 300v-6h10v-42h34v42h10v6Z", INK)
    p.rect(1036, 282, 34, 8, WINE)
    teapot(p, 1122, 300, ROSE)
    p.path("M1172 300l3 -56h26l-2 38q26 2 26 18Z", GOLD)
    p.line("M1186 258v-4", INK, 3)
    for x, y, r in ((1200, 378, 18), (1200, 350, 14), (1189, 337, 6), (1211, 337, 6), (1184, 390, 7), (1216, 390, 7)):
        p.dot(x, y, r, TAN)
    p.line("M1195 348v1M1205 348v1M1200 355v1", INK, 3)
    p.path("M1026 378l40 -4l18 -14v36l-18 -14Z", GOLD)
    p.rect(1028, 440, 92, 52, ORANGE, corner=7)
    p.line("M1048 442v48M1100 442v48M1062 440v-9h24v9", BROWN, 5)
    for x, colour in ((1150, NAVY), (1178, WINE), (1206, PINE)):
        p.line(f"M{x} 490V424q0 -10 9 -8", SAND, 3)
        p.poly([x, 492, x - 10, 440, x + 10, 440], colour)


def hall(p: Painter) -> None:
    p.rect(0, 0, 1280, 500, p.ramp(NAVY, mix(NAVY, TEAL, 0.7)))
    speckle(p, 0, 0, 1280, 500, NAVY, 16)
    panels(p, 0, 392, 1280, 108, BROWN, 13)
    with p.inside(p.path(arch(510, 40, 260, 460), mix(ORANGE, MAUVE, 0.6))):
        for depth in range(5):  # the stacks go back a long way
            size = 0.66 ** depth
            with p.tinted(PEACH, 0.5 - 0.45 * size), p.at(640, 400 + 100 * size, size):
                for x in (-190, 84):
                    p.box(x, -560, 106, 560, BROWN)
                    for y in range(-10, -560, -62):
                        books(p, x + 4, y, 104, 52)
        p.glow(640, 250, 130, 260, GOLD, 0.55)
    p.line(arch(510, 40, 260, 480), mix(STONE, TAN), 16)
    floorboards(p, 500, mix(BROWN, TAN, 0.45))
    bookcase(p, 245, 245, -1.5)
    bookcase(p, 790, 130, 1.5)
    hall_doors(p, 62, 232, 122, 266, inside=True)
    p.dot(125, 115, 64, TAN)
    p.dot(125, 115, 54, p.ramp(SKY, light(GOLD, 0.6)))
    p.line("M71 115h108M125 61v108", TAN, 5)
    p.ring(125, 115, 24, TAN, 4)
    p.line("M300 510L368 60M350 510L412 60", light(TAN, 0.2), 7)
    for i in range(1, 12):
        p.line(f"M{300 + i * 5.7} {510 - i * 38}h48", light(TAN, 0.2), 5)
    lost_property(p)
    for x, y, r in ((1040, 90, 26), (1110, 66, 20), (1170, 104, 24), (1232, 62, 22), (965, 70, 17)):
        plaque(p, x, y, r, False)
    p.rect(936, 190, 56, 312, mix(BROWN, WINE, 0.4), corner=6)
    p.dot(964, 196, 36, mix(BROWN, WINE, 0.4))
    p.dot(964, 196, 26, CREAM)
    p.line("M964 178v18l10 10", INK, 3)
    p.rect(944, 250, 40, 150, INK, corner=14)
    rug(p, 640, 616, 320, shade(WINE), mix(GOLD, BROWN))
    book_pile(p, 228, 520, 6, 60)
    with p.blurred(8):
        p.path("M84 150L166 78L800 600H400Z", p.ramp(CREAM + "58", GOLD + "10"))
    p.glow(125, 115, 110, 110, CREAM, 0.6)
    p.glow(600, 596, 260, 50, GOLD, 0.35)
    pendant(p, 850, 130, PINE)
    vignette(p, 1280, "a0")


def desk(p: Painter) -> None:
    shadow(p, 640, 548, 180)
    panels(p, 450, 448, 380, 100, mix(BROWN, TAN, 0.5), 4)
    p.box(446, 448, 388, 12, INK, 0.3)
    p.rect(436, 434, 408, 16, light(TAN, 0.2), corner=5)
    p.poly([466, 436, 476, 388, 584, 388, 590, 436], WINE)
    p.path("M472 430l8 -48q28 -10 50 2q22 -12 50 -2l5 48q-30 -8 -56 2q-28 -10 -57 -2Z", CREAM)
    for y in range(392, 424, 7):
        p.line(f"M486 {y}q18 -5 36 1M538 {y + 1}q18 -6 36 -1", MAUVE, 1.4)
    p.line("M530 385v58", WINE, 2)
    p.rect(716, 420, 20, 16, INK, corner=4)
    p.path("M726 422q-2 -36 22 -50q2 30 -22 50Z", CREAM)
    book_pile(p, 796, 436, 3, 62)
    for x in (856, 874, 892):
        plaque(p, x + 14, 498, 24, False)
    crate(p, 888, 552, 90, 50)


def draw() -> Scene:
    scene = Scene()
    hall(scene.layer("back"))
    desk(scene.layer("desk"))
    for name, x in (("near_left", 50), ("near_right", 1240)):
        p = scene.layer(name)
        with p.foreground(), p.at(x, 735, 1.6):
            book_pile(p, 0, 0, 6)
            book_pile(p, 70 if x < 640 else -70, 0, 3)
    p = scene.layer("crank")
    p.line("M1100 388h26v-42h22", light(STONE, 0.3), 8)
    p.line("M1146 346h22", ORANGE, 12)
    p.rect(1092, 380, 15, 16, STONE, corner=2)
    p = scene.layer("sock")
    p.line("M1124 346v36l22 5", CREAM, 18)
    p.line("M1117 350h14M1117 362h14M1117 374h14M1144 381v12", WINE, 5)
    plaque(scene.layer("plaque"), 217, 330, 20)
    for p, time in scene.loop("pendulum", 8, 6):
        p.line(f"M964 256L{964 + 7 * sway(time)} 366", GOLD, 3)
        p.dot(964 + 7 * sway(time), 372, 11, GOLD)
    for p, time in scene.loop("dust", 8, 4):
        for _ in range(12):
            along, phase = p.rand(0, 130), p.rand(0, 7)
            p.dot(200 + along + 4 * sway(time, phase), 160 + along + p.rand(-10, 50) + 3 * sway(time, phase + 1.5), 1.6,
                  CREAM, 0.5 + 0.4 * sway(time, phase))
    scene.outline("crank", "sock")
    return scene
