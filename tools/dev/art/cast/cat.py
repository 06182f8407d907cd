"""Draws the tearoom's cat, asleep on the windowsill. The origin is on the sill, and her tail hangs below it."""
import math

from colours import CREAM, GOLD, INK, LEAF, ORANGE, RED, ROSE, WINE, edge, mix, shade
from rig import Character, Cycle, Pose, act
from shapes import flat, inside, line, oval, patch, put, solid, tube

FUR, STRIPE, BIB = mix(ORANGE, GOLD, 0.25), mix(ORANGE, WINE, 0.4), mix(CREAM, GOLD, 0.12)
EAR = solid("M-7 3Q-7-8-2-14Q6-8 8 2Z", FUR, flat("M-3.5 1Q-4-5-1.5-9Q3-5 4 1Z", ROSE), depth=0)


def eye(x: float, opened: float) -> str:
    if not opened:
        return line(f"M{x - 4} -1q4 4 8 0", INK, 1.7)
    lid = 1 - 4 * opened
    ball = f"M{x - 4.5} {lid}H{x + 4.5}Q{x + 4.5} 3.5 {x} 3.5T{x - 4.5} {lid}Z"
    return (patch(ball, mix(LEAF, GOLD, 0.5)) + inside(ball, flat(oval(x + 1, 0, 1.2, 4), INK))
            + line(f"M{x - 5} {lid}h10", INK, 1.8))


def head(pose: Pose) -> str:
    yawn, peek = pose.doing("yawn"), pose.doing("peek")
    skull = "M-17-4Q-16-15 0-15Q16-15 17-4L21 1L18 2L20 7L15 8Q9 14 0 14Q-9 14-15 8L-20 7L-18 2L-21 1Z"
    markings = line("M0-15v7M-6-14l1 5M6-14l-1 5M-19-1l5 1M19-1l-5 1", STRIPE, 2.2) + flat(oval(0, 10, 10, 7), BIB)
    jaws = oval(0, 8 + 3 * yawn, 5, 1 + 5 * yawn)
    mouth = (patch(jaws, mix(WINE, INK, 0.3), flat(oval(0, 16, 4, 4), mix(ROSE, RED, 0.3)),
                   flat("M-4 4l1.5 5l1.5-5ZM1 4l1.5 5l1.5-5Z", CREAM)) if yawn
             else line("M-5 8q3 2.5 5-1q2 3.5 5 1", edge(FUR), 1.2))
    whiskers = line("M-10 6l-15-1M-10 8l-14 4M10 6l15-1M10 8l14 4", CREAM, 0.9)
    return (put(-11, -12, EAR, turn=-16 - 20 * yawn)
            + put(11, -12, EAR, turn=16 + 20 * yawn + 35 * pose.doing("twitch"), flip=True)
            + solid(skull, FUR, markings, depth=2) + eye(-7.5, 0) + eye(7.5, peek) + mouth
            + patch("M-2.2 3h4.4L0 5.5Z", mix(ROSE, RED, 0.2)) + whiskers)


def draw(pose: Pose) -> str:
    swish, rise = math.sin(2 * math.pi * pose.phase), 1.2 - 1.2 * math.cos(2 * math.pi * pose.phase)
    hang = f"M33-9Q45-6 {42 + swish:.1f} 10Q{39 + 3 * swish:.1f} 26 {43 + 9 * swish:.1f} {33 - 3 * abs(swish):.1f}"
    tail = tube(hang, FUR, 7) + line(hang, STRIPE, 6.6, dashes=".1 10")
    stripes = line("M-2-36q4 7 1 14M9-37q5 8 2 16M20-35q5 6 3 12", STRIPE, 3.4)
    back = solid(f"M-26 1Q-30-22-10{-26 - rise:.1f}Q14{-36 - rise:.1f} 30{-25 - rise / 2:.1f}Q43-15 37-3Q35 2 26 2Z",
                 FUR, stripes, line("M30-16Q16-21 12-9Q11-3 15 0", shade(shade(FUR)), 1.4), depth=4)
    paws = (solid(oval(12, -1, 8, 3.6), BIB, depth=0) + tube("M-9-5Q-13 2-12 11", FUR, 7)
            + solid(oval(-12, 13, 4.6, 4.2), BIB, line("M-13.5 14v3M-10.5 14v3", ORANGE, 0.8), depth=0)
            + solid(oval(-33, -2, 8, 3.8), BIB, depth=0))
    lift = 5 * pose.doing("yawn") + 2 * pose.doing("peek")
    return tail + back + paws + put(-23, -16 - lift, head(pose), turn=-9 + 2 * lift)


CAT = Character(draw, {"idle": Cycle([Pose(phase=n / 10) for n in range(10)], 3.5),
                       "twitch": act("twitch", 10, 1, 0, 1, 0), "peek": act("peek", 5, 0.4, *[1] * 6, 0.4),
                       "yawn": act("yawn", 5, 0.4, 1, 1, 1, 1, 0.4)}, (-23, -16, 60), ROSE)
