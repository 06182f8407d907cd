"""Writes tiny.fnt and its page: the bitmap font that the tests' pixel skin uses. It needs only Python."""
import struct
import unicodedata
import zlib
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[3] / "tests/games/skins/mods/pixel/assets/fonts"
# Capitals are 7 pixels high and small letters 5. Tails go 2 below the baseline, and capitals' accents 2 above the line.
SIZE, LINE, BASE, CELL, COLUMNS = 9, 10, 8, (8, 13), 16

# Each block is a row of characters, the row of the line at which it starts, and their pixels side by side.
BLOCKS = [
    ("ABCDEFGHIJKLM", 1, """
.###. ####. .###. ####. #### #### .###. #...# ### ...# #...# #... #...#
#...# #...# #...# #...# #... #... #...# #...# .#. ...# #..#. #... ##.##
#...# #...# #.... #...# #... #... #.... #...# .#. ...# #.#.. #... #.#.#
##### ####. #.... #...# ###. ###. #..## ##### .#. ...# ##... #... #.#.#
#...# #...# #.... #...# #... #... #...# #...# .#. ...# #.#.. #... #...#
#...# #...# #...# #...# #... #... #...# #...# .#. #..# #..#. #... #...#
#...# ####. .###. ####. #### #... .#### #...# ### .##. #...# #### #...#"""),
    ("NOPQRSTUVWXYZ", 1, """
#...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# #...# #...# ....#
#.#.# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
#..## #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
#...# #...# #.... #.#.# #..#. ....# ..#.. #...# .#.#. #.#.# .#.#. ..#.. .#...
#...# #...# #.... #..#. #...# ....# ..#.. #...# .#.#. ##.## #...# ..#.. #....
#...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####"""),
    ("0123456789bdfhiklt", 1, """
.##. ..#. .##. ###. ..## #### .##. #### .##. .##. #... ...# .## #... # #... #. ...
#..# .##. #..# ...# .#.# #... #... ...# #..# #..# #... ...# #.. #... . #... #. #..
#..# ..#. ...# ...# #..# ###. ###. ...# #..# #..# ###. .### ### ###. # #..# #. ###
#..# ..#. ..#. .##. #..# ...# #..# ..#. .##. #..# #..# #..# #.. #..# # #.#. #. #..
#..# ..#. .#.. ...# #### ...# #..# ..#. #..# .### #..# #..# #.. #..# # ##.. #. #..
#..# ..#. #... ...# ...# #..# #..# .#.. #..# ...# #..# #..# #.. #..# # #.#. #. #..
.##. .### #### ###. ...# .##. .##. .#.. .##. .##. ###. .### #.. #..# # #..# .# .##"""),
    ("acemnorsuvwxzı«»", 3, """
.##. .### .##. ####. ###. .##. #.# .### #..# #...# #...# #..# #### .#. ..#.# #.#..
...# #... #..# #.#.# #..# #..# ##. #... #..# #...# #...# #..# ...# .#. .#.#. .#.#.
.### #... #### #.#.# #..# #..# #.. .##. #..# .#.#. #.#.# .##. .##. .#. #.#.. ..#.#
#..# #... #... #.#.# #..# #..# #.. ...# #..# .#.#. #.#.# #..# #... .#. .#.#. .#.#.
.### .### .### #.#.# #..# .##. #.. ###. .### ..#.. .#.#. #..# #### .#. ..#.# #.#.."""),
    ("gpqy¡¿", 3, """
.### ###. .### #..# # ..#.
#..# #..# #..# #..# . ....
#..# #..# #..# #..# # ..#.
#..# #..# #..# #..# # .#..
.### ###. .### .### # #...
...# #... ...# ...# # #..#
.##. #... ...# .##. # .##."""),
    ("j,;_()[]{}|$@", 1, """
.# .. .. .... .# #. ## ## ..# #.. # ..#.. .####.
.. .. .. .... #. .# #. .# .#. .#. # .#### #....#
.# .. .. .... #. .# #. .# .#. .#. # #.#.. #..#.#
.# .. .# .... #. .# #. .# #.. ..# # .###. #.##.#
.# .. .. .... #. .# #. .# .#. .#. # ..#.# #.###.
.# .. .. .... #. .# #. .# .#. .#. # ####. #.....
.# .# .# .... #. .# #. .# .#. .#. # ..#.. .####.
.# #. #. #### .# #. ## ## ..# #.. # ..... ......
#. .. .. .... .. .. .. .. ... ... . ..... ......"""),
    ("!\"#%&'*+-./:<=>?", 1, """
# #.# ..... ##..# .#... # ..... ..... ... . ..# . ... .... ... .##.
# #.# .#.#. ##..# #.#.. # #.#.# ..#.. ... . ..# . ..# .... #.. #..#
# ... ##### ...#. #.#.. . .###. ..#.. ... . .#. . .#. #### .#. ...#
# ... .#.#. ..#.. .#..# . #.#.# ##### ### . .#. # #.. .... ..# ..#.
# ... ##### .#... #.#.# . ..... ..#.. ... . .#. . .#. #### .#. .#..
. ... .#.#. #..## #..#. . ..... ..#.. ... . #.. . ..# .... #.. ....
# ... ..... #..## .##.# . ..... ..... ... # #.. # ... .... ... .#.."""),
    ("\\^`~…·–—‘’“”×", 1, """
#.. .#. #. ..... ..... . .... ...... #. .# #..#. .#..# ...
#.. #.# .# ..... ..... . .... ...... .# #. .#..# #..#. ...
.#. ... .. .#... ..... . .... ...... .. .. ..... ..... #.#
.#. ... .. #.#.# ..... # #### ###### .. .. ..... ..... .#.
.#. ... .. ...#. ..... . .... ...... .. .. ..... ..... #.#
..# ... .. ..... ..... . .... ...... .. .. ..... ..... ...
..# ... .. ..... #.#.# . .... ...... .. .. ..... ..... ..."""),
]
ACCENTS = {"\u0301": [".#", "#."], "\u0303": [".#.#", "#.#."], "\u0308": ["....", "#..#"]}
KERNING = ["Ta", "Te", "To", "Tu", "Ya", "Ye", "Yo", "LT", "LY", "r.", "r,", "P.", "F."]


