"""Draws and synthesises the showcase's tiny assets. Needs numpy, ImageMagick's convert, and oggenc."""
import json
import subprocess
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Box = tuple[int, int, int, int, str]
ASSETS = Path(__file__).parent / "assets"
RATE = 8000
SKIN, INK = "f0c8a0", "202030"


def picture(width: int, height: int, *boxes: Box) -> Pixels:
    pixels = np.zeros((height, width, 4), np.uint8)
    for x, y, w, h, colour in boxes:
        pixels[y:y + h, x:x + w] = list(bytes.fromhex(colour + "ff"))
    return pixels


def save(name: str, *frames: Pixels) -> None:
    row = np.hstack(frames)
    subprocess.run(["convert", "-size", f"{row.shape[1]}x{row.shape[0]}", "-depth", "8", "rgba:-", "-strip",
                    str(ASSETS / name)], input=row.tobytes(), check=True)


def person(coat: str, eyes: list[int], stride: int = 0, mouth: int = 0, arm: int = 12, face: str = SKIN) -> Pixels:
    return picture(12, 24, (3, 1, 6, 7, face), (3, 0, 6, 2, "603820"), (2, 8, 8, 9, coat), (10, arm, 2, 3, SKIN),
                   (3 - stride, 17, 2, 7, INK), (7 + stride, 17, 2, 7, INK), (5, 6, 3, mouth, "902030"),
                   *[(x, 3, 1, 2, INK) for x in eyes])


def character(name: str, coat: str) -> None:
    frames: list[Pixels] = []
    animations: dict[str, dict[str, object]] = {}

    def add(animation: str, *cels: Pixels) -> None:
        animations[animation] = {"frames": list(range(len(frames), len(frames) + len(cels))), "fps": 6}
        frames.extend(cels)

    eyes_by_facing: dict[str, list[int]] = {"down": [4, 7], "up": [], "right": [8], "down_right": [6, 8]}
    for facing, eyes in eyes_by_facing.items():
        add(f"idle_{facing}", person(coat, eyes))
        add(f"walk_{facing}", person(coat, eyes, stride=1), person(coat, eyes, stride=-1))
        add(f"talk_{facing}", person(coat, eyes, mouth=1), person(coat, eyes))
    add("idle_cross", person(coat, [4, 7], face="e07060"))
    add("wave", person(coat, [4, 7], arm=4), person(coat, [4, 7], arm=7), person(coat, [4, 7], arm=4))
    save(f"{name}.png", *frames)
    sheet = {"image": f"{name}.png", "frame_size": [12, 24], "animations": animations}
    (ASSETS / f"{name}.json").write_text(json.dumps(sheet) + "\n")


def flag() -> None:
    """In Aseprite's export format, with trimmed frames of different lengths."""
    save("flag.png", *[picture(10, 8, (0, 0, 10 - 2 * i, 8 - i, "e04848")) for i in range(3)])
    frames = [{"frame": {"x": 10 * i, "y": 0, "w": 10, "h": 8}, "duration": 120 + 60 * i, "trimmed": True,
               "spriteSourceSize": {"x": 6, "y": i, "w": 10, "h": 8}, "sourceSize": {"w": 16, "h": 16}}
              for i in range(3)]
    meta = {"image": "flag.png", "frameTags": [{"name": "flutter", "from": 0, "to": 2, "direction": "pingpong"}]}
    (ASSETS / "flag.json").write_text(json.dumps({"frames": frames, "meta": meta}) + "\n")


def tune(name: str, seconds: float, *pitches: int) -> None:
    time = np.arange(int(RATE * seconds / len(pitches))) / RATE
    notes = [np.sin(2 * np.pi * pitch * time) * np.sin(np.pi * time / time[-1]) for pitch in pitches]
    subprocess.run(["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}", "--serial=1", "--quality=-1",
                    "--output", str(ASSETS / f"{name}.ogg"), "-"],
                   input=(np.concatenate(notes) * 6000).astype("<i2").tobytes(), check=True)


def main() -> None:
    for name, coat in {"ada": "d05848", "ada_cloaked": "7850b0", "bo": "48a068", "keeper": "4878c8"}.items():
        character(name, coat)
    save("portrait.png", *[person("4878c8", [4, 7], mouth=mouth)[:12] for mouth in (0, 1)])
    cycles = {"idle": {"frames": [0]}, "talk": {"frames": [0, 1], "fps": 6}}
    (ASSETS / "portrait.json").write_text(
        json.dumps({"image": "portrait.png", "frame_size": [12, 12], "animations": cycles}) + "\n")
    flag()
    save("garden.png", picture(320, 120, (0, 0, 320, 120, "90c8e8"), (0, 72, 320, 48, "70a858"),
                               *[(x, 78 + x * 7 % 38, 3, 1, "90c870") for x in range(2, 320, 9)]))
    save("hills.png", picture(240, 24, *[(x, x * 5 % 16, 22, 24, "7898b0") for x in range(0, 240, 18)]))
    save("tree.png", picture(24, 48, (10, 20, 4, 28, "705030"), (0, 4, 24, 18, "307048"), (4, 0, 16, 4, "307048")))
    save("chest.png", picture(12, 9, (0, 0, 12, 9, "a07038"), (0, 3, 12, 1, INK), (5, 3, 2, 3, "f0d050")))
    save("chest_open.png", picture(12, 9, (0, 0, 12, 9, "a07038"), (1, 1, 10, 3, INK)))
    save("key.png", picture(8, 8, (0, 2, 3, 4, "f0d050"), (3, 3, 5, 1, "f0d050"), (6, 4, 1, 2, "f0d050")))
    save("coin.png", picture(8, 8, (2, 1, 4, 6, "f0d050"), (1, 2, 6, 4, "f0d050"), (3, 3, 2, 2, "b08828")))
    save("apple.png", picture(8, 8, (1, 2, 6, 5, "e04848"), (4, 0, 1, 2, "307048")))
    save("cursor.png", picture(15, 15, (6, 0, 3, 15, "ffffff"), (0, 6, 15, 3, "ffffff")))
    save("map.jpg", picture(160, 90, (0, 0, 160, 90, "e0d0a0"), (20, 30, 40, 40, "70a858"),
                            (100, 30, 40, 40, "907060")))
    save("study.webp", picture(160, 90, (0, 0, 160, 90, "584058"), (60, 14, 40, 30, "90c8e8"),
                               (0, 66, 160, 24, "705030")))
    tune("stroll", 4, 262, 330, 392, 330)
    tune("fanfare", 2, 392, 523)
    tune("breeze", 1, 110)
    tune("voice", 1, 220, 196, 247)
    tune("knock_1", 0.1, 150)
    tune("knock_2", 0.1, 180)


if __name__ == "__main__":
    main()
