"""The title and ending pictures, 1280 by 720. The menu covers the title's lower left; text covers an ending's foot."""
from collections.abc import Callable

import items
from cast import brill, gull, maud, nell, parcel
from colours import (BLUE, BROWN, CREAM, GOLD, INK, LEAF, MAUVE, MINT, NAVY, ORANGE, PEACH, PINE, PLUM, ROSE, SAND,
                     SKY, STONE, TAN, TEAL, WINE, mix)
from lettering import lettered
from rig import Pose
from scenery import (EVENING, MOONLIT, NIGHT, beam, bush, cloud, dimmed, ferry, gradient, house, island, lighthouse,
                     ripples, stars)
from shapes import box, dot, flat, glow, inside, line, oval, put, solid, tube

HAPPY = Pose(emotion="happy")


def jetty() -> str:
    posts = "".join(flat(box(x, top, 34, 200, 8), mix(BROWN, INK, 0.55)) + flat(box(x, top, 11, 200, 5), BROWN)
                    + line(f"M{x - 1} {top + 24}l36 4m-36 4l36 4m-36 4l36 4", TAN, 5) for x,
                    top in ((868, 572), (1236, 556)))
    deck = "M858 640L1280 622V682L826 692Z"
    return (flat("M850 690H1280V720H850Z", INK, 0.6) + posts
            + inside(deck, flat(deck, mix(TAN, BROWN, 0.35)),
                     line("".join(f"M{x} 620l{(x - 1200) / 8} 80" for x in range(920, 1290, 52)), BROWN, 3))
            + flat("M826 692L1280 682V706L828 714Z", mix(BROWN, INK, 0.55)) + line("M827 692L1280 682", SAND, 2.5, 0.6)
            + line("M880 712v20M1060 708v20M1230 704v20", mix(BROWN, INK, 0.7), 32))


def title(first: str = "The", second: str = "Late Post", postmark: float = 172) -> str:
    """`postmark` is where the wavy lines begin, after the first word."""
    lit = mix(PEACH, CREAM, 0.6), mix(ROSE, PEACH, 0.4)
    sky = (gradient(0, 450, mix(TEAL, NAVY, 0.3), mix(SKY, MAUVE, 0.35), mix(ROSE, PEACH, 0.5), mix(GOLD, PEACH, 0.4))
           + glow(250, 430, 420, CREAM, 0.55) + dot(250, 430, 96, CREAM, 0.3) + dot(250, 430, 68, CREAM)
           + cloud(1190, 316, 1.1, *lit) + cloud(800, 150, 0.85, *lit)
           + cloud(60, 384, 0.7, *lit) + cloud(470, 372, 0.6, *lit))
    sea = (gradient(448, 720, mix(TEAL, PEACH, 0.4), mix(TEAL, NAVY, 0.45), NAVY, mix(NAVY, INK, 0.5))
           + "".join(line(f"M{186 + 7 * n + n % 2 * 9} {453 + 6 * n}h{120 - 15 * n}", CREAM, 2.6, 0.8 - n / 10,
                          f"{50 - 4 * n} 9 14 8") for n in range(7))
           + ripples(470, 1260, 470, 690, 60, SKY, 0.35)
           + "".join(line(f"M{490 + 24 * n} {471 + 9 * n}H{1070 - 20 * n}", NAVY, 6, 0.3, f"{150 - 20 * n} 18 40 24")
                     for n in range(5)))
    birds = "".join(put(x, y, line("M-12-2Q-5-8 0 0Q5-8 12-3", PLUM, 2), turn=turn)
                    for x, y, turn in ((700, 226, -10), (734, 244, 8), (1040, 290, 0)))
    waves = "".join(f"M{postmark} {y}q20-12 40 0t40 0t40 0t40 0" for y in (-184, -168, -152))
    name = put(64, 270, put(24, -140, lettered(first), size=0.62), put(0, 0, lettered(second), size=1.1),
               line(waves, CREAM, 3.5, 0.6), turn=-5)
    return (sky + sea + put(770, 456, island(EVENING, PLUM, lighthouse(EVENING, False))) + birds + name
            + put(668, 622, ferry(EVENING, put(30, -14, brill.draw(Pose()), size=0.5)), size=0.74)
            + jetty() + put(1130, 666, nell.draw(Pose(gesture=1, mouth=1, emotion="happy")), size=1.42, flip=True)
            + put(972, 672, parcel.draw(Pose(mouth=1, breath=1)), size=1.42, flip=True)
            + put(1128, 196, gull.draw(Pose(action="fly", effort=1), True), size=1.45, flip=True, turn=6))


