"""Inventory icons, each drawn round the middle of a 64-pixel square."""
from cast.mayor import MEDAL, links
from colours import (BLUE, BROWN, CREAM, GOLD, INK, MAUVE, MINT, NAVY, ORANGE, PEACH, RED, ROSE, SAND, SKY, STONE, TAN,
                     TEAL, WINE, light, mix, shade)
from shapes import box, dot, flat, glow, inside, line, oval, patch, put, scallop, solid, sparkle, tube

STEEL, COPPER, STRING = mix(STONE, SKY, 0.5), mix(ORANGE, TAN, 0.45), mix(SAND, TAN, 0.35)
JAM = mix(RED, WINE, 0.45)


def letter() -> str:
    return solid("M-26-17H26V17H-4L-11 8L-16 17H-26Z", CREAM, dot(-20, -12, 11, TAN, 0.22),
                 flat(box(12, -13, 10, 12), RED), dot(17, -8, 2.4, CREAM), line(oval(9, -6, 6), MAUVE, 1),
                 line("M-18-3q2-4 4 0t4 0t4 0t4 0M-8 4h20M0 10h15", NAVY, 1.5), depth=2)


def twine() -> str:
    turns = (line("M-22-4Q-6-20 14-18M-22 3Q-4-14 19-12M-19 10Q-2-8 22-5", TAN, 1.8)
             + line("M-9 1Q-6 14 3 20M-2-3Q1 11 10 17M5-5Q8 7 16 12M12-6Q14 2 20 6", TAN, 1.8))
    return tube("M0 16Q-18 28-25 19Q-28 12-22 12", STRING, 2) + put(3, -3, solid(oval(0, 0, 20), STRING, turns))


def magnet() -> str:
    return solid("M-19 22Q-26-2-20-13Q-13-25 0-25Q13-25 20-13Q26-2 19 22H6Q11 2 9-5Q7-12 0-12Q-7-12-9-5Q-11 2-6 22Z",
                 RED,
                 flat(box(-26, 11, 52, 14), light(STEEL)), line("M-17-5Q-15-16-6-19", CREAM, 2, 0.7))


def angler() -> str:
    string = "M6-7Q8-24-6-26Q-26-27-25-16Q-23-8-13-12Q-6-17-16-21"
    return (put(6, 11, magnet(), size=0.72, turn=-6) + tube(string, STRING, 2)
            + tube("M3-8V3M7-8V2", STRING, 2))


def penny() -> str:
    crown = patch("M-9 6L-11-6L-5-1L0-9L5-1L11-6L9 6Z", mix(COPPER, GOLD, 0.7))
    return (solid(oval(2, 2, 21), shade(COPPER), depth=0) + solid(oval(-1, -1, 21), COPPER, depth=2)
            + line(oval(-1, -1, 16.5), shade(COPPER), 2, dashes=".1 4") + put(-1, 0, crown)
            + sparkle(-15, -16, 8, CREAM))


def teaspoon() -> str:
    spoon = solid("M0-33Q10-30 10-18Q9-9 2-6L2 12Q7 26 4 31Q0 35-4 31Q-7 26-2 12L-2-6Q-9-9-10-18Q-10-30 0-33Z", STEEL,
                  flat(oval(0, -19, 6.5, 9.5), shade(STEEL)), line("M3-24q3 5 0 10", CREAM, 2), dot(0, 26, 2, ROSE),
                  depth=0)
    return put(0, 0, spoon, turn=40) + sparkle(-10, -14, 6, CREAM)


def jar(*contents: str) -> str:
    glass = "M-13-19H13V-15Q19-12 19-6V18Q19 25 12 25H-12Q-19 25-19 18V-6Q-19-12-13-15Z"
    return (flat(glass, SKY, 0.28) + inside(glass, *contents) + line(glass, light(SKY), 2)
            + line("M-14-5V12M-14 17v1", CREAM, 2.5, 0.75) + patch(box(-15, -24, 30, 6, 3), light(SKY)))


def jam() -> str:
    cover = solid("M-15-26H15L17-19L23-10L13-12L7-8L0-12L-8-8L-13-12L-23-10L-17-19Z", CREAM,
                  line("M-11-28l-3 20M0-28v20M11-28l3 20M-22-23h44M-24-14h48", RED, 4, 0.55), depth=0)
    return (jar(flat(box(-20, -16, 40, 44), JAM)) + cover + line("M-17-19H17", BROWN, 2)
            + patch(oval(2, 8, 11, 9), CREAM)
            + flat("M-3 5Q2 2 7 5Q7 12 2 14Q-3 12-3 5Z", RED) + line("M-1 3l3 2l3-2", TEAL, 2))


def glimmers(water: str, size: float) -> str:
    return jar(flat("M-20-7Q-10-11 0-7T20-7V28H-20Z", water),
               *(sparkle(x, y, size * r, mix(MINT, CREAM, size / 8))
                 for x, y, r in ((-5, 3, 1), (9, 0, 0.7), (6, 14, 1.1), (-8, 18, 0.7))))


