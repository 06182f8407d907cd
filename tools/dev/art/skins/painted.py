"""The painted skin: brushwork, parchment, a bronze coin, a satchel, and their sounds."""
import math
import random
import struct
import wave
from collections.abc import Callable

from colours import BROWN, CREAM, GOLD, INK, PEACH, RED, ROSE, SAND, TAN, TEAL, WINE, light, mix, shade
from rig import Pose
from shapes import box, dot, flat, line, oval, patch, put, solid, tube
from skins.figures import ITEMS, SIGNS, isa, owl, pot
from skins.files import Assets
from skins.garden import Light, distance, garden

EVENING = Light(("#4f7f9c", "#e9b48c", "#ffd98e"), "#fff3d0", ("#a88a98", "#6f7f78"), "#dcb98a", "#eedcb4", "#a5523c",
                ("#34533c", "#628440", "#b3bb58"), "#6b4630", "#7f9146", "#3c2a34", 0)
LEATHER, BRONZE = "#7d4a2c", "#c9973f"


def roughened(drawing: str, by: float, grain: float) -> str:
    """Makes edges wander by about `by` pixels, in wobbles of `grain` pixels."""
    return (f'<filter id="rough{by}"><feTurbulence type="fractalNoise" baseFrequency="{1 / grain}" numOctaves="3"/>'
            f'<feDisplacementMap in="SourceGraphic" scale="{by}" xChannelSelector="R" yChannelSelector="G"/></filter>'
            f'<g filter="url(#rough{by})">{drawing}</g>')


def brushed(drawing: str) -> str:
    dice = random.Random(4)
    strokes = [put(dice.uniform(0, 1280), dice.uniform(0, 720),
                   line(f"M0 0q20-5 {dice.randint(30, 80)} 0", dice.choice([CREAM, WINE, GOLD]), dice.randint(5, 14),
                        0.04), turn=dice.uniform(-25, 5)) for _ in range(1500)]
    return put(0, 0, drawing, roughened(drawing + "".join(strokes), 9, 22), size=1.5)


