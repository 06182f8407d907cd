"""Games and plays that are large in one way each, for finding whatever grows faster than its job."""
import json
import math
import struct
import zlib
from pathlib import Path
from typing import Callable

Files = dict[str, str | bytes]


def base() -> Files:
    floor = {"polygon": [[0, 400], [1280, 400], [1280, 720], [0, 720]]}
    return {
        "game/game.json": json.dumps({"id": "big", "player": "hero", "globals": {"n": 0, "log": [], "word": ""}}),
        "game/game.script": 'on click:\n    n += 1\non look:\n    end_game("done")\n',
        "game/characters/hero.json": "{}",
        "game/rooms/hall.json": json.dumps({"walkable_areas": {"floor": floor},
                                            "props": {"lamp": {"position": [600, 400]}},
                                            "characters": {"hero": {"position": [50, 600]}}}),
        "run.play": "click lamp\nsave 1\nload 1\n",
    }


def with_hall(files: Files, changes: dict[str, object]) -> Files:
    return files | {"game/rooms/hall.json": json.dumps(json.loads(files["game/rooms/hall.json"]) | changes)}


def script_lines(size: int) -> Files:
    body = "".join(f'    player "Line {i}."\n' if i % 4 else f"    let v{i} = n + {i}\n" for i in range(size))
    return base() | {"game/rooms/hall.script": "on click lamp:\n" + body}


def items(size: int) -> Files:
    names = [f"item_{i}" for i in range(size)]
    files = base() | {f"game/items/{name}.json": "{}" for name in names}
    files |= {f"game/items/{name}.script": "on click:\n    n += 1\n" for name in names}
    return files | {"game/rooms/hall.script": "on click lamp:\n" + "".join(f"    add_item({n})\n" for n in names),
                    "run.play": "click lamp\n" + "".join(f"click {n}\n" for n in names) + "save 1\nload 1\n"}


def options(size: int) -> Files:
    script = "".join(f'option o{i} "Option {i}" if n >= 0:\n    stop_dialog()\n' for i in range(size))
    return base() | {"game/dialogs/chat.script": script,
                     "game/rooms/hall.script": "on click lamp:\n    start_dialog(chat)\n",
                     "run.play": "click lamp\nsave 1\nload 1\nchoose o0\n" * 20}


def rooms(size: int) -> Files:
    """A row of rooms. In each, a keeper trades a find for the key to the next."""
    files = base() | {"game/game.script": 'on use any on any:\n    player "No."\n',
                      "game/rooms/hall.script": "on click lamp:\n    goto(room_0, west)\n"}
    floor = json.loads(files["game/rooms/hall.json"])["walkable_areas"]
    for i in range(size):
        things = {name: {"position": [100 * n, 100], "walk_to_point": [0, 500]}
                  for n, name in enumerate(["back", "onward", "shelf", "view"])}
        onward = f"goto(room_{i + 1}, west)" if i + 1 < size else 'end_game("done")'
        files |= {
            f"game/rooms/room_{i}.json": json.dumps({
                "walkable_areas": floor, "hotspots": things, "markers": {"west": [50, 600]}, "state": {"open": False},
                "characters": {f"keeper_{i}": {"position": [900, 600]}}}),
            f"game/rooms/room_{i}.script": (
                f"on click back:\n    goto(room_{max(i - 1, 0)}, west)\n"
                f"on click shelf:\n    shelf.visible = not add_item(find_{i})\n"
                f"on use key_{i} on onward:\n    open = remove_item(key_{i})\n"
                f"on click onward:\n    if open:\n        {onward}\n"),
            f"game/items/find_{i}.json": "{}", f"game/items/key_{i}.json": "{}",
            f"game/characters/keeper_{i}.json": "{}",
            f"game/characters/keeper_{i}.script": f"on click:\n    start_dialog(talk_{i})\n",
            f"game/dialogs/talk_{i}.script": (
                f'option trade "A trade?" if has_item(find_{i}):\n    remove_item(find_{i})\n    add_item(key_{i})\n'
                'option bye "Bye.":\n    stop_dialog()\n')}
    return files


def mods(size: int) -> Files:
    files = base() | {"game/rooms/hall.script": "on click lamp:\n    n += 1\n"}
    for i in range(size):
        files[f"mods/{i:04}/game/rooms/hall.json"] = json.dumps({"props": {f"added_{i}": {}}})
        files[f"mods/{i:04}/game/rooms/hall.script"] = f"on click added_{i}:\n    n += {i}\n"
    return files


def steps(size: int) -> Files:
    return base() | {"run.play": "".join(f"click lamp\nexpect n == {i + 1}\n" for i in range(size // 2))}


def globals_(size: int) -> Files:
    game = json.loads(base()["game/game.json"])
    game["globals"] |= {f"g{i}": 0 for i in range(size)}
    return base() | {"game/game.json": json.dumps(game),
                     "run.play": "".join(f"do g{i} = 1\n" for i in range(size)) + "save 1\nload 1\n"}


def corners(size: int) -> Files:
    """A pond with a wavy shore, traced very finely."""
    def corner(i: int) -> list[float]:
        turn = 2 * math.pi * i / size
        radius = 120 + 12 * math.sin(9 * turn) + 5 * math.sin(31 * turn)
        return [round(640 + radius * math.cos(turn), 4), round(560 + radius * math.sin(turn), 4)]
    floor = {"polygon": [[0, 400], [1280, 400], [1280, 720], [0, 720]], "holes": [[corner(i) for i in range(size)]]}
    return with_hall(base(), {"walkable_areas": {"floor": floor}}) | {"run.play": "walk 1200 560\nwalk 50 560\n"}


def findings(size: int) -> Files:
    """Markers off the ground, in a file that is all one line."""
    return with_hall(base(), {"markers": {f"m{i}": [i, 0] for i in range(size)}})


def list_values(size: int) -> Files:
    script = f'on click lamp:\n    while len(log) < {size}:\n        append(log, len(word))\n        word += "x"\n'
    return base() | {"game/rooms/hall.script": script}


def background_pixels(size: int) -> Files:
    width = round(math.sqrt(size * 16 / 9))
    height = size // width
    rows = b"".join(b"\0" + (bytes(range(y % 200, y % 200 + 48)) * width)[:3 * width] for y in range(height))

    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
    png = (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
           + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))
    files = with_hall(base(), {"background": "hall.png", "size": [width, height]})
    return files | {"assets/hall.png": png, "run.play": "screenshot shot.png\n"}


# Each is timed at this size and at a tenth of it.
LARGE: dict[str, tuple[Callable[[int], Files], int]] = {
    "script lines": (script_lines, 10_000),
    "items": (items, 500),
    "dialog options": (options, 200),
    "rooms with a puzzle each": (rooms, 200),
    "mods": (mods, 50),
    "play steps": (steps, 10_000),
    "globals": (globals_, 10_000),
    "polygon corners": (corners, 2_000),
    "warnings on one line": (findings, 20_000),
    "values in a list": (list_values, 999_990),
    "background pixels": (background_pixels, 3840 * 2160),
}


def write(files: Files, root: Path) -> None:
    for name, contents in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)
