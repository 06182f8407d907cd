"""Draws the walls, floors, houses and lighthouse that several rooms use."""
from canvas import Painter
from nature import bush, speckle
from palette import (BLUE, BROWN, CREAM, GOLD, INK, LEAF, MAUVE, NAVY, ORANGE, PEACH, PLUM, ROSE, SAND, SKY,
                     STONE, TAN, TEAL, WINE, light, mix, shade)


def masonry(p: Painter, x: float, y: float, w: float, h: float, colour: str, course: float = 22) -> None:
    with p.inside(p.box(x, y, w, h, shade(colour, 0.4))):
        for row in range(int(h / course) + 1):
            u = x - p.rand(0, course)
            while u < x + w:
                long = course * p.rand(1.2, 2.5)
                tone = mix(colour, p.pick(PLUM, CREAM, TAN, ROSE), p.rand(0, 0.25))
                p.rect(u, y + row * course + p.rand(0, 1.5), long - 2.5, course - 2.5, tone, corner=course / 4)
                u += long


def cobbles(p: Painter, width: float, top: float, colour: str) -> None:
    p.rect(0, top, width, 720 - top, p.ramp(shade(colour, 0.08), shade(colour, 0.3)))
    y, tall = top + 1, 7.0
    while y < 720:
        x = -p.rand(0, 30)
        while x < width:
            long = tall * p.rand(2.4, 4.2)
            tone = mix(colour, p.pick(MAUVE, CREAM, PEACH, TAN), p.rand(0, 0.35))
            p.rect(x, y + p.rand(-1, 1), long - 3, tall - 2, tone, p.rand(0.3, 1), tall / 2.3)
            x += long
        y, tall = y + tall, tall * 1.085


def floorboards(p: Painter, top: float, colour: str) -> None:
    p.rect(0, top, 1280, 720 - top, shade(colour, 0.6))
    for x in range(-40, 1320, 44):
        near = 640 + (x - 640) * 1.75
        p.path(f"M{x} {top}h42.5L{near + 74} 720H{near}Z", mix(colour, p.pick(BROWN, SAND, PLUM), p.rand(0, 0.25)))
        along = p.rand(0.1, 0.9)
        p.line(f"M{x + (near - x) * along} {top + (720 - top) * along}h{42 + 32 * along}", shade(colour, 0.6), 1.5)
    p.rect(0, top, 1280, 720 - top, p.ramp(INK + "70", INK + "00", INK + "00", INK + "30"))


def boards(p: Painter, x: float, y: float, w: float, h: float, colour: str, each: float = 20) -> None:
    p.box(x, y, w, h, shade(colour, 0.55))
    count = max(1, round(w / each))
    for i in range(count):
        p.box(x + i * w / count + 1, y, w / count - 2, h, mix(colour, p.pick(CREAM, PLUM), p.rand(0, 0.16)))


def panels(p: Painter, x: float, y: float, w: float, h: float, colour: str, count: int) -> None:
    p.rect(x, y, w, h, colour)
    for i in range(count):
        u = x + i * w / count + 10
        p.box(u, y + 16, w / count - 20, h - 34, shade(colour, 0.45))
        p.box(u + 4, y + 20, w / count - 24, h - 38, shade(colour, 0.15))
    p.rect(x, y, w, 6, light(colour, 0.25))
    p.rect(x, y + h - 9, w, 9, shade(colour, 0.5))


def window(p: Painter, x: float, y: float, w: float, h: float, shutter: str = "", flowers: str = "") -> None:
    p.box(x - 4, y - 4, w + 8, h + 8, CREAM)
    with p.inside(p.box(x, y, w, h, p.ramp(NAVY, mix(TEAL, MAUVE)))):
        p.poly([x, y + h * 0.7, x + w, y, x + w, y + h * 0.35, x, y + h * 1.05], PEACH, 0.35)
        p.path(f"M{x} {y}h{w}v{h * 0.7}Q{x + w * 0.6} {y + h * 0.4} {x + w / 2} {y}"
               f"Q{x + w * 0.4} {y + h * 0.4} {x} {y + h * 0.7}Z", CREAM, 0.35)
    p.night.glow(x + w / 2, y + h / 2, w * 1.5, h * 1.3, ORANGE, 0.4)
    p.night.box(x, y, w, h - (8 if flowers else 0), p.night.ramp(light(GOLD, 0.5), GOLD))
    for painter, colour in ((p, CREAM), (p.night, BROWN)):
        painter.line(f"M{x + w / 2} {y}v{h}M{x} {y + h * 0.45}h{w}", colour, 3)
    for u in (x - w * 0.42 - 5, x + w + 5) if shutter else ():
        boards(p, u, y - 3, w * 0.42, h + 6, shutter, 9)
    p.box(x - 5, y + h + 8, w + 20, 7, PLUM, 0.25)
    p.box(x - 8, y + h + 2, w + 16, 7, light(STONE))
    if flowers:
        bush(p, x + w / 2, y + h + 2, w * 0.6, 8, LEAF, flowers)
        p.box(x - 6, y + h + 8, w + 12, 13, BROWN)


