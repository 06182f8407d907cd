"""Draws the Mayor, who is a goat."""
from dataclasses import replace
from functools import partial

from colours import BLUE, CREAM, GOLD, INK, LEAF, MAUVE, PLUM, ROSE, SAND, STONE, TAN, WINE, edge, mix, shade
from face import Face, eyes
from rig import Character, Pose, act, bent, grip, idle, joint, moods, reach, shadow, talk, walk, with_fidgets
from shapes import box, flat, line, oval, patch, put, solid, through, tilt, tube

COAT = mix(CREAM, STONE, 0.35)
FACE = Face(COAT, STONE, eye=5.2, gap=7.5, lids=0.5, frown=-12, brow="M-5 1Q0-2.5 5 0Q0 0-5 1Z")
EARS = {"happy": 15, "cross": 25, "sad": -45, "surprised": 45}
NODS = {"happy": -7, "cross": 20, "sad": 24, "surprised": -6}
MEDAL = solid(oval(0, 0, 7), GOLD, depth=2) + patch(oval(0, 0, 3.2), BLUE)


def links(outline: str) -> str:
    return (line(outline, edge(GOLD), 3.5) + line(outline, edge(GOLD), 7.5, dashes=".1 6.4")
            + line(outline, GOLD, 5, dashes=".1 6.4") + put(-0.7, -0.7, line(outline, CREAM, 1.6, dashes=".1 6.4")))


def head(pose: Pose) -> str:
    horn = solid("M-4 2Q-8-14-22-12Q-10-26 1-13Q4-8 5 0Z", mix(TAN, SAND, 0.4),
                 line("M-6-6l9-3M-9-10l5-7M-14-12l1-7", TAN, 1.2), depth=0)
    ear = solid("M0-3Q-14-7-23 5Q-9 11 1 4Z", COAT, flat("M-3 0Q-12-2-18 4Q-9 6-3 2Z", ROSE), depth=0)
    hat = (solid("M-7 0L-9-18Q0-21 9-18L7 0Z", mix(PLUM, INK, 0.4), flat(box(-9, -7, 18, 4), WINE), depth=2)
           + tube("M-12-1Q0 2 12-1", PLUM, 2))
    beard = solid("M11 19Q8 30 13 40L15 35L18 38Q23 28 22 19Z", CREAM, line("M16 26v7", STONE, 1), depth=2)
    jaw = beard + solid("M2 12H27Q28 22 19 23Q6 23 2 12Z", COAT, flat("M6 10H28V17Q16 20 6 14Z", WINE), depth=0)
    gape = (0, 10, 24, 16)[pose.mouth]
    skull = "M-14-4Q-14-17 1-17Q14-17 17-4Q22 1 30 4Q36 9 31 16Q18 20 6 15Q-13 16-14-4Z"
    return (put(10, -10, horn, flip=True, size=0.85) + put(13, -5, ear, flip=True, size=0.7) + put(-7, -11, horn)
            + put(2.2 * pose.breath, 1.5 * pose.breath, tilt(gape, (2, 12), jaw)) + patch(box(22, 16, 6, 4.5, 1), CREAM)
            + solid(skull, COAT, flat(oval(31, 8, 8, 7), ROSE, 0.8), line("M26 7l3 2.5M7 15q-2-1-2-4", edge(COAT)),
                    depth=2)
            + put(-11, -3, ear, turn=-8 * pose.breath + 8 * pose.swing(0.2) + EARS.get(pose.emotion, 0))
            + put(4, -3, eyes(FACE, pose))
            + put(1, -17 - 5 * (pose.emotion == "surprised"), hat, turn=5) + grip("mouth", 31, 23))


def leg(pose: Pose, x: float, lag: float, colour: str) -> str:
    hip, foot = (x, -42), (x + 12 * pose.swing(lag), -6 - 8 * pose.lift(lag))
    knee = joint(hip, foot, 18.3 if x > 0 else -18.8)
    return (tube(bent(hip, knee, foot), colour, 7) + line(through(hip, (knee[0], knee[1] - 6)), colour, 7)
            + put(*foot, solid("M-4-1H4L6.5 6H-4.5Z", PLUM, depth=0)))


def draw(pose: Pose, chained: bool) -> str:
    bite = pose.doing("bite")
    legs = "".join(leg(pose, x, lag, colour) for x, lag, colour in
                   ((-27, 0, shade(COAT)), (23, 0.5, shade(COAT)), (-38, 0.5, COAT), (12, 0, COAT)))
    tail = put(-46, -60, solid("M3 6Q-10 2-10-14L-6-11L-4-15Q0-6 7-3Z", COAT, depth=2),
               turn=14 * pose.breath + 12 * pose.swing())
    trunk = solid("M-50-52Q-49-69-28-68Q-8-64 6-69Q14-76 15-92L37-86Q37-72 39-60Q39-48 32-42L31-36L26-39Q18-30 8-32"
                  "L3-27L-1-31L-8-26L-12-30L-19-27L-22-32Q-50-28-50-52Z", COAT,
                  flat("M-36-72Q-38-52-22-52Q-14-46-6-54Q2-58 0-72Z", mix(STONE, MAUVE, 0.25)),
                  line("M-40-44l2 5M-14-42l1 5M-7-43l1 5M26-54l-1 6", STONE, 1.3), depth=6)
    chain = links("M9-73Q14-54 32-52Q39-56 38-68") + put(32, -45, MEDAL) if chained else ""
    face = head(replace(pose, mouth=2 if bite < 1 else 0, blink=bite == 1) if bite
                else replace(pose, blink=True) if pose.action == "preen" else pose)
    give, proud = pose.doing("give"), pose.doing("preen")
    nod = -9 - 2 * pose.mouth + 22 * bite + 3 * pose.swing(0.1) ** 2 + 8 * give - 16 * proud + NODS.get(pose.emotion, 0)
    return shadow(48) + legs + put(0, 1.5 * pose.swing() ** 2, tail, trunk, chain,
                                   put(28 + 8 * (bite + give), -91 + 4 * bite, face, turn=nod))


CYCLES = with_fidgets({"idle": idle(breaths=(0, 0.5, 1, 1, 0.5)), "talk": talk(gestures=(0,)),
                       "walk": walk("right", 8, 0.7), "give": reach("give"),
                       "bite": act("bite", 8, 0.3, 0.7, 1, 1, 0.3, 1, 0, touch=2)} | moods(),
                      preen=act("preen", 5, 0.5, 1, 1, 1, 1, 1, 0.5))
MAYOR = Character(partial(draw, chained=False), CYCLES, (32, -93, 96), LEAF)
MAYOR_CHAIN = replace(MAYOR, draw=partial(draw, chained=True))
