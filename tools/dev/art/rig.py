"""Defines poses, animation cycles and limbs. A character has its feet at the origin, and y grows downwards."""
import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from colours import INK, edge
from shapes import Point, dot, flat, line, oval, put, solid, through, tube


@dataclass(frozen=True)
class Pose:
    facing: str = "right"
    emotion: str = ""
    breath: float = 0  # 0 to 1; it also drives tails and jaws
    blink: bool = False
    mouth: int = 0  # 0 is shut, 1 ajar, 2 wide and 3 round
    gesture: float = 0  # 0 to 1: how far a speaker's hand is raised
    stride: float | None = None  # 0 to 1 through two steps
    action: str = ""
    effort: float = 0  # how far into the action

    def swing(self, lag: float = 0) -> float:
        """1 when the leg that is `lag` of a cycle behind is furthest forward, and -1 when furthest back."""
        return 0 if self.stride is None else math.cos(2 * math.pi * (self.stride - lag))

    def lift(self, lag: float = 0) -> float:
        """How far that leg's foot is off the ground, from 0 to 1."""
        return max(0, -self.swing(lag + 0.25))

    def doing(self, action: str) -> float:
        return self.effort if self.action == action else 0


@dataclass(frozen=True)
class Cycle:
    poses: list[Pose]
    fps: float


@dataclass(frozen=True)
class Character:
    draw: Callable[[Pose], str]
    cycles: dict[str, Cycle]
    face: tuple[float, float, float]  # the centre and width of a portrait
    backdrop: str


def idle(pose: Pose = Pose(), breaths: tuple[float, ...] = (0, 0, 0, 0, 0.5, 1, 1, 1, 1, 0.5)) -> Cycle:
    poses = [replace(pose, breath=breath) for breath in breaths * (30 // len(breaths))]
    poses[-len(breaths)] = replace(poses[-len(breaths)], blink=True)
    return Cycle(poses, 8)


def talk(pose: Pose = Pose(), gestures: tuple[float, ...] = (0, 0.5, 1, 1, 1, 1, 1, 0.5, 0, 0, 0, 0)) -> Cycle:
    mouths = (1, 2, 1, 3, 2, 1, 3, 2, 0, 1, 3, 0)
    return Cycle([replace(pose, mouth=mouth, gesture=gestures[n % len(gestures)]) for n, mouth in enumerate(mouths)], 9)


def walk(facing: str, frames: int, seconds: float) -> Cycle:
    return Cycle([Pose(facing, stride=n / frames) for n in range(frames)], round(frames / seconds, 1))


def act(action: str, fps: float, *efforts: float) -> Cycle:
    """Makes a cycle with one frame for each value of `Pose.effort`."""
    return Cycle([Pose(action=action, effort=effort) if effort else Pose() for effort in efforts], fps)


def sideways(**cycles: Cycle) -> dict[str, Cycle]:
    """Gives each cycle two names, NAME and NAME_right. The engine mirrors the second to face left."""
    return {name + suffix: cycle for name, cycle in cycles.items() for suffix in ("", "_right")}


def standing(*emotions: str) -> dict[str, Cycle]:
    cycles = sideways(idle=idle(), talk=talk())
    for emotion in emotions:
        cycles |= sideways(**{f"idle_{emotion}": idle(Pose(emotion=emotion)),
                              f"talk_{emotion}": talk(Pose(emotion=emotion))})
    return cycles


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def heading(start: Point, end: Point) -> float:
    """The turn, in degrees, that points a part drawn hanging down along this line."""
    return math.degrees(math.atan2(start[0] - end[0], end[1] - start[1]))


def joint(root: Point, tip: Point, bone: float) -> Point:
    """The knee between two bones of equal length. Knees point forward; a negative `bone` bends back, as elbows do."""
    span = math.dist(root, tip)
    out = math.copysign(math.sqrt(max(0, bone ** 2 - span ** 2 / 4)), bone) / span
    x, y = between(root, tip, 0.5)
    return x + (tip[1] - root[1]) * out, y - (tip[0] - root[0]) * out


def bent(root: Point, middle: Point, tip: Point) -> str:
    """A limb's centre line, with the joint rounded."""
    (x0, y0), (x1, y1) = between(middle, root, 0.45), between(middle, tip, 0.45)
    return f"{through(root, (x0, y0))}Q{middle[0]:.2f} {middle[1]:.2f} {x1:.2f} {y1:.2f}L{tip[0]:.2f} {tip[1]:.2f}"


MITTEN = "M-4.5 0Q-7 7-5 11Q-1 15 3 12Q5 10 5 8Q9 8 9 5Q8 2 4 0Z"
POINTING = "M-4.5 0Q-8 5-6.5 9Q-4 12 1.5 11L3.5 19Q6.5 20.5 7.3 17.5L5.5 5L4 0Z"


def arm(shoulder: Point, elbow: Point, wrist: Point, sleeve: str, width: float, skin: str, cuff: str,
        hand: str = MITTEN, holding: str = "") -> str:
    half = width / 2 + 0.5
    fingers = line("M-2.6 9v5M1 9.5v4", edge(skin), 0.9, 0.7)
    band = solid(f"M{-half}-4H{half}V1Q0 3 {-half} 1Z", cuff, depth=0) if cuff else line("M0-6V2", skin, width - 3)
    return (tube(bent(shoulder, elbow, between(wrist, elbow, 0.2 if cuff else 0)), sleeve, width)
            + dot(shoulder[0] - math.copysign(2.5, shoulder[0]), shoulder[1], width / 2, sleeve)  # hides the joint
            + put(*wrist, holding, put(0, 0, solid(hand, skin, fingers, depth=1.5), size=max(1, width / 14)),
                  band, turn=heading(elbow, wrist)))


def shadow(width: float) -> str:
    return flat(oval(2, -1, width, 6), INK, 0.16) + flat(oval(1, -1, width * 0.75, 4), INK, 0.16)
