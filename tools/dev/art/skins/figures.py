"""Draws Isa, the owl and the things, for the skins that are not pixel art."""
from colours import BROWN, CREAM, GOLD, INK, LEAF, MAUVE, ORANGE, PEACH, PINE, PLUM, RED, SAND, TAN, light, mix, shade
from face import Face, cheek, eyes, mouth
from rig import Pose, shadow
from shapes import box, dot, flat, line, oval, patch, put, solid, sparkle, tube

HAIR = mix(BROWN, INK, 0.35)
FACE = Face(PEACH, HAIR, eye=6, gap=11, lids=0.05, frown=-6, smile=5, brow="M-6-1Q0-5 6-2Q0-3-6-1Z")


def isa(pose: Pose) -> str:
    """She is 240 high, with her feet at the origin."""
    legs = [tube(f"M{hip} -70L{hip + 24 * pose.swing(lag):.1f} {-12 - 12 * pose.lift(lag):.1f}", PLUM, 11)
            + put(hip + 24 * pose.swing(lag), -10 - 12 * pose.lift(lag),
                  solid("M-7-12H7V-2Q18 0 18 7H-7Z", BROWN, depth=2)) for hip, lag in ((9, 0.5), (-9, 0))]
    cloak = solid("M-18-166Q-40-130-46-62Q0-44 44-64Q38-130 20-166Z", RED,
                  flat("M5-160L-6-50H26Z", CREAM), line("M-22-130Q-28-100-28-62", shade(RED), 2))
    bag = line("M-18-160L26-96", BROWN, 5) + solid(box(14, -104, 30, 26, 6), TAN, line("M14-94H44", BROWN), depth=2)
    hood = solid("M-36-186Q-46-222-30-238Q-10-236 6-236Q42-230 40-190Q38-160 2-158Q-32-160-36-186Z", RED)
    fringe = patch("M-23-186Q-28-222 6-224Q36-222 33-190Q26-198 22-208Q8-200-10-206Q-14-192-23-186Z", HAIR)
    head = (flat(oval(5, -194, 31, 32), HAIR)
            + patch(oval(6, -191, 26, 27), PEACH, cheek(-9, -180, 6, 0.35), cheek(25, -180, 5, 0.35))
            + put(8, -191, eyes(FACE, pose)) + put(9, -175, mouth(FACE, pose, 6)) + fringe)
    return shadow(36) + "".join(legs) + cloak + bag + hood + head + patch(oval(5, -158, 5), GOLD)


def owl(pose: Pose) -> str:
    """It is 130 high, with its feet at the origin."""
    marks = [put(x + row % 2 * 7, -52 + 11 * row, line("M-4 0Q0 6 4 0", TAN, 1.8))
             for row in range(4) for x in (-18, -4, 10)]
    body = solid("M-36-126Q-22-118-14-114Q0-118 14-114Q22-118 36-126Q42-104 38-84Q52-20 20-6H-20Q-52-20-38-84"
                 "Q-42-104-36-126Z", MAUVE, flat(oval(0, -34, 27, 32), SAND), *marks)
    wings = [put(0, 0, solid("M36-72Q56-44 36-8Q22-36 36-72Z", shade(MAUVE), depth=2), flip=flip)
             for flip in (False, True)]
    face = flat(oval(-16, -87, 20), CREAM) + flat(oval(16, -87, 20), CREAM)
    for x in (-16, 16):
        open_eye = patch(oval(x, -87, 11), GOLD) + dot(x - 1, -87, 6.5) + dot(x + 2, -90, 2.2, CREAM)
        face += line(f"M{x - 10} -87q10 7 20 0", INK, 2) if pose.blink else open_eye
    monocle = line(oval(16, -87, 15), ORANGE, 2) + line("M30-82Q38-62 24-58", ORANGE, 1.2)
    beak = patch(f"M-5-74H5L0 {-66 + 4 * pose.mouth}Z", PLUM) + patch("M-6-79Q0-85 6-79L0-66Z", ORANGE)
    toes = [tube(f"M{x}-8v5", GOLD, 3.5) for x in (-18, -12, -6, 6, 12, 18)]
    return "".join([body, *wings, face, monocle, beak, patch("M0-58L-13-64V-51ZM0-58L13-64V-51Z", PINE), *toes])


def pot() -> str:
    """It is 110 high, and stands on the origin."""
    stems = [line(f"M0-50Q{x / 3} -70 {x} {y}", PINE, 3) + solid(oval(x, y, 10), CREAM, dot(x, y, 4, GOLD), depth=1)
             for x, y in ((-24, -84), (2, -96), (25, -80))]
    return ("".join(stems) + solid("M-28-46H28L20-3H-20Z", ORANGE) + solid(box(-33, -56, 66, 13, 3), ORANGE, depth=2))


# Each of these fits in a square of 64 round the origin.
ITEMS = {
    "pear": line("M0-20Q0-26 4-29", BROWN, 3) + patch("M3-24Q14-32 20-22Q10-18 3-24Z", LEAF)
    + solid("M0-21Q9-21 10-6Q22 6 18 18Q14 28 0 28Q-14 28-18 18Q-22 6-10-6Q-9-21 0-21Z", mix(GOLD, LEAF, 0.2)),
    "key": put(0, 0, tube("M0-8V27M0 24H10M0 15H8", GOLD, 5), tube(oval(0, -18, 10), GOLD, 5), turn=-40),
    "letter": put(0, 0, solid(box(-27, -18, 54, 36, 3), CREAM, line("M-27-18L0 4L27-18", TAN, 2), depth=2),
                  patch(oval(0, 3, 6), RED), turn=-10),
}
SIGNS = {
    "sun": "".join(put(0, 0, patch("M-5-19L0-30L5-19Z", ORANGE), turn=turn) for turn in range(0, 360, 45))
    + solid(oval(0, 0, 16), GOLD, depth=2),
    "moon": solid("M8-26A26 26 0 1 0 24 12A22 22 0 0 1 8-26Z", light(SAND), depth=2),
    "star": sparkle(0, 0, 32, INK) + sparkle(0, 0, 26, GOLD) + sparkle(0, 0, 12, CREAM),
}
