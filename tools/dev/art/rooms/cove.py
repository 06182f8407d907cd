"""Draws the cove. The tide pool is a separate picture, because the sluice drains it."""
from buildings import boards, lighthouse, masonry
from canvas import Painter, Scene, arch
from clouds import bars
from gearing import IRON, RUST, cog, starfish
from nature import birds, boulder, bush, glints, rock, sea, sky, speckle, stars, tuft
from palette import (BROWN, CREAM, GOLD, INK, LEAF, MAUVE, MINT, NAVY, ORANGE, PEACH, PINE, PLUM, ROSE, SAND, SKY,
                     STONE, TAN, TEAL, light, mix, shade)
from things import plaque, rowing_boat, shadow, signpost

POOL = ("M610 486H820Q870 496 836 516T872 548Q930 566 884 592T930 640Q1010 680 960 730H500Q470 690 560 664"
        "T572 616Q530 590 596 566T590 526Q560 500 610 486Z")


def hut(p: Painter, x: float, colour: str) -> None:
    with p.at(x, 496, lean=p.rand(-3, 3)):
        shadow(p, 50, 0, 56)
        with p.inside("M0 0V-150L52 -192L104 -150V0Z"):
            for i in range(7):
                p.box(i * 15, -200, 16, 200, CREAM if i % 2 else colour)
            p.rect(0, -200, 104, 200, p.ramp(PLUM + "00", PLUM + "50", across=True))
        p.line("M-8 -146L52 -195L112 -146", shade(colour, 0.5), 9)
        boards(p, 26, -128, 52, 124, shade(colour), 13)
        p.dot(52, -156, 9, NAVY)
        p.dot(70, -64, 3, GOLD)


def wreck(p: Painter) -> None:
    with p.at(985, 528, turn=-9):
        shadow(p, 0, 6, 95)
        for x in range(-10, 90, 22):
            p.line(f"M{x} -4q16 -30 10 -{p.rand(62, 84)}", BROWN, 7)
        with p.inside(p.path("M-108 -92Q-50 -66 14 -68l-12 16l30 8l-10 14l70 6L88 0H-56Q-98 -24 -108 -92Z", SKY)):
            for y in (-66, -46, -26, -8):
                p.line(f"M-110 {y - 22}Q-40 {y + 8} 100 {y}", NAVY, 2, 0.5)
            p.line("M-110 -90Q-50 -64 20 -66", CREAM, 12)
            p.rect(-110, -60, 210, 62, p.ramp(PINE + "00", PINE + "d0"))
        p.text(-44, -40, "MAUD", 15, NAVY)


def shore(p: Painter) -> None:
    sky(p, 1280, 320, 420)
    stars(p, 0, 860, 120)
    for x, y, w in ((190, 120, 420), (640, 80, 340), (560, 215, 300)):
        bars(p, x, y, w)
    birds(p, 590, 180, 4)
    sea(p, 1280, 320, 500, 420)
    with p.tinted(PEACH, 0.4):
        p.oval(850, 349, 175, 4, CREAM, 0.8)
        rock(p, [780, 350, 812, 250, 850, 200, 1000, 170, 1000, 350], MAUVE)
        p.path("M830 226Q846 190 900 184T1030 150v70q-60 -20 -110 -4t-90 10Z", LEAF)
        lighthouse(p, 890, 196, 0.6)
        rock(p, [690, 346, 702, 286, 722, 268, 742, 300, 752, 346], MAUVE, 2)
        rowing_boat(p, 570, 352, 0.25, NAVY)
    beach = "M0 452Q200 440 380 466T700 478T1280 460V720H0Z"
    p.line(beach, MINT, 34, 0.5)
    p.line(beach, CREAM, 14)
    with p.inside(p.path(beach, p.ramp(mix(SAND, TAN, 0.35), SAND, SAND, mix(SAND, TAN, 0.6)))):
        speckle(p, 0, 450, 1280, 270, SAND, 9)
        p.glow(380, 530, 400, 90, CREAM, 0.5)
        with p.inside(p.path(POOL, mix(TAN, STONE, 0.5), 0.75)):
            for y in range(496, 720, 15):
                p.line(f"M{470 + p.rand(0, 30)} {y}" + "q15 -6 30 0t30 0" * 9, light(SAND), 2, 0.4)
            p.oval(730, 520, 50, 8, SKY, 0.8)
            p.oval(690, 640, 44, 8, SKY, 0.8)
        p.poly([930, 500, 1280, 500, 1280, 600, 1080, 570], PLUM, 0.15)
    rock(p, [900, 505, 930, 400, 985, 350, 975, 250, 1030, 170, 1020, 90, 1080, 30, 1290, -10, 1290, 540, 1100, 528],
         mix(MAUVE, ORANGE, 0.3), 26)
    for x, y, w in ((1090, 36, 80), (1220, 10, 100), (1020, 190, 30), (1230, 250, 40)):
        bush(p, x, y, w, 12 + w / 6, LEAF, ROSE)
    p.poly([1120, 530, 1130, 478, 1156, 452, 1166, 396, 1180, 448, 1208, 470, 1222, 536], shade(MAUVE, 0.7))
    p.poly([1134, 531, 1142, 486, 1168, 458, 1198, 480, 1208, 535], INK)
    for painter in (p, p.night):
        painter.glow(1172, 512, 34, 30, MINT, 0.5)
    wreck(p)
    masonry(p, 560, 440, 320, 50, mix(STONE, MAUVE, 0.2), 17)
    p.rect(560, 468, 320, 22, p.ramp(PINE + "00", PINE + "c0"))
    p.path(arch(668, 446, 64, 46), INK)
    p.line("M660 490V372H740V490", BROWN, 11)
    p.line("M560 500V412", BROWN, 22)
    p.line("M560 420H660", BROWN, 12)
    p.line("M636 412L700 362", SAND, 2)
    p.dot(700, 370, 10, PLUM)
    p.dot(600, 420, 3, CREAM)
    hut(p, 130, TEAL)
    hut(p, 252, ROSE)
    signpost(p, 66, 530, "QUAY", -1)
    for x, y, r in ((490, 500, 24), (880, 504, 34), (1255, 556, 40), (458, 506, 12)):
        boulder(p, x, y, r, mix(STONE, MAUVE))
    for x, y in ((20, 500), (118, 506), (372, 502), (1100, 534)):
        tuft(p, x, y, 44, mix(LEAF, GOLD, 0.3))
    for _ in range(26):
        p.oval(p.rand(0, 540), p.rand(520, 700), p.rand(2, 6), 2.5, p.pick(CREAM, MAUVE, STONE))
    p.rect(0, 600, 1280, 120, p.ramp(PLUM + "00", PLUM + "70"))


