"""Draws Nell Farthing of the Dead Letter Office, a player character."""
import math
from dataclasses import dataclass

from colours import BROWN, CREAM, GOLD, INK, NAVY, RED, SAND, SKY, TAN, WINE, edge, mix, shade
from face import Face, cheek, eyes, mouth, nose
from rig import (HAND, Character, Cycle, Pose, act, arm, bent, between, heading, idle, joint, moods, reach, repeat,
                 shadow, talk, walk, with_fidgets)
from shapes import Point, box, flat, line, oval, patch, put, scallop, solid, tilt, tube

SKIN, HAIR, STRAP = mix(TAN, BROWN, 0.16), mix(INK, BROWN, 0.3), mix(TAN, BROWN, 0.5)
FACE = Face(SKIN, HAIR, eye=6.4, gap=12, lids=0.14, lashes=True)
BOB = scallop([(-26, -22), (0, -31), (26, -22), (35, -7), (38, 9), (32, 23), (17, 28), (0, 27), (-17, 28), (-32, 23),
               (-38, 9), (-35, -7)])
CURLS = line("M-35 3q1 6 6 5M-30 16q3 5 8 3M29 15q4 1 5-4M-31-10q-2 4 2 6", mix(HAIR, TAN, 0.35))
BADGE = patch(oval(0, 0, 5), GOLD) + line("M-2.5-1.5L0 1L2.5-1.5", WINE, 1.3)


@dataclass(frozen=True)
class Stance:
    """Her body at the height of an action, seen from the side. The wrists are placed before she leans."""
    far: Point = (23, -92)
    near: Point = (-12, -91)
    lean: float = 0
    sink: float = 0
    nod: float = 0
    far_circle: Point = (0, 0)  # the radii by which each wrist goes round, if the action repeats
    near_circle: Point = (0, 0)


STANCES = {
    "": Stance(),
    "happy": Stance(nod=-3),
    "cross": Stance(near=(-14, -110), lean=2),
    "sad": Stance((19, -91), (-7, -90), lean=3, sink=2, nod=9),
    "surprised": Stance((40, -128), (6, -122), lean=-5, nod=-4),
    "reach": Stance((54, -138), (-22, -96), lean=3),
    "give": Stance((54, -122), (-18, -94), lean=4, nod=2),
    "stretch": Stance((58, -166), (-28, -98), lean=-2, nod=-12),
    "stoop": Stance((56, -110), (8, -104), lean=15, sink=40, nod=3),
    "show": Stance((46, -122)),
    "read": Stance((44, -120), (14, -108), nod=7),
    "stow": Stance((0, -98), (-22, -104), lean=-2, nod=7),
    "swing": Stance((18, -94), (-4, -100), lean=-5, sink=6),
    "fish": Stance((52, -126), (22, -112), lean=7, sink=4, nod=7, far_circle=(0, 4)),
    "crank": Stance((46, -116), (32, -116), lean=12, sink=12, far_circle=(10, 13), near_circle=(10, 13)),
    "wipe": Stance((54, -152), (-16, -108), lean=3, nod=-6, far_circle=(6, 12)),
    "tie": Stance((38, -114), (18, -112), nod=9, far_circle=(4, -4), near_circle=(-4, 4)),
    "grasp": Stance((54, -132), (36, -128), lean=10, sink=4),
    "pull": Stance((46, -112), (32, -108), lean=-12, sink=14, nod=6),
    "push": Stance((48, -104), (32, -104), lean=17, sink=22, nod=-4),
    "tidy": Stance((48, -174), nod=5),
    "glance": Stance(nod=-4),
}


def cap(facing: str) -> str:
    crown = solid("M-28-20L-33-36Q-22-47 4-48Q28-48 34-40L28-20Q0-26-28-20Z", RED,
                  flat("M-32-28Q0-35 32-28V-15H-32Z", NAVY), line("M-32-28Q0-35 32-28", GOLD, 1.5))
    if facing == "up":
        return put(0, 3, crown)
    peak = "M-10-23Q14-29 30-23Q42-19 43-15Q16-14-10-23Z" if facing == "right" else "M-27-21Q0-29 27-21Q0-11-27-21Z"
    return crown + solid(peak, mix(NAVY, INK, 0.4), depth=1) + put(13 if facing == "right" else 0, -37, BADGE)


