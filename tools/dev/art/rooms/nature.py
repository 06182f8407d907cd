"""Draws the sky, water, rocks and plants that several rooms use."""
import math

from canvas import Painter, Points, pairs, sway
from palette import CREAM, GOLD, INK, LEAF, MAUVE, MINT, PEACH, PINE, PLUM, ROSE, SKY, TEAL, light, mix, shade


def sky(p: Painter, width: float, horizon: float, sun: float) -> None:
    p.rect(0, 0, width, horizon + 2, p.ramp(mix(SKY, TEAL, 0.3), SKY, mix(SKY, PEACH, 0.7), PEACH, light(GOLD, 0.35)))
    p.glow(sun, horizon - 70, 520, 330, CREAM, 0.75)
    for r, alpha in ((92, 0.18), (66, 0.3), (44, 1)):
        p.dot(sun, horizon - 70, r, CREAM, alpha)
    for _ in range(int(width / 110)):
        p.rect(p.rand(-60, width), horizon - p.rand(20, 130), p.rand(90, 260), 5, p.pick(CREAM, ROSE), 0.4, 3)
    p.night.glow(sun, horizon - 70, 150, 150, SKY, 0.5)  # the moon is drawn where the sun was
    p.night.dot(sun, horizon - 70, 44, mix(CREAM, SKY, 0.2))
    for u, v, r in ((-14, -10, 9), (12, 14, 6), (16, -16, 4)):
        p.night.dot(sun + u, horizon - 70 + v, r, SKY, 0.45)


def stars(p: Painter, x: float, w: float, h: float) -> None:
    for _ in range(int(w * h / 2600)):
        p.night.dot(x + p.night.rand(0, w), p.night.rand(0, h), p.night.rand(0.6, 1.7), CREAM, p.night.rand(0.4, 1))


def sea(p: Painter, width: float, top: float, bottom: float, sun: float) -> None:
    p.rect(0, top, width, bottom - top, p.ramp(mix(SKY, PEACH, 0.35), mix(TEAL, SKY, 0.4), TEAL, shade(TEAL)))
    for _ in range(int(width / 5)):
        near = p.rand(0, 1) ** 1.5
        p.rect(p.rand(-40, width), top + near * (bottom - top), p.rand(14, 40) * (1 + 2 * near), 1.5 + 2.5 * near,
               p.pick(MINT, SKY, shade(TEAL), PEACH), 0.35, 2)
    for _ in range(70):
        near = p.rand(0, 1) ** 1.4
        w = p.rand(12, 60)
        p.rect(sun - w / 2 + p.rand(-1, 1) * (25 + 80 * near), top + near * (bottom - top) * 0.8,
               w, 2.5, CREAM, 0.75, 2)
    p.end_sky()


def glints(p: Painter, time: float, x: float, y: float, w: float, h: float, colour: str = CREAM) -> None:
    for _ in range(int(w * h / 900) + 4):
        u, v, size = x + p.rand(0, w), y + p.rand(0, h), p.rand(5, 12) * (1 + sway(time, p.rand(0, 7)))
        p.rect(u - size, v, size * 2, 2.5, colour, 0.8, 1.2)


def smoke(p: Painter, time: float, x: float, y: float, size: float = 1) -> None:
    for i in range(5):
        age = (i + time) / 5
        p.dot(x + size * (age * age * 46 + 4 * math.sin(age * 9)), y - age * 84 * size, (5 + 15 * age) * size,
              CREAM, 0.7 * (1 - age))


