"""Draws the sluice's gearing in close-up, for game/screens/gearing.json, and the parts that the cove shares with it."""
import math

from buildings import boards, masonry
from canvas import Painter, Scene, sway
from nature import glints, tuft
from palette import (BROWN, CREAM, GOLD, INK, LEAF, MAUVE, MINT, NAVY, ORANGE, PEACH, PINE, PLUM, ROSE, SAND, SKY,
                     STONE, TAN, TEAL, light, mix, shade)

IRON, RUST, PINK = mix(NAVY, STONE, 0.45), mix(ORANGE, BROWN, 0.45), mix(ROSE, ORANGE, 0.35)
DRIVE, PEG, DRUM, AXLE = 170, 332, 494, 200  # each axle's x, and the y of all three


def teeth(count: int, root: float, tip: float, taper: float) -> list[float]:
    """A cog's outline round the origin, with a tooth pointing right."""
    points: list[float] = []
    for tooth in range(count):
        for part, r in ((-0.3, root), (-taper, tip), (taper, tip), (0.3, root)):
            angle = (tooth + part) / count * math.tau
            points += [r * math.cos(angle), r * math.sin(angle)]
    return points


def outline(points: list[float]) -> str:
    return "M" + " ".join(f"{value:.1f}" for value in points) + "Z"


def cog(p: Painter, colour: str) -> None:
    shape = p.path(outline(teeth(10, 92, 124, 0.11)), colour)
    p.line(shape, shade(colour, 0.5), 4)
    p.dot(0, 0, 78, shade(colour, 0.3))
    p.ring(0, 0, 80, light(colour, 0.3), 3)
    for turn in range(0, 360, 36):
        with p.at(0, 0, turn=turn):
            p.dot(60, 0, 10, INK, 0.6)
    p.dot(0, 0, 34, light(colour, 0.15))


def starfish(p: Painter, turn: float = 0) -> None:
    """Its face stays upright, whatever its arms are doing."""
    with p.at(0, 0, turn=turn):
        shape = outline(teeth(5, 29, 64, 0.04))
        p.line(shape, shade(PINK, 0.45), 13)
        p.line(shape, PINK, 8)
        p.path(shape, PINK)
        for arm in range(0, 360, 72):
            with p.at(0, 0, turn=arm):
                for r, size in ((32, 3.6), (44, 2.9), (55, 2.2)):
                    p.dot(r, 0, size, CREAM, 0.85)
    for x in (-9, 9):
        p.dot(x, -5, 6, CREAM)
        p.dot(x + 1, -4, 3, INK)
    p.line("M-6 9q6 4 12 0", shade(PINK, 0.8), 2.5)


def backboard(p: Painter) -> None:
    with p.inside("M0 0H800V440H0Z"):
        p.rect(0, 0, 800, 260, p.ramp(SKY, PEACH, light(GOLD, 0.4)))
        p.rect(0, 200, 800, 120, p.ramp(mix(SKY, PEACH, 0.35), TEAL))
        masonry(p, -10, 290, 820, 160, mix(STONE, MAUVE, 0.25), 38)
        p.rect(0, 340, 800, 100, p.ramp(PINE + "00", PINE + "c0"))
        for x in (70, 540):
            p.box(x, 20, 44, 430, shade(BROWN))
        p.box(34, 66, 616, 294, INK, 0.3)
        with p.inside(p.box(24, 54, 616, 294, BROWN)):
            boards(p, 20, 50, 630, 304, mix(BROWN, TAN, 0.3), 56)
            for _ in range(70):
                p.glow(p.rand(20, 640), p.rand(90, 380), 70, 46, p.pick(PINE, PINE, TEAL), 0.4)
            p.glow(PEG, AXLE, 130, 130, PINE, 0.9)
        for x in (42, 622):
            for y in (72, 330):
                p.dot(x, y, 7, IRON)
                p.dot(x - 2, y - 2, 2.5, CREAM, 0.6)
        for x in (DRIVE, DRUM):
            p.dot(x + 8, AXLE + 10, 104, INK, 0.3)
        for _ in range(26):
            barnacle = p.rand(40, 620), p.rand(326, 344)
            p.dot(*barnacle, p.rand(4, 7), light(STONE, 0.4))
            p.dot(*barnacle, 1.8, PLUM)
        p.rect(672, 300, 104, 140, INK)
        p.line("M666 440V24H782V440", BROWN, 15)
        p.line("M724 70V310", SAND, 6)
        p.dot(704, 66, 22, IRON)
        p.dot(704, 66, 6, GOLD)
        for x in (16, 640):
            tuft(p, x, 440, 90, mix(LEAF, PINE))


