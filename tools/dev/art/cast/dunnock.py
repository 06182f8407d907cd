"""Draws Mrs Dunnock, who runs the tearoom."""
from colours import CREAM, GOLD, MINT, ORANGE, PEACH, PLUM, RED, ROSE, SAND, TEAL, WINE, light, mix, shade
from face import Face, cheek, eyes, mouth, nose
from rig import HAND, Character, Cycle, Pose, act, arm, between, idle, moods, reach, shadow, talk, with_fidgets
from shapes import Point, dot, line, oval, patch, put, scallop, solid, tube

SKIN, DRESS = mix(PEACH, CREAM, 0.15), mix(ROSE, WINE, 0.22)
FACE = Face(SKIN, mix(ORANGE, WINE, 0.4), eye=5.4, gap=11, frown=-8, smile=6, lashes=True, lips=WINE,
            brow="M-6 1Q0-4 6 0Q0-2-6 1Z")
FROCK = "M-14-124Q-36-120-35-96Q-35-86-33-80Q-52-56-47-22Q0-10 48-22Q53-56 35-80Q44-102 32-116Q26-123 14-124Z"
SPOTS = "".join(dot(x + y % 28 / 2, y, 1.8, CREAM, 0.7) for x in range(-56, 56, 14) for y in range(-126, -10, 14))


def beehive() -> str:
    swirl = line("M-27-22Q0-22 22-38M-24-38Q-2-38 16-52M-17-52Q-4-52 6-60", mix(ORANGE, WINE, 0.35), 1.5)
    return (solid("M-29 8Q-38-8-30-22Q-32-40-22-48Q-18-65-2-64Q16-64 20-48Q31-40 28-24Q36-8 28 8Q0 24-29 8Z", ORANGE,
                  swirl, line("M-24-30Q-23-42-15-46", GOLD, 2.5), depth=6))


def head(pose: Pose) -> str:
    flush = 0.55 if pose.emotion in ("cross", "happy") else 0.33
    fringe = solid("M-27 4Q-34-26 0-27Q28-28 29-10Q18-14 12-21Q0-12-17-12Q-18-2-23 5Z", ORANGE, depth=2)
    skull = "M-24-6Q-24-24 2-24Q27-24 28-6Q36 12 24 22Q14 29 2 28Q-30 26-24-6Z"
    band = tube("M-29-20Q-4-36 26-26", TEAL, 3.5) + put(-22, -27, patch("M0 0L-9-7V6ZM0 0L8-8L10 4Z", TEAL), turn=-20)
    return (beehive() + solid(skull, SKIN, cheek(-11, 12, 7.5, flush), cheek(26, 11, 6, flush), depth=3) + fringe + band
            + patch(oval(-25, 12, 3), CREAM) + put(7, 1, eyes(FACE, pose))
            + nose("M10 5Q18 6 17 10Q14 14 9 12", SKIN, 0.25) + put(8, 18.5, mouth(FACE, pose, 7)))


def puffed_arm(side: int, elbow: Point, wrist: Point) -> str:
    return (arm((side * 30, -108), elbow, wrist, SKIN, 12, SKIN, "", holding=HAND if side > 0 else "")
            + solid(oval(side * 30, -109, 12, 11), DRESS, SPOTS, depth=3))


def from_behind(pose: Pose) -> str:
    bow = (tube("M-34-80Q0-74 35-80M-16-122L12-80M16-122L-12-80", CREAM, 4)
           + solid("M0-78L-13-46L-5-48ZM0-78L15-48L6-49ZM0-78Q-24-98-23-78Q-22-64 0-78Q24-98 23-78Q22-64 0-78Z", CREAM,
                   depth=2) + patch(oval(0, -78, 4), SAND))
    return (puffed_arm(-1, (-46, -88), (-26, -88)) + puffed_arm(1, (50, -108), (46, -132 - 5 * pose.breath))
            + solid(FROCK, DRESS, SPOTS, depth=9) + bow + tube("M0-130v6", SKIN, 18)
            + put(0, -142, beehive(), tube("M-30-20Q0-12 29-22", TEAL, 3.5), turn=3 * pose.breath))


def from_side(pose: Pose) -> str:
    frill = scallop([(-18, -78), (32, -78), (38, -62), (41, -48), (38, -35), (26, -29), (12, -27), (-2, -28),
                     (-15, -32), (-23, -44), (-22, -60)], 0.75)
    apron = (solid(frill, CREAM, line("M-4-60h24v10q-12 10-24 0Z", shade(SAND), 1.4), depth=5)
             + solid("M-10-108Q8-104 26-108L30-79H-14Z", CREAM, depth=3) + tube("M-33-81Q4-75 35-81", CREAM, 4)
             + patch("M8-88Q-2-95 3-99Q7-100 8-96Q10-100 14-99Q18-95 8-88Z", RED))
    pearls = "".join(patch(oval(5 + 5 * n, -110 - n * n * 0.8, 2.2), light(CREAM)) for n in range(-3, 4))
    elbow, wrist = (47.0, -86.0), between((42, -80), (60, -108), pose.gesture)
    near, nod = puffed_arm(-1, (-42, -80), (-14, -84)), (0, 2, -3, 0)[pose.mouth] - 5
    if pose.action == "give":
        elbow, wrist = between(elbow, (48, -102), pose.effort), between(wrist, (68, -120), pose.effort)
    elif pose.action == "pat":
        elbow, wrist = (54, -122), (42 + 3 * pose.effort, -146)
    elif pose.emotion == "cross":
        elbow, near, nod = (55, -92), puffed_arm(-1, (-57, -92), (-40, -80)), nod + 8
    elif pose.emotion == "surprised":
        elbow, wrist, near = (50, -96), (54, -120), puffed_arm(-1, (-36, -84), (-12, -102))
    elif pose.emotion == "sad":
        near, nod = puffed_arm(-1, (-36, -84), (-12, -102)), nod + 13
    return (puffed_arm(1, elbow, wrist) + solid(FROCK, DRESS, SPOTS, depth=9) + apron + pearls + near
            + put(3, -142, head(pose), turn=nod))


def draw(pose: Pose) -> str:
    shoe = tube("M0-22V-8", SKIN, 9) + solid("M-6-9Q0-5 5-9Q15-6 15 0H-6Z", PLUM, depth=0)
    body = from_behind(pose) if pose.facing == "up" else from_side(pose)
    return shadow(45) + put(12, -1, shoe) + put(-11, 0, shoe, flip=pose.facing == "up") + put(0, -pose.breath, body)


CYCLES = with_fidgets({"idle": idle(), "idle_up": idle(Pose("up")), "talk": talk(), "give": reach("give")}
                      | moods(showing="give"),
                      pat=act("pat", 5, *(1, 0.1) * 3), glance=Cycle([Pose(action="glance")], 0.8))
# Her back stays turned whatever her mood.
CYCLES |= {f"idle_{emotion}_up": CYCLES["idle_up"] for emotion in ("cross", "happy")}
DUNNOCK = Character(draw, CYCLES, (3, -153, 122), MINT)