def night(horizon: float) -> str:
    return (gradient(0, horizon, INK, mix(NAVY, INK, 0.3), mix(NAVY, TEAL, 0.45)) + stars(horizon - 60)
            + gradient(horizon, 720, NAVY, mix(NAVY, INK, 0.65), INK))


def delivered() -> str:
    keeper = put(-32, -172, maud.draw(Pose(emotion="happy", gesture=1)),
                 put(54, -146, items.letter(), size=0.85, turn=-14), size=0.27, flip=True)
    rock = "M760 500L800 462L846 452L880 418Q1040 388 1280 408V520Q1000 530 760 500Z"
    headland = inside(rock, flat(rock, NIGHT(MAUVE)),
                      flat("M860 420Q1040 380 1280 400V436Q1100 450 1040 432Z", NIGHT(LEAF)),
                      flat("M900 440L870 520H960L940 470ZM1060 446L1020 530H1280V450L1170 480Z", INK, 0.45))
    tower = inside(box(700, 0, 580, 440), put(1030, 640, lighthouse(MOONLIT, True, keeper), size=2.5))
    crew = (put(96, -22, brill.draw(Pose(emotion="happy", gesture=1, mouth=1)), size=0.55, turn=-4)
            + put(14, -12, nell.draw(HAPPY), size=0.55)
            + put(-30, -32, parcel.draw(Pose(mouth=2, breath=1)), size=0.6))
    fence = line("M886 402L980 390" + "".join(f"M{890 + 18 * n} {420 - 2 * n}v-28" for n in range(5)), NIGHT(CREAM), 4)
    shrubs = bush(968, 416, 1, NIGHT) + bush(1100, 414, 1.3, NIGHT) + bush(1268, 424, 1.2, NIGHT)
    cloudy = mix(NAVY, SKY, 0.16), mix(NAVY, INK, 0.1)
    return (night(390) + cloud(140, 350, 1.3, *cloudy) + cloud(730, 340, 1, *cloudy) + cloud(1220, 300, 1.1, *cloudy)
            + beam(1030, 140, -1100, -10) + beam(1030, 140, 400, 0) + ripples(0, 860, 396, 480, 50, MINT, 0.22)
            + put(1190, 412, house(CREAM, WINE, 44, NIGHT, GOLD), size=1.7, turn=2) + fence + tower + headland + shrubs
            + line("M740 504Q1000 534 1280 522", MINT, 3, 0.35, "50 14 16 12")
            + put(400, 468, ferry(MOONLIT, dimmed(crew)), size=1.35))


def table_for_two() -> str:
    teapot = (tube("M-14-20q-16-2-12 10q3 6 12 4M14-10q10 0 12-14", TEAL, 3.5) + solid(oval(0, -14, 17, 14), TEAL)
              + solid(oval(0, -30, 3.5), GOLD, depth=0) + line("M26-32q-6-8 0-14t0-14", CREAM, 2.5, 0.8))
    cup = solid("M-9-13H9Q9 0 0 0Q-9 0-9-13Z", CREAM, flat(box(-10, -10, 20, 3), ROSE), depth=2)
    wall = (flat(box(-280, -300, 560, 300), mix(GOLD, ORANGE, 0.35))
            + line("".join(f"M{x}-300V0" for x in range(-270, 280, 36)), GOLD, 14) + glow(0, -190, 270, CREAM, 0.95)
            + line("M0-300v46", BROWN, 3) + dot(0, -232, 9, CREAM)
            + solid("M-30-234Q-26-258 0-258Q26-258 30-234Z", ROSE))
    return (wall + put(-136, 60, brill.draw(Pose(emotion="happy", gesture=1)), size=1.15, turn=3)
            + put(134, 48, maud.draw(HAPPY), size=1.2, flip=True, turn=-4)
            + solid("M-104-40H104L114 6H-114Z", CREAM, line("M-110-14H110", ROSE, 5, dashes="1 10"))
            + put(0, -40, teapot) + put(-54, -40, cup) + put(84, -40, cup)
            + put(47, -51, items.letter(), size=0.6, turn=-6))


