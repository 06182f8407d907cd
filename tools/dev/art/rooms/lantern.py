"""Draws the lamp room at the top of the lighthouse."""
import math

from buildings import floorboards, panels
from canvas import Painter, Scene, sway
from clouds import bank
from nature import birds, sea, sky, stars, vignette
from palette import (BROWN, CREAM, GOLD, INK, MINT, NAVY, ORANGE, PINE, PLUM, ROSE, SAND, SKY, STONE, TAN, TEAL, WINE,
                     light, mix, shade)
from things import barrel, book_pile, compass_mat, crate, cup, planter, plaque, rowing_boat, shadow, teapot

BRASS = (light(GOLD, 0.5), GOLD, TAN, BROWN)
GLASS = "M590 400Q520 280 596 160H724Q800 280 730 400Z"


def armchair(p: Painter) -> None:
    shadow(p, 250, 530, 64)
    p.line("M203 510l-3 19M297 510l3 19", BROWN, 9)
    p.path("M196 452Q182 400 200 384Q250 356 300 384Q318 400 304 452Z", shade(WINE, 0.35))
    with p.inside(p.path("M208 480V396Q212 372 250 372T292 396V480Z",
                         p.ramp(light(WINE, 0.15), WINE, shade(WINE), across=True))):
        p.line("M208 408l56 56M222 394l70 70M292 408l-56 56M278 394l-70 70", shade(WINE, 0.5), 1.5, 0.6)
        for x, y in ((229, 429), (271, 429), (250, 422), (250, 450)):
            p.dot(x, y, 2.6, shade(WINE, 0.8))
        p.path("M224 368h52l-26 36Z", CREAM)
        for i in range(-3, 4):
            p.dot(250 + i * 7.5, 403 - abs(i) * 10, 3.6, CREAM)
            p.dot(250 + i * 5, 394 - abs(i) * 7, 1.2, WINE)
    p.rect(196, 492, 108, 24, shade(WINE, 0.3), corner=5)
    p.rect(204, 470, 92, 26, p.ramp(light(WINE, 0.3), WINE), corner=11)
    for x in (197, 303):
        p.rect(x - 10, 452, 20, 64, shade(WINE, 0.15), corner=6)
        p.dot(x, 453, 15, light(WINE, 0.12))
        p.line(f"M{x} 453q5 -3 1 -7q-9 -1 -9 7q1 10 11 8", shade(WINE, 0.5), 1.6)
    for x in range(212, 292, 9):
        p.dot(x, 509, 1.6, GOLD)
    with p.inside(p.path("M286 446q16 -16 33 0l4 52l-33 -6Z", PINE)):  # a blanket, for the night watch
        p.line("M298 436l3 64M311 436l3 64M284 456l40 4M284 474l40 5", GOLD, 2.5, 0.6)


