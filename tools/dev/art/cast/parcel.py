"""Draws Parcel the terrier, a player character."""
import math
from dataclasses import dataclass, replace

from colours import BROWN, CREAM, GOLD, INK, RED, ROSE, SAND, TAN, TEAL, WINE, edge, mix, shade
from face import Face, eyes
from rig import (Character, Cycle, Pose, act, bent, between, grip, idle, joint, moods, reach, repeat, shadow, talk,
                 walk, with_fidgets)
from shapes import Point, box, dot, flat, line, oval, patch, put, solid, tilt, tube

COAT, SPOT = mix(CREAM, SAND, 0.25), mix(TAN, GOLD, 0.2)
FACE = Face(COAT, BROWN, eye=5, gap=8, lids=0, frown=-10, brow="M-4 1Q0-2.5 4 0Q0 .5-4 1Z")
EAR = "M-8 2Q-11-12-4-23Q7-14 8 0Z"
PRICKED_EAR = solid(EAR, SPOT, flat("M-4 0Q-6-9-3-15Q3-8 3 0Z", ROSE), depth=0)
FOLDED_EAR = (solid("M-8 4L-7-13L6-11L8 5Z", SPOT, flat("M-3 3V-9H3L4 3Z", ROSE), depth=0)
              + solid("M-7-13Q1-16 8-12Q13-6 14 1Q2-2-7-13Z", mix(TAN, BROWN, 0.55), depth=2))
LABEL = (patch("M0 0L5 4V16H-5V4Z", mix(SAND, GOLD, 0.5)) + dot(0, 4, 1.2, BROWN)
         + line("M-2.5 9h5M-2.5 12.5h3", BROWN, 1))
STAMP = (flat(box(-6, -7, 12, 14), CREAM) + line(box(-6, -7, 12, 14), shade(SAND), 1.5, dashes=".1 2.9")
         + flat(box(-4.3, -5.3, 8.6, 10.6), RED) + dot(0, -1, 2, CREAM) + flat("M-3 5Q0-1 3 5Z", CREAM))
NOSE = patch("M-5-2Q0-5 5-2Q5 3 0 4Q-5 3-5-2Z", INK) + flat(oval(-1.5, -1.6, 2, 1), CREAM, 0.7)
HAUNCH = solid("M-11-6Q-9-22-24-24Q-37-22-35-8Q-33-2-22-3Z", COAT, flat(oval(-31, -20, 12, 10), SPOT), depth=2)
TONGUE = patch("M-3 0H3V6Q0 10-3 6Z", mix(ROSE, RED, 0.35))


@dataclass(frozen=True)
class Stance:
    """His body at the height of an action, seen from the side."""
    pitch: float = 0  # degrees, nose down, about his hips
    sink: float = 0
    neck: Point = (0, 0)  # moves his head
    nod: float = 0
    tail: float = 0
    ears: float = 0  # 1 is laid flat
    fore: Point = (0, 0)  # moves his front paws
    hind: Point = (0, 0)


