"""Renders rooms into assets/rooms: `render_rooms.py [ROOM...]`. Needs rsvg-convert, ImageMagick and pngquant.

Pictures are cropped to what is drawn. Each line of output is a picture's name, then the `position` that puts
it back where it was drawn, then its size.
A picture with words that signs.py translates is also written for each language.
"""
import importlib
import json
import subprocess
import sys
from pathlib import Path

from canvas import Painter, Scene
from signs import LANGUAGES, lift_words, translatable, translated

ROOMS = ["quay", "square", "tearoom", "records", "cove", "cave", "headland", "lantern",
         "gearing", "island", "village"]
ASSETS = Path(__file__).resolve().parents[4] / "assets" / "rooms"
BACKGROUNDS = ("back", "back_night", "stones")  # their words become the picture "signs"
Box = tuple[int, int, int, int]  # left, top, width, height


def run(command: list[str], data: bytes) -> bytes:
    return subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True).stdout


def render(frames: list[Painter], box: Box) -> bytes:
    """The frames side by side, each cropped to the box."""
    left, top, w, h = box
    cells = "".join(f'<svg x="{i * w}" width="{w}" height="{h}" viewBox="{left} {top} {w} {h}">'
                    + "".join(painter.parts).replace('"day', f'"f{i}_').replace("#day", f"#f{i}_") + "</svg>"
                    for i, painter in enumerate(frames))
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{w * len(frames)}" height="{h}">{cells}</svg>'
    return run(["rsvg-convert"], svg.encode())


def bounds(frames: list[Painter], room_width: int) -> Box:
    together = Painter("")
    together.parts = [part for painter in frames for part in painter.parts]
    picture = render([together], (0, 0, room_width, 720))
    found = run(["convert", "-", "-alpha", "extract", "-bordercolor", "black", "-border", "1", "-trim",
                 "-format", "%X %Y %w %h", "info:"], picture)
    left, top, w, h = map(int, found.split())
    return left - 1, top - 1, w + w % 2, h


def after_dark(day: Painter) -> Painter:
    """The sky in moonlight, wherever nothing stands in front of it, and then the lights."""
    night = Painter("", has_night=False)
    night.prefix = "dusk"
    if day.sky_parts:
        land = "".join(day.parts[day.sky_parts:])
        night.parts.append('<mask id="sky"><rect width="4000" height="720" fill="white"/>')
        with night.recoloured("0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0"):
            night.parts.append("<g>" * (land.count("</g>") - land.count("<g ")) + land)
        night.parts.append("</mask>")
        moonlight = "0.2 0.08 0 0 0.02 0.14 0.2 0 0 0.02 0.12 0.16 0.14 0 0.16 0 0 0 1 0"
        with night.group('mask="url(#sky)"'), night.recoloured(moonlight):
            night.parts += day.parts
    night.parts += day.night.parts
    return night


def write(file: Path, frames: list[Painter], box: Box) -> None:
    file.write_bytes(run(["pngquant", "--strip", "--speed", "4", "--floyd=0.7", "-"], render(frames, box)))


def build(room: str) -> None:
    scene: Scene = importlib.import_module(room).draw()
    folder = ASSETS / room
    folder.mkdir(parents=True, exist_ok=True)
    for name in BACKGROUNDS:
        if name in scene.pictures and any(map(translatable, scene.pictures[name][0].parts)):
            scene.pictures["signs"] = [lift_words(scene.pictures[name][0])]
    for name, frames in scene.pictures.items():
        versions = {folder: frames}
        for code in LANGUAGES if any(map(translatable, frames[0].parts)) else ():
            version, whole = [translated(one, code) for one in frames], (0, 0, scene.width, 720)
            if render(version, whole) != render(frames, whole):  # the words may be clipped away
                versions[ASSETS.parent / "languages" / code / "rooms" / room] = version
        left, top, w, h = box = bounds([one for version in versions.values() for one in version], scene.width)
        for place, version in versions.items():
            place.mkdir(parents=True, exist_ok=True)
            write(place / f"{name}.png", version, box)
        if name in scene.nights:
            write(folder / f"{name}_night.png", [after_dark(frames[0])], box)
        if name in scene.fps:
            animations = {"still": {"frames": [0], "fps": 1},
                          "loop": {"frames": list(range(len(frames))), "fps": scene.fps[name]}}
            sheet = {"image": f"{name}.png", "frame_size": [w, h], "animations": animations}
            (folder / f"{name}.json").write_text(json.dumps(sheet) + "\n")
        print(f"{room}/{name} {left + w // 2} {top + h} {w} {h}")


if __name__ == "__main__":
    for wanted in sys.argv[1:] or ROOMS:
        build(wanted)