def gallery(p: Painter) -> None:
    sky(p, 1280, 330, 250)
    stars(p, 0, 1280, 220)
    for x, y, w in ((500, 331, 300), (1010, 331, 600), (30, 331, 240)):
        bank(p, x, y, w)
    birds(p, 880, 250, 4)
    sea(p, 1280, 330, 420, 250)
    rowing_boat(p, 850, 356, 0.2, NAVY)
    p.line("M0 372Q640 340 1280 372", PLUM, 4)
    for x in range(10, 1280, 40):
        p.line(f"M{x} {356 + (x - 640) ** 2 / 25600}V420", PLUM, 2.5)
    for x in (20, 170, 390, 660, 930, 1130, 1265):
        p.poly([x + 20, 400, x + 110, 60, x + 140, 60, x + 50, 400], CREAM, 0.1)
        p.line(f"M{x} 420L{x + (640 - x) * 0.05} 40", shade(PINE, 0.5), 15)
        p.line(f"M{x - 5} 420L{x - 5 + (640 - x) * 0.05} 40", GOLD, 2, 0.6)
    for painter, tone in ((p, shade(PINE, 0.5)), (p.night, mix(INK, PINE, 0.2))):
        with painter.inside(painter.path("M0 0H1280V130Q640 10 0 130Z", tone)):
            for x in range(-200, 1500, 130):
                painter.line(f"M640 -90L{x} 140", INK, 5, 0.5)
        painter.line("M0 130Q640 10 1280 130", mix(GOLD, BROWN), 9)
    for x, y, colour in ((110, 190, TEAL), (1040, 150, ORANGE), (1085, 185, MINT), (1200, 200, TEAL)):
        p.line(f"M{x} {70 + (x - 640) ** 2 / 6800}V{y}", BROWN, 2)
        p.dot(x, y, 15, colour, 0.85)
        p.line(f"M{x - 11} {y - 10}l22 20m0 -20l-22 20", BROWN, 1.2)
        p.dot(x - 6, y - 2, 3, CREAM)
    panels(p, 0, 400, 1280, 104, mix(SAND, STONE, 0.5), 11)
    p.rect(0, 394, 1280, 12, mix(GOLD, BROWN))
    floorboards(p, 504, mix(TAN, BROWN, 0.3))
    p.glow(420, 570, 460, 80, GOLD, 0.45)
    compass_mat(p, 440, 596, 170)
    armchair(p)
    book_pile(p, 345, 520, 4, 56)
    teapot(p, 345, 452, TEAL, 0.8)
    planter(p, 1190, 396, ROSE, 0.7)
    cup(p, 820, 395)
    p.line("M470 400L440 520M470 400L500 520M470 400V512", BROWN, 6)
    with p.at(470, 390, turn=-12):
        p.rect(-62, -11, 70, 22, p.ramp(*BRASS), corner=3)
        p.rect(8, -7, 44, 14, p.ramp(*BRASS), corner=3)
    p.oval(100, 572, 84, 25, TAN)
    with p.inside(p.oval(100, 572, 75, 20, INK)):
        for i in range(3):
            p.rect(30 + i * 34, 560 + i * 9, 40, 30, shade(TAN, 0.3 + i * 0.2))
    p.line("M20 566V484Q100 452 180 484V566M72 552V470M128 552V470", shade(PINE, 0.4), 5)
    shadow(p, 660, 540, 100)
    p.line("M660 160V60", BROWN, 12)
    p.path("M570 540l20 -34l24 -14v-64l-36 -14v-16h164v16l-36 14v64l24 14l20 34q-90 16 -180 0Z",
           p.ramp(light(PINE), PINE, shade(PINE, 0.7), across=True))
    p.rect(574, 396, 172, 14, p.ramp(*BRASS, across=True), corner=5)
    p.path("M588 162q72 -64 144 0Z", p.ramp(*BRASS, across=True))
    p.line("M660 456L1030 432M660 472L1030 450", shade(BROWN), 4)
    shadow(p, 1030, 546, 100)
    p.line("M960 544L1030 440L1100 544", shade(PINE, 0.4), 13)
    p.path("M806 546q30 -48 60 0Z", shade(PINE, 0.4))
    vignette(p, 1280, "60")


def lens(p: Painter, edge: str, middle: str, turn: float = 0) -> None:
    """It has four bull's-eyes, and has gone round by `turn` degrees."""
    with p.inside(p.path(GLASS, p.ramp(edge, middle, edge, shade(edge), across=True))):
        for y in range(168, 400, 15):
            p.line(f"M540 {y}Q660 {y + (y - 280) * 0.16} 780 {y}", shade(edge, 0.4), 3, 0.5)
            p.line(f"M540 {y + 4}Q660 {y + 4 + (y - 280) * 0.16} 780 {y + 4}", middle, 2, 0.8)
        for angle in (math.radians(turn - 90), math.radians(turn)):
            x, across = 660 - 100 * math.sin(angle), math.cos(angle)
            for r in range(66, 10, -13) if across > 0.05 else ():
                p.line(p.oval(x, 280, r * across, r, mix(edge, middle, 1 - r / 90)), shade(edge, 0.3), 2, 0.6)
        rib = math.sin(math.radians(turn - 45))
        p.line(f"M{660 - 70 * rib} 400Q{660 - 140 * rib} 280 {660 - 64 * rib} 160", mix(GOLD, TAN, 0.4), 4)
        p.line("M596 200Q566 270 584 340", CREAM, 7, 0.5)
    p.line(GLASS, mix(GOLD, TAN, 0.4), 7)


