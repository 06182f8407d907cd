"""Draws and synthesises the assets of the room `square`. Usage: make_square.py DOGEAR

The crier's clips are a buzz in the rhythm of his lines. They are saved under the names that `dogear voices` asks for.
"""
import csv
import json
import subprocess
import sys
import tempfile
import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from make_assets import ASSETS, INK, SKIN, Box, Pixels, picture, save

Samples = NDArray[np.float64]
RATE = 4000
LIPS, TEETH, TONGUE = "601020", "ffffff", "e07080"
MOUTHS: dict[str, list[Box]] = {
    "x": [(6, 11, 4, 1, "b07060")],
    "a": [(5, 11, 6, 1, LIPS)],
    "b": [(5, 10, 6, 3, LIPS), (6, 11, 4, 1, TEETH)],
    "c": [(5, 10, 6, 3, LIPS), (6, 10, 4, 1, TEETH)],
    "d": [(5, 9, 6, 5, LIPS), (6, 9, 4, 1, TEETH), (7, 13, 2, 1, TONGUE)],
    "e": [(6, 10, 4, 4, LIPS)],
    "f": [(7, 11, 2, 2, LIPS)],
    "g": [(5, 11, 6, 2, LIPS), (6, 10, 4, 2, TEETH)],
    "h": [(5, 10, 6, 4, LIPS), (7, 10, 2, 3, TONGUE)],
}
LOUDNESS = {"x": 0.0, "a": 0.0, "b": 0.25, "c": 0.6, "d": 1.0, "e": 0.8, "f": 0.4, "g": 0.2, "h": 0.5}
# A mouth shape for each tenth of a second.
SHAPES = {"Oyez, oyez!": "xefccbxxxefcddbx", "The market is open.": "xbcaddbcbcxxeeacbx",
          "お知らせ、お知らせ！": "xebchdbcxxebchdbcx", "市場が開きました。": "xcbcadbdxxcbdbcadbdx"}


def face(shape: str) -> list[Box]:
    return [(2, 2, 12, 13, SKIN), (1, 0, 14, 3, INK), (5, 5, 1, 2, INK), (10, 5, 1, 2, INK), *MOUTHS[shape]]


def crier(name: str, height: int, *body: Box) -> None:
    save(f"square/{name}.png", *[picture(16, height, *body, *face(shape)) for shape in MOUTHS])
    animations = {"idle": {"frames": [0]}} | {f"mouth_{shape}": {"frames": [i]} for i, shape in enumerate(MOUTHS)}
    sheet = {"image": f"{name}.png", "frame_size": [16, height], "animations": animations}
    (ASSETS / f"square/{name}.json").write_text(json.dumps(sheet) + "\n")


def sign(*rows: str) -> Pixels:
    letters = [(2 + x, 2 + y, 1, 1, INK) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "#"]
    return picture(19, 11, (0, 0, 19, 11, "705030"), (1, 1, 17, 9, "e0d0a0"), *letters)


def save_sound(path: Path, samples: Samples) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 1, RATE, 0, "NONE", ""))
        file.writeframes(np.round(128 + 50 * samples).astype(np.uint8).tobytes())


def record_crier(dogear: str, *options: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([dogear, "voices", str(ASSETS.parent), "--out", folder, *options], check=True)
        with next(Path(folder).glob("crier*.csv")).open(encoding="utf-8-sig", newline="") as script:
            rows = list(csv.DictReader(script))
    for row in rows:
        shapes = SHAPES[row["Line"]]
        steps = np.repeat([LOUDNESS[shape] for shape in shapes], RATE // 10)
        phase = 2 * np.pi * 140 * np.arange(len(steps)) / RATE
        path = (ASSETS.parent / row["Folder"] / row["File"]).with_suffix(".wav")
        save_sound(path, np.convolve(steps, np.ones(80) / 80, "same") * (np.sin(phase) + np.sin(4 * phase) / 2))
        if path.name.startswith("oyez"):
            cues = [f"{tenth / 10:.2f}\t{shape.upper()}\n" for tenth, shape in enumerate(shapes + "x")]
            path.with_suffix(".tsv").write_text("".join(cues))


def main() -> None:
    for folder in ("square", "languages/ja/square"):
        (ASSETS / folder).mkdir(parents=True, exist_ok=True)
    crier("crier", 32, (3, 15, 10, 11, "b03040"), (4, 26, 3, 6, INK), (9, 26, 3, 6, INK))
    crier("crier_face", 16)
    save("square/square.png", picture(160, 90, (0, 0, 160, 90, "90c8e8"), (8, 24, 44, 44, "c09878"),
                                      (112, 42, 1, 26, INK), (0, 66, 160, 24, "989098")))
    save("square/fountain.png", picture(20, 16, (9, 0, 2, 11, "c0e8ff"), (5, 2, 10, 2, "c0e8ff"),
                                        (0, 10, 20, 6, "707888")))
    save("square/bell.png", picture(9, 9, (2, 0, 5, 6, "f0d050"), (0, 6, 9, 2, "f0d050"), (4, 8, 1, 1, INK)))
    save("square/sign.png", sign("", "### #  # #  #", " #  ## # ## #", " #  # ## # ##", " #  #  # #  #",
                                 "### #  # #  #"))
    save("languages/ja/square/sign.png", sign(" #  #     # # #", " ######   #", "###   #   ###", "  #  #   ##",
                                              "  #     #", "   #    #", "   #     #####"))
    time = np.arange(RATE) / RATE
    save_sound(ASSETS / "square/bell.wav", np.sin(2 * np.pi * 660 * time) * (1 - time) ** 2)
    save_sound(ASSETS / "square/water.wav", np.random.default_rng(1).uniform(-0.3, 0.3, RATE))
    record_crier(sys.argv[1])
    record_crier(sys.argv[1], "--language", "ja")


if __name__ == "__main__":
    main()
