"""Draws the whole island from the sea, for the wide shots at the end, and the page of the letter."""
from buildings import cottage, lighthouse, masonry
from canvas import Painter, Scene
from clouds import bars, heaped
from nature import bush, glints, rock, sea, sky, stars
from palette import (BROWN, CREAM, GOLD, INK, LEAF, MAUVE, NAVY, ORANGE, PINE, PLUM, SAND, SKY, STONE, TAN, TEAL, WINE,
                     light, mix)
from things import bunting, lamp_post, rowing_boat

STREETS = ((338, (470, 560, 650)), (398, (360, 446, 534, 622, 712)), (462, (262, 352, 440, 610, 700, 790)),
           (526, (190, 286, 380, 476, 660, 752)))


def island(p: Painter) -> None:
    sky(p, 1280, 400, 150)
    stars(p, 330, 950, 110)
    stars(p, 0, 330, 230)
    bars(p, 420, 170, 380)
    heaped(p, 1170, 250, 220)
    sea(p, 1280, 400, 720, 150)
    p.oval(660, 566, 590, 26, NAVY, 0.5)
    rock(p, [780, 560, 830, 400, 880, 326, 1060, 316, 1100, 380, 1110, 450, 1170, 500, 1200, 562], MAUVE, 18)
    rock(p, [1206, 566, 1216, 510, 1236, 494, 1256, 566], MAUVE, 2)
    hill = "M90 556Q200 470 330 390Q480 270 620 300T880 314Q980 290 1066 318Q1010 350 910 366Q850 440 860 556Z"
    with p.inside(p.path(hill, p.ramp(mix(LEAF, GOLD, 0.25), LEAF, PINE))):
        p.line("M566 550Q500 480 560 440T760 372Q830 330 950 326", SAND, 13)
    lighthouse(p, 960, 322, 1.05)
    for x, y, w in ((790, 320, 30), (1030, 322, 24), (850, 400, 30), (150, 540, 30)):
        bush(p, x, y, w, 10)
    for y, houses in STREETS:
        for x in houses:
            cottage(p, x, y + p.rand(-4, 4), 0.3 + (y - 338) / 3800)
            bush(p, x + 40, y + 12, 16, 5)
    masonry(p, 100, 540, 780, 30, mix(STONE, MAUVE, 0.3), 10)
    p.line("M96 571H1200", CREAM, 3, 0.6)
    for x in (240, 570, 830):
        with p.at(x, 544, 0.26):
            lamp_post(p, 0, 0, 190)
        for i in range(9):
            p.night.rect(x - 12 + p.rand(-9, 9), 578 + i * 8, p.rand(12, 30), 2.5, GOLD, 0.6 - i * 0.06, 1)
    with p.at(240, 492, 0.4):
        bunting(p, 0, 0, 825, 0, 30)
    rowing_boat(p, 930, 590, 0.3, WINE)


def ferry(p: Painter) -> None:
    p.oval(300, 640, 92, 6, CREAM, 0.4)
    p.line("M338 616V548M338 552L380 610", BROWN, 2)
    p.box(252, 562, 17, 40, GOLD)
    p.box(252, 562, 17, 9, INK)
    p.box(246, 592, 76, 30, CREAM)
    p.line("M242 592h84", WINE, 5)
    for x in (276, 291, 306):
        p.rect(x, 599, 10, 11, GOLD)
    p.path("M220 616Q310 622 386 606Q378 634 360 640H232Q222 632 220 616Z", TEAL)
    p.line("M221 617Q310 623 385 607", CREAM, 3)


def page(p: Painter) -> None:
    """It has been folded in three, toasted by a radiator and bitten by a gull."""
    edge = "M14 10L546 6L552 210L548 420L554 500L526 512L552 530L550 624L10 630L14 420L8 210Z"
    with p.at(5, 6):
        p.path(edge, INK, 0.35)
    with p.inside(p.path(edge, light(SAND, 0.7))):
        for x in range(40, 560, 80):
            p.glow(x, 640, 34, 200, mix(TAN, ORANGE, 0.3), 0.3)
        for y in (210, 420):
            p.rect(0, y, 560, 50, p.ramp(TAN + "40", TAN + "00"))
            p.line(f"M0 {y}H560", CREAM, 2)
        p.ring(470, 80, 44, TAN, 5, 0.25)
        p.glow(90, 560, 26, 20, mix(SKY, NAVY), 0.25)
        p.line(edge, mix(TAN, PLUM, 0.1), 14, 0.25)


def draw() -> Scene:
    scene = Scene()
    island(scene.layer("back", night=True))
    ferry(scene.layer("ferry"))
    for p, time in scene.loop("glints", 6):
        glints(p, time, 70, 410, 130, 70)
    page(scene.layer("page"))
    return scene