def driving_weight(scene: Scene) -> None:
    """It slides on a rail, whose marks show how long it has left to fall."""
    p = scene.layer("rail")
    p.line("M884 112L1030 440", SAND, 3)
    p.rect(851, 84, 30, 312, shade(PINE, 0.6), corner=4)
    for i in range(10):
        p.rect(855, 150 + i * 24.4, 22, 20, WINE if i > 7 else GOLD if i > 4 else MINT, 0.9, 3)
    p.line("M866 112V394", SAND, 3)
    p.dot(872, 112, 17, GOLD)
    p.dot(872, 112, 6, BROWN)
    p = scene.layer("weight")
    p.ring(866, 338, 9, shade(NAVY), 6)
    p.path("M846 344h40l12 50h-64Z", p.ramp(mix(NAVY, STONE), NAVY, INK, across=True))
    p.line("M842 382h48M847 356h38", GOLD, 3)


def draw() -> Scene:
    scene = Scene()
    gallery(scene.layer("back", night=True))
    p = scene.layer("lens_sooty")
    lens(p, PLUM, shade(STONE, 0.4))
    with p.inside(GLASS):
        for _ in range(16):
            p.glow(p.rand(570, 750), p.rand(170, 390), 44, 30, INK, 0.6)
    lens(scene.layer("lens_clean"), mix(SKY, TEAL, 0.4), light(SKY, 0.7))
    lens(scene.layer("lens_lit"), light(MINT, 0.3), CREAM)
    for p, time in scene.loop("lens_turning", 20, 10):
        lens(p, light(MINT, 0.3), CREAM, 90 * time)
    p = scene.layer("shutter")
    with p.inside(p.path(GLASS, p.ramp(TAN, GOLD, TAN, BROWN, across=True))):
        for y in range(172, 400, 20):
            p.line(f"M540 {y}H780", BROWN, 3, 0.7)
    p = scene.layer("pinion")
    for turn in range(0, 180, 30):
        with p.at(660, 464, turn=turn):
            p.rect(-29, -4, 58, 8, GOLD)
    p.dot(660, 464, 22, GOLD)
    p.dot(660, 464, 8, BROWN)
    driving_weight(scene)
    for p, time in scene.loop("glow", 6, 6):
        p.glow(660, 280, 62 + 8 * sway(time), 62 + 8 * sway(time), light(MINT, 0.5), 0.9)
        p.rect(645, 262, 30, 38, CREAM, corner=8)
        p.rect(647, 256, 26, 7, GOLD, corner=2)
    for p, time in scene.loop("wheel", 4, 8):
        for turn in range(0, 180, 45):
            with p.at(1030, 440, turn=turn + time * 45):
                p.line("M-92 0H92", BROWN, 5)
        p.ring(1030, 440, 94, BROWN, 15)
        p.ring(1030, 440, 97, light(TAN, 0.15), 8)
        for turn in range(0, 360, 15):
            with p.at(1030, 440, turn=turn + time * 15):
                p.dot(97, 0, 2, BROWN)
        p.dot(1030, 440, 12, GOLD)
    for name, turn in (("brake_on", 24), ("brake_off", -24)):
        p = scene.layer(name)
        with p.at(836, 534, turn=turn):
            p.line("M0 0V-96", light(STONE, 0.2), 8)
            p.line("M0 -96v-20", ORANGE, 14)
        p.dot(836, 534, 8, GOLD)
    plaque(scene.layer("plaque"), 1205, 450)
    p = scene.layer("near_stores")
    with p.foreground():
        barrel(p, 1240, 790, 2)
        crate(p, 1110, 740, 120, 76)
    return scene
