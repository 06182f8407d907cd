"""Writes drawings into one skin's assets."""
import json
import subprocess
from pathlib import Path

from render import ROOT, png, save_picture
from shapes import put


class Assets:
    def __init__(self, skin: str) -> None:
        self.folder = ROOT / "tests/games/skins/mods" / skin / "assets"

    def path(self, name: str) -> Path:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        return self.folder / name

    def picture(self, name: str, drawing: str, width: int, height: int) -> None:
        save_picture(name, drawing, width, height, self.folder)

    def converted(self, name: str, drawing: str, width: int, height: int, *options: str) -> None:
        """Passes the picture through ImageMagick. `name` has the ending of the format that is wanted."""
        subprocess.run(["convert", "png:-", *options, "-strip", str(self.path(name))],
                       input=png(drawing, width, height), check=True)

    def sheet(self, name: str, frames: list[str], width: int, height: int, **cycles: list[int]) -> None:
        """A row of frames, each drawn with the middle of its lower edge at the origin."""
        row = "".join(put((n + 0.5) * width, height, frame) for n, frame in enumerate(frames))
        self.picture(name, row, width * len(frames), height)
        animations = {cycle: {"frames": numbers, "fps": 8} for cycle, numbers in cycles.items()}
        sheet = {"image": f"{Path(name).name}.png", "frame_size": [width, height], "animations": animations}
        self.path(f"{name}.json").write_text(json.dumps(sheet) + "\n")
