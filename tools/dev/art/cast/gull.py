"""Draws Big Susan, the herring gull."""
from dataclasses import replace
from functools import partial

from colours import BLUE, CREAM, GOLD, INK, ORANGE, RED, ROSE, SAND, SKY, STONE, TAN, WINE, mix, shade
from rig import Character, Pose, act, grip, idle, moods, reach, talk, with_fidgets
from shapes import box, dot, flat, inside, line, oval, patch, put, solid, tilt, tube

GREY, LEGS = mix(SKY, STONE, 0.6), mix(ROSE, ORANGE, 0.4)
LEANS = {"cross": 10, "sad": 14, "surprised": -10}
BROWS = {"happy": "M-4-10Q2-13 8-10", "cross": "M-5-12L9-4", "sad": "M-5-7L8-11", "surprised": "M-4-12Q2-15 8-12"}
ENVELOPE = (solid(box(-15, -10, 30, 20, 1), mix(CREAM, SAND, 0.4), depth=0) + flat(box(6, -7, 6, 7), RED)
            + line("M-10 0h12M-10 4h9", TAN, 1.3))


def head(pose: Pose, letter: bool) -> str:
    gape = (0, 12, 30, 20)[pose.mouth] * (0.4 if letter else 1)
    lower = tilt(gape, (10, 3), solid("M9 2H31Q30 9 24 8L9 8Z", GOLD, dot(25, 6.5, 2.4, RED), depth=0))
    upper = tilt(-gape / 3, (10, 2), solid("M10-4Q26-6 33-1Q36 3 34 7L31 3H8Z", GOLD, line("M17-1h4", TAN, 1), depth=0))
    ball = oval(2, -4, 4.8)
    wide = pose.emotion == "surprised"
    eye = patch(ball, mix(CREAM, GOLD, 0.4)) + inside(ball, dot(3.5, -3.2, 1.5 if wide else 2.3),
                                                      "" if wide else flat("M-4-9L8-5V-12H-4Z", CREAM))
    if pose.blink or pose.emotion == "happy":
        eye = line("M-3-3Q2 0 7-3" if pose.blink else "M-3-2Q2-7 7-2", INK, 2)
    return (flat("M9 0L20 3L10 8Z", WINE) + lower + (put(32, 13, ENVELOPE, turn=14) if letter else "") + upper + eye
            + line(BROWS.get(pose.emotion, "M-5-10L9-5.5"), INK, 2.6) + line("M-5 0l-2 5M-8 1l4 2", ROSE, 1.1)
            + grip("mouth", 32, 11))


def wing(beat: float, colour: str) -> str:
    """`beat` is 1 at the top of the stroke and -1 at the bottom."""
    outline = (f"M12 0Q16 {-24 * beat} 2 {-34 * beat}L-26 {-50 * beat}L-20 {-37 * beat}L-25 {-35 * beat}"
               f"L-18 {-25 * beat}L-22 {-21 * beat}L-15 {-13 * beat}L-16 0Z")
    return solid(outline, colour, flat(oval(-24, -48 * beat, 17, 15 * abs(beat)), INK), depth=2)


def flying(pose: Pose, letter: bool) -> str:
    body = solid("M-40-44L-20-44Q0-52 14-50Q22-60 33-54Q42-48 37-38Q26-20 0-22Q-18-24-38-36Z", CREAM)
    return put(-6, -2 + 3 * pose.effort, put(8, -44, wing(pose.effort * 0.85, shade(GREY))),
               tube("M-10-26l-13 4M-6-24l-13 5", LEGS, 2), body, put(27, -45, head(pose, letter), size=0.9),
               put(-2, -40, wing(pose.effort * 0.8, GREY)))


def draw(pose: Pose, letter: bool) -> str:
    if pose.action == "fly":
        return flying(pose, letter)
    legs = "".join(tube(f"M{x}-18V-3", LEGS, 2.4) + patch(f"M{x - 2}-4L{x + 11}-1L{x + 7} 1L{x + 4} 0L{x - 3} 1Z", LEGS)
                   for x in (6, -6))
    body = solid("M-42-34L-20-38Q-6-42-5-56Q-6-66-1-70L-5-75L2-73L2-78L8-73Q23-73 23-58Q22-52 25-44Q31-16 2-14"
                 "Q-18-13-28-24L-40-27Z", CREAM, depth=5)
    folded = solid("M8-40Q-2-48-16-42L-47-37L-38-33L-42-30Q-20-18-2-24Q10-29 8-40Z", GREY,
                   flat("M-50-44H-29L-26-20H-50Z", INK), dot(-33, -35, 1.5, CREAM), dot(-34, -29, 1.2, CREAM),
                   line("M-20-33q8 4 14-1M-12-38q6 3 11-1", shade(GREY), 1.3), depth=3)
    return flat(oval(1, 0, 17, 3), INK, 0.22) + legs + tilt(
        2 * pose.breath - 2 * pose.mouth + 24 * pose.doing("give") + LEANS.get(pose.emotion, 0), (0, -18), body,
        tilt(12 * pose.gesture + 34 * pose.doing("ruffle") + 22 * (pose.emotion == "cross"), (6, -38), folded),
        put(10, -59, head(pose, letter)))


CYCLES = with_fidgets({"idle": idle(), "talk": talk(), "fly": act("fly", 12, 1, 0.55, -0.35, -0.9, -0.55, 0.35),
                       "give": reach("give")} | moods(), ruffle=act("ruffle", 12, *(0.4, 1) * 3, 0.4))
GULL = Character(partial(draw, letter=False), CYCLES, (17, -54, 82), BLUE)
GULL_LETTER = replace(GULL, draw=partial(draw, letter=True))