def house(p: Painter, w: float, h: float, wall: str, roof: str, gable: bool = False) -> None:
    """A front and its roof, standing on the origin and stretching right."""
    peak = w * 0.42 if gable else min(90, w * 0.4)
    masonry(p, w * 0.68, -h - peak - 22, 32, peak + 22, mix(ORANGE, MAUVE), 11)
    p.box(w * 0.68 - 4, -h - peak - 27, 40, 8, STONE)
    p.box(w * 0.68 + 9, -h - peak - 43, 13, 17, ORANGE)
    outline = [0, 0, 0, -h, w / 2, -h - (peak if gable else 0), w, -h, w, 0]
    with p.inside(p.poly(outline, p.ramp(light(wall, 0.2), wall, shade(wall, 0.2), across=True))):
        speckle(p, 0, -h - peak, w, h + peak, wall, 13)
        for _ in range(int(w * h / 11000)):
            u, v = p.rand(0, w), -p.rand(20, h)
            for du, dv in ((0, 0), (22, 0), (10, 11)):
                p.rect(u + du, v + dv, 20, 9, shade(wall, 0.25), 0.5, 3)
        p.rect(0, -h * 0.4, w, h * 0.4, p.ramp(PLUM + "00", PLUM + "48"))
        p.line(f"M0 {14 - h}L{w / 2} {14 - h - (peak if gable else 0)}L{w} {14 - h}", PLUM, 26, 0.28)
        masonry(p, 0, -30, w, 30, STONE, 15)
    if gable:
        for colour, width, lift in ((shade(roof), 17, 0), (roof, 10, 5)):
            p.line(f"M-12 {8 - h - lift}Q{w * 0.3} {-h - peak * 0.5} {w / 2} {-h - peak - lift}"
                   f"Q{w * 0.7} {-h - peak * 0.5} {w + 12} {8 - h - lift}", colour, width)
        return
    with p.inside(p.path(f"M-16 {4 - h}L18 {-h - peak}Q{w / 2} {14 - h - peak} {w - 18} {-h - peak}"
                         f"L{w + 16} {4 - h}Z", shade(roof, 0.5))):
        for row in range(int(peak / 13) + 2):
            for u in range(-30 + row % 2 * 10, int(w) + 20, 20):
                p.rect(u, -h - 14 - row * 13, 18.5, 18, shade(roof, 0.5), corner=6)
                p.rect(u, -h - 16 - row * 13, 18.5, 18, mix(roof, p.pick(PEACH, PLUM), p.rand(0, 0.3)), corner=6)


def cottage(p: Painter, x: float, y: float, scale: float, lit: bool = True) -> None:
    """A whole small house, for hillsides. Night lights shine through everything, so a half-hidden one is not lit."""
    with p.at(x, y, scale, lean=p.rand(-4, 4)):
        wall, roof = p.pick(CREAM, ROSE, SAND, SKY, GOLD), p.pick(WINE, NAVY, MAUVE, ORANGE)
        p.box(30, -215, 22, 60, shade(roof))
        p.poly([-80, 40, -80, -120, -25, -185, 30, -120, 30, 40], wall)
        p.poly([30, 40, 30, -120, 110, -120, 110, 40], shade(wall, 0.4))
        p.poly([-32, -192, 70, -188, 122, -114, 28, -112], roof)
        p.line("M-88 -114L-28 -188", roof, 9)
        for u, v in ((-60, -100), (-12, -100), (-60, -45), (58, -90)):
            p.box(u, v, 22, 30, NAVY)
            if p.rand(0, 1) < 0.6 and v < -50 and lit:
                p.night.box(u, v, 22, 30, GOLD)
        p.dot(0, -32, 11, BLUE)


def lighthouse(p: Painter, x: float, y: float, scale: float) -> None:
    """Seen from afar. Its lamp, at (0, -190), is a light in the room's file."""
    with p.at(x, y, scale):
        with p.inside(p.poly([-34, 0, -20, -170, 20, -170, 34, 0], CREAM)):
            for v in (-40, -100, -160):
                p.poly([-40, v + 6, 40, v - 6, 40, v + 24, -40, v + 36], WINE)
            p.box(7, -175, 40, 180, PLUM, 0.3)
        p.box(-16, -204, 32, 32, NAVY)
        p.line("M-30 -171h60M-29 -184h58M-29 -184v13M29 -184v13M-10 -184v13M10 -184v13", PLUM, 3)
        p.path("M-22 -203Q0 -240 22 -203Z", WINE)
        p.line("M0 -220v-14", PLUM, 3)
