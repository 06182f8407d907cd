"""Draws five kinds of cloud, so that each room has a sky of its own. (x, y) is the middle of a cloud's base."""
import math

from canvas import Painter
from palette import CREAM, GOLD, MAUVE, PEACH, ROSE, light, mix

LIT, BODY, UNDER = CREAM, mix(CREAM, PEACH, 0.6), mix(PEACH, ROSE, 0.6)


def billows(p: Painter, puffs: list[tuple[float, float, float]], shadow: str = UNDER) -> None:
    """A row of puffs, each (x, y, radius), that merge into one shape with a rim of light on the left."""
    shape = "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{r:.1f}"/>' for x, y, r in puffs)
    with p.group(f'clip-path="{p.define("clipPath", "", shape)}"'):
        for colour, shift in ((LIT, 0), (BODY, 0.2), (mix(BODY, shadow, 0.55), 0.6), (shadow, 1.1)):
            for x, y, r in puffs:
                p.dot(x + r * shift * 0.6, y + r * shift, r * (1 + shift / 5), colour)


def heaped(p: Painter, x: float, y: float, w: float) -> None:
    """A fair-weather heap with a flat base. No two lean the same way."""
    peak = p.rand(-0.2, 0.2)
    with p.inside(f"M{x - w} {y - w}H{x + w}V{y}H{x - w}Z"):
        for rise, spread, count in ((0.15, 0.07, 2), (0.07, 0.24, 4), (0, 0.44, 7)):
            along = [2 * i / (count - 1) - 1 for i in range(count)]
            billows(p, [(x + w * (u * spread + peak * rise * 5), y - w * (rise + p.rand(0, 0.025)),
                         w * p.rand(0.085, 0.14) * (1 - 0.4 * abs(u) * (rise == 0))) for u in along])
    p.oval(x + w * 0.04, y, w * 0.62, w * 0.014, UNDER)


def flock(p: Painter, x: float, y: float, w: float) -> None:
    """A mackerel sky: slanting rows of small flecks."""
    for row in range(4):
        count = (5, 7, 6, 3)[row]
        for i in range(count):
            along = (i - count / 2 + p.rand(0, 0.6)) / 7
            u, v = x + w * along + row * 14, y - row * w * 0.075 - along * w * 0.16 + p.rand(-3, 3)
            r = w * p.rand(0.05, 0.075) * (1.1 - abs(along))
            p.oval(u + 1, v + 2, r, r * 0.36, UNDER, 0.9)
            p.oval(u, v, r * 0.92, r * 0.32, LIT, 0.9)
            p.dot(u - r * 0.2, v - r * 0.2, r * 0.36, LIT)


def bars(p: Painter, x: float, y: float, w: float) -> None:
    """Long, still bands, gilded from below by the sunset."""
    for across, up, share in ((0.12, 0.1, 0.5), (-0.1, 0.055, 0.75), (0.06, 0, 1), (0.3, -0.045, 0.45)):
        half, u, v = w * share / 2, x + w * across, y - w * up
        top = w * 0.075 * share ** 0.5
        band = f"M{u - half} {v}q{half * 0.5} {-top * 0.3} {half * 0.7} {-top * 0.6}t{half * 0.55} {top * 0.1}"
        with p.inside(p.path(f"{band}T{u + half} {v}Q{u} {v + 9} {u - half} {v}Z", light(GOLD, 0.55))):
            p.oval(u + 8, v - top * 0.55 - 1, half, top * 0.55, p.ramp(mix(ROSE, MAUVE, 0.3), UNDER))


def mares_tail(p: Painter, x: float, y: float, w: float) -> None:
    """High wisps, combed out and hooked by the wind."""
    for i in range(7):
        long, hook = w * p.rand(0.6, 1), w * p.rand(0.1, 0.2)
        u, v = x - w / 2 + i * w * 0.045, y + i * w * 0.014
        p.path(f"M{u} {v}q{long * 0.85} {-hook * 0.1} {long} {-hook * 1.5}"
               f"q{-long * 0.04} {hook * p.rand(1.5, 1.9)} {-long} {hook * 1.5}Z",
               p.ramp(PEACH + "20", BODY, LIT, across=True), p.rand(0.4, 0.75))


def bank(p: Painter, x: float, y: float, w: float) -> None:
    """A far range of cloud that stands on the horizon."""
    with p.inside(f"M{x - w} {y - w}H{x + w}V{y}H{x - w}Z"):
        for height, count in ((0.2, 9), (0.11, 12), (0.03, 15)):
            swell = [(i / (count - 1), math.sin(math.pi * i / (count - 1)) ** 2) for i in range(count)]
            billows(p, [(x + w * (along - 0.5), y - w * height * high * p.rand(0.7, 1.2),
                         w * (0.025 + 0.055 * high) * p.rand(0.85, 1.2)) for along, high in swell],
                    mix(ROSE, MAUVE, 0.35 - height))
