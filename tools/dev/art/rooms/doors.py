"""Draws each building's own door. (x, y) is its top left corner. A door is the same from inside and out."""
from buildings import boards
from canvas import Painter, arch
from palette import (BLUE, BROWN, CREAM, GOLD, INK, MINT, NAVY, PEACH, PINE, PLUM, ROSE, SKY, STONE, TAN, TEAL, WINE,
                     light, mix, shade)


def panel(p: Painter, x: float, y: float, w: float, h: float, colour: str) -> None:
    p.rect(x, y, w, h, shade(colour, 0.5))
    p.rect(x + 2.5, y + 2.5, w - 2.5, h - 2.5, light(colour, 0.2))
    p.rect(x + 2.5, y + 2.5, w - 5, h - 5, shade(colour, 0.1))


def step(p: Painter, x: float, y: float, w: float) -> None:
    p.box(x - 14, y - 3, w + 28, 10, light(STONE))


def stable_door(p: Painter, x: float, y: float, w: float, h: float) -> None:
    """The cottage's. Its top half would open for a chat, and is padlocked."""
    paint = mix(GOLD, TAN, 0.35)
    p.box(x - 7, y, w + 14, h, shade(BROWN, 0.2))
    boards(p, x, y + 8, w, h - 8, paint, 15)
    p.rect(x, y + 8, w, 14, INK, 0.25)
    p.box(x - 16, y - 10, w + 32, 17, BROWN)
    p.rect(x, y + h * 0.52, w, 4, INK, 0.7)
    p.box(x - 2, y + h * 0.52 + 4, w + 4, 7, light(paint, 0.25))
    for v in (0.17, 0.43, 0.65, 0.9):
        p.line(f"M{x} {y + h * v}h{w * 0.36}", PLUM, 4)
        p.dot(x + w * 0.38, y + h * v, 3.6, PLUM)
    middle = x + w * 0.58
    for painter, colour in ((p, NAVY), (p.night, GOLD)):
        painter.path(f"M{middle} {y + 36}l12 18l-12 18l-12 -18Z", colour)
    p.line(f"M{middle} {y + 36}l12 18l-12 18l-12 -18Z", CREAM, 2.5)
    p.ring(x + w - 13, y + h * 0.46, 4.5, light(STONE), 2.5)
    p.rect(x + w - 20, y + h * 0.46, 14, 12, PLUM, corner=2)
    p.line(f"M{middle - 9} {y + h * 0.76}h22", PLUM, 7)
    step(p, x, y + h, w)


def shop_door(p: Painter, x: float, y: float, w: float, h: float, inside: bool = False, dark: bool = False) -> None:
    """The tearoom's: glazed, with a lace curtain, and a bell on the inside."""
    paint = mix(TEAL, MINT, 0.2)
    p.box(x - 8, y - 8, w + 16, h + 8, CREAM)
    p.box(x - 13, y - 14, w + 26, 9, light(ROSE, 0.6))
    with p.at(x, y, w / 100):
        tall = h * 100 / w
        p.rect(0, 0, 100, tall, paint)
        glass = "M13 128V34Q13 14 50 14T87 34V128Z"
        view = p.ramp(SKY, PEACH, light(GOLD)) if inside and not dark else p.ramp(NAVY, mix(TEAL, PLUM))
        with p.inside(p.path(glass, view)):
            p.poly([13, 80, 87, 14, 87, 40, 13, 106], CREAM, 0.25)
            p.rect(13, 84, 74, 44, CREAM, 0.85)
            for u in range(19, 90, 12):
                p.dot(u, 84, 6, CREAM)
                p.dot(u, 86, 1.6, ROSE)
                p.line(f"M{u + 6} 94v34", ROSE, 1.5, 0.5)
        if not inside:
            p.night.path("M13 80V34Q13 14 50 14T87 34V80Z", light(GOLD, 0.3))
        for painter in (p,) if inside else (p, p.night):
            painter.line("M50 14V78M13 50H87", shade(paint), 3)
        p.line(glass, shade(paint, 0.45), 3)
        for u in (13, 53):
            panel(p, u, 150, 34, tall - 178, paint)
        p.rect(0, tall - 17, 100, 14, mix(GOLD, TAN))
        p.dot(10 if inside else 90, 139, 5, GOLD)
        if inside:
            p.line("M72 -12q4 -20 18 -14t2 16", BROWN, 2.5)
            p.path("M82 6q2 -18 10 -18t10 18Z", GOLD)
            p.dot(92, 7, 3, BROWN)
    if not inside:
        step(p, x, y + h, w)


