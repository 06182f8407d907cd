"""Draws the furniture and clutter that several rooms use. (x, y) is the foot of an object that stands."""
import math

from buildings import boards
from canvas import Painter
from nature import bush
from palette import (BLUE, BROWN, CREAM, GOLD, INK, LEAF, MAUVE, NAVY, ORANGE, PINE, PLUM, ROSE, SAND, TAN, TEAL, WINE,
                     light, mix, shade)


def shadow(p: Painter, x: float, y: float, r: float) -> None:
    p.oval(x + r * 0.3, y, r * 1.25, r * 0.18, INK, 0.25)


def plaque(p: Painter, x: float, y: float, r: float = 22, new: bool = True) -> None:
    """New plaques are the player's own, and have a gold rim. Old ones have faded."""
    p.dot(x + r * 0.12, y + r * 0.12, r, INK, 0.3)
    p.dot(x, y, r, GOLD if new else mix(BLUE, MAUVE))
    p.dot(x, y, r * 0.87, BLUE if new else mix(BLUE, SAND, 0.25))
    p.ring(x, y, r * 0.76, CREAM, r * 0.05, 0.8)
    for v, half in ((-0.36, 0.28), (-0.1, 0.52), (0.14, 0.44), (0.38, 0.3)):
        p.line(f"M{x - half * r} {y + v * r}h{2 * half * r}", CREAM, r * (0.13 if v == -0.1 else 0.07), 0.9)


def sign(p: Painter, x: float, y: float, w: float, words: str, colour: str, size: float = 20) -> None:
    p.box(x - w / 2 + 4, y - size + 5, w, size * 1.7, INK, 0.25)
    p.box(x - w / 2, y - size, w, size * 1.7, GOLD)
    p.box(x - w / 2 + 3, y - size + 3, w - 6, size * 1.7 - 6, colour)
    p.text(x, y + size * 0.2, words, size, CREAM)


def signpost(p: Painter, x: float, y: float, words: str, way: int) -> None:
    shadow(p, x, y, 16)
    p.box(x - 5, y - 165, 10, 165, BROWN)
    with p.at(x, y - 135, turn=-4 * way):
        p.poly([-42 * way, -16, 42 * way, -16, 60 * way, 0, 42 * way, 16, -42 * way, 16], CREAM)
        p.text(3 * way, 6, words, 18, PLUM)


def barrel(p: Painter, x: float, y: float, scale: float = 1) -> None:
    with p.at(x, y, scale):
        shadow(p, 0, 0, 34)
        with p.inside("M-28 0Q-44 -44 -28 -86H28Q44 -44 28 0Q0 8 -28 0Z"):
            boards(p, -40, -90, 80, 100, TAN, 13)
            p.line("M-40 -68Q0 -58 40 -68M-40 -24Q0 -14 40 -24", PLUM, 6)
            p.rect(-40, -90, 80, 100, p.ramp(GOLD + "40", PLUM + "00", PLUM + "a0", across=True))
        p.oval(0, -86, 28, 6, light(TAN))
        p.oval(0, -86, 23, 4, BROWN)


def crate(p: Painter, x: float, y: float, w: float, h: float, colour: str = TAN) -> None:
    shadow(p, x, y, w / 2)
    boards(p, x - w / 2, y - h, w, h, shade(colour, 0.25), 14)
    p.line(f"M{x - w / 2 + 4} {y - 4}v{8 - h}h{w - 8}v{h - 8}h{8 - w}l{w - 8} {8 - h}", colour, 8)


def lamp_post(p: Painter, x: float, y: float, h: float) -> None:
    shadow(p, x, y, 16)
    p.path(f"M{x - 13} {y}l5 -44l4 -6V{y - h}h8V{y - 50}l4 6l5 44Z", NAVY)
    p.line(f"M{x - 18} {y - h + 20}h36", NAVY, 4)
    glass = [x - 10, y - h, x - 18, y - h - 38, x + 18, y - h - 38, x + 10, y - h]
    p.line(p.poly(glass, light(GOLD, 0.6)), NAVY, 3)
    p.path(f"M{x - 24} {y - h - 37}l20 -15l4 -12l4 12l20 15Z", NAVY)
    p.night.glow(x, y - h - 20, 110, 110, GOLD, 0.6)
    p.night.glow(x, y + 20, 190, 50, GOLD, 0.35)
    p.night.poly(glass, CREAM)