def draw() -> Scene:
    scene = Scene()
    backboard(scene.layer("back"))
    p = scene.layer("peg")
    with p.at(PEG, AXLE):  # the weed never grew behind the cog that is missing
        with p.blurred(1.6):
            p.path(outline(teeth(5, 32, 66, 0.08)), mix(BROWN, TAN, 0.85), 0.85)
        p.line("M0 0l7 10", INK, 20, 0.35)
        p.dot(0, 0, 11, IRON)
        p.dot(-3, -3, 3.5, CREAM, 0.7)
    p = scene.layer("rusty")
    with p.at(DRIVE, AXLE):
        cog(p, RUST)
        for _ in range(60):
            angle, r = p.rand(0, math.tau), p.rand(20, 86)
            p.dot(r * math.cos(angle), r * math.sin(angle), p.rand(2, 8), p.pick(ORANGE, BROWN, GOLD), 0.5)
        p.rect(-13, -13, 26, 26, INK)
    for p, time in scene.loop("drive", 4, 20):
        with p.at(DRIVE, AXLE, turn=36 * time):
            cog(p, mix(IRON, RUST, 0.35))
        p.blob([130, 170, 176, 150, 216, 180, 206, 226, 190, 268, 178, 236, 150, 246, 124, 214], light(GOLD, 0.45))
        p.line("M142 184q10 -16 28 -16", CREAM, 4)
        p.rect(DRIVE - 13, AXLE - 13, 26, 26, INK)
    for p, time in scene.loop("cog", 4, 20):
        with p.at(PEG, AXLE):
            starfish(p, -72 * time)
    for p, time in scene.loop("drum", 4, 20):
        with p.at(DRUM, AXLE, turn=18 + 36 * time):
            cog(p, IRON)
        p.dot(DRUM, AXLE, 44, TAN)
        for r in (41, 33, 25):
            p.ring(DRUM, AXLE, r, SAND, 6)
        p.dot(DRUM, AXLE, 12, GOLD)
        p.line(f"M{DRUM - 24} {AXLE - 34}L692 47", SAND, 6)
    for p, time in scene.loop("handle", 20, 10):
        with p.at(DRIVE, AXLE, turn=130 + 360 * time):
            p.line("M0 0H84", shade(STONE, 0.6), 22)
            p.line("M0 0H84", light(STONE, 0.3), 16)
            p.rect(-9, -9, 18, 18, IRON)
            p.dot(84, 0, 20, shade(ORANGE))
            p.dot(84, 0, 16, ORANGE)
    p = scene.layer("gate")
    boards(p, 674, 290, 100, 150, TAN, 25)
    p.line("M680 312h88M680 400h88", IRON, 9)
    for p, time in scene.loop("water", 6, 6):
        with p.inside("M0 380H800V440H0Z"):
            wave = f"M{-80 + 80 * time} 398" + "q20 -10 40 0t40 0" * 12
            p.path(wave + "V440H-80Z", p.ramp(mix(TEAL, MINT, 0.3), TEAL), 0.92)
            p.line(wave, CREAM, 3, 0.7 + 0.1 * sway(time))
            glints(p, time, 20, 408, 760, 24, MINT)
    return scene
