"""Draws Parcel the terrier, a player character."""
from dataclasses import replace

from colours import BROWN, CREAM, GOLD, INK, RED, ROSE, SAND, TAN, TEAL, WINE, edge, mix, shade
from face import Face, eyes
from rig import Character, Cycle, Pose, act, bent, idle, joint, shadow, sideways, talk, walk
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
TONGUE = patch("M-3 0H3V6Q0 10-3 6Z", mix(ROSE, RED, 0.35))


def head(pose: Pose) -> str:
    flap = 9 * pose.swing(0.2) + 5 * pose.breath - 4 * pose.mouth
    ears = put(-11, -12, PRICKED_EAR, turn=-16 + flap / 2), put(12, -16, FOLDED_EAR, turn=20 + flap / 2)
    skull = "M-18-4Q-18-18-3-19L-2-23L2-19L6-22L6-18Q18-16 18-3L22 5L18 6L19 11Q0 22-18 12L-23 11L-19 6L-24 4Z"
    if pose.facing == "up":
        return put(0, 0, put(-11, -12, solid(EAR, SPOT), turn=-16), ears[1],
                   solid(skull, COAT, flat(oval(-17, -10, 12, 12), SPOT), line("M-20 11Q0 19 20 10", RED, 2.5)),
                   flip=True)
    gape = (0, 3.5, 8, 5.5)[pose.mouth]
    if pose.facing == "down":
        gaze, nose_at = 0, (0, 5)
        jaw = solid(oval(0, 14 + gape / 2, 7, 4 + gape / 2), COAT, flat(oval(0, 12, 5, 2 + gape), WINE), depth=0)
        tongue = put(0, 12 + gape / 2, TONGUE) if gape or pose.stride is not None else ""
        muzzle = solid("M0 1Q11 1 14 14L10 13L9 17Q3 16 0 12Q-3 16-9 17L-10 13L-14 14Q-11 1 0 1Z", CREAM, depth=0)
    else:
        gaze, nose_at = 1, (27, 3)
        jaw = tilt(gape * 3.5, (2, 10), solid("M0 8H24Q25 15 19 17L17 20L14 17L10 19L8 17Q1 16 0 8Z", COAT,
                                              flat("M3 4H24V12Q12 15 3 10Z", WINE), depth=0))
        tongue = put(14, 11 + gape / 2, TONGUE, turn=-25 * bool(gape)) if gape or pose.stride is not None else ""
        snout = "M10 0Q20-1 28 1Q33 8 28 14L25 12L23 16L19 13L15 15Q6 14 1 8"
        muzzle = flat(snout + "Q3 2 10 0", CREAM) + line(snout, edge(COAT)) + line("M-1 9l3-3", edge(COAT), 1.3)
    return ("".join(ears) + solid(skull, COAT, flat(oval(-9 + 3 * gaze, -6, 10, 13), SPOT), depth=2) + jaw + tongue
            + put(4 * gaze, -4, eyes(FACE, pose, gaze)) + muzzle + put(*nose_at, NOSE))


def tail(x: float, y: float, wag: float) -> str:
    return put(x, y, solid("M-3 4Q-12-6-10-14L-8-12Q-8-22-1-27Q-2-18 1-14L3-16Q2-6 6 1Z", SPOT,
                           flat(oval(-4, -25, 9, 8), CREAM), depth=1.5), turn=wag)


def leg(hip: Point, foot: Point, colour: str, toes: float = 2.5) -> str:
    paw = solid(oval(foot[0] + toes, foot[1], 6.5, 3.8), colour, line(f"M{foot[0] + toes + 1} {foot[1] + 1}v3", TAN, 1),
                depth=0)
    return tube(bent(hip, joint(hip, foot, -10.5), foot), colour, 8) + paw


def from_side(pose: Pose) -> str:
    low = max(bool(pose.action == "dig"), bool(pose.action == "sniff"))
    bark = pose.doing("bark")
    pitch, hop = 13 * low - 9 * bark, -2.5 * pose.swing(0.25) ** 2 - 2 * bark
    legs = []
    for x, lag, colour in ((-17, 0, shade(COAT)), (19, 0.5, shade(COAT)), (-25, 0.5, COAT), (10, 0, COAT)):
        foot = (x + 11 * pose.swing(lag), -4 - 7 * pose.lift(lag))
        if pose.action == "dig" and x > 0:
            scrape = Pose(stride=pose.effort)
            foot = (x + 4 + 12 * scrape.swing(lag), -4 - 8 * scrape.lift(lag))
        legs.append(leg((x, -24 + hop + (x + 22) * pitch / 60), foot, colour))
    wag = 36 * pose.breath - 22 + 14 * pose.swing() + 26 * pose.effort + 6 * pose.mouth
    trunk = solid("M-33-32Q-31-44-16-43Q0-41 10-48L26-40Q29-30 24-24L24-20L19-20Q10-14 0-18L-3-15L-6-19L-10-17L-13-20"
                  "Q-33-14-33-32Z", COAT, flat("M-36-46H-14Q-12-36-21-31Q-30-29-36-33Z", SPOT),
                  put(-5, -31, STAMP, turn=-12))
    collar = tube("M5-45Q12-34 26-37", RED, 1.2) + put(19, -36, LABEL, turn=-8 + 16 * pose.swing(0.2) - pitch)
    nod = low * (8 + 9 * pose.effort) - 20 * bark - 2 * pose.mouth
    face = head(replace(pose, mouth=2) if bark == 1 else replace(pose, blink=True) if pose.action == "sniff" else pose)
    body = tail(-28, -39, wag) + trunk + collar + put(18 + 4 * low, -55 + 11 * low, face, turn=nod)
    earth = "".join(dot(-22 - 34 * along, -6 - 60 * along + 38 * along ** 2 - 3 * (n % 3), 3.5 - n % 2, BROWN)
                    for n in range(6) for along in [(n / 6 + pose.effort / 3) % 1]) if pose.action == "dig" else ""
    return shadow(36) + earth + "".join(legs) + put(0, hop, tilt(pitch, (-22, -26), body))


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
    found = sideways(dig=act("dig", 14, *(0.25, 0.5, 0.75, 1) * 4),
                     bark=act("bark", 12, 0.4, 1, 0.4, 0.4, 1, 1, 0.4, 0),
                     sniff=act("sniff", 8, 0.1, 1, 0.5, 1, 0.5, 1, 0.1, 0))
    for facing in ("down", "up", "right"):
        found |= {f"idle_{facing}": idle(Pose(facing), (0, 0.5, 1, 0.5)), f"talk_{facing}": talk(Pose(facing), (0,)),
                  f"walk_{facing}": walk(facing, 8, 0.33)}
    return found


PARCEL = Character(draw, cycles(), (23, -60, 86), TEAL)