STANCES = {
    "": Stance(),
    "happy": Stance(pitch=-4, nod=-6),
    "cross": Stance(pitch=6, neck=(5, 7), nod=-4, tail=25, ears=0.45, fore=(4, 0)),
    "sad": Stance(pitch=3, sink=3, neck=(4, 9), nod=14, tail=-105, ears=1),
    "surprised": Stance(pitch=-8, neck=(-3, -2), tail=25, ears=-0.2, fore=(5, 0)),
    "bark": Stance(pitch=-9, sink=-2, nod=-20, tail=26),
    "dig": Stance(pitch=13, neck=(4, 11), nod=12, tail=15),
    "sniff": Stance(pitch=13, neck=(4, 11), nod=12, tail=15),
    "stoop": Stance(pitch=15, neck=(6, 12), nod=16, tail=20),
    "give": Stance(pitch=-6, neck=(8, 0), nod=-8, tail=15),
    "stretch": Stance(pitch=-52, sink=2, neck=(2, 2), nod=34, tail=10, fore=(6, -40)),
    "sit": Stance(pitch=-30, sink=13, neck=(0, 2), nod=26, tail=-25, fore=(-5, 0), hind=(12, 0)),
    "scratch": Stance(pitch=-30, sink=13, neck=(-4, 3), nod=8, tail=-25, ears=0.3, fore=(-5, 0), hind=(12, 0)),
    "yawn": Stance(pitch=20, sink=1, neck=(0, 4), nod=-44, tail=20, ears=0.5, fore=(20, 0)),
    "crouch": Stance(pitch=3, sink=9, neck=(2, 3), nod=-14),
    "leap": Stance(pitch=-18, sink=-4, neck=(4, 3), nod=10, tail=-30, ears=0.5, fore=(22, -22), hind=(-16, 0)),
    "crawl": Stance(pitch=2, sink=13, neck=(12, 17), nod=-2, tail=-62, ears=0.9, fore=(14, 0), hind=(-13, 0)),
    "run": Stance(neck=(6, 5), tail=-40, ears=0.6),
}


def head(pose: Pose, laid: float = 0) -> str:
    flap = 9 * pose.swing(0.2) + 5 * pose.breath - 4 * pose.mouth
    ears = (put(-11, -12, PRICKED_EAR, turn=-16 + flap / 2 - 80 * laid),
            put(12, -16 + 4 * laid, FOLDED_EAR, turn=20 + flap / 2 + 30 * laid))
    skull = "M-18-4Q-18-18-3-19L-2-23L2-19L6-22L6-18Q18-16 18-3L22 5L18 6L19 11Q0 22-18 12L-23 11L-19 6L-24 4Z"
    if pose.facing == "up":
        return put(0, 0, grip("mouth", 0, 20), put(-11, -12, solid(EAR, SPOT), turn=-16), ears[1],
                   solid(skull, COAT, flat(oval(-17, -10, 12, 12), SPOT), line("M-20 11Q0 19 20 10", RED, 2.5)),
                   flip=True)
    gape = (0, 3.5, 8, 5.5)[pose.mouth]
    panting = (gape or pose.stride is not None) and pose.emotion not in ("sad", "cross")
    if pose.facing == "down":
        gaze, nose_at = 0, (0, 5)
        jaw = solid(oval(0, 14 + gape / 2, 7, 4 + gape / 2), COAT, flat(oval(0, 12, 5, 2 + gape), WINE), depth=0)
        tongue = put(0, 12 + gape / 2, TONGUE) if panting else ""
        muzzle = solid("M0 1Q11 1 14 14L10 13L9 17Q3 16 0 12Q-3 16-9 17L-10 13L-14 14Q-11 1 0 1Z", CREAM, depth=0)
    else:
        gaze, nose_at = 1, (27, 3)
        jaw = tilt(gape * 3.5, (2, 10), solid("M0 8H24Q25 15 19 17L17 20L14 17L10 19L8 17Q1 16 0 8Z", COAT,
                                              flat("M3 4H24V12Q12 15 3 10Z", WINE), depth=0))
        tongue = put(14, 11 + gape / 2, TONGUE, turn=-25 * bool(gape)) if panting else ""
        snout = "M10 0Q20-1 28 1Q33 8 28 14L25 12L23 16L19 13L15 15Q6 14 1 8"
        muzzle = flat(snout + "Q3 2 10 0", CREAM) + line(snout, edge(COAT)) + line("M-1 9l3-3", edge(COAT), 1.3)
    return ("".join(ears) + solid(skull, COAT, flat(oval(-9 + 3 * gaze, -6, 10, 13), SPOT), depth=2) + jaw + tongue
            + put(4 * gaze, -4, eyes(FACE, pose, gaze)) + muzzle + put(*nose_at, NOSE)
            + grip("mouth", 22 * gaze, 22))


