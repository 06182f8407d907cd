"""Draws the map of Nether Mynd, 1040 by 600. game/scripts/travel.script places its labels."""
import random

from colours import (BLUE, BROWN, CREAM, GOLD, INK, LEAF, MAUVE, MINT, NAVY, PINE, PLUM, RED, ROSE, SAND, SKY, STONE,
                     TAN, TEAL, WINE, light, mix, shade)
from scenery import EVENING, bush, ferry, house, lighthouse
from shapes import box, dot, flat, inside, line, oval, put, sparkle

SIZE = 1040, 600
SEA, GRASS = mix(mix(SKY, TEAL, 0.25), CREAM, 0.22), mix(LEAF, SAND, 0.3)
COAST = ("M96 300Q70 220 130 170Q160 100 260 104Q330 62 440 92Q540 76 610 132Q670 170 720 150Q790 112 880 136"
         "Q966 160 956 226Q950 280 900 306Q872 334 900 380Q930 430 884 462Q850 478 822 452Q770 410 700 430"
         "Q640 450 618 490Q560 520 480 492L440 452H250L222 474Q150 470 132 410Q84 370 96 300Z")
PATHS = ("M340 430Q350 370 376 318M376 300Q300 296 236 250M376 296Q450 262 506 232M400 312Q540 340 626 292"
         "Q700 250 760 280Q830 270 850 216M400 436Q520 430 570 420Q630 390 690 396")


def sea() -> str:
    rng = random.Random(3)
    wave = line("M0 0q6-7 12 0q6-7 12 0", CREAM, 2, 0.6)
    waves = "".join(put(x + rng.uniform(-24, 24), y + rng.uniform(-16, 16), wave)
                    for x in range(30, 1040, 92) for y in range(40, 600, 66))
    shallows = "".join(put(0, 14, line(COAST, mix(SEA, CREAM, share), width))
                       for width, share in ((84, 0.16), (52, 0.32), (22, 0.75)))
    return flat(box(0, 0, *SIZE), SEA) + waves + shallows


def land() -> str:
    rock = mix(STONE, MAUVE, 0.5)
    cliffs = "".join(put(0, drop, flat(COAST, shade(rock) if drop > 14 else rock)) for drop in range(20, 0, -2))
    hills = "".join(flat(oval(x, y, across, down), colour, 0.35) for x, y, across, down, colour in (
        (330, 130, 170, 56, PINE), (850, 200, 130, 76, light(MINT)), (150, 350, 90, 70, PINE), (620, 200, 70, 60, PINE),
        (520, 380, 90, 30, light(GOLD))))
    beach = flat("M590 520Q596 420 670 384Q770 350 850 412L850 500Z", SAND)
    quay = (flat(box(232, 418, 226, 50, 4), shade(STONE)) + flat(box(232, 412, 226, 44, 4), light(STONE))
            + line("M240 463H452", PLUM, 3, 0.4, "12 9"))
    return (cliffs + inside(COAST, flat(COAST, GRASS), hills, beach) + line(PATHS, mix(SAND, CREAM, 0.3), 13) + quay
            + flat(oval(376, 304, 74, 34), light(STONE)) + line(PATHS, RED, 2.6, 0.8, ".1 9"))


