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
    phase: float = 0  # 0 to 1 through an action that repeats
    seated: float = 0  # 0 to 1: how far into a chair

    def swing(self, lag: float = 0) -> float:
        """1 when the leg that is `lag` of a cycle behind is furthest forward, and -1 when furthest back."""
        return 0 if self.stride is None else math.cos(2 * math.pi * (self.stride - lag))

    def lift(self, lag: float = 0) -> float:
        """How far that leg's foot is off the ground, from 0 to 1."""
        return max(0, -self.swing(lag + 0.25))

    def doing(self, action: str) -> float:
        return self.effort if self.action == action else 0

    def circling(self, centre: Point, radii: Point) -> Point:
        """Where a hand is that goes round once in each repeat."""
        angle = 2 * math.pi * self.phase
        return centre[0] + radii[0] * math.sin(angle), centre[1] - radii[1] * math.cos(angle)


@dataclass(frozen=True)
class Cycle:
    poses: list[Pose]
    fps: float
    touch: int | None = None  # the frame of contact, which gets the event "touch"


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


def act(action: str, fps: float, *efforts: float, touch: int | None = None) -> Cycle:
    """Makes a cycle with one frame for each value of `Pose.effort`."""
    return Cycle([Pose(action=action, effort=effort) if effort else Pose() for effort in efforts], fps, touch)


def reach(action: str) -> Cycle:
    """Out, a pause at the moment of contact, and back."""
    return act(action, 9, 0.5, 1, 1, 1, 1, 0.5, 0, touch=2)


def repeat(action: str, fps: float, frames: int, times: int = 1) -> Cycle:
    return Cycle([Pose(action=action, effort=1, phase=n / frames) for n in range(frames)] * times, fps)


def mood(name: str, pose: Pose) -> dict[str, Cycle]:
    """Standing and talking with `emotion` set to this name, in four different frames at most."""
    return {f"idle_{name}": idle(pose, (0,) * 10),
            f"talk_{name}": Cycle([replace(pose, mouth=shape) for shape in (1, 2, 0, 2, 1, 0)], 9)}


EMOTIONS = ("happy", "cross", "sad", "surprised")


def moods(**stances: str) -> dict[str, Cycle]:
    """Every emotion, and stances: actions that are held while talking, which a script also picks by `emotion`."""
    poses = {name: Pose(emotion=name) for name in EMOTIONS}
    poses |= {name: Pose(action=action, effort=1) for name, action in stances.items()}
    return {key: cycle for name, pose in poses.items() for key, cycle in mood(name, pose).items()}


def with_fidgets(cycles: dict[str, Cycle], **fidgets: Cycle) -> dict[str, Cycle]:
    """Adds fidgets. They are drawn side-on and calm, so in any other facing or mood each is a moment's rest."""
    rests = {name.removeprefix("idle"): Cycle(cycle.poses[:1], 8) for name, cycle in cycles.items()
             if name.startswith("idle_") and name != "idle_right"}
    return cycles | fidgets | {name + suffix: rest for name in fidgets for suffix, rest in rests.items()}


def in_a_chair(character: Character, *names: str) -> Character:
    """A second sheet, in which the character sits down, and then talks and gives things with these moods."""
    kept = {"idle": idle(breaths=(0,) * 10), "talk": mood("", Pose())["talk_"], "give": character.cycles["give"]}
    kept |= {f"{kind}_{name}": character.cycles[f"{kind}_{name}"] for name in names for kind in ("idle", "talk")}
    cycles = {name: replace(cycle, poses=[replace(pose, seated=1) for pose in cycle.poses])
              for name, cycle in kept.items()}
    down = [Pose(seated=share) for share in (0.3, 0.7, 1)]
    return replace(character, cycles=cycles | {"sit_down": Cycle(down, 6), "stand_up": Cycle(down[::-1], 8)})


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


def grip(name: str, x: float, y: float) -> str:
    """Marks where things are held. It draws nothing: render.py finds it in each frame, and writes it in the sheet."""
    return put(x, y, f'<g class="{name}"/>')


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


HAND = grip("hand", 0, 12)  # for `holding`


def shadow(width: float) -> str:
    return flat(oval(2, -1, width, 6), INK, 0.16) + flat(oval(1, -1, width * 0.75, 4), INK, 0.16)