def tail(x: float, y: float, wag: float) -> str:
    return put(x, y, solid("M-3 4Q-12-6-10-14L-8-12Q-8-22-1-27Q-2-18 1-14L3-16Q2-6 6 1Z", SPOT,
                           flat(oval(-4, -25, 9, 8), CREAM), depth=1.5), turn=wag)


def leg(hip: Point, foot: Point, colour: str, toes: float = 2.5) -> str:
    paw = solid(oval(foot[0] + toes, foot[1], 6.5, 3.8), colour, line(f"M{foot[0] + toes + 1} {foot[1] + 1}v3", TAN, 1),
                depth=0)
    return tube(bent(hip, joint(hip, foot, -10.5), foot), colour, 8) + paw


def from_side(pose: Pose) -> str:
    stance = STANCES[pose.action or pose.emotion]
    share = pose.effort if pose.action not in ("", "dig", "sniff") else 1
    gait = Pose(stride=pose.phase) if pose.action in ("run", "crawl") else pose
    gallop = pose.action == "run"
    pitch = stance.pitch * share - 7 * gallop * gait.swing(0.85)
    hop = stance.sink * share - (6 * gait.lift(0.25) if gallop else 2.5 * pose.swing(0.25) ** 2)
    legs = []
    for x, lag, colour in ((-17, 0, shade(COAT)), (19, 0.5, shade(COAT)), (-25, 0.5, COAT), (10, 0, COAT)):
        lag = (x < 0) / 2 + (colour == COAT) / 10 if gallop else lag
        step, rise = (19, 11) if gallop else (6, 2) if pose.action == "crawl" else (11, 7)
        dx, dy = between((0, 0), stance.fore if x > 0 else stance.hind, share)
        foot = (x + dx + step * gait.swing(lag), dy - 4 - rise * gait.lift(lag))
        if pose.action == "dig" and x > 0:
            scrape = Pose(stride=pose.effort)
            foot = (x + 4 + 12 * scrape.swing(lag), -4 - 8 * scrape.lift(lag))
        angle = math.radians(pitch)
        legs.append(leg(((x + 22) * math.cos(angle) - 22, -24 + hop + (x + 22) * math.sin(angle)), foot, colour))
    haunch = ""
    if pose.action in ("sit", "scratch") and share == 1:
        paw = pose.circling((-9, -40), (0, 5)) if pose.action == "scratch" else (-10, -4)
        legs[2] = ""
        haunch = leg((-22, -12), paw, COAT) + HAUNCH
    wag = 36 * pose.breath - 22 + 14 * gait.swing() + stance.tail * share + 6 * pose.mouth
    trunk = solid("M-33-32Q-31-44-16-43Q0-41 10-48L26-40Q29-30 24-24L24-20L19-20Q10-14 0-18L-3-15L-6-19L-10-17L-13-20"
                  "Q-33-14-33-32Z", COAT, flat("M-36-46H-14Q-12-36-21-31Q-30-29-36-33Z", SPOT),
                  put(-5, -31, STAMP, turn=-12))
    collar = tube("M5-45Q12-34 26-37", RED, 1.2) + put(19, -36, LABEL, turn=-8 + 16 * pose.swing(0.2) - pitch)
    nod = stance.nod * share - 2 * pose.mouth + (9 * pose.effort - 4 if pose.action in ("dig", "sniff") else 0)
    agape = pose.action in ("bark", "yawn", "run") and share == 1
    face = head(replace(pose, mouth=2 if agape else pose.mouth or int(pose.emotion == "happy"),
                        blink=pose.blink or pose.action in ("sniff", "yawn", "scratch")), stance.ears * share)
    dx, dy = between((0, 0), stance.neck, share)
    body = tail(-28, -39, wag) + trunk + collar + put(18 + dx, -55 + dy, face, turn=nod)
    earth = "".join(dot(-22 - 34 * along, -6 - 60 * along + 38 * along ** 2 - 3 * (n % 3), 3.5 - n % 2, BROWN)
                    for n in range(6) for along in [(n / 6 + pose.effort / 3) % 1]) if pose.action == "dig" else ""
    ground = "" if pose.action == "leap" else shadow(36)
    return ground + earth + "".join(legs) + put(0, hop, tilt(pitch, (-22, -26), body)) + haunch