def tearoom() -> str:
    """The origin is the middle of the window's sill."""
    pane = box(-270, -290, 540, 290, 6)
    curtain = flat("M-272-292H-196Q-204-190-252-120Q-232-60-240 0H-272Z", mix(ROSE, WINE, 0.3)) + line(
        "M-230-290Q-232-200-260-126M-272-120h22", WINE, 3)
    awning = "".join(flat(f"M{x * 0.94}-352h47L{x + 50}-300q0 22-25 22t-25-22Z", MOONLIT(CREAM if n % 2 else TEAL))
                     for n, x in enumerate(range(-325, 325, 50)))
    bricks = "".join(flat(box(x, y, 38, 14, 3), ROSE, 0.16) for x, y in
                     ((-344, -230), (-330, -210), (-340, -40), (310, -60), (340, -40), (400, -260), (380, -240)))
    flowers = "".join(dot(x, 6 + x * 7 % 9, 15, MOONLIT(PINE)) + dot(x + 4, x * 5 % 11, 4.5, (ROSE, CREAM, GOLD)[x % 3])
                      for x in range(-260, 270, 20))
    return (flat("M-356-420H480V84H-366Z", mix(WINE, PLUM, 0.65)) + bricks + glow(0, -130, 440, ORANGE, 0.5)
            + flat(box(-366, 52, 850, 32), NIGHT(STONE))
            + line("".join(f"M{x} 54v28" for x in range(-310, 480, 64)), INK, 2, 0.3)
            + line("M-352-400L-360 80", NIGHT(PLUM), 10) + bush(420, 76, 1.7, MOONLIT)
            + flat(box(-284, -304, 568, 318, 8), MOONLIT(TEAL)) + inside(pane, table_for_two(), curtain,
                                                                         put(0, 0, curtain, flip=True))
            + awning + flowers + flat(box(-280, 14, 560, 26, 4), MOONLIT(BROWN))
            + dot(366, -160, 46, MOONLIT(BLUE)) + line(oval(366, -160, 40), CREAM, 2)
            + line("M348-146h36M354-136h24", CREAM, 3)
            + flat("M366-156Q346-170 356-180Q363-184 366-176Q369-184 376-180Q386-170 366-156Z", CREAM))


def returned() -> str:
    cobbles = "".join(flat(box(x + row % 2 * 30, 480 + 17 * row, 54, 12, 6), GOLD,
                           round(max(0.03, 0.3 - abs(x - 780) / 1600) * (1 - row / 5), 3))
                      for row in range(5) for x in range(-30, 1280, 60))
    street = (gradient(470, 720, NIGHT(MAUVE), mix(PLUM, INK, 0.6), INK) + cobbles
              + flat(box(0, 410, 450, 62), NIGHT(MAUVE)) + flat(box(0, 402, 450, 13, 4), NIGHT(STONE))
              + line("M10 432H440M-20 454H440", INK, 2, 0.3, "44 16"))
    dog = parcel.draw(Pose(emotion="happy", breath=1)) + put(36, -28, items.sock(), size=0.55, turn=-14, flip=True)
    return (night(350) + put(-60, 356, island(NIGHT, GOLD, lighthouse(NIGHT, True)), size=0.8)
            + beam(97, 121, 520, -30) + ripples(0, 420, 366, 400, 20, MINT, 0.3) + street + put(810, 390, tearoom())
            + dimmed(put(238, 498, nell.draw(HAPPY), size=1.15) + put(112, 502, dog, size=1.2)))


POSTERS: dict[str, Callable[[], str]] = {"title": title, "ending_delivered": delivered, "ending_returned": returned}
