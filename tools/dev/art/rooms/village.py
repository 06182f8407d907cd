"""Draws what the village's puzzles need: things that move, and the close-up of the eaten entry."""
from canvas import Painter, Scene
from palette import BROWN, CREAM, GOLD, INK, MAUVE, NAVY, ORANGE, PLUM, RED, SAND, SKY, TAN, WINE, light, mix, shade
from square import gate

PAPER = mix(CREAM, SAND, 0.25)


def tide_board(p: Painter, x: float, y: float) -> None:
    """(x, y) is its top left corner. It has no words, so it needs no translation."""
    p.box(x + 4, y + 5, 84, 76, INK, 0.25)
    p.line(p.box(x, y, 84, 76, NAVY), TAN, 5)
    p.line(f"M{x + 10} {y + 17}q8 -12 16 0t16 0t16 0t16 0", SKY, 3)
    for row in range(4):
        v = y + 33 + row * 10.5
        p.line(f"M{x + 11} {v}h{p.rand(20, 30):.0f}", CREAM, 2, 0.85)
        p.line("".join(f"M{x + 54 + 6 * i} {v - 3}v6" for i in range(row + 1)), GOLD, 2)


def doormat(p: Painter, x: float, y: float) -> None:
    p.poly([x - 48, y - 11, x + 48, y - 11, x + 58, y + 13, x - 52, y + 13], BROWN)
    p.poly([x - 44, y - 8, x + 45, y - 8, x + 52, y + 10, x - 47, y + 10], mix(TAN, GOLD, 0.35))
    p.line("".join(f"M{x - 30 + 9 * i} {y - 5}l3 5l2 -5" for i in range(7)), BROWN, 1.8)
    p.line(f"M{x - 26} {y + 5}h22m6 0h28", WINE, 2.4)


def bell(p: Painter) -> None:
    p.line("M626 352q-3 24 0 46", SAND, 3)
    p.dot(626, 400, 4, SAND)
    p.dot(626, 358, 5, BROWN)
    p.path("M604 356q8 -8 8 -26q2 -18 14 -18t14 18q0 18 8 26Z", p.ramp(light(GOLD), GOLD, TAN, across=True))
    p.line("M605 355h42", TAN, 3)
    p.dot(626, 311, 4, TAN)


def nibbled(p: Painter, x: float, y: float, rx: float, ry: float, teeth: int) -> str:
    """The outline of a hole that a goat has made, with that many tooth marks along its top."""
    top = [(x - rx + 2 * rx * i / teeth, y - ry + p.rand(-2.5, 2.5)) for i in range(teeth + 1)]
    corners = top + [(x + rx + 5, y)] + [(2 * x - u, 2 * y - v) for u, v in top] + [(x - rx - 5, y), top[0]]
    r = 1.35 * rx / teeth
    return f"M{top[0][0]:.1f} {top[0][1]:.1f}" + "".join(f"A{r} {r} 0 0 1 {u:.1f} {v:.1f}" for u, v in corners[1:])


def ledger(p: Painter) -> None:
    p.rect(20, 20, 1200, 470, shade(WINE, 0.45), corner=16)
    p.rect(26, 24, 1188, 460, WINE, corner=12)
    for x, way in ((40, 1), (1200, -1)):
        for leaf, colour in ((8, TAN), (4, SAND), (0, PAPER)):
            u = x + (8 - leaf) * way
            page = p.path(f"M{u} {36 + leaf / 2}Q{(u + 690) / 2} 22 690 40V{468 + leaf}"
                          f"Q{(u + 690) / 2} {456 + leaf} {u} {468 + leaf}Z", colour)
        with p.inside(page):
            p.rect(690 - 70 * (way > 0), 20, 70, 470,
                   p.ramp(*(PLUM + "00", PLUM + "08", PLUM + "58")[::way], across=True))
            for _ in range(9):
                p.glow(x + way * p.rand(0, 480), p.rand(30, 470), p.rand(14, 50), p.rand(12, 36), TAN, 0.16)
            p.line(f"M{x + 28 * way} 20V480", RED, 1.5, 0.35)
    p.ring(1130, 410, 36, TAN, 5, 0.2)
    p.line("M690 38V474", mix(BROWN, MAUVE), 2, 0.7)
    with p.inside("M400 380H688V478H400Z"):  # the corner that held the gentleman's name
        p.line(p.path(nibbled(p, 610, 478, 90, 44, 7), shade(WINE, 0.2)), TAN, 2)


def draw() -> Scene:
    scene = Scene()
    bell(scene.layer("bell"))
    for p, time in scene.loop("gate_swing", 9, 10):
        gate(p, 63 - 45 * (time * 9 / 8) ** 1.5)
    p = scene.layer("wishes")
    for x, y in ((470, 541), (479, 543)):
        p.glow(x, y, 11, 5, GOLD, 0.5)
        p.oval(x, y, 3.4, 1.8, light(ORANGE))
    p.line("M470 534v9M465 539h10", CREAM, 1.2)
    ledger(scene.layer("ledger"))
    p = scene.layer("hole")
    p.line(p.path(nibbled(p, 200, 100, 116, 17, 11), shade(WINE, 0.2)), TAN, 2)
    p = scene.layer("slip")
    p.box(102, 103, 160, 40, INK, 0.3)
    p.line(p.box(100, 100, 160, 40, "#fffaf0"), TAN, 1.5)
    return scene