def scone(filling: str = "") -> str:
    crumb = mix(SAND, GOLD, 0.3)
    currants = "".join(flat(oval(x, y, 2.3, 1.8), WINE) for x, y in ((-12, 9), (3, 12), (13, 3), (-5, 0), (10, -10)))
    sides = "M-18-9Q-22-3-18 2Q-22 8-18 14Q-14 18-10 16Q-6 20-1 18Q4 20 9 16Q15 18 18 13Q22 7 18 2Q22-4 18-9Z"
    top = scallop([(-19, -9), (-13, -15), (-4, -18), (6, -18), (15, -14), (19, -8), (11, -3), (0, -2), (-11, -3)], 0.8)
    return (solid(oval(0, 16, 28, 10), CREAM, line(oval(0, 15, 24, 7), ROSE, 1.3), depth=0)
            + solid(sides, crumb, line("M-18 3l7 3l6-2l7 3l7-2l9-3", TAN, 1.4),
                    line("M-10 10v6M-1 11v7M9 10v6", TAN, 1))
            + solid(top, mix(TAN, GOLD, 0.5), line("M-11-11q4-4 10-4", CREAM, 2, 0.7), depth=2) + currants + filling)


def sock() -> str:
    stripes = line("M-20-14H20M-20-3H20M-7 8L-3 30", WINE, 5)
    return solid("M-4-27H10L12-22L16-24L18-20L17 6Q20 18 10 21L-14 27Q-25 27-24 18Q-23 12-14 10L-3 5Z", CREAM, stripes,
                 dot(19, 18, 9, ROSE), dot(-23, 21, 10, ROSE), patch(oval(-17, 20, 2.6, 2), INK),
                 line("M1-26v5M6-26v5", STONE, 1.2))


def crank() -> str:
    iron = mix(STEEL, MAUVE, 0.15)
    return put(0, 0, tube("M-20 14H-3V-14H8", iron, 6), solid(box(5, -19.5, 23, 11, 5), TAN, depth=2),
               solid(box(-28, 7, 14, 14, 2), iron, flat(box(-24, 11, 6, 6), INK), depth=0),
               dot(-3, 3, 1.8, ORANGE), dot(-2, -2, 1.2, ORANGE), turn=-12)


def block(colour: str) -> str:
    return solid("M-18-9L1-17L18-10V10L-1 19L-18 11Z", colour, flat("M-18-9L1-17L18-10L-1-2Z", light(light(colour))),
                 flat("M-1-2L18-10V10L-1 19Z", shade(colour)), depth=0)


def butter() -> str:
    pat = solid("M-19-5L2-15L19-10V3L-2 14L-19 8Z", mix(GOLD, CREAM, 0.3),
                flat("M-19-5L2-15L19-10L-2 1Z", mix(GOLD, CREAM, 0.65)), flat("M-2 1L19-10V3L-2 14Z", GOLD),
                line("M-8-6l9-4M-2-4l9-4", GOLD, 1.3), depth=0)
    return solid(oval(0, 9, 28, 13), SKY, line(oval(0, 8, 23, 9), CREAM, 1.5), depth=2) + pat


def oar() -> str:
    blade = solid("M-3 2Q-9 12-8 34Q0 37 8 34Q9 12 3 2Z", TAN, flat(box(-10, 21, 20, 5), CREAM),
                  flat(box(-10, 26, 20, 12), TEAL), depth=2)
    return put(0, 0, tube("M0-34V6", TAN, 4.5), tube("M0-34v9", SAND, 5.5), blade, turn=45)


def permit(right_edge: str) -> str:
    return put(0, 0, solid(f"M-19-25H19{right_edge}L19 25H-19Z", CREAM, line("M-13-18H7", INK, 2.6),
                           line("M-13-11H13M-13-6H13M-13-1H5M6 17q2-6 3 0t5-1", MAUVE, 1.4),
                           dot(-6, 13, 8, BLUE), line(oval(-6, 13, 5), CREAM, 1.2), depth=2), turn=-7)


def docket() -> str:
    card = solid("M-14-13H27V15H-14L-24 6V-4Z", SAND, line("M-6-5H20M-6 2H20M-6 9H9", BROWN, 1.6),
                 flat(box(22, -14, 6, 30), WINE), dot(-16, 1, 4.4, WINE), dot(-16, 1, 2.2, INK), depth=2)
    return put(2, 6, card, tube("M-16 1Q-30-6-24-18Q-16-28-8-22", CREAM, 1.6), turn=-18)