def parchment(width: int, height: int, paper: str, ruled: bool = False) -> str:
    outline = box(7, 7, width - 14, height - 14, 8)
    scorch = [line(outline, TAN, reach, 0.13) for reach in range(6, height // 4, 6)]
    sheet = roughened(solid(outline, paper, *scorch, depth=0), 8, 18)
    if not ruled:
        return sheet
    curls = [put(x, y, line("M0 26V10Q0 0 10 0H26M8 18Q8 8 18 8", WINE, 2.5, 0.7), turn=turn)
             for x, y, turn in ((24, 24, 0), (width - 24, 24, 90), (width - 24, height - 24, 180),
                                (24, height - 24, 270))]
    return sheet + "".join(curls)


def coin() -> str:
    beads = [put(0, 0, dot(0, -132, 4, light(GOLD)), turn=turn) for turn in range(0, 360, 12)]
    spokes = [put(0, 0, line("M0 22V118", shade(shade(BRONZE)), 4), turn=turn) for turn in (0, 120, 240)]
    return put(155, 155, dot(4, 6, 147, INK, 0.35), solid(oval(0, 0, 145), BRONZE, depth=7), *beads,
               patch(oval(0, 0, 119), shade(BRONZE)), *spokes, solid(oval(0, 0, 17), TEAL, dot(-5, -5, 4, CREAM)))


VERBS = {
    "use": "".join(tube(f"M{x * 0.7} 6L{x} {y}", PEACH, 7) for x, y in ((-13, -19), (-3, -25), (7, -24), (16, -16)))
    + tube("M-8 16L-23 3", PEACH, 7) + flat(box(-13, -4, 28, 28, 9), PEACH) + patch(box(-12, 21, 25, 8, 2), RED),
    "look": solid("M-29 0Q0-30 29 0Q0 28-29 0Z", CREAM, dot(0, -1, 13, TEAL), dot(0, -1, 6), dot(4, -5, 3, CREAM),
                  depth=1),
    "talk": solid("M-28 0Q-12-20 0-12Q12-20 28 0Q16 20 0 20Q-16 20-28 0Z", mix(RED, ROSE, 0.3),
                  flat("M-22 0Q0-6 22 0Q0 14-22 0Z", INK), flat("M-14-2Q0-5 14-2V2H-14Z", CREAM), depth=2),
}


def satchel() -> str:
    return (tube("M-44-10Q-40-62 0-62Q40-62 44-10", BROWN, 8) + solid(box(-58, -26, 116, 84, 18), LEATHER)
            + solid("M-60-22Q0-34 60-22V8Q0 44-60 8Z", light(LEATHER), line("M-52 4Q0 35 52 4", SAND, 2, 1, "5 5"))
            + solid(box(-11, 12, 22, 26, 5), GOLD, dot(0, 25, 4, BROWN), depth=2))


def seal(colour: str, mark: str) -> str:
    return put(32, 32, roughened(solid(oval(0, 0, 27), colour), 5, 9), line(oval(0, 0, 19), shade(shade(colour)), 2),
               line(mark, CREAM, 4))


def save_sound(assets: Assets, name: str, seconds: float, level: Callable[[float], float]) -> None:
    rate = 22050
    samples = [round(9000 * level(n / rate)) for n in range(int(seconds * rate))]
    with wave.open(str(assets.path(f"sounds/{name}.wav")), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


def write_sounds(assets: Assets) -> None:
    def struck(pitches: list[float], decay: float) -> Callable[[float], float]:
        return lambda t: sum(math.sin(math.tau * pitch * t) for pitch in pitches) / len(pitches) * math.exp(-decay * t)

    dice = random.Random(5)
    save_sound(assets, "tap", 0.12, struck([310, 470, 820], 50))
    save_sound(assets, "chink", 0.35, struck([1760, 2490, 3320], 16))
    save_sound(assets, "rustle", 0.12, lambda t: 0.12 * dice.uniform(-1, 1) * math.sin(math.pi * t / 0.12) ** 2)


def write() -> None:
    assets = Assets("painted")
    assets.converted("garden.jpg", brushed(garden(EVENING)), 1920, 1080, "-quality", "78")
    assets.converted("hills.jpg", brushed(distance(EVENING) + put(1130, 730, owl(Pose()), size=2.4)), 1920, 1080,
                     "-quality", "72")
    poses = [Pose(), Pose(mouth=2), Pose(blink=True), *(Pose(stride=n / 6) for n in range(6))]
    blinking = [0] * 23 + [2]
    assets.sheet("isa", [put(0, -9, isa(pose), size=1.5) for pose in poses], 160, 376,
                 idle=blinking, talk=[0, 1], walk=list(range(3, 9)))
    assets.sheet("owl", [put(0, 0, owl(pose), size=1.5) for pose in poses[:3]], 156, 196, idle=blinking, talk=[0, 1])
    assets.picture("pot", put(60, 168, pot(), size=1.5), 120, 168)
    for folder, drawings in (("items", ITEMS), ("signs", SIGNS), ("verbs", VERBS)):
        for name, drawing in drawings.items():
            assets.picture(f"{folder}/{name}", put(56, 56, drawing, size=1.7), 112, 112)
    assets.picture("ui/parchment", parchment(384, 256, "#f3e2b8", ruled=True), 384, 256)
    for name, paper in (("label", "#e6c993"), ("label_lit", "#ffd777"), ("slip", "#f8ecca")):
        assets.picture(f"ui/{name}", parchment(256, 80, paper), 256, 80)
    assets.picture("ui/leather", solid(box(4, 4, 184, 152, 26), LEATHER, line(box(18, 18, 156, 124, 16), SAND, 3)),
                   192, 160)
    assets.picture("ui/coin", coin(), 310, 310)
    assets.picture("ui/satchel", put(80, 88, satchel(), size=1.25), 160, 168)
    assets.picture("ui/menu", put(0, 0, seal(RED, "M-9-8H9M-9 0H9M-9 8H9"), size=1.5), 96, 96)
    for name, colour, mark in (("seal", RED, ""), ("ticked", RED, "M-9 1L-3 8L9-8"), ("unticked", SAND, "")):
        assets.picture(f"ui/{name}", put(0, 0, seal(colour, mark), size=0.75), 48, 48)
    write_sounds(assets)