def landmarks() -> str:
    fountain = (flat(oval(0, 3, 25, 11), MAUVE) + flat(oval(0, 0, 25, 10), CREAM) + flat(oval(0, 0, 20, 7), SKY)
                + line("M0 0V-20", MAUVE, 5) + line("M0-20q-10-16-15 12M0-20q10-16 15 12", BLUE, 2, 0.7))
    awning = "".join(flat(f"M{-25 + 8 * n} -22h8v9q-4 5-8 0Z", (WINE, CREAM)[n % 2]) for n in range(6))
    hall = (flat(box(-44, -52, 88, 58), SAND) + flat("M-52-50L0-80L52-50Z", NAVY) + dot(0, -61, 8, CREAM)
            + line("M0-66v5h4", INK, 1.4) + flat("M-9 4v-26q9-12 18 0V4Z", BLUE)
            + line("M-36-46V2M-21-46V2M21-46V2M36-46V2", CREAM, 7) + flat(box(-50, 2, 100, 7), STONE))
    wall = "M14-128Q20-70-4-26M4 24Q30 52 90 50T244 40"
    gate = (line(wall, MAUVE, 10) + put(-1, -3, line(wall, light(STONE), 8, dashes="7 9"))
            + line("M-10-16V14M0-20V16M10-18V12M-12-10L12-13M-12 6L12 3", BROWN, 3))
    huts = "".join(put(x, y, flat(box(-11, -22, 22, 24), colour), line("M-5-22V1M5-22V1", CREAM, 3),
                       flat("M-15-21L0-34L15-21Z", PLUM)) for x, y, colour in ((664, 392, TEAL), (696, 380, ROSE)))
    wreck = put(790, 408, flat("M-24-9Q0-2 26-12Q18 8-2 8Q-20 8-24-9Z", BROWN),
                line("M-10-5l-2-10M2-4V-17M13-7l3-9", BROWN, 3), turn=14)
    cave = (flat("M822 426L828 392L842 386L848 366L880 360L896 382L910 390L914 432Q870 456 822 426Z", MAUVE)
            + flat("M880 360L896 382L910 390L914 432L884 443L890 402Z", shade(MAUVE))
            + flat("M844 372L848 362L882 356L892 374Q866 366 844 372Z", LEAF)
            + flat("M846 438L852 414L849 406L860 394L864 412L874 443Z", INK)
            + dot(859, 428, 3, MINT))
    plots = ((330, 200, SKY, WINE, -4), (384, 186, CREAM, TEAL, 3), (356, 240, GOLD, PLUM, 2),
             (410, 232, ROSE, NAVY, -3), (196, 392, MINT, WINE, -4), (252, 400, CREAM, WINE, 3),
             (430, 402, SAND, TEAL, 4))
    cottages = "".join(put(x, y, house(paint, roof, 34, EVENING, PLUM), size=0.8, turn=lean)
                       for x, y, paint, roof, lean in plots)
    trees = "".join(bush(x, y, size, EVENING) for x, y, size in (
        (160, 206, 0.9), (290, 140, 1), (440, 140, 0.8), (590, 180, 1), (136, 340, 0.9), (520, 466, 0.8),
        (690, 214, 0.7), (560, 384, 0.7)))
    washing = line("M730 232V204M790 226V198M730 206Q760 214 790 200", BROWN, 2) + flat(
        "M742 209h13v17h-13ZM764 208h9v12h-9Z", CREAM)
    return (trees + cottages + put(376, 300, fountain)
            + put(226, 240, house(ROSE, TEAL, 44, EVENING, GOLD), awning, size=1.35)
            + put(510, 218, hall) + put(640, 284, gate) + huts + wreck + cave + washing
            + put(866, 206, lighthouse(EVENING, False), size=0.68) + put(170, 540, ferry(EVENING), size=0.42)
            + flat(box(300, 402, 11, 22, 4), RED))


def furniture() -> str:
    """The compass, the folds and the border."""
    compass = put(974, 366, line(oval(0, 0, 30), NAVY, 1.5), put(0, 0, sparkle(0, 0, 32, GOLD), turn=45),
                  sparkle(0, 0, 50, NAVY), flat("M0-50Q4-16 10-10L0 0L-10-10Q-4-16 0-50Z", RED), dot(0, 0, 4, CREAM),
                  size=0.8)
    folds = "".join(flat(box(x, 0, 260, 600), PLUM, 0.045) + line(f"M{x} 0V600", CREAM, 1.5, 0.4) for x in (260, 780))
    return (compass + folds + line("M0 300H1040", CREAM, 1.5, 0.3) + line(box(0, 0, *SIZE), CREAM, 28)
            + line(box(14, 14, 1012, 572), NAVY, 2) + line(box(9, 9, 1022, 582), NAVY, 3, 0.7, "26 26")
            + line(box(0, 0, *SIZE), TAN, 2))


def chart() -> str:
    return sea() + land() + landmarks() + furniture()
