"""Draws the echo cave, at a dog's scale."""
from canvas import Painter, Scene, sway
from nature import boulder, glints, rock, speckle, vignette
from palette import CREAM, GOLD, INK, MAUVE, MINT, NAVY, PEACH, PLUM, ROSE, SAND, SKY, TEAL, light, mix, shade
from things import plaque, shadow


def spike(p: Painter, x: float, y: float, w: float, h: float, colour: str) -> None:
    """Hangs if h is positive, and stands if not."""
    with p.inside(p.path(f"M{x - w} {y}q{w * 0.6} {h * 0.25} {w * 0.66} {h * 0.55}q{w * 0.2} {h * 0.45} {w * 0.34} "
                         f"{h * 0.45}t{w * 0.34} {-h * 0.5}q{w * 0.1} {-h * 0.3} {w * 0.66} {-h * 0.5}Z", colour)):
        p.line(f"M{x + w * 0.8} {y}L{x + 4} {y + h}", TEAL, w * 0.4, 0.25)
        for part in (0.2, 0.4, 0.62):
            p.line(f"M{x - w} {y + h * part}q{w} 12 {2 * w} 0", INK, 3, 0.2)


def toadstools(p: Painter, x: float, y: float) -> None:
    p.glow(x, y - 20, 90, 70, ROSE, 0.35)
    for u, h, r in ((-20, 22, 11), (0, 42, 18), (22, 16, 9)):
        p.line(f"M{x + u * 0.6} {y}Q{x + u} {y - h / 2} {x + u} {y - h}", SAND, r / 3)
        p.path(f"M{x + u - r} {y - h}q{r} {-r * 1.7} {2 * r} 0Z", light(ROSE, 0.2))
        p.dot(x + u - r / 4, y - h - r / 2.4, r / 7, CREAM)


def grotto(p: Painter) -> None:
    p.rect(0, 0, 1280, 720, mix(NAVY, TEAL, 0.45))
    p.glow(880, 400, 460, 340, MINT, 0.7)
    for depth, colour in enumerate((mix(TEAL, MINT, 0.15), mix(TEAL, NAVY, 0.5))):
        for x in range(620 + depth * 40, 1280, 96):
            spike(p, x + p.rand(-30, 30), 0, p.rand(44, 90), p.rand(170, 400) - depth * 90, colour)
            spike(p, x + p.rand(0, 70), 500, p.rand(30, 70), -p.rand(60, 220) + depth * 40, colour)
    wall = mix(NAVY, MAUVE, 0.45)
    rock(p, [-10, -10, 780, -10, 730, 110, 690, 190, 716, 330, 680, 420, 720, 520, -10, 520], wall, 40)
    rock(p, [1290, -10, 1120, -10, 1170, 160, 1150, 300, 1190, 400, 1160, 520, 1290, 520], shade(wall), 10)
    p.line("M776 0L730 110L690 190L716 330L680 420L716 510", MINT, 5, 0.4)
    for i in range(8):  # the hollow winds inwards, ring by ring
        with p.at(500 + i * 4, 330 + i * 5, 1 - i * 0.115, i * 19):
            p.poly([-150, -40, -112, -122, -20, -158, 84, -130, 150, -50, 140, 66, 60, 142, -50, 148, -132, 70],
                   mix(mix(wall, SKY, 0.3), INK, min(1, i / 6.5)))
            p.line("M-150 -40L-112 -122L-20 -158L84 -130", SKY, 4, 0.45 - i * 0.05)
    floor = "M0 500Q300 478 640 500T1280 490V720H0Z"
    with p.inside(p.path(floor, p.ramp(mix(NAVY, MAUVE, 0.6), mix(NAVY, PLUM), INK))):
        speckle(p, 0, 480, 1280, 240, MAUVE, 12)
    p.poly([44, 512, 60, 400, 104, 346, 124, 270, 146, 340, 196, 386, 214, 504], shade(wall, 0.8))
    with p.inside(p.poly([68, 510, 80, 408, 126, 350, 180, 398, 194, 504], p.ramp(PEACH, CREAM))):
        p.rect(60, 430, 140, 40, mix(TEAL, SKY, 0.6))
        p.rect(60, 466, 140, 50, SAND)
    p.glow(130, 440, 190, 190, GOLD, 0.35)
    p.path("M68 510L194 504L520 620L170 650Z", p.ramp(GOLD + "80", GOLD + "00"))
    p.glow(930, 520, 400, 170, MINT, 0.6)
    p.blob([680, 516, 800, 478, 1080, 478, 1200, 520, 1060, 546, 1090, 582, 860, 580, 830, 544], shade(TEAL, 0.5))
    p.blob([704, 514, 810, 484, 1070, 484, 1176, 518, 1040, 540, 1070, 572, 872, 570, 842, 536],
           p.ramp(TEAL, MINT, light(MINT, 0.4)))
    p.glow(940, 526, 170, 34, CREAM, 0.8)
    for x, y, r in ((716, 516, 30), (1170, 540, 40), (1090, 562, 20), (822, 558, 16), (250, 512, 28), (640, 512, 20)):
        boulder(p, x, y, r, wall)
    for x, y in ((672, 508), (1215, 530), (292, 506)):
        toadstools(p, x, y)
    with p.at(285, 285, turn=-8):
        p.line("M0 52C-90 -6 -40 -62 0 -24C40 -62 90 -6 14 44", CREAM, 2.5, 0.7)
        p.text(0, 8, "O + M", 19, light(MAUVE, 0.7))
    for _ in range(90):
        spot = p.rand(640, 1200), p.rand(20, 460)
        p.glow(*spot, 9, 9, MINT, 0.6)
        p.dot(*spot, p.rand(0.7, 1.8), CREAM)
    vignette(p, 1280, "c0")


def draw() -> Scene:
    scene = Scene()
    grotto(scene.layer("back"))
    p = scene.layer("near_roof")
    for x in range(0, 1300, 56):
        spike(p, x + p.rand(-20, 20), -4, p.rand(50, 90), p.rand(20, 90) + abs(x - 640) ** 2 / 3600, INK)
    for name, x in (("near_left", 30), ("near_right", 1190)):
        p = scene.layer(name)
        for u, h in ((0, 170), (64, 110), (-60, 90)):
            spike(p, x + u, 724, 56, -h, INK)
    p = scene.layer("conch")
    with p.at(385, 536):
        shadow(p, 0, 0, 30)
        p.path("M-42 -14l20 -12l2 -10l10 3l6 -12l10 8Q34 -36 42 -4Q0 10 -42 -14Z", p.ramp(CREAM, PEACH))
        p.oval(17, -13, 18, 10, ROSE)
        p.oval(19, -12, 10, 5, shade(ROSE, 0.5))
        p.line("M-22 -25q-4 8 0 17M-9 -32q-6 14 -1 28", ROSE, 2)
    plaque(scene.layer("plaque"), 310, 420, 24)
    for p, time in scene.loop("glimmers", 8, 6):
        glints(p, time, 850, 502, 190, 36)
        for _ in range(12):
            age = (time + p.rand(0, 1)) % 1
            p.dot(p.rand(820, 1060) + 5 * sway(age), 510 - age * 40 - p.rand(0, 50), 2.6, CREAM, 1 - abs(2 * age - 1))
    for p, time in scene.loop("rings", 6, 6):
        for i in range(3):
            age = (i + time) / 3
            p.ring(526, 364, 12 + 80 * age, GOLD, 4, 1 - age)
    return scene
