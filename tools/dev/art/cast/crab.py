"""Draws the crab on the rock in the cove."""
from colours import CREAM, INK, ORANGE, PEACH, RED, edge, mix, shade
from rig import Character, Cycle, Pose, act
from shapes import dot, flat, line, oval, patch, put, solid, tilt, tube

SHELL = mix(ORANGE, RED, 0.4)


def claw(gape: float) -> str:
    return (tilt(-gape, (-1, -3), solid("M-1-2Q-8-6-4-14Q-2-9 1-7Z", SHELL, depth=0))
            + solid("M-3 1Q-5-5 0-7Q1-11-1-16Q9-12 7-3Q5 4-3 1Z", SHELL, dot(3, -5, 1.2, PEACH), depth=1.5))


def half(pose: Pose, side: int) -> str:
    """Three legs, a claw and an eye. One claw is much the larger."""
    legs = ""
    for n in range(3):
        up = 3 * ((n + (side > 0) + round(pose.effort * 4)) % 2) if pose.action == "sidestep" else 0
        legs += tube(f"M8 {-11 + n}Q{24 - 4 * n} {-15 + 3 * n - up} {23 - 5 * n} {-1 - up}", shade(SHELL), 1.8)
    snap = pose.doing("snap") * (side < 0)
    y = -21 - 1.2 * pose.breath - 5 * (snap > 0)
    arm = (tube(f"M11-14Q19-13 20 {y}", SHELL, 2.4)
           + put(20, y, claw(10 + 28 * snap), turn=12, size=1.05 if side < 0 else 0.7))
    eye = (line("M3-27h5", INK, 1.6) if pose.blink else dot(5.5 - 0.9 * side, -26.6, 1.9))
    return put(0, 0, legs, arm, tube("M4-18L5.5-25", SHELL, 1.4), patch(oval(5.5, -27, 3.6), CREAM), eye, flip=side < 0)


def draw(pose: Pose) -> str:
    shell = solid("M-15-13Q-13-22 0-22Q13-22 15-13Q12-5 0-5Q-12-5-15-13Z", SHELL, flat(oval(0, -3, 11, 4.5), PEACH),
                  dot(-8, -17, 1.1, PEACH), dot(-4, -19, 0.8, PEACH), line("M-4-11q4-3 8 0", edge(SHELL), 1.3), depth=2)
    return put(12 * pose.doing("sidestep"), 0, flat(oval(1, -1, 19, 3), INK, 0.2), half(pose, -1), half(pose, 1), shell)


IDLE = [Pose(breath=n // 4 % 2, blink=n == 17) for n in range(24)]
CRAB = Character(draw, {"idle": Cycle(IDLE, 6), "snap": act("snap", 9, *(1, 0.01) * 3),
                        "sidestep": act("sidestep", 10, 0.25, 0.5, 0.75, *[1] * 9, 0.75, 0.5, 0.25)},
                 (0, -16, 60), PEACH)
