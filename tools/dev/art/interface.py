"""Draws the cursors, the portraits and the application's icon."""
from cast import parcel
from colours import CREAM, GOLD, INK, RED, SAND, SKY, TAN, light, shade
from rig import Character, Pose
from shapes import box, dot, flat, inside, line, oval, put, solid


def _bold(outline: str, colour: str, *markings: str) -> str:
    """A cursor has a dark rim and a light one, so that it shows on any picture."""
    return line(outline, CREAM, 6.5, 0.55) + solid(outline, colour, *markings, depth=2) + line(outline, INK, 2)


def cursors() -> dict[str, str]:
    """Each is 48 pixels square. The README gives their tips."""
    hand = ("M13 7Q13 4 16 4Q19 4 19 7V17Q24 14 26 19Q31 17 32 22"
            "Q38 20 38 26Q38 34 34 38H17Q10 32 6 25Q5 20 10 22L13 25Z")
    glass = "M13 8H35Q35 19 27 24Q35 29 35 40H13Q13 29 21 24Q13 19 13 8Z"
    return {
        "pointer": _bold("M5 5L32 21L22 24L28 35L22 38L16 27L8 34Z", CREAM),
        "hover": _bold(hand, GOLD, line("M19 17v7M26 19v6M32 22v4", TAN)) + _bold(box(16, 37, 19, 6, 1), RED),
        "exit": _bold("M10 43V20Q10 5 24 5Q38 5 38 20V43Z", TAN, flat("M14 43V20Q14 9 24 9Q34 9 34 20V43Z", INK))
        + _bold("M5 23H19V17L31 27L19 37V31H5Z", GOLD),
        "talk": _bold("M24 7Q43 7 43 21Q43 35 22 34L10 42L13 32Q5 29 5 21Q5 7 24 7Z", CREAM,
                      *(dot(x, 21, 2.6, RED) for x in (15, 24, 33))),
        "wait": _bold(glass, light(SKY), flat("M12 16H36L25 24V31L36 40H12L23 31V24Z", GOLD))
        + _bold(box(10, 4, 28, 4, 2), RED) + _bold(box(10, 40, 28, 4, 2), RED),
    }


def stamp(size: float, teeth: int, colour: str, picture: str) -> str:
    """A postage stamp, whose top left corner is the origin."""
    pitch = (size - 4) / teeth
    land, hole = pitch * 0.24, pitch * 0.26
    paper = "M2 2" + "".join(
        f"l{x * land} {y * land}a{hole} {hole} 0 0 0 {x * 2 * hole} {y * 2 * hole}l{x * land} {y * land}"
        * teeth for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))) + "Z"
    window = box(size * 0.08, size * 0.08, size * 0.84, size * 0.84, 2)
    return (line(paper, shade(SAND), 2) + flat(paper, CREAM)
            + inside(window, flat(window, colour), dot(size / 2, size / 2, size * 0.38, light(colour)), picture))


def _bust(character: Character, size: float) -> str:
    x, y, width = character.face
    return put(size / 2, size / 2, put(-x, -y, character.draw(Pose())), size=size / width)


def portrait(character: Character) -> str:
    return stamp(160, 11, character.backdrop, _bust(character, 160))


def party_icon(character: Character) -> str:
    disc = oval(32, 32, 29)
    return inside(disc, flat(disc, light(character.backdrop)), put(-1, 1, _bust(character, 66))) + line(disc, CREAM, 3)


def application_icon() -> str:
    """Parcel has the dog-ear that the engine is named for."""
    return stamp(128, 7, RED, put(65, 72, parcel.head(Pose("down", mouth=1)), size=1.75))
