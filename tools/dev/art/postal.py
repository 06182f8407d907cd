"""Draws the postal skin. Most pictures are nine-slices, whose `slices` are in game/styles.json."""
from collections.abc import Iterator

import items
from cast import parcel
from colours import (BLUE, BROWN, CREAM, GOLD, INK, LEAF, MAUVE, MINT, NAVY, PLUM, RED, ROSE, SAND, SKY, TAN, TEAL,
                     WINE, edge, light, mix, shade)
from interface import stamp
from rig import Pose
from scenery import EVENING, lighthouse
from shapes import box, dot, flat, inside, line, oval, patch, put, solid, sparkle, through, tube

MANILA, LEATHER, CREASE = mix(SAND, CREAM, 0.35), mix(BROWN, WINE, 0.2), mix(TAN, SAND, 0.4)


def _lying(outline: str, colour: str, *markings: str, rim: str = CREASE) -> str:
    """A sheet, with the shadow that it casts."""
    shadow = put(0, 2, line(outline, INK, 4, 0.1), flat(outline, INK, 0.3))
    return shadow + flat(outline, colour) + inside(outline, *markings) + line(outline, rim, 1.2)


def _clipped(x: float, y: float, width: float, height: float, corner: float) -> str:
    right, bottom = x + width, y + height
    return through((x + corner, y), (right - corner, y), (right, y + corner), (right, bottom - corner),
                   (right - corner, bottom), (x + corner, bottom), (x, bottom - corner), (x, y + corner)) + "Z"


def paper() -> str:
    """One corner is dog-eared, of course."""
    ear = "M93 77L78 76L79 91"
    return _lying("M3 2H93V77L79 91H3Z", CREAM) + flat(ear, SAND) + line(ear, CREASE, 1)


def note() -> str:
    """White, so that a `tint` can give it any colour."""
    outline = "M5 1H43Q47 1 47 5V35L35 47H5Q1 47 1 43V5Q1 1 5 1Z"
    return (flat(outline, "#ffffff") + flat("M47 35H35V47Z", INK, 0.18) + line("M47 35H35V47", INK, 1.2)
            + line(outline, INK, 2))


def airmail() -> str:
    """The middle 192 pixels repeat. The corners are solid, so that the stripes may stop anywhere."""
    def stripes(y: float) -> str:
        return "".join(flat(f"M{20 + 32 * n} {y}h19l-9 11h-19Z", (RED, NAVY)[n % 2]) for n in range(-1, 8))
    sides = "".join(f'<g transform="matrix(0 1 1 0 0 0)">{stripes(x)}</g>' for x in (2, 219))
    corners = "".join(flat(box(x, y, 20, 20), NAVY) for x in (0, 212) for y in (0, 212))
    return _lying(box(2, 2, 228, 226, 4), CREAM, stripes(2), stripes(217), sides, corners,
                  flat(box(13, 13, 206, 204), CREAM))


def label(colour: str, rule: str) -> str:
    """A gummed parcel label."""
    outline = _clipped(1, 1, 62, 44, 7)
    return (put(0, 1.6, flat(outline, INK, 0.25)) + flat(outline, colour) + line(outline, mix(colour, BROWN, 0.4), 1)
            + line(_clipped(4.5, 4.5, 55, 37, 5.5), rule, 1.3))


def tag(colour: str) -> str:
    """A luggage label. Its eyelet lies in the top slice, so it stays round."""
    return (_lying("M11 1H69Q71 1 71 3V31Q71 33 69 33H11L1 24V10Z", colour, rim=mix(colour, BROWN, 0.7))
            + dot(13, 17, 6, RED) + dot(13, 17, 2.8, PLUM))


def _hide(width: float, *markings: str) -> str:
    outline = box(2, 2, width - 4, 66, 11)
    return _lying(outline, LEATHER, flat(box(0, 0, width, 5), light(LEATHER)), flat(box(0, 64, width, 6), shade(BROWN)),
                  line(box(6.5, 6.5, width - 13, 57, 7), SAND, 1.2, 0.75, "4 4"), line(outline, INK, 3), *markings,
                  rim=INK)