def from_front(pose: Pose) -> str:
    def pair(x: float, lag: float, colour: str) -> str:
        return "".join(tube(f"M{side * x}-24V{y}", colour, 8) + solid(oval(side * x, y, 5.6, 4), colour, depth=0)
                       for side in (-1, 1) for y in [-4 - 7 * pose.lift(lag + side * 0.25)])

    wagging = put(0, -35, tail(0, 0, 50 * pose.breath - 5 + 25 * pose.swing() + 8 * pose.mouth), size=0.78)
    face = put(0, -54 - 2 * pose.swing() ** 2, head(pose), turn=4 * pose.swing(0.25) - 2 * pose.mouth)
    behind = put(0, -4, pair(10, 0.5, shade(COAT))) + pair(8, 0, COAT)
    if pose.facing == "up":
        return shadow(22) + behind + face + solid(oval(0, -29, 17, 15), COAT,
                                                  flat(oval(2, -39, 15, 11), SPOT)) + wagging
    chest = solid("M-14-44H14Q20-28 12-19L6-18L4-14L0-17L-4-14L-6-18L-12-19Q-20-28-14-44Z", COAT)
    return (shadow(22) + put(-11, 3, tilt(-55, (0, -36), wagging)) + behind + chest
            + tube("M-14-39Q0-28 14-39", RED, 1.2) + put(1, -33, LABEL, turn=14 * pose.swing(0.2) - 6) + face)


def draw(pose: Pose) -> str:
    return from_side(pose) if pose.facing == "right" else from_front(pose)


def cycles() -> dict[str, Cycle]:
    found: dict[str, Cycle] = {}
    for facing in ("down", "up", "right"):
        found |= {f"idle_{facing}": idle(Pose(facing), (0, 0.5, 1, 0.5)), f"talk_{facing}": talk(Pose(facing), (0,)),
                  f"walk_{facing}": walk(facing, 8, 0.33)}
    wag = Cycle([Pose(emotion="happy", breath=breath) for breath in (0, 0.7, 1.4, 0.7)], 16)
    low, up = Pose(action="stoop", effort=1), Pose(action="bark", effort=0.4)
    found |= moods(sitting="sit") | {action: reach(action) for action in ("give", "stoop", "stretch")}
    found |= {"dig": act("dig", 14, *(0.25, 0.5, 0.75, 1) * 4), "reach": reach("give"), "wag": wag, "idle_happy": wag,
              "bark": act("bark", 12, 0.4, 1, 0.4, 0.4, 1, 1, 0.4, 0),
              "sniff": act("sniff", 8, 0.1, 1, 0.5, 1, 0.5, 1, 0.1, 0),
              "toss": Cycle([low, low, up, Pose(action="bark", effort=1), up], 10, touch=3),
              "jump": Cycle([Pose(action="crouch", effort=1)] * 2 + [Pose(action="leap", effort=1)] * 5
                            + [Pose(action="crouch", effort=1)], 10, touch=2),
              "run": repeat("run", 16, 6), "crawl": repeat("crawl", 8, 4)}
    sit = Pose(action="sit", effort=1)
    found = with_fidgets(found, scratch=Cycle([sit] * 3 + repeat("scratch", 12, 2, 6).poses + [sit] * 5, 12),
                         yawn=act("yawn", 6, 0.5, 1, 1, 1, 1, 1, 0.5))
    return found | {"yawn_down": Cycle([Pose("down", blink=True, mouth=shape) for shape in (1, 2, 2, 2, 2, 1)], 6)}


PARCEL = Character(draw, cycles(), (23, -60, 86), TEAL)
