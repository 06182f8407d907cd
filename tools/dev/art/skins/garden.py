"""Draws the one room, 1280 by 720, in the colours of any skin."""
import math
import random
from dataclasses import dataclass

from shapes import box, dot, flat, glow, inside, line, oval, put, sparkle

GATE = oval(930, 430, 150)


@dataclass(frozen=True)
class Light:
    sky: tuple[str, str, str]  # from the top down
    orb: str
    hills: tuple[str, str]
    wall: str
    stone: str
    roof: str
    leaves: tuple[str, str, str]  # from shade to light
    wood: str
    ground: str
    dark: str
    stars: int


def ramp(name: str, *colours: str) -> str:
    """Defines a gradient from top to bottom, which `url(#name)` then fills with."""
    stops = "".join(f'<stop offset="{i / (len(colours) - 1)}" stop-color="{c}"/>' for i, c in enumerate(colours))
    return f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>'


def distance(light: Light) -> str:
    """The sky and the hills, which fill the picture by themselves."""
    dice = random.Random(1)
    stars = [sparkle(dice.uniform(0, 1280), dice.uniform(0, 330), dice.uniform(3, 8), light.orb)
             for _ in range(light.stars)]
    clouds = [flat(oval(x + 46 * i, y - 9 * (i % 2), 90, 11), light.orb, 0.16)
              for x, y in ((520, 150), (1080, 110), (760, 210)) for i in range(3)]
    return "".join([ramp("sky", *light.sky), flat(box(0, 0, 1280, 720), light.sky[2]),
                    flat(box(0, 0, 1280, 460), "url(#sky)"), *stars, glow(960, 385, 260, light.orb, 0.6),
                    dot(960, 385, 52, light.orb), *clouds,
                    flat("M0 330Q160 250 340 300Q520 190 700 330Q860 470 1020 440Q1160 330 1280 350V720H0Z",
                         light.hills[0]),
                    flat("M0 470Q300 400 600 480Q780 440 900 490Q1080 520 1280 440V720H0Z", light.hills[1])])


def wall(light: Light) -> str:
    dice = random.Random(2)
    face = box(0, 330, 1280, 240) + "M720 331V262H1140V331Z"
    blocks = [flat(box(x + row % 2 * 40, 356 + 36 * row, 72, 28, 5), dice.choice([light.stone, light.dark]),
                   dice.uniform(0.08, 0.3))
              for row in range(6) for x in range(-40, 1280, 80) if dice.random() < 0.55]
    plaster = inside(face, flat(face, light.wall), *blocks, ramp("damp", light.dark + "00", light.dark + "70"),
                     flat(box(0, 450, 1280, 120), "url(#damp)"), flat(box(0, 330, 720, 22), light.dark, 0.35),
                     flat(box(1140, 330, 140, 22), light.dark, 0.35), flat(box(720, 262, 420, 18), light.dark, 0.35))
    roofs = [flat(f"M{left - 26} {y - 12}Q{left} {y - 8} {left + 10} {y - 34}H{right - 10}Q{right} {y - 8} "
                  f"{right + 26} {y - 12}L{right + 12} {y + 2}H{left - 12}Z", light.roof)
             + "".join(line(f"M{x} {y - 30}v28", light.dark, 4, 0.4) for x in range(left + 20, right - 10, 20))
             for left, right, y in ((-40, 706, 330), (1154, 1320, 330), (720, 1140, 262))]
    bars = [line(f"M{x} 270V590", light.dark, 6) for x in range(810, 1060, 40)]
    view = inside(GATE, distance(light), *bars, line("M770 470H1090", light.dark, 8))
    joints = [put(930, 430, line("M0-142v-26", light.dark, 4, 0.45), turn=turn) for turn in range(0, 360, 20)]
    lock = flat(box(900, 450, 60, 42, 6), light.wood) + "".join(dot(x, 471, 6, light.orb) for x in (913, 930, 947))
    return "".join([plaster, view, line(oval(930, 430, 155), light.stone, 28), *joints, lock, *roofs])


def ground(light: Light) -> str:
    dice = random.Random(3)
    flags = [flat(oval(930 - 95 * i + dice.uniform(-9, 9), 580 + 34 * math.sqrt(i), 38 + i, 9 + i), light.stone, 0.75)
             for i in range(10)]
    tufts = [put(dice.uniform(0, 1280), dice.uniform(566, 720), line("M-8-10L-3 0M0-15V0M8-11L3 0", colour, 4))
             for colour in light.leaves[:2] for _ in range(34)]
    return "".join([flat(box(0, 562, 1280, 158), light.ground), glow(900, 600, 170, light.orb, 0.2), *tufts, *flags])


def foliage(light: Light, x: float, y: float, across: float, down: float, count: int) -> str:
    """A mass of leaves, lit from the upper right."""
    dice = random.Random(int(x))
    parts = [flat(oval(x, y, across * 0.9, down * 0.9), light.leaves[0])]
    for layer, colour in enumerate(light.leaves):
        for _ in range(count // (layer + 1)):
            angle, out = dice.uniform(0, math.tau), math.sqrt(dice.random()) * (1 - 0.14 * layer)
            at = x + across * (out * math.cos(angle) + 0.1 * layer), y + down * (out * math.sin(angle) - 0.14 * layer)
            parts.append(put(*at, flat("M-20 0Q0-17 20 0Q0 17-20 0Z", colour), turn=dice.uniform(-60, 60)))
    return "".join(parts)


def garden(light: Light) -> str:
    trunk = ("M110 606Q160 570 156 470Q150 390 100 300L140 290Q170 350 186 380Q210 320 290 280L304 304"
             "Q220 370 216 460Q214 570 262 606Z")
    post = flat(box(648, 480, 24, 124, 4), light.wood) + flat(box(616, 470, 88, 16, 5), light.wood)
    return "".join([distance(light), wall(light), ground(light), flat(oval(180, 606, 150, 16), light.dark, 0.3),
                    flat(oval(650, 604, 50, 8), light.dark, 0.3), foliage(light, 1250, 540, 90, 50, 70),
                    foliage(light, 30, 560, 80, 44, 60), flat(trunk, light.wood),
                    inside(trunk, line("M120 600Q172 560 166 470Q160 390 110 300", light.dark, 26, 0.4)), post,
                    foliage(light, 190, 220, 250, 110, 420)])
