"""Draws the game's title in broad-nib lettering. Each letter is an advance width and a path with its baseline at 0."""
from colours import CREAM, GOLD, INK, RED, mix
from shapes import line, put

LETTERS = {
    "T": (74, "M-6-86Q4-104 35-99T84-104M42-98Q42-40 34 0"),
    "h": (66, "M10-100L4 0M6-30Q20-66 38-58Q48-52 44-16Q43 4 58-6"),
    "e": (56, "M4-26Q44-28 42-48Q38-64 22-58Q0-48 3-20Q8 10 46-10"),
    "L": (80, "M44-96Q24-116 21-74Q20-20 0 0Q20-8 38-2Q54 4 66-4"),
    "a": (70, "M44-52Q28-66 12-50Q-2-32 4-12Q16 12 42-24M46-60L42-16Q42 4 58-6"),
    "t": (52, "M18-86L13-18Q13 8 40-8M-2-58H38"),
    "P": (78, "M22-96L16 0M-2-86Q28-110 58-97Q76-86 67-64Q55-42 24-44"),
    "o": (64, "M27-59Q4-58 3-26Q3 0 22 0Q46-2 47-34Q47-59 27-59"),
    "s": (55, "M40-52Q28-64 14-56Q2-46 20-33Q44-20 32-5Q18 6 0-8"),
    "C": (76, "M62-84Q56-106 34-98Q6-84 5-42Q6 2 34 0Q50-1 62-14"),
    "r": (52, "M10-58L6 0M8-30Q20-68 42-55"),
    "d": (70, "M44-52Q28-66 12-50Q-2-32 4-12Q16 12 42-24M50-100L42-16Q42 4 58-6"),
    " ": (30, ""),
}


def _stroked(text: str, colour: str, width: float) -> str:
    drawing, x = "", 0
    for letter in text:
        advance, strokes = LETTERS[letter]
        drawing += "".join(put(x + nib, -nib * 0.5, line(strokes, colour, width)) for nib in range(-4, 5))
        x += advance
    return drawing


def lettered(text: str) -> str:
    drop = "".join(put(n * 0.8, n, _stroked(text, INK, 17)) for n in range(0, 8, 2))
    return (f'<g transform="skewX(-6)">{drop}{put(1.6, 2.2, _stroked(text, mix(RED, GOLD, 0.1), 11.5))}'
            f'{_stroked(text, CREAM, 8)}</g>')