def water(p: Painter, shape: str) -> None:
    p.line(shape, TAN, 22, 0.4)
    p.line(shape, CREAM, 5, 0.8)
    with p.inside(p.path(shape, p.ramp(mix(TEAL, SKY, 0.5), TEAL, NAVY))):
        with p.blurred(9):
            p.line(shape, MINT, 34, 0.6)
        p.rect(560, 480, 340, 28, NAVY, 0.35)
        p.rect(660, 486, 80, 70, p.ramp(NAVY + "70", NAVY + "00"))
        p.glow(690, 590, 110, 40, PEACH, 0.35)
        glints(p, 0, 540, 500, 400, 220, mix(TEAL, MINT))


def draw() -> Scene:
    scene = Scene()
    shore(scene.layer("back", night=True))
    water(scene.layer("pool"), POOL)
    p = scene.layer("ebb")  # the whole pool, with its near shore
    with p.at(0, -100):
        water(p, POOL.replace("H500", "Q900 800 730 790T500 730"))
    boards(scene.layer("board"), 666, 428, 68, 62, TAN, 14)
    for name, x, colour in (("drive", 560, RUST), ("drum", 640, IRON)):
        p = scene.layer(name)
        with p.at(x, 420, 0.25):
            cog(p, colour)
            p.rect(-16, -16, 32, 32, INK)
    p = scene.layer("starfish")
    with p.at(600, 420, 0.4):
        starfish(p, -90)
    p = scene.layer("crank")
    p.line("M560 420l-26 28h-12", light(STONE, 0.3), 8)
    p.line("M522 448h-16", ORANGE, 11)
    p = scene.layer("oar")
    with p.at(1040, 536, turn=14):
        p.line("M0 0V-130", light(TAN, 0.3), 7)
        p.rect(-11, -186, 22, 66, light(TAN, 0.3), corner=9)
        p.rect(-11, -186, 22, 26, TEAL, corner=9)
        p.rect(-11, -168, 22, 9, CREAM)
    p = scene.layer("mound")
    shadow(p, 400, 580, 40)
    p.path("M354 582q22 -36 46 -32t46 32q-46 8 -92 0Z", p.ramp(light(SAND), TAN, across=True))
    p.line("M394 560h12M400 554v12", CREAM, 2.5)
    p = scene.layer("hole")
    p.oval(400, 578, 50, 13, light(SAND))
    p.oval(400, 578, 37, 9, p.ramp(shade(BROWN), TAN))
    for _ in range(16):
        p.oval(p.rand(320, 370), p.rand(560, 590), 4, 2, TAN)
    plaque(scene.layer("plaque"), 790, 464, 19)
    p = scene.layer("near_left")
    with p.foreground():
        boulder(p, 40, 740, 110, MAUVE)
        tuft(p, 170, 730, 120, PINE)
    p = scene.layer("near_right")
    with p.foreground():
        boulder(p, 1220, 745, 100, MAUVE)
        boulder(p, 1090, 740, 56, MAUVE)
    for p, time in scene.loop("glints", 6):
        glints(p, time, 380, 335, 110, 100)
    scene.outline("crank", "oar")
    return scene
