"""Draws the inside of the tearoom, Dunnock's Teas."""
from buildings import floorboards, lighthouse, panels
from canvas import Painter, Scene, arch
from clouds import bars
from doors import shop_door
from nature import bush, sea, sky, smoke, tuft, vignette
from palette import (BROWN, CREAM, GOLD, INK, LEAF, MAUVE, MINT, NAVY, ORANGE, PEACH, PINE, PLUM, RED, ROSE, SAND, SKY,
                     STONE, TAN, TEAL, WINE, light, mix, shade)
from things import cup, frame, jar, pendant, planter, plaque, rag_rug, shadow, shelf, teapot


def bay_window(p: Painter, after_dark: bool) -> None:
    p.path(arch(258, 108, 264, 282), CREAM)
    with p.inside(arch(270, 120, 240, 258)):
        sky(p, 600, 310, 330)
        bars(p, 420, 190, 200)
        sea(p, 600, 310, 390, 330)
        p.path("M420 322l24 -34l80 -14v52Z", mix(MAUVE, PEACH, 0.3))
        lighthouse(p, 474, 286, 0.26)
        if after_dark:
            p.rect(260, 110, 260, 280, mix(NAVY, INK, 0.4), 0.85)
            p.parts += p.night.parts
    p.line("M390 120V378M270 240H510M270 310H510", CREAM, 6)
    p.box(246, 380, 288, 13, light(TAN, 0.5))
    for x, way in ((232, 1), (548, -1)):
        with p.inside(p.path(f"M{x} 96h{92 * way}q{-6 * way} 130 {-66 * way} 200l{16 * way} 108h{-42 * way}Z", WINE)):
            for i in (18, 42, 68):
                p.line(f"M{x + i * way} 96q0 120 {-i * 0.7 * way} 200l{i * 0.3 * way} 110", light(WINE, 0.2), 7)
        p.line(f"M{x} 298h{27 * way}", GOLD, 7)
    p.line("M220 96H560", BROWN, 9)


def chair(p: Painter, x: float, y: float, way: int) -> None:
    p.line(f"M{x} {y}l{5 * way} -62l{-8 * way} -82M{x + 52 * way} {y}l{-5 * way} -62M{x + 3 * way} {y - 26}"
           f"h{46 * way}", BROWN, 7)
    p.oval(x - way, y - 118, 8, 28, TAN)
    p.oval(x + 27 * way, y - 64, 31, 8, TEAL)


def table(p: Painter, x: float, y: float) -> None:
    shadow(p, x, y, 80)
    p.line(f"M{x} {y - 60}v40l-30 20m30 -20l30 20", BROWN, 10)
    with p.inside(p.path(f"M{x - 74} {y - 100}l-6 58q20 16 40 6q20 14 40 4q20 10 40 -4q20 10 40 -6l-6 -58Z",
                         p.ramp(CREAM, shade(CREAM, 0.35), across=True))):
        p.line(f"M{x - 40} {y - 90}v60M{x} {y - 90}v60M{x + 40} {y - 90}v60", MAUVE, 3, 0.3)
        p.line(f"M{x - 82} {y - 56}q82 22 164 0", ROSE, 5)
    p.oval(x, y - 100, 74, 15, CREAM)


