"""Draws Maud Garrity, the lighthouse keeper."""
from colours import BROWN, CREAM, GOLD, INK, MAUVE, NAVY, ORANGE, PEACH, PINE, RED, SKY, STONE, TAN, edge, light, mix
from face import Face, cheek, ear, eyes, mouth, nose
from rig import (EMOTIONS, HAND, MITTEN, POINTING, Character, Cycle, Pose, act, arm, between, grip, idle, in_a_chair,
                 moods, reach, shadow, talk, walk, with_fidgets)
from shapes import Point, box, flat, line, oval, patch, put, solid, tilt, tube

SKIN, HAIR = mix(PEACH, TAN, 0.18), mix(STONE, mix(SKY, CREAM, 0.5), 0.5)
FACE = Face(SKIN, mix(HAIR, INK, 0.3), eye=5.4, gap=10, lids=0.3, frown=10, smile=-1, lashes=True)
BOOT = solid("M-6-26H6V-11Q19-9 19 0H-7Z", PINE, flat(box(-8, -3, 30, 4), INK), depth=2)


def head(pose: Pose) -> str:
    comb = mix(HAIR, MAUVE, 0.5)
    pencil = tube("M-31-27L9-45", RED, 2.6) + patch("M9-47L16-48L11-43Z", CREAM)
    bun = solid(oval(-11, -33, 14, 12), HAIR, line("M-21-33q6-10 17-6M-15-29q4-6 13-4", comb, 1.2))
    hair = solid("M-24 6Q-33-26-2-29Q22-30 25-13Q16-21 8-21Q0-12-15-10Q-16 0-19 6Z", HAIR,
                 line("M5-24Q-8-17-23-15M-2-26Q-14-24-21-20", comb, 1.2), depth=2)
    wrinkles = line("M-11 2l-3 1M-10 5l-3 3M0 14q-3 3-2 7", mix(SKIN, BROWN, 0.5), 1.1)
    skull = "M-22-8Q-22-26 2-26Q25-26 25-6Q27 8 22 17Q20 30 10 30Q-20 24-22-8Z"
    blush = cheek(-7, 11, 6, 0.45 if pose.emotion == "happy" else 0.2)
    return (pencil + bun + solid(skull, SKIN, blush, wrinkles, depth=3)
            + hair + ear(-21, 5, SKIN, 4.5) + put(7, -1, eyes(FACE, pose))
            + nose("M9-1Q18 5 26 11Q20 15 11 13", SKIN) + put(9, 20, mouth(FACE, pose, 6.5)))


def oilskin(sat: float) -> str:
    """As she sits, its skirt swings forward over her knees."""
    toggles = "".join(tube(f"M{5 + n * n * 5 * sat} {-86 + n * (16 - 4 * sat)}h8", BROWN, 1.8) for n in range(3))
    skirt = (f"L{-30 + 4 * sat} {-38 - 20 * sat}Q{-22 * sat} {-30 - 16 * sat} {31 + 19 * sat} {-38 - 9 * sat}"
             f"Q{28 + 30 * sat} {-54 - 24 * sat} {24 - 2 * sat} {-76 - 4 * sat}")
    pocket = put(0, -9 * sat, patch("M-17-72L-2-71L-3-56L-19-57Z", mix(GOLD, ORANGE, 0.4)))
    return solid(f"M-9-138Q-22-135-21-120L-19-96{skirt}L20-96L22-120Q22-135 9-138Z", GOLD,
                 line(f"M7-134L9-80Q{9 + 34 * sat} {-60 - 10 * sat} {10 + 28 * sat} -32", edge(GOLD), 1.3), toggles,
                 line("M-15-84L-22-46", CREAM, 2.5, 0.6), pocket, depth=7)


def arms(pose: Pose) -> str:
    """They are folded unless she needs them."""
    def sleeve(shoulder: float, elbow: Point, wrist: Point, holding: str = "", hand: str = MITTEN) -> str:
        return arm((shoulder, -126), elbow, wrist, GOLD, 11.5, SKIN, light(GOLD), hand, holding)

    near = sleeve(-16, (-30, -96), (12, -102))
    if pose.action == "give":
        return sleeve(17, (33, -104), between((30, -104), (56, -116), pose.effort), HAND) + near
    if pose.action == "read":
        return sleeve(17, (30, -100), (44, -116), HAND) + sleeve(-16, (-12, -98), (16, -108))
    if pose.action == "watch":
        return sleeve(17, (40, -104), (26, -120), HAND) + near
    if pose.emotion in ("sad", "surprised"):
        lowered = between((27, -82), (42, -94), pose.seated)
        return sleeve(17, (27, -102), lowered, HAND) + sleeve(-16, (-24, -98), (-2, -116))
    if pose.gesture or pose.emotion == "cross":
        return sleeve(17, (30, -103), between((30, -122), (41, -126), pose.gesture or 1), HAND, POINTING) + near
    return sleeve(17, (33, -98), (-8, -109)) + grip("hand", 34, -104) + near


def draw(pose: Pose) -> str:
    sat = pose.seated
    collar = (solid(box(-8, -146, 19, 14, 4), NAVY, depth=2)
              + solid("M-12-143L5-129L-7-122L-21-134ZM14-143L7-129L17-124L23-135Z", light(GOLD), depth=0))
    legs = ""
    for x, y, lag in ((9, -1, 0.5), (-8, 1, 0)):
        foot = (x * (1 - 0.3 * sat) + 27 * sat + 13 * pose.swing(lag), y - 7 * pose.lift(lag))
        legs += tube(f"M{x * (1 - 0.3 * sat) + 27 * sat} -44L{foot[0]:.1f} -22", NAVY, 8)
        legs += put(*foot, BOOT, turn=-12 * pose.swing(lag) - 14 * pose.doing("tap") * (x < 0))
    nod = (-4, -2, -7, -4)[pose.mouth] + (9 if pose.emotion == "happy" else 0)
    nod += 13 * (pose.emotion == "sad" or pose.action in ("read", "watch"))
    body = oilskin(sat) + collar + arms(pose) + put(2, -165, head(pose), turn=nod)
    return shadow(33) + legs + put(-8 * sat, 12 * sat - pose.breath + 2 * pose.swing() ** 2,
                                   tilt(40 * sat * (1 - sat), (0, -60), body))


CYCLES = with_fidgets({"idle": idle(), "talk": talk(), "walk": walk("right", 6, 0.6), "give": reach("give")}
                      | moods(showing="give", reading="read"),
                      tap=act("tap", 6, *(1, 0) * 4), watch=Cycle([Pose(action="watch")], 0.7))
MAUD = Character(draw, CYCLES, (0, -168, 114), PINE)
MAUD_SEATED = in_a_chair(MAUD, *EMOTIONS, "reading")