def head(pose: Pose) -> str:
    turn = int(pose.facing == "right")
    bob = put(-4 * turn, pose.swing(0.1) ** 2 * 1.5, solid(BOB, HAIR, CURLS))
    if pose.facing == "up":
        return bob + line("M-14 0q2 7 8 5M6 10q6 3 9-3M-8 17q4 4 8 1M10-8q5 3 8-1", mix(HAIR, TAN, 0.3)) + cap("up")
    skull = ("M-24-8Q-24-28 3-28Q29-28 29-6Q33 8 27 18Q20 29 6 29Q-22 28-24-8Z" if turn
             else "M-27-6Q-27-28 0-28Q27-28 27-6Q30 26 0 29Q-30 26-27-6Z")
    snub = "M12 4Q21 7 18 11Q15 13.5 11 12" if turn else "M-4 10Q0 14 4 10"
    fringe = scallop([(-29, -24), (-4, -26), (-11, -17), (-20, -10), (-24, 2), (-30, -4)])
    return (bob + solid(skull, SKIN, cheek(-17 + 7 * turn, 13, 6), cheek(18 + 7 * turn, 12, 5), depth=3)
            + solid(fringe, HAIR, depth=0) + patch(oval(-26 + 3 * turn, 13, 2.4), GOLD)
            + put(8 * turn, 1, eyes(FACE, pose, turn)) + nose(snub, SKIN)
            + put(8 * turn, 19, mouth(FACE, pose, 7.5)) + tilt(-5, (0, -20), put(0, -1, cap(pose.facing))))


def leg(hip: Point, knee: Point, ankle: Point, boot: str) -> str:
    angle, hem = heading(hip, knee), math.dist(hip, knee) + 3
    culotte = f"M-10 0Q0-14 10 0L12 {hem:.1f}q-12 4-24 0Z"
    return tube(bent(hip, knee, ankle), GOLD, 9.5) + boot + put(*hip, solid(culotte, NAVY), turn=angle)


def side_leg(pose: Pose, hip: Point, lag: float, rest: float) -> str:
    ankle = (rest if pose.stride is None else 27 * pose.swing(lag), -12 - 13 * pose.lift(lag))
    roll = -20 * pose.swing(lag) + 28 * pose.lift(lag)
    boot = solid("M-6.5-9H6.5L7 0Q18 1 18 9V11H-8Z", BROWN, flat(box(-9, 8, 30, 5), INK), depth=2)
    ankle = (ankle[0], ankle[1] - max(0, -pose.swing(lag)) * 4)
    return leg(hip, joint(hip, ankle, 35), ankle, put(*ankle, boot, turn=roll))


def front_leg(pose: Pose, side: int) -> str:
    lag = 0.25 + side * 0.25
    ankle = (side * 10, -12 - 11 * pose.lift(lag) + 2 * pose.swing(lag) * (1 if pose.facing == "down" else -1))
    boot = solid("M-6-9H6L7 1Q12 5 10 12H-8Q-9 4-6.5 1Z", BROWN, flat(box(-10, 9, 24, 5), INK), depth=2)
    return leg((side * 10, -82), (side * 11, -48 - 6 * pose.lift(lag)), ankle, put(*ankle, boot, flip=side < 0))


def satchel() -> str:
    letters = put(-4, -16, patch(box(-9, -6, 18, 12), CREAM), turn=-14) + put(7, -14, patch(box(-7, -6, 14, 12), SKY),
                                                                              turn=12)
    return (letters + solid(box(-18, -14, 36, 31, 7), TAN)
            + solid("M-18-14H18V-1Q0 9-18-1Z", mix(TAN, SAND, 0.3), depth=2)
            + patch(box(-2.5, -3, 5, 13, 1), STRAP) + patch(box(-3.5, 2, 7, 5, 1), GOLD))


def jacket(facing: str) -> str:
    x = 7 if facing == "right" else 0
    front = (flat(f"M{x - 9}-150L{x}-130L{x + 9}-150Z", CREAM) + flat(f"M{x - 2}-144h4l1 11l-3 4l-3-4Z", NAVY)
             + line(f"M{x - 12}-147l-1 9L{x}-127L{x + 13}-138l-1-9M{x}-127V-78", edge(RED), 1.3)
             + "".join(patch(oval(x + 4, y, 1.9), GOLD) for y in (-121, -111, -89)))
    back = line("M0-98V-78", edge(RED), 1.3)
    return solid("M-8-149Q-21-146-21-132L-18-104L-24-80Q0-73 24-80L18-104Q23-122 20-134Q19-146 8-149Z", RED,
                 flat("M-24-104Q0-100 24-104v7Q0-93-24-97Z", WINE), flat(oval(2, -149, 17, 6), shade(RED)),
                 back if facing == "up" else front, depth=6)


def sleeve(shoulder: Point, wrist: Point, bone: float, holding: str = "") -> str:
    return arm(shoulder, joint(shoulder, wrist, bone), wrist, RED, 11.5, SKIN, NAVY, holding=holding)


def nodding_head(pose: Pose, nod: float = 0) -> str:
    nod += (0, 1.5, -3, 0)[pose.mouth]
    return tilt(nod, (0, -148), put(2 * (pose.facing == "right"), -175 - pose.breath * 0.6, head(pose)))


