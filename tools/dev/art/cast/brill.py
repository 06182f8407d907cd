"""Draws Captain Osgood Brill, the ferryman."""
from dataclasses import replace

from colours import BROWN, CREAM, GOLD, INK, NAVY, PEACH, ROSE, SKY, STONE, TEAL, light, mix, shade
from face import Face, cheek, ear, eyes, mouth, nose
from rig import (HAND, Character, Cycle, Pose, act, arm, between, idle, in_a_chair, moods, reach, shadow, talk, walk,
                 with_fidgets)
from shapes import box, flat, line, oval, patch, put, scallop, solid, tilt, tube

SKIN = mix(PEACH, ROSE, 0.35)
FACE = Face(SKIN, CREAM, eye=4.8, gap=11.5, frown=4, brow="M-11 4L-9 0L-12-1Q-2-7 7-2Q9 2 6 3Q-2 1-11 4Z")
WELLINGTON = solid("M-13-42H13L11-16Q25-14 25-3V0H-13L-11-16Z", GOLD, flat(box(-15, -4, 42, 5), BROWN),
                   line("M-13-36H13", shade(GOLD), 2))
CAP = (solid("M-28-17L-35-29Q-28-43 0-44Q28-45 34-34L28-19Q0-24-28-17Z", NAVY,
             line("M-30-22Q0-29 30-24", GOLD, 2, dashes="3 3"))
       + solid("M-10-20Q14-26 30-21Q40-17 41-13Q16-13-10-20Z", mix(NAVY, INK, 0.6), depth=1)
       + line("M11-39v9M8-37h6M6-33q5 6 10 0", GOLD, 1.5))


def head(pose: Pose) -> str:
    beard = scallop([(-27, 2), (-12, 13), (10, 12), (31, 4), (39, 21), (39, 40), (30, 56), (14, 66), (-4, 62),
                     (-20, 51), (-30, 36), (-33, 18)], 0.7)
    strands = line("M-20 26q0 9 6 14M-6 42q1 8 7 12M24 40q0 7-5 12M9 46q0 5 2 8", mix(CREAM, STONE, 0.7))
    moustache = "M13 11Q0 8-6 17Q-10 21-15 19Q-8 31 6 25Q11 23 13 19Q17 25 24 25Q36 26 40 16Q35 18 32 14Q25 8 13 11Z"
    wisps = solid(scallop([(-30, -8), (-27, -20), (-18, -24), (-19, -12)]), CREAM, depth=0)
    crown = wisps + line("M0-29q-2-8 4-9", CREAM, 2) if pose.action == "cheer" else put(0, -6, tilt(-4, (0, -20), CAP))
    return (ear(-28, 0, SKIN, 6.5) + solid(oval(2, -2, 29, 28), SKIN, cheek(-9, 7, 8), cheek(27, 6, 6))
            + put(0, 2 * (pose.mouth == 2), solid(beard, CREAM, strands, depth=6))
            + (put(13, 27, mouth(FACE, pose, 8)) if pose.mouth or pose.emotion else "")
            + put(0, -min(pose.mouth, 2), solid(moustache, CREAM, depth=2))
            + crown + put(9, -4, eyes(FACE, pose))
            + nose("M12-1Q26-1 25 9Q23 16 14 15Q6 14 7 7", SKIN, 0.35) + flat(oval(14, 5, 3, 2), CREAM, 0.6))


def draw(pose: Pose) -> str:
    sad = pose.emotion == "sad"
    knit = "".join(line(f"M-56 {y}" + "l6 5l6-4.6" * 10, light(TEAL), 1.5, 0.8) for y in (-124, -106))
    ribs = "".join(line(f"M{x} -76v20", shade(shade(TEAL)), 1.2) for x in range(-42, 48, 6))
    darn = put(24, -90, patch(box(-7, -6, 14, 12, 2), SKY), line("M-3-8v4M3-8v4M-3 4v4M3 4v4", CREAM, 1.2), turn=-9)
    gansey = solid("M-20-170Q-46-162-49-126Q-54-92-42-66Q2-54 46-66Q60-96 50-128Q44-162 22-170Z", TEAL, knit,
                   line("M-54-112Q0-107 58-108", light(TEAL), 2.5, 0.8, ".1 6"), ribs,
                   line("M-48-78Q2-67 52-78", shade(shade(TEAL))), darn, depth=10)
    gesture = pose.gesture * (0.4 if sad else 1)
    elbow, wrist = between((54, -120), (52, -116), gesture), between((50, -92), (70, -126), gesture)
    if pose.action in ("give", "read"):
        elbow = between(elbow, (52, -122), pose.effort)
        wrist = between(wrist, (72, -124) if pose.action == "give" else (66, -140), pose.effort)
    cap = ""
    if pose.action == "cheer":
        elbow, wrist = (56, -160), pose.circling((58, -190), (8, 2))
        cap = put(wrist[0] + 4, wrist[1] + 2, CAP, turn=pose.circling((8, 0), (14, 0))[0], size=0.85)
    listening = pose.action == "listen"
    far = cap + arm((34, -148), elbow, wrist, shade(TEAL), 21, SKIN, shade(TEAL), holding="" if listening else HAND)
    elbow, wrist = (-58, -116), (-48, -88) if sad else (-35, -98)
    if listening:
        elbow, wrist = (-64, -132), (-46, -162)
    elif pose.action == "stroke":
        elbow, wrist = (-40, -112), (-12, -140 + 14 * pose.effort)
    near = arm((-35, -148), elbow, wrist, TEAL, 22, SKIN, light(TEAL), holding=HAND if listening else "")
    nod = ((0, 1, -2.5, 0)[pose.mouth] + 8 * (sad or pose.action == "read") - 7 * listening
           - 4 * (pose.emotion in ("happy", "surprised")))
    face = put(5, -184 + 5 * sad, head(replace(pose, emotion="sad") if listening else pose), turn=nod)
    body = far + gansey + (face + near if pose.action in ("listen", "stroke") else near + face)
    sat = pose.seated
    boots = "".join(put(x + 30 * sat + 13 * pose.swing(lag), y - 8 * pose.lift(lag), WELLINGTON,
                        turn=-10 * pose.swing(lag)) for x, y, lag in ((20, -1, 0.5), (-19, 1, 0)))
    if sat or pose.stride is not None:
        trousers = "".join(tube(f"M{x - 8 * sat} {-66 + 16 * sat}Q{x + 32 * sat} {-56} "
                                f"{x + 30 * sat + 13 * pose.swing(lag):.1f} -42", NAVY, 27)
                           for x, lag in ((20, 0.5), (-19, 0)))
    else:
        trousers = solid("M-41-72H44L35-38H7L2-50L-4-38H-33Z", NAVY)
    return shadow(50) + trousers + boots + put(-6 * sat, 14 * sat - 1.4 * pose.breath + 3 * pose.swing() ** 2, body)


CHEER = Cycle([Pose(emotion="happy", mouth=2, action="cheer", phase=n / 4, breath=n % 2) for n in range(4)], 7)
CYCLES = with_fidgets({"idle": idle(), "talk": talk(), "walk": walk("right", 6, 0.7), "give": reach("give"),
                       "cheer": CHEER} | moods(showing="give", reading="read", listening="listen"),
                      stroke=act("stroke", 4, 0.1, 1, 0.1, 1, 1), glance=Cycle([Pose(action="glance")], 0.8))
BRILL = Character(draw, CYCLES, (9, -176, 130), GOLD)
BRILL_SEATED = in_a_chair(BRILL, "happy", "sad", "reading")