def bunting(p: Painter, x: float, y: float, u: float, v: float, sag: float, wind: float = 0) -> None:
    p.line(f"M{x} {y}Q{(x + u) / 2} {(y + v) / 2 + 2 * sag} {u} {v}", PLUM, 2)
    count = int((u - x) / 30)
    for i in range(count):
        along = (i + 0.5) / count
        a, b = x + (u - x) * along, y + (v - y) * along + 4 * sag * along * (1 - along)
        p.poly([a - 10, b, a + 10, b, a + 2 + wind * p.rand(-5, 5), b + 25], (GOLD, WINE, CREAM, TEAL, ROSE)[i % 5])


def planter(p: Painter, x: float, y: float, flower: str, scale: float = 1) -> None:
    with p.at(x, y, scale):
        shadow(p, 0, 0, 20)
        bush(p, 0, -52, 25, 22, LEAF, flower)
        p.poly([-15, 0, -21, -30, 21, -30, 15, 0], p.ramp(ORANGE, shade(ORANGE, 0.5), across=True))
        p.box(-24, -35, 48, 8, light(ORANGE, 0.15))


def shelf(p: Painter, x: float, y: float, w: float) -> None:
    p.box(x + 6, y + 8, w, 12, INK, 0.2)
    p.line(f"M{x + 20} {y + 6}v20l16 -20M{x + w - 20} {y + 6}v20l-16 -20", BROWN, 5)
    p.box(x, y, w, 9, TAN)


def books(p: Painter, x: float, y: float, w: float, h: float) -> None:
    u = x
    while u < x + w - 16:
        thick, tall = p.rand(9, 18), h * p.rand(0.7, 0.95)
        colour = mix(p.pick(WINE, TEAL, NAVY, TAN, PINE, BLUE, ORANGE, SAND), BROWN, p.rand(0.1, 0.4))
        with p.at(round(u), y, turn=p.rand(4, 10) if p.rand(0, 1) < 0.08 else 0):
            p.box(0, -tall, thick - 1, tall, colour)
            p.line(f"M2 {6 - tall}h{thick - 5}M2 -6h{thick - 5}", GOLD, 1.5, 0.6)
            p.rect(2.5, -tall * 0.68, thick - 6, tall * 0.2, CREAM, 0.55)
        u += thick


def book_pile(p: Painter, x: float, y: float, count: int, w: float = 76) -> None:
    shadow(p, x, y, w / 2)
    for i in range(count):
        u = x - w / 2 + p.rand(-8, 8)
        p.rect(u, y - 17 * (i + 1), w, 16.5, p.pick(WINE, TEAL, NAVY, TAN, PINE), corner=4)
        p.rect(u + 7, y - 17 * (i + 1) + 3.5, w - 7, 9.5, SAND)


def teapot(p: Painter, x: float, y: float, colour: str, scale: float = 1) -> None:
    with p.at(x, y, scale):
        p.line("M16 -26q18 -2 13 10q-3 7 -13 7M-16 -10q-10 -2 -13 -17", colour, 5)
        with p.inside(p.oval(0, -16, 20, 17, colour)):
            p.oval(16, -8, 16, 22, PLUM, 0.25)
            p.line("M-22 -16h44", CREAM, 4, 0.7)
        p.oval(0, -32, 10, 3, shade(colour))
        p.dot(0, -37, 3.5, colour)


def cup(p: Painter, x: float, y: float, colour: str = CREAM) -> None:
    p.oval(x, y - 1, 15, 3, shade(colour, 0.4))
    p.ring(x + 11, y - 10, 4, colour, 2.5)
    p.path(f"M{x - 10} {y - 16}h20q0 14 -10 14t-10 -14Z", colour)


def jar(p: Painter, x: float, y: float, colour: str) -> None:
    p.rect(x - 12, y - 30, 24, 30, colour, corner=6)
    p.rect(x - 8, y - 19, 16, 11, CREAM)
    p.poly([x - 11, y - 36, x + 11, y - 36, x + 15, y - 26, x - 15, y - 26], light(ROSE, 0.6))


def frame(p: Painter, x: float, y: float, w: float, h: float, fill: str) -> str:
    """Returns the outline of the picture, to draw inside."""
    p.box(x - 2, y - 1, w + 14, h + 14, INK, 0.22)
    p.box(x - 7, y - 7, w + 14, h + 14, mix(GOLD, BROWN, 0.4))
    return p.box(x, y, w, h, fill)


