"""Draws Maud Garrity, the lighthouse keeper."""
from colours import BROWN, CREAM, GOLD, INK, MAUVE, NAVY, ORANGE, PEACH, PINE, RED, SKY, STONE, TAN, edge, light, mix
from face import Face, cheek, ear, eyes, mouth, nose
from rig import POINTING, Character, Pose, arm, between, shadow, standing
from shapes import box, flat, line, oval, patch, put, solid, tube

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
    return (pencil + bun + solid(skull, SKIN, cheek(-7, 11, 6, 0.45 if pose.emotion else 0.2), wrinkles, depth=3)
            + hair + ear(-21, 5, SKIN, 4.5) + put(7, -1, eyes(FACE, pose))
            + nose("M9-1Q18 5 26 11Q20 15 11 13", SKIN) + put(9, 20, mouth(FACE, pose, 6.5)))


def draw(pose: Pose) -> str:
    toggles = "".join(tube(f"M5 {y}h8", BROWN, 1.8) for y in (-86, -70, -54))
    oilskin = solid("M-9-138Q-22-135-21-120L-19-96L-30-38Q0-30 31-38L20-96L22-120Q22-135 9-138Z", GOLD,
                    line("M7-134L10-32", edge(GOLD), 1.3), toggles, line("M-15-84L-22-46", CREAM, 2.5, 0.6),
                    patch("M-17-72L-2-71L-3-56L-19-57Z", mix(GOLD, ORANGE, 0.4)), depth=7)
    collar = (solid(box(-8, -146, 19, 14, 4), NAVY, depth=2)
              + solid("M-12-143L5-129L-7-122L-21-134ZM14-143L7-129L17-124L23-135Z", light(GOLD), depth=0))
    if pose.gesture:
        far = arm((17, -126), (30, -103), between((30, -122), (41, -126), pose.gesture), GOLD, 11, SKIN, light(GOLD),
                  POINTING)
    else:
        far = arm((17, -126), (33, -98), (-8, -109), GOLD, 11, SKIN, light(GOLD))
    near = arm((-16, -126), (-30, -96), (12, -102), GOLD, 12, SKIN, light(GOLD))
    legs = tube("M9-40V-22M-8-40V-22", NAVY, 8) + put(9, -1, BOOT) + put(-8, 1, BOOT)
    nod = (-4, -2, -7, -4)[pose.mouth] + 9 * bool(pose.emotion)
    return shadow(33) + legs + put(0, -pose.breath, oilskin, collar, far, near, put(2, -165, head(pose), turn=nod))


MAUD = Character(draw, standing("happy"), (0, -168, 114), PINE)