def shapes() -> dict[str, tuple[int, list[str]]]:
    """Each character's top row, and its pixels."""
    found: dict[str, tuple[int, list[str]]] = {" ": (0, ["..."])}
    for characters, top, art in BLOCKS:
        columns = zip(*(row.split() for row in art.strip().splitlines()), strict=True)
        found.update({character: (top, list(rows)) for character, rows in zip(characters, columns, strict=True)})
    for character in "áéíóúüñÁÉÍÓÚÜÑ":
        letter, accent = list(unicodedata.normalize("NFD", character))
        top, rows = found["ı" if letter == "i" else letter]
        width = len(rows[0])
        marks = [row.rjust((width + len(row) + 1) // 2, ".").ljust(width, ".") for row in ACCENTS[accent]]
        marks += ["." * width] if letter.islower() or accent != "\u0301" else []
        found[character] = (top - len(marks), marks + rows)
    return found


def png(width: int, height: int, lit: set[tuple[int, int]]) -> bytes:
    """White pixels on a transparent page."""
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = b"".join(b"\0" + b"".join(b"\xff\xff" if (x, y) in lit else b"\xff\0" for x in range(width))
                    for y in range(height))
    header = struct.pack(">IIBBBBB", width, height, 8, 4, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b"")


def main() -> None:
    glyphs = sorted(shapes().items())
    width, height = COLUMNS * CELL[0], -(-len(glyphs) // COLUMNS) * CELL[1]
    lines = [f'info face="Tiny" size={SIZE} unicode=1',
             f"common lineHeight={LINE} base={BASE} scaleW={width} scaleH={height} pages=1 packed=0",
             'page id=0 file="tiny.png"',
             f"chars count={len(glyphs)}"]
    lit: set[tuple[int, int]] = set()
    for number, (character, (top, rows)) in enumerate(glyphs):
        x, y = number % COLUMNS * CELL[0], number // COLUMNS * CELL[1]
        lit |= {(x + i, y + j) for j, row in enumerate(rows) for i, pixel in enumerate(row) if pixel == "#"}
        advance = len(rows[0]) + (character != " ")
        lines.append(f"char id={ord(character)} x={x} y={y} width={len(rows[0])} height={len(rows)} "
                     f"xoffset=0 yoffset={top} xadvance={advance} page=0 chnl=15")
    lines.append(f"kernings count={len(KERNING)}")
    lines += [f"kerning first={ord(pair[0])} second={ord(pair[1])} amount=-1" for pair in KERNING]
    FOLDER.mkdir(parents=True, exist_ok=True)
    (FOLDER / "tiny.fnt").write_text("\n".join(lines) + "\n")
    (FOLDER / "tiny.png").write_bytes(png(width, height, lit))


if __name__ == "__main__":
    main()
