"""Renders SVG drawings to the PNG pictures and sprite sheets in assets/."""
import json
import math
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from rig import Character, Cycle
from shapes import Point, put

ROOT = Path(__file__).resolve().parents[3]
ASSETS = ROOT / "assets"


def _piped(command: list[str], data: bytes) -> bytes:
    return subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True).stdout


def png(drawing: str, width: int, height: int) -> bytes:
    page = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{drawing}</svg>'
    return _piped(["rsvg-convert", "--unlimited"], page.encode())


def save_picture(name: str, drawing: str, width: int, height: int, folder: Path = ASSETS, colours: int = 256) -> None:
    path = folder / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    squeeze = ["pngquant", "--strip", "--speed=1", "--floyd=0.4", str(colours), "-"]
    path.write_bytes(_piped(squeeze, png(drawing, width, height)))


def _extent(frames: list[str]) -> tuple[int, int, int]:
    """How far any frame reaches from the feet: sideways, up and down."""
    middle = 300
    stacked = png(put(middle, middle, *frames), 2 * middle, 2 * middle)
    found = _piped(["convert", "png:-", "-alpha", "extract", "-format", "%@", "info:"], stacked)
    width, height, left, top = map(int, re.findall(rb"\d+", found))
    return max(middle - left, left + width - middle), middle - top, top + height - middle


def _transformed(point: Point, transform: str) -> Point:
    x, y = point
    for kind, arguments in reversed(re.findall(r"(\w+)\(([^)]*)\)", transform)):
        a, b, c = (*map(float, arguments.split()), 0.0, 0.0)[:3]
        if kind == "rotate":
            cos, sin = math.cos(math.radians(a)), math.sin(math.radians(a))
            x, y = b + (x - b) * cos - (y - c) * sin, c + (x - b) * sin + (y - c) * cos
        else:
            x, y = (x + a, y + b) if kind == "translate" else (x * a, y * b)
    return x, y


def _grips(group: ElementTree.Element) -> Iterator[tuple[str, Point]]:
    """Each `rig.grip` in a group, and where the transforms round it have moved it to."""
    if "class" in group.attrib:
        yield group.attrib["class"], (0, 0)
    for child in group.iterfind("g"):
        for name, point in _grips(child):
            yield name, _transformed(point, child.get("transform", ""))


def _points(frames: list[str], feet: Point) -> dict[str, dict[int, list[int]]]:
    """A point holds until the next frame that gives it, so only changes are listed."""
    tracks: dict[str, dict[int, list[int]]] = {}
    for n, frame in enumerate(frames):
        for name, (x, y) in dict(_grips(ElementTree.fromstring(f"<g>{put(*feet, frame)}</g>"))).items():
            track = tracks.setdefault(name, {})
            if list(track.values())[-1:] != [[round(x), round(y)]]:
                track[n] = [round(x), round(y)]
    return tracks


def _animation(cycle: Cycle, numbers: list[int]) -> str:
    events = {} if cycle.touch is None else {"events": {cycle.touch: "touch"}}
    return json.dumps({"frames": numbers, "fps": cycle.fps, **events})


def save_sheet(name: str, character: Character) -> None:
    """Stores identical frames once. A transparent border keeps filtering from sampling the neighbouring frame."""
    drawn = {cycle: [character.draw(pose) for pose in found.poses] for cycle, found in character.cycles.items()}
    frames = list(dict.fromkeys(frame for cycle in drawn.values() for frame in cycle))
    side, up, down = (reach + 1 for reach in _extent(frames))
    width, height = 2 * side, up + down
    rows = math.ceil(len(frames) / (2048 // width))
    columns = math.ceil(len(frames) / rows)
    grid = "".join(put(n % columns * width + side, n // columns * height + up, frame) for n, frame in enumerate(frames))
    save_picture(name, grid, columns * width, rows * height, colours=96)
    animations = ",\n".join(
        f'    "{cycle}": ' + _animation(found, [frames.index(frame) for frame in drawn[cycle]])
        for cycle, found in character.cycles.items())
    header = f'  "image": "{Path(name).name}.png",\n  "frame_size": [{width}, {height}],'
    header += f'\n  "points": {json.dumps(_points(frames, (side, up)))},'
    (ASSETS / f"{name}.json").write_text(f'{{\n{header}\n  "animations": {{\n{animations}\n  }}\n}}\n')