def satchel() -> str:
    strap = (patch("M-8 0H8V52L0 60L-8 52Z", mix(TAN, BROWN, 0.3)) + dot(0, 43, 1.5, INK) + dot(0, 50, 1.5, INK)
             + tube(box(-8, 18, 16, 16, 3), GOLD, 2.4) + tube("M0 19V30", GOLD, 1.6))
    return _hide(136, put(22, 0, strap), put(114, 0, strap))


def envelope(colour: str, rim: str) -> str:
    outline = box(2, 2, 436, 112, 3)
    flap = "M438 114L330 58L438 2"
    return _lying(outline, colour, flat(flap, TAN, 0.09), line(flap, TAN, 1, 0.25), line(outline, rim, 4), rim=rim)


def perforated(width: int, height: int, pitch: float) -> str:
    def side(length: float, x: int, y: int) -> str:
        teeth = round(length / pitch)
        land, hole = length / teeth * 0.22, length / teeth * 0.28
        return (f"l{x * land} {y * land}a{hole} {hole} 0 0 0 {x * 2 * hole} {y * 2 * hole}l{x * land} {y * land}"
                * teeth)
    outline = f"M1 1{side(width - 2, 1, 0)}{side(height - 2, 0, 1)}{side(width - 2, -1, 0)}{side(height - 2, 0, -1)}Z"
    return line(outline, TAN, 1.6) + flat(outline, CREAM)


def postmark() -> str:
    """The island's has a lighthouse in place of words, so it needs no translating."""
    tower = "M-6 13L-4-5H4L6 13ZM-7-5H7M-3-5V-11H3V-5M-4-11L0-15L4-11M-5 3L5 0M-5 9L5 6M-9-10l-6-2M9-10l6-2"
    waves = "".join(f"M-31 {y}q-8-6-16 0t-16 0t-16 0" for y in (-13, -4, 5, 14))
    return put(82, 31, line(oval(0, 0, 27), INK, 2, 0.7, "70 3 40 2"), line(oval(0, 0, 21), INK, 1, 0.7),
               line(tower, INK, 1.5, 0.7), line(waves, INK, 1.8, 0.6), turn=-7)


def notebook() -> str:
    """A reporter's pad. The rings repeat."""
    rings = "".join(dot(x, 31, 4.5, PLUM) + tube(f"M{x} 30V6", items.STEEL, 4) for x in range(100, 220, 40))
    pages = "".join(_lying(box(14 + n, 18, 212 - 2 * n, 168 + n * 2, 3), mix(CREAM, SAND, n / 5)) for n in (4, 2, 0))
    return (_lying(box(2, 12, 236, 192, 12), WINE, line(box(7, 17, 226, 182, 8), ROSE, 1, 0.5), rim=edge(WINE))
            + pages + line("M73 19V185M76 19V185", RED, 1, 0.45) + rings)


def tick_box(ticked: bool) -> str:
    square = line("M7 10L26 9L27 28L8 29Z", NAVY, 1.8, 0.8)
    return square + (line("M10 17Q14 20 17 26Q22 11 33 3", RED, 3.4) if ticked else "")


def bar_icons() -> dict[str, str]:
    pad = (solid(box(-17, -20, 34, 44, 3), CREAM, flat(box(-18, -21, 36, 9), WINE),
                 line("M-3-3h13M-3 6h11M-3 15h13", NAVY, 2), line("M-12-3l2 3l4-6M-12 6l2 3l4-6", RED, 2), depth=2)
           + "".join(tube(f"M{x}-17v-7", items.STEEL, 2) for x in (-10, 0, 10)))
    chart = solid("M-24-16L-8-21L8-16L24-21V17L8 22L-8 17L-24 22Z", light(SKY),
                  patch("M-18 8Q-20-8-6-9Q4-15 15-10Q22 0 14 9Q4 6 0 13Q-10 16-18 8Z", light(LEAF)),
                  flat("M-8-21L8-16V22L-8 17Z", PLUM, 0.15), line("M-12 6Q-2 6 2-1", WINE, 2, dashes=".1 4"),
                  line("M7-8l6 6m0-6l-6 6", RED, 2.6), depth=0)
    star = through((0, -13), (3.6, -4.6), (12.6, -4), (5.6, 2), (7.8, 11), (0, 6), (-7.8, 11), (-5.6, 2), (-12.6, -4),
                   (-3.6, -4.6)) + "Z"
    return {"notebook": put(0, 0, pad, turn=-6), "map": chart,
            "awards": put(0, 0, put(-23, -23, stamp(46, 5, TEAL, put(23, 24, patch(star, GOLD)))), turn=6)}