def rock(p: Painter, points: Points, colour: str, cracks: int = 6) -> None:
    """A crag, lit from the left, in slanting beds."""
    xs, ys = zip(*pairs(points))
    left, top, w, h = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    with p.inside(p.poly(points, p.ramp(light(colour, 0.18), colour, shade(colour, 0.45), across=True))):
        for _ in range(cracks * 3):
            x, y = left + p.rand(-0.1, 1) * w, top + p.rand(-0.1, 1) * h
            u, v = p.rand(0.5, 1) * min(w * 0.5, 130), p.rand(0.4, 1) * min(h * 0.4, 90)
            p.poly([x, y, x + u * 0.7, y - u * 0.16, x + u, y + v * 0.3, x + u * 0.85, y + v, x + 5, y + v * 1.1],
                   mix(colour, p.pick(PLUM, PLUM, PEACH), p.rand(0.1, 0.4)), 0.6)
            p.poly([x, y, x + u * 0.7, y - u * 0.16, x + u, y + v * 0.3, x + u * 0.6, y + v * 0.08],
                   light(colour, 0.35), 0.5)
        p.rect(left, top, w, h, p.ramp(PLUM + "00", PLUM + "00", PLUM + "70"))


def boulder(p: Painter, x: float, y: float, r: float, colour: str) -> None:
    p.oval(x + r * 0.35, y, r * 1.25, r * 0.18, PLUM, 0.3)
    rock(p, [x - r, y, x - r * 0.9, y - r * 0.5, x - r * 0.4, y - r * p.rand(0.85, 1.1), x + r * 0.35, y - r * 0.9,
             x + r * 0.85, y - r * 0.45, x + r, y, x, y + r * 0.1], colour, 2)


def bush(p: Painter, x: float, y: float, w: float, h: float, colour: str = LEAF, flower: str = "") -> None:
    for tone, reach, shift in ((mix(colour, PINE, 0.85), 1, 0), (mix(colour, PINE, 0.4), 0.8, 0.12),
                               (colour, 0.55, 0.28), (mix(colour, GOLD, 0.45), 0.3, 0.45)):
        for _ in range(int(w * h * reach / 55) + 5):
            angle, far = p.rand(0, math.tau), math.sqrt(p.rand(0, 1)) * reach
            with p.at(round(x + w * (far * math.cos(angle) - shift * 0.7)),
                      round(y + h * (far * math.sin(angle) - shift)), turn=round(p.rand(-60, 60))):
                p.oval(0, 0, p.rand(6, 11), p.rand(4, 7), tone)
    for _ in range(int(w * h / 90) + 3 if flower else 0):
        u, v = x + w * p.rand(-0.8, 0.7), y + h * p.rand(-0.9, 0.4)
        p.dot(u, v, p.rand(3, 4.6), p.pick(flower, light(flower)))
        p.dot(u, v, 1.2, CREAM)


def tuft(p: Painter, x: float, y: float, h: float, colour: str, flower: str = "") -> None:
    for i in range(-3, 4):
        tip, tall, foot = x + i * h * 0.16 + p.rand(0, h * 0.25), h * p.rand(0.55, 1), x + i * h * 0.04
        p.path(f"M{foot - h * 0.035} {y}Q{foot} {y - tall * 0.7} {tip} {y - tall}"
               f"Q{foot + h * 0.06} {y - tall * 0.5} {foot + h * 0.045} {y}Z", colour)
        if flower and i % 3 == 0:
            p.dot(tip, y - tall, 2 + h * 0.06, flower)


def speckle(p: Painter, x: float, y: float, w: float, h: float, colour: str, size: float = 10) -> None:
    """Brush marks, to break up a flat area."""
    for _ in range(int(w * h / size / 70)):
        p.oval(x + p.rand(0, w), y + p.rand(0, h), p.rand(0.3, 1.4) * size, p.rand(0.1, 0.3) * size,
               p.pick(light(colour, 0.5), shade(colour, 0.4)), 0.25)


def birds(p: Painter, x: float, y: float, count: int) -> None:
    for _ in range(count):
        with p.at(x + p.rand(-90, 90), y + p.rand(-36, 36), p.rand(0.5, 1), p.rand(-20, 20)):
            p.line("M-13 -2Q-6 -8 0 1Q6 -8 13 -2", MAUVE, 2.4)


def vignette(p: Painter, width: float, alpha: str = "80") -> None:
    p.rect(0, 0, width, 720, p.ramp(INK + alpha, INK + "00", INK + "00", INK + "00", INK + "00", INK + alpha))
    p.rect(0, 0, width, 720, p.ramp(INK + alpha, *[INK + "00"] * 5, INK + alpha, across=True))
