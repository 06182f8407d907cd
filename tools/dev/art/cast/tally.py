"""Draws Mr Tally, who puts up the plaques."""
from colours import (BLUE, BROWN, CREAM, GOLD, INK, MAUVE, PEACH, PLUM, ROSE, SAND, SKY, STONE, TAN, WINE, light, mix,
                     shade)
from face import Face, cheek, ear, eyes, mouth, nose
from rig import (HAND, MITTEN, POINTING, Character, Cycle, Pose, act, arm, bent, between, idle, joint, moods, reach,
                 repeat, shadow, talk, walk, with_fidgets)
from shapes import box, dot, flat, line, oval, patch, put, solid, tilt, tube

SKIN, HAIR = mix(PEACH, CREAM, 0.25), mix(BROWN, INK, 0.2)
FACE = Face(SKIN, HAIR, eye=5.4, gap=10.5, lids=0.05, frown=-12, smile=5, brow="M-6-1Q0-7 6-3Q0-4.5-6-1Z")
QUILL = solid("M0 0Q-9-16-2-42Q9-26 5-17L2-16L4-12Z", CREAM, line("M0 0Q-1-20-2-36", STONE, 1), depth=2)
LEDGER = solid(box(-17, -3, 36, 7, 1), WINE, depth=0) + patch("M-15-3Q-7-9 1-4Q9-9 17-3Z", CREAM)
HAMMER = put(0, 7, tube("M-6 0H24", TAN, 3), solid(box(19, -8, 9, 17, 2), STONE, depth=2))
# His far elbow and wrist, and the tilt of his head, in each action or mood.
REACHES = {"give": ((32, -142), (58, -140)), "read": ((28, -138), (46, -156)), "peer": ((38, -166), (36, -194)),
           "cross": ((30, -140), (42, -166)), "surprised": ((32, -146), (44, -172))}
NODS = {"read": 9, "write": 11, "peer": 4, "sad": 11, "happy": -4, "surprised": -6}


def head(pose: Pose) -> str:
    quill = "" if pose.action == "write" else put(-19, 2, QUILL, turn=-28 + 4 * pose.breath + 5 * pose.swing(0.2))
    hair = solid("M-21 2Q-28-28-2-32Q8-40 20-36Q15-35 15-31Q23-28 22-17Q12-26 4-25Q-4-18-14-18Q-14-6-17 3Z", HAIR,
                 line("M-17-22Q-10-28 0-28", light(HAIR), 1.5), depth=2)
    spectacles = "".join(dot(x, -2, r, SKY, 0.2) + line(oval(x, -2, r), mix(GOLD, BROWN, 0.6), 2)
                         for x, r in ((-3.5, 9.2), (17.5, 8.4))) + line("M-13-3L-20-2M6-3h3", BROWN, 1.5)
    skull = "M-20-10Q-20-30 2-30Q23-30 23-8Q25 10 20 21Q15 33 5 32Q-19 28-20-10Z"
    return (solid(skull, SKIN, cheek(-7, 13, 6, 0.22), depth=3) + hair + quill + ear(-20, 4, SKIN)
            + put(7, -2, eyes(FACE, pose)) + spectacles + put(7, 21, mouth(FACE, pose, 7.5))
            + nose("M8 2Q20 7 32 9Q28 16 9 14", SKIN))


def leg(pose: Pose, hip_y: float, lag: float, rest: float) -> str:
    hip = (rest * 0.8, hip_y)
    ankle = (rest if pose.stride is None else 30 * pose.swing(lag), -9 - 22 * pose.lift(lag))
    shoe = solid("M-5-4H5Q10 1 22 4Q24 8 20 8H-6Z", PLUM, flat("M-6-5H6L9 3H-6Z", CREAM), depth=0)
    return (tube(bent(hip, joint(hip, ankle, 48), ankle), mix(MAUVE, PLUM, 0.4), 9.5)
            + put(*ankle, shoe, turn=-14 * pose.swing(lag) + 35 * pose.lift(lag)))


def draw(pose: Pose) -> str:
    sink = 5 * pose.swing() ** 2
    tails = tilt(0 if pose.stride is None else 12 + 6 * pose.swing(0.2) ** 2, (-6, -112),
                 solid("M-16-118H8Q2-78-14-58L-16-72L-27-60Q-18-90-16-118Z", shade(BLUE)))
    waistcoat = (flat("M-1-178H16L19-102L9-96L0-103Z", SAND) + flat("M-1-178H16L8-150Z", CREAM)
                 + "".join(dot(9, y, 1.5, BROWN) for y in (-140, -130, -120, -110)) + line("M9-120q5 7 9-1", GOLD))
    coat = solid("M-6-174Q-18-171-17-156L-15-102Q2-96 17-102Q21-136 18-156Q18-171 9-174Z", BLUE, waistcoat,
                 patch("M-2-175L-10-162L-5-159L-7-154L3-134Z", light(BLUE)))
    bow = patch("M7-168L-2-173V-162ZM7-168L16-173V-162Z", GOLD) + patch(oval(7, -168, 2.2), GOLD)
    rest = (23 + 12 * pose.swing(), -122)
    if pose.action == "hammer":
        wrist = between((44, -184), (54, -176), pose.effort)
        far = arm((12, -162), (40, -154), wrist, BLUE, 9.5, SKIN, CREAM,
                  holding=put(0, 7, put(0, -7, HAMMER), turn=80 + 35 * pose.effort))
        near = arm((-11, -162), (-28, -136), (-12, -118), BLUE, 10, SKIN, CREAM)
    elif pose.action == "write":
        far = arm((12, -162), (22, -136), (40, -140), BLUE, 9.5, SKIN, CREAM) + put(46, -146, LEDGER, turn=-18)
        x, y = pose.circling((26, -152), (4, 2))
        near = put(x + 14, y + 2, QUILL, turn=8, size=0.7) + arm((-11, -162), (-2, -136), (x, y), BLUE, 10, SKIN, CREAM)
    else:
        elbow, wrist = REACHES.get(pose.action or pose.emotion, ((30, -140), (44, -162)))
        share = pose.effort if pose.action else 1 if pose.emotion in REACHES else pose.gesture
        far = arm((12, -162), between((16 + 6 * pose.swing(), -140), elbow, share), between(rest, wrist, share), BLUE,
                  9.5, SKIN, CREAM, POINTING if pose.gesture or pose.emotion == "cross" else MITTEN, HAND)
        near = arm((-11, -162), (-22 - 8 * pose.swing(), -132), (-6 - 9 * pose.swing(), -124), BLUE, 10, SKIN, CREAM,
                   holding=put(0, 0, HAMMER, turn=8))
    body = (tails + far + tube("M3-186V-172", SKIN, 9) + coat + bow + near
            + put(5, -207, head(pose), turn=(0, 2, -5, -1)[pose.mouth] + NODS.get(pose.action or pose.emotion, 0)))
    return (shadow(30) + leg(pose, -104 + sink, 0.5, 7) + leg(pose, -104 + sink, 0, -7)
            + put(0, sink - 1.2 * pose.breath, body))


CYCLES = with_fidgets({"idle": idle(), "talk": talk(), "walk": walk("right", 8, 0.4), "give": reach("give"),
                       "hammer": act("hammer", 10, *(1, 0.05) * 3, 0.05), "write": repeat("write", 9, 3, 4)}
                      | moods(showing="give", reading="read"),
                      note=repeat("write", 9, 3, 6), peer=Cycle([Pose(action="peer", effort=1)], 1))
TALLY = Character(draw, CYCLES, (4, -204, 108), ROSE)
