#!/usr/bin/python3
"""large_game.py FOLDER: writes a game of commercial size: 100 rooms at 1080p and 10,000 voiced lines, about 1 GB.

Each room leads to the next. Its background is a 4 MB PNG of noise, which is as slow to decode as a painting.
"""
import json
import struct
import sys
import wave
import zlib
from pathlib import Path

import numpy

ROOMS, LINES = 100, 100
RANDOM = numpy.random.default_rng(1)


def write_png(path: Path, width: int, height: int, channels: int) -> None:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
    rows = RANDOM.integers(-12, 13, (height, 1 + width * channels)).astype(numpy.uint8)
    rows[:, 0] = 4  # each row uses the Paeth filter, which is the slowest
    header = struct.pack(">IIBBBBB", width, height, 8, 2 if channels == 3 else 6, 0, 0, 0)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows.tobytes(), 1)) +
                     chunk(b"IEND", b""))


def write_voice(path: Path) -> None:
    with wave.open(str(path), "wb") as clip:
        clip.setparams((1, 2, 22050, 0, "NONE", ""))
        clip.writeframes(RANDOM.integers(-900, 900, 28_000, numpy.int16).tobytes())


def write_room(game: Path, number: int) -> None:
    name = f"room{number}"
    assets = game / "assets" / name
    assets.mkdir(parents=True, exist_ok=True)
    write_png(assets / "background.png", 1920, 1080, 3)
    props = {}
    script = f'on click exit:\n    goto(room{(number + 1) % ROOMS})\n\non enter:\n    player "Room {number}."'
    script += f' voice "{name}/0.wav"\n'
    for line in range(LINES):
        write_voice(assets / f"{line}.wav")
        if line % 20 == 0:
            write_png(assets / f"prop{line}.png", 200, 200, 4)
            props[f"prop{line}"] = {"picture": f"{name}/prop{line}.png", "position": [300 + line * 15, 500]}
            script += f"\non click prop{line}:\n"
        script += f'    player "This is line {line} of room {number}, said aloud." voice "{name}/{line}.wav"\n'
    room = {"background": f"{name}/background.png", "props": props,
            "walkable_areas": {"floor": {"polygon": [[0, 700], [1920, 700], [1920, 1080], [0, 1080]]}},
            "hotspots": {"exit": {"interaction_polygon": [[800, 650], [1120, 650], [1120, 900], [800, 900]]}}}
    if number == 0:
        room["characters"] = {"hero": {"position": [960, 900]}}
    (game / f"game/rooms/{name}.json").write_text(json.dumps(room))
    (game / f"game/rooms/{name}.script").write_text(script)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    game = Path(sys.argv[1])
    for folder in ("game/rooms", "game/characters", "assets"):
        (game / folder).mkdir(parents=True, exist_ok=True)
    write_png(game / "assets/hero.png", 160, 400, 4)
    write_png(game / "assets/title.png", 1920, 1080, 3)
    (game / "game/characters/hero.json").write_text(json.dumps({"picture": "hero.png"}))
    (game / "game/game.json").write_text(json.dumps(
        {"id": "large", "resolution": [1920, 1080], "player": "hero", "title_picture": "title.png"}))
    for number in range(ROOMS):
        write_room(game, number)


if __name__ == "__main__":
    main()