def hall_doors(p: Painter, x: float, y: float, w: float, h: float, inside: bool = False) -> None:
    """The Hall of Records': a panelled pair, under a fanlight."""
    p.path(arch(x - 9, y - 9, w + 18, h + 9), mix(STONE, TAN) if inside else CREAM)
    with p.at(x, y, w / 100):
        tall = h * 100 / w
        fan = "M4 48a46 44 0 0 1 92 0Z"
        p.path(fan, p.ramp(SKY, light(GOLD, 0.6)) if inside else p.ramp(NAVY, mix(TEAL, PLUM)))
        if not inside:
            p.night.path(fan, light(GOLD, 0.3))
        for painter, colour in ((p, TAN),) if inside else ((p, CREAM), (p.night, BROWN)):
            painter.line("M50 48L12 26M50 48L34 7M50 48L66 7M50 48L88 26M34 48a16 16 0 0 1 32 0", colour, 2.5)
        p.rect(0, 54, 100, tall - 54, BLUE)
        high = (tall - 54 - 40) / 3
        for u in (8, 57):
            for row in range(3):
                panel(p, u, 62 + row * (high + 11), 35, high, BLUE)
        p.line(f"M50 55V{tall}", NAVY, 2.5)
        for u in (42, 58):
            p.dot(u, 62 + 2 * high + 14, 3, GOLD)
            p.ring(u, 62 + 2 * high + 20, 5.5, GOLD, 2)
        p.rect(0, 54, 100, 8, INK, 0.25)
        p.poly([43, -12, 57, -12, 54, 4, 46, 4], light(STONE, 0.2))
    if not inside:
        step(p, x, y + h, w)


def storm_door(p: Painter, x: float, y: float, w: float, h: float) -> None:
    """The lighthouse's: riveted iron with a porthole, in a ring of granite."""
    iron = mix(PINE, NAVY, 0.45)
    p.path(arch(x - 14, y - 14, w + 28, h + 14), shade(STONE, 0.15))
    for turn in range(-90, 91, 30):
        with p.at(x + w / 2, y + w / 2, turn=turn):
            p.line(f"M0 {-w / 2}v-13", shade(STONE, 0.55), 2)
    for v in range(int(y + w / 2) + 34, int(y + h), 34):
        p.line(f"M{x - 13} {v}h{w + 26}", shade(STONE, 0.55), 2)
    with p.inside(p.path(arch(x, y, w, h), p.ramp(light(iron, 0.15), iron, shade(iron), across=True))):
        for strap in (y + h * 0.5, y + h * 0.63):
            p.rect(x, strap - 6, w, 12, shade(iron, 0.5))
            for u in range(int(x) + 10, int(x + w), 15):
                p.dot(u, strap, 2, light(iron, 0.45))
        for v in range(int(y + h * 0.72), int(y + h), 16):
            for across in (x + 12, x + w - 10):
                p.dot(across, v, 2, light(iron, 0.45))
        p.line(arch(x + 2, y + 3, w + 9, h + 20), INK, 12, 0.3)
    u, v = int(x + w / 2), int(y + w * 0.48)
    p.dot(u, v, 29, mix(GOLD, TAN, 0.3))
    p.dot(u, v, 20, p.ramp(NAVY, TEAL))
    p.line(f"M{u - 12} {v - 2}q2 -10 11 -11", CREAM, 3, 0.5)
    p.night.dot(u, v, 20, GOLD)
    for turn in range(0, 360, 45):
        with p.at(u, v, turn=turn):
            p.dot(24.5, 0, 1.8, BROWN)
    p.line(f"M{x + w - 18} {y + h * 0.565}h-22", WINE, 6)
    p.dot(x + w - 17, y + h * 0.565, 6, GOLD)
    step(p, x, y + h, w)
