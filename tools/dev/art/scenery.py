"""Draws the scenery of the title and ending pictures. Like the rooms, it has no outlines."""
import random
from collections.abc import Callable
from functools import partial

from colours import BLUE, BROWN, CREAM, GOLD, INK, LEAF, MAUVE, MINT, NAVY, PINE, PLUM, RED, ROSE, SAND, SKY, STONE, TAN
from colours import TEAL, WINE, mix, shade
from shapes import box, dot, flat, glow, inside, line, oval, put, sparkle

Light = Callable[[str], str]  # what a colour looks like at this hour and distance
EVENING: Light = partial(mix, other=ROSE, share=0.16)
NIGHT: Light = partial(mix, other=mix(NAVY, PLUM, 0.3), share=0.68)
MOONLIT: Light = partial(mix, other=mix(BLUE, PLUM, 0.55), share=0.28)


def gradient(top: float, bottom: float, *colours: str) -> str:
    name = "w" + "".join(colour[1:] for colour in colours)
    stops = "".join(f'<stop offset="{n / (len(colours) - 1)}" stop-color="{colour}"/>'
                    for n, colour in enumerate(colours))
    return (f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>'
            + flat(box(0, top, 1280, bottom - top), f"url(#{name})"))


def dimmed(drawing: str, share: float = 0.1) -> str:
    """Puts characters in the night, by mixing every colour of theirs with navy."""
    matrix = " ".join(f"{(1 - share) * (row == 0)} {(1 - share) * (row == 1)} {(1 - share) * (row == 2)} 0 "
                      f"{share * int(NAVY[1 + 2 * row:3 + 2 * row], 16) / 255:.3f}" for row in range(3))
    return (f'<filter id="dim{share}" color-interpolation-filters="sRGB"><feColorMatrix values="{matrix} 0 0 0 1 0"/>'
            f'</filter><g filter="url(#dim{share})">{drawing}</g>')


def cloud(x: float, y: float, size: float, colour: str, underside: str) -> str:
    outline = "M-130 0Q-120-16-92-14Q-84-44-48-34Q-30-70 10-56Q36-52 42-30Q76-42 88-16Q124-18 140 0Z"
    return put(x, y, inside(outline, flat(outline, underside), put(5, -9, flat(outline, colour))), size=size)


def stars(bottom: float) -> str:
    rng = random.Random(4)
    return "".join(sparkle(x, y, rng.uniform(4, 8), CREAM) if n % 9 == 0
                   else dot(x, y, 1.3, CREAM, rng.uniform(0.3, 0.9))
                   for n in range(130) for x, y in [(rng.uniform(0, 1280), rng.uniform(0, bottom))])


def ripples(left: float, right: float, top: float, bottom: float, count: int, colour: str, opacity: float) -> str:
    rng = random.Random(count)
    return "".join(line(f"M{rng.uniform(left, right):.0f} {top + (bottom - top) * near:.0f}"
                        f"h{rng.uniform(12, 50) * (0.6 + near):.0f}", colour, 1.8 + 2 * near, opacity)
                   for near in [rng.random() ** 1.5 for _ in range(count)])


def house(wall: str, roof: str, tall: float, lit: Light, window: str) -> str:
    panes = "".join(flat(box(x, y, 7, 10, 1), window) for x in (-14, 2) for y in range(int(-tall) + 7, -24, 18))
    return (flat(box(-22, -tall, 38, tall + 14), lit(wall))
            + flat(box(16, -tall, 14, tall + 14), lit(shade(shade(wall))))
            + flat(box(12, -tall - 29, 7, 18), lit(BROWN)) + flat(f"M-26 {-tall + 1}l17-22h32l11 22Z", lit(roof))
            + flat(f"M19 {-tall + 1}l4-22l11 22Z", lit(shade(roof))) + panes
            + flat("M-14 4v-15q5-7 10 0v15Z", lit(PLUM)) + dot(6, -11, 3.4, lit(BLUE)))