def rug(p: Painter, x: float, y: float, r: float, field: str, border: str) -> None:
    """Lies in the floorboards' perspective."""
    def spot(across: float, down: float) -> list[float]:
        return [x + across * r + (x + across * r - 640) * down * r / 2200, y + down * r * 0.15]

    def patch(across: float, down: float, colour: str) -> None:
        p.poly(spot(-across, -down) + spot(across, -down) + spot(across, down) + spot(-across, down), colour)

    for side in (-1, 1):
        for i in range(-7, 8):
            p.line("M{} {}h{}".format(*spot(side, i / 7.3), side * 12), SAND, 2, 0.7)
    for across, down, colour in ((1, 1, field), (0.96, 0.84, border), (0.92, 0.68, field)):
        patch(across, down, colour)
    for i in range(-2, 3):
        for size, colour in ((1, border), (0.7, shade(field)), (0.35, mix(border, CREAM))):
            u = i * 0.35
            p.poly(spot(u - 0.16 * size, 0) + spot(u, -0.55 * size) + spot(u + 0.16 * size, 0) + spot(u, 0.55 * size),
                   colour)


def pendant(p: Painter, x: float, y: float, colour: str) -> None:
    p.glow(x, y + 25, 190, 170, GOLD, 0.45)
    p.line(f"M{x} 0V{y - 28}", INK, 3)
    p.dot(x, y + 2, 11, CREAM)
    p.path(f"M{x - 42} {y}q6 -32 42 -32t42 32Z", p.ramp(light(colour), shade(colour), across=True))
    p.line(f"M{x - 42} {y}h84", GOLD, 3)


def rowing_boat(p: Painter, x: float, y: float, scale: float, colour: str) -> None:
    with p.at(x, y, scale):
        p.oval(0, 4, 60, 6, NAVY, 0.35)
        p.line("M0 -20V-130", BROWN, 4)
        p.path("M5 -126Q50 -70 54 -32H5ZM-5 -110L-50 -32H-5Z", light(ORANGE, p.rand(0.1, 0.9)))
        p.path("M-62 -26H62Q54 4 36 4H-40Q-56 0 -62 -26Z", colour)
        p.line("M-60 -24H60", CREAM, 4)


def rag_rug(p: Painter, x: float, y: float, r: float) -> None:
    """An oval, plaited from old frocks."""
    p.oval(x + 3, y + 3, r + 2, r * 0.18 + 1, INK, 0.25)
    for ring, colour in enumerate((WINE, ROSE, SAND, TEAL, ROSE, CREAM, WINE, SAND, TEAL)):
        across, down = r * (1 - ring * 0.095), r * 0.18 * (1 - ring * 0.105)
        p.oval(x, y, across, down, mix(colour, TAN, 0.3))
        count = int(across / 4)
        for i in range(count):
            u, v = math.cos(math.tau * i / count), math.sin(math.tau * i / count)
            p.line(f"M{x + (across - r * 0.047) * u - 3:.1f} {y + (down - r * 0.01) * v + 1:.1f}l6 -2",
                   p.pick(light(colour, 0.4), shade(colour, 0.4)), 1.6, 0.6)


def compass_mat(p: Painter, x: float, y: float, r: float) -> None:
    """Painted sailcloth, edged with rope."""
    with p.group(f'transform="translate({x} {y}) scale(1 0.22)"'):
        p.dot(0, 0, r, mix(SAND, TAN, 0.5))
        for turn in range(0, 360, 6):
            with p.at(0, 0, turn=turn):
                p.line(f"M{r - 13} -4l12 8", BROWN, 3, 0.6)
        p.dot(0, 0, r - 15, mix(NAVY, TEAL, 0.25))
        p.ring(0, 0, r * 0.68, SAND, 4, 0.7)
        for turn, long in [(45 + 90 * i, 0.62) for i in range(4)] + [(90 * i, 0.88) for i in range(4)]:
            with p.at(0, 0, r, turn + 12):
                p.path(f"M0 0L0.14 0.14L{long} 0Z", mix(GOLD, TAN))
                p.path(f"M0 0L0.14 -0.14L{long} 0Z", light(SAND))
