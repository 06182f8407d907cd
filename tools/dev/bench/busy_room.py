#!/usr/bin/python3
"""busy_room.py PEERS [BUILD]: times a busy room in Godot and on both of Dogear's back ends, and prints Markdown rows.

PEERS is the folder of peer benchmarks that docs/performance.md describes.
"""
import json
import os
import statistics
import sys
import tempfile
from pathlib import Path

from rows import output, row

ROOT = Path(__file__).resolve().parents[3]


def frame_ms(build: Path, renderer: str) -> float:
    report = json.loads(output("xvfb-run", "-a", "-s", "-screen 0 1920x1080x24", "env", f"DOGEAR_RENDERER={renderer}",
                               build / "dogear_busy_room_bench"))
    if report["renderer"] != renderer:
        sys.exit(f"the {renderer} back end could not be used")
    return float(report["frame_ms"])


def busy_room(peers: Path, build: Path) -> None:
    godot = json.loads(output(peers / "peers/godot_scene.sh", "GLES2"))["frame_ms"]
    for renderer, name, needed in (("cpu", "on the CPU", 20), ("gpu", "through Mesa", 2)):
        ours = statistics.median(frame_ms(build, renderer) for _ in range(3))
        row(f"A frame of a lit, rainy room at 1920×1080, {name}", ours, "ms", "Godot", godot, needed)


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PEERS_WORK"] = scratch
        busy_room(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve() if len(sys.argv) > 2 else ROOT / "build")


if __name__ == "__main__":
    main()