def lighthouse(lit: Light, shining: bool, keeper: str = "") -> str:
    """200 pixels from its foot, the origin, to its lamp. A keeper stands on the gallery."""
    tower = "M-34 6Q-24-80-21-170H21Q24-80 34 6Z"
    stripes = "".join(flat(f"M-40 {y}l80-14v30l-80 14Z", lit(mix(RED, WINE, 0.55))) for y in (-146, -86, -26))
    rail = "M-46-174v-14H46v14" + "".join(f"M{x}-188v14" for x in range(-35, 40, 10))
    return (inside(tower, flat(tower, lit(CREAM)), stripes, flat("M8-170Q9-80 14 6H40V-170Z", PLUM, 0.3),
                   flat(box(-30, -170, 60, 12), PLUM, 0.3))
            + "".join(flat(f"M-7 {y}v-9q4-7 8 0v9Z", GOLD if shining else lit(PLUM)) for y in (-40, -104))
            + flat(box(-17, -216, 34, 44), mix(MINT, CREAM, 0.6) if shining else lit(NAVY))
            + (glow(0, -200, 70, MINT, 0.75)
               + dot(0, -200, 11, CREAM) if shining else line("M-11-196l8-12", lit(SKY), 2))
            + line("M-17-216v44M17-216v44M-6-216v44M6-216v44", lit(PLUM), 1.3) + flat(box(-18, -184, 36, 12), lit(WINE))
            + flat("M-24-214Q-18-234 0-238Q18-234 24-214Z", lit(WINE)) + line("M0-238v-12", lit(PLUM), 2)
            + dot(0, -241, 3.5, lit(GOLD)) + keeper + flat("M-48-175H48v4L22-163H-22L-48-171Z", lit(PLUM))
            + line(rail, lit(PLUM), 1.2))


def beam(x: float, y: float, reach: float, drop: float) -> str:
    rays = "".join(f'<path d="M0-6L{abs(reach)} {drop - spread}v{2 * spread}L0 6Z" fill="url(#beam)"/>'
                   for share in (0.15, 0.1, 0.05) for spread in [abs(reach) * share])
    return (f'<linearGradient id="beam"><stop stop-color="{mix(MINT, CREAM, 0.6)}" stop-opacity=".75"/>'
            f'<stop offset="1" stop-color="{MINT}" stop-opacity=".06"/></linearGradient>'
            + put(x, y, rays, flip=reach < 0))


def bush(x: float, y: float, size: float, lit: Light) -> str:
    return put(x, y, *(dot(dx, dy, r, lit(PINE)) + dot(dx - 3, dy - 4, r * 0.65, lit(LEAF), 0.6)
                       for dx, dy, r in ((0, -14, 19), (-22, -4, 13), (22, -5, 14))),
               *(dot(dx, dy, 2.4, CREAM, 0.8) for dx, dy in ((-20, -8), (-4, -22), (8, -9), (24, -10))), size=size)


def village(lit: Light, window: str) -> str:
    rng = random.Random(8)
    walls, roofs = (CREAM, ROSE, SAND, SKY, GOLD, CREAM, MINT), (WINE, PLUM, TEAL, mix(RED, TAN, 0.5))
    plots = [(-20, -122), (-75, -100), (35, -98), (-130, -62), (-72, -52), (-12, -58), (48, -50), (-210, -14),
             (-156, -10), (-100, -8), (-42, -10), (16, -7), (76, -10)]
    return "".join(put(x, y, house(walls[n % 7], roofs[n % 4], rng.choice((30, 44, 48)), lit, window),
                       turn=rng.uniform(-6, 6), size=0.92) for n, (x, y) in enumerate(plots))