def award_stamps() -> dict[str, tuple[str, str]]:
    """Each award's colour, and a picture drawn round the middle of a 64-pixel square."""
    bell = (dot(2, 21, 5, BROWN) + tube("M0-20v-5", TAN, 4)
            + solid("M-22 18Q-14 10-14-4Q-14-21 0-21Q14-21 14-4Q14 10 22 18Z", GOLD, line("M-17 11H17", TAN, 2)))
    plaque = solid(oval(0, 0, 25), BLUE, line(oval(0, 0, 21), CREAM, 1.2),
                   line("M-8-11H8M-14-3H14M-12 4H12M-7 11H7", CREAM, 2.4), depth=2)
    mat = solid(box(-27, -17, 54, 34, 3), TAN, line(box(-23, -13, 46, 26, 1), BROWN, 1.5),
                line("M7-6Q-8-13-8 0Q-8 11 7 7V1H1", INK, 3), line("M-15 11L15-11", RED, 3), depth=2)
    pennies = put(-9, 6, items.penny(), size=0.75) + put(10, -6, items.penny(), size=0.75) + sparkle(20, 18, 7, CREAM)
    return {
        "pats": (RED, put(0, 5, parcel.head(Pose("down", mouth=1)), size=1)),
        "bell": (NAVY, put(0, 0, bell, turn=14)),
        "gerald": (MAUVE, put(0, 0, mat, turn=-8)),
        "settled": (ROSE, put(-3, -4, items.scone()) + put(15, 15, items.penny(), size=0.5)),
        "sock": (MINT, items.sock()),
        "wishes": (TEAL, pennies),
        "plaques": (GOLD, plaque),
        "endings": (SKY, put(12, 36, lighthouse(EVENING, True), size=0.27)
                    + put(-8, 12, items.letter(), size=0.7, turn=-12)),
    }


def missing_stamp() -> str:
    return (line(box(6, 6, 116, 116, 3), TAN, 2, dashes="6 6") + flat(box(6, 6, 116, 116), TAN, 0.12)
            + line("M51 52Q52 39 65 39Q78 40 77 52Q76 59 69 63Q64 66 64 74M64 87v.5", TAN, 6))


def pictures() -> Iterator[tuple[str, str, int, int]]:
    yield "skin/paper", paper(), 96, 96
    yield "skin/note", note(), 48, 48
    yield "skin/airmail", airmail(), 232, 232
    yield "skin/label", label(mix(CREAM, SAND, 0.3), mix(NAVY, CREAM, 0.35)), 64, 48
    yield "skin/label_lit", label(light(GOLD), NAVY), 64, 48
    yield "skin/label_red", label(mix(RED, WINE, 0.3), CREAM), 64, 48
    yield "skin/tag", tag(MANILA), 72, 38
    yield "skin/tag_lit", tag(light(GOLD)), 72, 38
    yield "skin/leather", _hide(80), 80, 72
    yield "skin/satchel", satchel(), 136, 72
    yield "skin/envelope", envelope(MANILA, CREASE), 440, 118
    yield "skin/envelope_lit", envelope(mix(GOLD, CREAM, 0.55), RED), 440, 118
    yield "skin/stamp", perforated(176, 105, 11), 176, 105
    yield "skin/postmark", postmark(), 112, 62
    yield "skin/notebook", notebook(), 240, 208
    yield "skin/to_do", tick_box(False), 36, 34
    yield "skin/done", tick_box(True), 36, 34
    for name, icon in bar_icons().items():
        yield f"skin/{name}_icon", put(48, 48, icon, size=1.7), 96, 96
    for name, (colour, picture) in award_stamps().items():
        yield f"awards/{name}", stamp(128, 9, colour, put(64, 64, picture, size=1.45)), 128, 128
    yield "awards/missing", missing_stamp(), 128, 128