def mother(p: Painter) -> None:
    """Mrs Dunnock's, in sepia. The beehive runs in the family."""
    skin, dark = light(TAN, 0.45), shade(BROWN)
    with p.inside(frame(p, 592, 190, 76, 92, SAND)), p.at(630, 240):
        p.oval(0, -4, 33, 43, mix(SAND, TAN, 0.45))
        p.path("M-34 44q2 -22 24 -26h20q22 4 24 26Z", dark)
        p.path("M-10 12h20l3 12l-13 6l-13 -6Z", CREAM)
        p.oval(0, 27, 3, 4, GOLD)
        p.path("M-17 2q-6 -16 1 -24q-1 -22 16 -22t16 22q7 8 1 24Z", BROWN)
        p.line("M-13 -24q13 0 24 -8M-10 -33q8 0 15 -6", light(BROWN), 1.2)
        p.path("M-15 -4q3 -8 15 -13q12 5 15 13q5 22 -15 23t-15 -23Z", skin)
        for side in (-1, 1):
            p.oval(side * 6.5, -1, 3.4, 2.6, CREAM)
            p.dot(side * 6.5 + 1.2, -0.5, 1.7, dark)
            p.line(f"M{side * 11} -6L{side * 3} -3M{side * 8} 9q{side * 2} 3 {side} 6", dark, 1.4)
        p.line("M0 1l2 6h-3M-5 13q5 -4 10 0", dark, 1.4)