def island(lit: Light, window: str, tower: str) -> str:
    """Nether Mynd from the sea. The origin is on the waterline."""
    land = "M-310 6Q-260-16-210-52Q-110-150-20-152Q50-150 100-112Q150-150 250-140L268-96L262-70L290-40L312 6Z"
    cliff = "M96 8L116-56L134-70L140-108Q200-128 270-128L330 8Z"
    trees = "".join(dot(x, y, r, lit(PINE)) + dot(x - 4, y - 4, r * 0.7, lit(mix(PINE, LEAF, 0.5))) for x, y, r in
                    ((-176, -78, 19), (-200, -58, 15), (-122, -126, 18), (84, -122, 19), (102, -66, 17),
                     (-250, -20, 14),
                     (30, -152, 15)))
    return (put(196, -134, tower, size=0.8)
            + inside(land, flat(land, lit(LEAF)), flat("M20-160Q120-90 70 10H330V-160Z", lit(PINE), 0.45),
                     flat(cliff, lit(mix(STONE, TAN, 0.4))),
                     flat("M200-122L186-70L206-44L190 8H330V-130ZM146-90L134-30L152 8L156-50Z", lit(MAUVE)),
                     flat("M246-126L232-60L256-30L250 8H330V-130Z", lit(shade(MAUVE))),
                     line("M140-92l34-5M126-44l26-3M166-60l40-2M214-88l34 2M170-22l30 2M236-36l40 3", lit(PLUM), 2,
                          0.3),
                     flat("M120-112Q200-140 280-130V-116q-14 10-26-2q-16 14-30 0q-20 18-36 2q-14 18-28 6q-18 20-40 8Z",
                          lit(mix(LEAF, PINE, 0.45))))
            + trees + village(lit, window) + flat("M-290-4H116L122 9H-294Z", lit(STONE))
            + line("M-284 3H112", lit(MAUVE), 3, dashes="12 11") + flat("M300 9l14-26l14 8l10 18Z", lit(MAUVE))
            + line("M-320 10H350", lit(CREAM), 3, 0.8, "60 12 22 9"))


def ferry(lit: Light, crew: str = "") -> str:
    """The origin is on the waterline, and the bow is to the right."""
    hull = "M-150-44Q0-26 164-60Q152-16 118 4H-128Q-150-14-150-44Z"
    flags = "".join(put(-66 + 26 * n, -192 + 4.7 * n - 0.33 * n * n, flat("M0 0l15 3l-9 13Z", lit(colour)))
                    for n, colour in enumerate((GOLD, RED, CREAM, TEAL, GOLD, RED, CREAM, TEAL)))
    return (flat(oval(0, 7, 160, 9), INK, 0.25) + line("M-76-100V-196", lit(BROWN), 4)
            + line("M-76-194Q40-172 150-176M150-180V-56", lit(BROWN), 2) + flags
            + flat("M-130-100l-4-44h26l2 44Z", lit(GOLD)) + flat("M-134-144l-1-9h27v9Z", lit(INK))
            + flat(box(-134, -102, 84, 70), lit(CREAM)) + flat(box(-134, -102, 84, 9), lit(STONE))
            + line("".join(f"M{x}-92v58" for x in range(-125, -52, 11)), lit(STONE), 1)
            + flat(box(-142, -109, 102, 9, 4), lit(WINE)) + flat(box(-124, -88, 26, 24, 5), GOLD)
            + flat(box(-88, -88, 26, 24, 5), GOLD) + crew
            + inside(hull, flat(hull, lit(mix(TEAL, NAVY, 0.3))),
                     line("M-150-24Q0-8 160-38M-150-15Q0 0 160-24", lit(NAVY), 1.2, 0.6),
                     line("M-150-41Q0-23 164-57", lit(CREAM), 12),
                     flat("M-150-8Q0 0 160-12V9H-150Z", lit(WINE)))
            + line(oval(-84, -22, 11), lit(CREAM), 7) + line(oval(-84, -22, 11), lit(RED), 7, dashes="2 15.3")
            + flat("M-176 7Q-140-3-120 3T-60 3T10 3T80 2Q118-2 132-12Q130 0 160 6Q0 13-176 7Z",
                   lit(mix(CREAM, SKY, 0.4))))