def conch() -> str:
    spire = "M-28-14L-19-16L-16-21L-9-18L-3-24L1-17L10-21L11-13Q24-6 27 17Q4 24-9 15L-18 13L-17 6L-24 2L-21-4L-26-7Z"
    whorls = line("M-17-17Q-17-9-23-6M-8-18Q-8-3-19 2M2-17Q2 2-13 12", TAN, 1.8)
    opening = solid(oval(12, 9, 15, 13), CREAM, flat(oval(12, 9, 11.5, 9.5), ORANGE),
                    line("M20 13Q10 20 6 11Q5 3 13 4Q18 7 13 10", BROWN, 2.2), depth=0)
    return solid(spire, PEACH, whorls) + opening


def flannel() -> str:
    checks = line("".join(f"M{n} -30v60M-30 {n}h60" for n in (-14, 14)), RED, 7, 0.55)
    checks += line("M0-30v60", RED, 7, 0.55) + line("M-30 0h60", RED, 7, 0.55)
    return put(0, 0, solid("M-22-21Q0-17 21-22Q18-4 23 8L8 22Q-8 18-21 22Q-18 0-22-21Z", CREAM, checks),
               patch("M23 8L8 22Q9 14 6 7Q15 10 23 8Z", ROSE), turn=-10)


def starfish() -> str:
    pink = mix(ROSE, ORANGE, 0.35)
    arms = ("M-3-27Q0-31 3-27L9-10L27-9Q31-7 28-3L14 7L19 24Q18 29 14 27L0 17"
            "L-14 27Q-18 29-19 24L-14 7L-28-3Q-31-7-27-9L-9-10Z")
    spots = "".join(put(0, 1, dot(0, -14, 1.7, CREAM), dot(0, -21, 1.3, CREAM), turn=arm) for arm in range(0, 360, 72))
    eyes = "".join(dot(x, -1, 3, CREAM) + dot(x + 0.5, -0.5, 1.5, INK) for x in (-4, 4))
    return solid(arms, pink, spots, depth=2) + eyes + line("M-3 6q3 2 6 0", WINE, 1.3)


def icons() -> dict[str, str]:
    spread = solid("M-17-12Q-14-22-2-25Q12-24 17-12Q18-6 13-5V3Q10 7 7 3V-2Q0 0-5-3V0Q-8 3-11-1V-5Q-18-6-17-12Z", JAM,
                   line("M-10-15q3-5 8-6", CREAM, 2, 0.8), depth=2)
    grains = "".join(dot(x, y, 0.9, STONE) for x,
                     y in ((-13, -1), (-7, 8), (-12, 8), (-5, 3), (0, -11), (7, -9), (-7, -9)))
    twinkles = sparkle(24, -18, 6, CREAM) + sparkle(-25, -12, 4, CREAM)
    murmur = line("M10-14q6 1 7 7M12-21q11 2 12 13M15-27q13 3 15 15", MINT, 2.4)
    return {
        "letter": put(0, 0, letter(), turn=-10), "twine": twine(), "magnet": put(0, 0, magnet(), turn=-25),
        "angler": angler(), "penny": penny(), "teaspoon": teaspoon(), "jam": jam(), "scone": scone(),
        "jam_scone": scone(spread), "jar": jar(), "jar_dim": glimmers(mix(TEAL, NAVY, 0.5), 3),
        "jar_bright": glow(0, 1, 31, MINT, 1) + glimmers(MINT, 8) + twinkles,
        "sock": sock(), "crank": crank(), "butter": butter(), "oar": oar(), "permit": permit(""),
        "permit_bitten": permit("V-20a6 6 0 0 0-9 4a6 6 0 0 0-4 10a6 6 0 0 0 4 10a6 6 0 0 0 9 3"),
        "chain": links("M0 10Q-24 0-21-15Q-16-26 0-25Q16-26 21-15Q24 0 0 10") + put(0, 16, MEDAL, size=1.55),
        "starfish": starfish(), "conch": conch(), "docket": docket(), "flannel": flannel(),
        "conch_full": put(-5, 6, conch(), size=0.88) + murmur,
        "sugar": block(CREAM) + grains + sparkle(19, -19, 7, CREAM) + sparkle(-23, 17, 4, CREAM),
    }


def held() -> dict[str, tuple[str, int, int]]:
    """Pictures for game/scripts/acting.script, with their sizes. Any other item is held as its icon."""
    slack = "M1 1Q34 84 99 119"
    page = solid("M-17-25L19-27L17-8L20 9L18 26L-18 27L-16 10L-19-7Z", CREAM,
                 flat("M-20-7L18-8L21 9L-16 10Z", SAND, 0.5),
                 line("M-11-18h12M-11-12h23M-11-4h22M-11 2h24M-10 8h18M-10 14h22M2 21h10", NAVY, 1.3, 0.8), depth=0)
    return {"letter": (put(34, 36, page, turn=14), 72, 96), "oar": (put(100, 62, oar(), turn=-110, size=1.9), 180, 100),
            "line": (line(slack, INK, 8, 0.7) + line(slack, CREAM, 4.5), 100, 120),
            "magnet": (put(32, 54, tube("M0-22V-10", STRING, 2), put(0, 0, magnet(), size=0.72)), 64, 80)}