def parlour(p: Painter, after_dark: bool = False) -> None:
    p.rect(0, 0, 1280, 500, mix(PEACH, ROSE, 0.35))
    for x in range(0, 1280, 56):
        p.rect(x, 0, 26, 400, CREAM, 0.25)
        for y in range(70 + x % 112 // 4, 390, 56):
            p.oval(x + 44, y + 5, 4, 2, LEAF, 0.6)
            p.dot(x + 41, y, 3.5, WINE, 0.4)
    p.rect(0, 0, 1280, 260, p.ramp(PLUM + "80", PLUM + "00"))
    panels(p, 0, 392, 1280, 108, mix(TEAL, MINT, 0.25), 14)
    floorboards(p, 500, TAN)
    p.rect(0, 0, 1280, 42, shade(BROWN, 0.4))
    for x in range(40, 1280, 170):
        p.box(x, 20, 40, 42, BROWN)
    shop_door(p, 62, 236, 122, 264, inside=True, dark=after_dark)
    bay_window(p, after_dark)
    mother(p)
    for y in (170, 250):
        shelf(p, 730, y, 270)
    for i, colour in enumerate((TEAL, CREAM, GOLD, NAVY)):
        teapot(p, 768 + i * 66, 170, colour, 0.9 + i % 2 * 0.2)
    for i in range(8):
        jar(p, 754 + i * 32, 250, (WINE, ORANGE, PLUM)[i % 3])
    with p.inside(frame(p, 1050, 130, 170, 205, mix(INK, PINE, 0.4))):
        p.text(1135, 160, "OWING", 20, CREAM)
        for y in range(180, 330, 17):
            p.line(f"M1064 {y}h{p.rand(30, 70)}", CREAM, 2, 0.6)
            for x in range(1150, int(p.rand(1165, 1212)), 5):
                p.line(f"M{x} {y - 5}l1 10", ROSE, 1.5)
    rag_rug(p, 600, 612, 250)
    chair(p, 268, 528, 1)
    chair(p, 514, 528, -1)
    table(p, 390, 534)
    cup(p, 342, 438, TEAL)
    cup(p, 436, 438, TEAL)
    p.line("M404 410q-2 -36 14 -34q8 2 6 14", mix(LEAF, BROWN), 2.5)
    p.dot(424, 393, 6, shade(WINE))
    p.path("M399 408h10l4 24h-18Z", SKY)
    p.poly([364, 444, 368, 420, 402, 420, 404, 444], light(GOLD, 0.4))
    p.line("M373 428h24M376 436h17", WINE, 2)
    p.line("M516 390L450 432M516 390L470 450M516 390L500 462M494 404q8 4 4 8q10 2 12 4M472 418q12 6 10 16q14 0 22 8",
           CREAM, 1, 0.8)
    planter(p, 626, 512, "", 1.2)
    tuft(p, 626, 470, 105, PINE)
    if after_dark:
        p.glow(390, 410, 200, 170, GOLD, 0.5)
    else:
        with p.blurred(12):
            p.path("M300 240L490 220L900 640H470Z", p.ramp(CREAM + "40", GOLD + "18"))
    p.glow(660, 600, 280, 50, GOLD, 0.35)
    for x, y, r in ((1020, 100, 17), (120, 150, 26), (62, 128, 17), (178, 122, 19)):
        for size, colour in ((1, CREAM), (0.82, SKY), (0.62, CREAM), (0.25, NAVY)):
            p.dot(x, y, r * size, colour)
    pendant(p, 690, 120, TEAL)
    vignette(p, 1280)


def scone(p: Painter, x: float, y: float) -> None:
    p.rect(x - 12, y - 17, 24, 17, SAND, corner=6)
    p.oval(x, y - 15, 12, 5, mix(ORANGE, TAN))
    p.dot(x - 4, y - 6, 1.6, PLUM)
    p.dot(x + 5, y - 8, 1.6, PLUM)


def counter(p: Painter) -> None:
    shadow(p, 960, 548, 230)
    panels(p, 720, 448, 520, 100, mix(WINE, ROSE, 0.3), 5)
    p.box(712, 448, 536, 12, INK, 0.25)
    for x in range(730, 1240, 24):
        p.dot(x, 450, 12, CREAM)
        p.dot(x, 456, 2, WINE)
    p.rect(706, 434, 548, 16, light(TAN, 0.45), corner=5)
    p.line("M1118 436l8 -20M1192 436l-8 -20", BROWN, 7)
    p.line("M1112 400h-16v12M1198 340q22 0 20 22t-20 18", BROWN, 6)
    p.rect(1110, 315, 90, 106, p.ramp(ORANGE, light(GOLD, 0.6), ORANGE, BROWN, across=True), corner=22)
    p.path("M1120 319q35 -40 70 0Z", mix(ORANGE, BROWN, 0.3))
    p.dot(1155, 295, 7, BROWN)
    p.line("M1112 338h86M1112 402h86", BROWN, 2, 0.5)
    cup(p, 1092, 436)
    p.path("M752 436l16 -8v-14h8v14l16 8Z", SKY)
    p.oval(772, 412, 46, 6, light(SKY, 0.6))
    for x, y in ((746, 409), (772, 410), (798, 409), (759, 392), (785, 392)):
        scone(p, x, y)
    p.path("M1012 420h40q0 16 -20 16t-20 -16Z", TEAL)


def draw() -> Scene:
    scene = Scene()
    parlour(scene.layer("back"))
    parlour(scene.layer("back_night"), after_dark=True)
    counter(scene.layer("counter"))
    p = scene.layer("near_table")
    with p.foreground(), p.at(90, 840, 1.7):
        table(p, 0, 0)
        teapot(p, -8, -102, TEAL, 1.2)
        cup(p, 48, -100)
    p = scene.layer("near_fern")
    with p.foreground():
        tuft(p, 1240, 740, 190, PINE)
        bush(p, 1200, 720, 90, 34)
    scone(scene.layer("top_scone"), 772, 375)
    p = scene.layer("magnet")
    p.line("M1142 378v-14a12 12 0 0 1 24 0v14", INK, 12)
    p.line("M1142 374v-10a12 12 0 0 1 24 0v10", RED, 9)
    p.line("M1142 378v1M1166 378v1", light(STONE, 0.7), 9)
    p = scene.layer("butter")
    p.oval(858, 433, 27, 5, SKY)
    p.rect(841, 414, 34, 18, light(GOLD, 0.25), corner=3)
    p.rect(841, 414, 34, 6, light(GOLD, 0.7), corner=3)
    p = scene.layer("sugar")
    for x, y in ((1017, 407), (1032, 405)):
        p.line(p.box(x, y, 14, 14, CREAM), STONE, 1)
    plaque(scene.layer("plaque"), 630, 335)
    for p, time in scene.loop("steam", 6):
        smoke(p, time, 1160, 286, 0.6)
    scene.outline("magnet", "butter", "sugar")
    return scene