def from_side(pose: Pose) -> str:
    stance, share = STANCES[pose.action or pose.emotion], pose.effort if pose.action else 1
    x, sink = -stance.sink * share / 4, stance.sink * share + 4 * pose.swing() ** 2
    apart = 7 if pose.stride is None else 3
    near = (-12 - 24 * pose.swing(), -91 - 10 * pose.swing() ** 2)
    far = between((23 + 15 * pose.swing(), -92 - 8 * pose.swing() ** 2), (43, -120), pose.gesture)
    if pose.action or pose.emotion:
        near = between(near, pose.circling(stance.near, stance.near_circle), share)
        far = between(far, pose.circling(stance.far, stance.far_circle), share)
    lean = stance.lean * share + pose.circling((0, 0), stance.near_circle)[0] / 4 + (0 if pose.stride is None else 4)
    body = (sleeve((14, -137), far, -24, HAND) + jacket("right") + tube("M14-144Q4-116-16-98", STRAP, 4)
            + put(-21, -85, satchel(), turn=6 + 7 * pose.swing(0.15) - 1.2 * stance.lean * share, size=0.95)
            + sleeve((-12, -137), near, -24) + nodding_head(pose, stance.nod * share))
    return (side_leg(pose, (x + apart, -82 + sink), 0.5, 9) + side_leg(pose, (x - apart, -82 + sink), 0, -9)
            + put(x, sink - pose.breath, tilt(lean, (0, -82), body)))


def from_front(pose: Pose) -> str:
    bag = -1 if pose.facing == "down" else 1
    left = (-28 + 3 * pose.swing(), -91 - 6 * max(0, pose.swing(0.5)))
    right = between((28 + 3 * pose.swing(), -91 - 6 * max(0, pose.swing())), (45, -118), pose.gesture)
    right = between(right, (44, -174), pose.doing("tidy"))
    bone = 24 if pose.stride is None else 22  # a swinging arm is foreshortened
    raised = pose.gesture or pose.action
    arms = sleeve((-18, -137), left, -bone) + sleeve((18, -137), right, -24 if raised else bone, HAND)
    trunk = (jacket(pose.facing) + tube(f"M{-14 * bag}-145Q{-2 * bag}-118 {20 * bag}-96", STRAP, 4)
             + put(23 * bag, -80, satchel(), turn=-8 * bag + 5 * pose.swing(0.15), size=0.9))
    body = (arms + trunk if pose.facing == "up" else trunk + arms) + nodding_head(pose)
    return (front_leg(pose, -1) + front_leg(pose, 1)
            + put(0, 3 * pose.swing() ** 2 - pose.breath, tilt(1.8 * pose.swing(0.25), (0, -82), body)))


def draw(pose: Pose) -> str:
    return shadow(34) + (from_side(pose) if pose.facing == "right" else from_front(pose))


def cycles() -> dict[str, Cycle]:
    """Nell has many cycles, so each makes do with few different frames."""
    breaths = (0, 0, 0, 0, 0, 1, 1, 1, 1, 1)
    found: dict[str, Cycle] = {}
    for facing, frames in (("down", 6), ("up", 6), ("right", 8)):
        found |= {f"idle_{facing}": idle(Pose(facing), breaths), f"walk_{facing}": walk(facing, frames, 0.5),
                  f"talk_{facing}": talk(Pose(facing), (0, 0.5, 1, 1, 0.5, 1, 1, 0.5, 0, 0, 1, 0))}
    found["talk_up"] = Cycle([Pose("up"), Pose("up", breath=1)], 6)
    found |= {action: reach(action) for action in ("reach", "give", "stretch", "stoop")}
    found |= moods(showing="show", reading="read", fishing="fish")
    swing, grasp, pull, push, high, out = (Pose(action=action, effort=1)
                                           for action in ("swing", "grasp", "pull", "push", "stretch", "reach"))
    start, heave = Pose(action="reach", effort=0.5), Pose(action="pull", effort=0.6)
    found |= {"idle_fishing": repeat("fish", 3, 2), "stow": act("stow", 9, 1, 1, 0, touch=1),
              "toss": Cycle([swing, swing, start, high, high, out, start], 10, touch=3),
              "pull": Cycle([start, grasp, grasp, grasp, heave, pull, pull, pull, heave], 8, touch=3),
              "push": Cycle([start, grasp, grasp, push, push, push, push, grasp, start], 8, touch=3),
              "crank": repeat("crank", 9, 6), "wipe": repeat("wipe", 10, 4), "tie": repeat("tie", 7, 3)}
    tidy = Pose(action="tidy", effort=1)
    found = with_fidgets(found, tidy=Cycle([start, tidy, tidy, tidy, tidy, start], 7), glance=act("glance", 1, 1))
    return found | {"tidy_down": Cycle([Pose("down", action="tidy", effort=n) for n in (0.5, 1, 1, 1, 1, 0.5)], 7)}


NELL = Character(draw, cycles(), (3, -180, 116), SKY)
