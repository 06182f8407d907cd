#!/usr/bin/env python3
"""reload_latency.py DOGEAR GAME ROOM: milliseconds from saving a file to a changed pixel, under `dogear play --dev`.

ROOM is the room in which GAME starts. The edits go to a temporary mod, which puts a square in front of that room.
"""
import json
import os
import statistics
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

SAVES = 20
SIDE = 64


def picture(shade: int) -> bytes:
    """Returns a PNG of two frames, side by side."""
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    row = b"\0" + bytes([shade, 255, 255]) * SIDE + bytes([shade, 255, 128]) * SIDE
    header = struct.pack(">IIBBBBB", 2 * SIDE, SIDE, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + header) + chunk(b"IDAT" + zlib.compress(row * SIDE)) + chunk(b"IEND")


def probes(room: str) -> dict[str, Callable[[int], bytes]]:
    """Maps each file of the test mod to a function that returns its contents, in version 0 or 1."""
    def data(version: int) -> bytes:
        prop = {"picture": "probe.json", "position": [300, 200], "anchor": [0.5, 0.5], "parallax": [0, 0],
                "baseline": 9999, "modulate": ["#ffffff", "#ff80ff"][version]}
        return json.dumps({"props": {"probe": prop}}).encode()

    def script(version: int) -> bytes:
        return f'on load:\n    probe.self_modulate = "{["#ffffff", "#80ffff"][version]}"\n'.encode()

    def sheet(version: int) -> bytes:
        animations = {"idle": {"frames": [version]}}
        return json.dumps({"image": "probe.png", "frame_size": [SIDE, SIDE], "animations": animations}).encode()

    return {f"game/rooms/{room}.json": data, f"game/rooms/{room}.script": script, "assets/probe.json": sheet,
            "assets/probe.png": lambda version: picture(255 - 100 * version)}


@contextmanager
def running(command: list[str], environment: dict[str, str]) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


def pixel(screen: Path) -> bytes:
    """Reads the pixel at (300, 200) from Xvfb's frame buffer, which is an XWD file."""
    with screen.open("rb", buffering=0) as file:
        header = struct.unpack(">25I", file.read(100))
        file.seek(header[0] + header[19] * 12 + header[12] * 200 + 4 * 300)
        return file.read(3)


def time_save(path: Path, contents: bytes, screen: Path) -> float:
    before = pixel(screen)
    began = time.monotonic()
    path.write_bytes(contents)
    while pixel(screen) == before:
        if time.monotonic() > began + 10:
            sys.exit(f"{path.name} never showed; does the game start in that room, at 1280 by 720?")
        time.sleep(0.002)
    return (time.monotonic() - began) * 1000


def measure(dogear: str, game: str, room: str, folder: Path) -> None:
    files = probes(room)
    for name, contents in files.items():
        (folder / "mod" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "mod" / name).write_bytes(contents(0))
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-fbdir", str(folder)]
    with running(server, dict(os.environ)) as display:
        assert display.stdout is not None
        environment = dict(os.environ, DISPLAY=f":{int(display.stdout.readline())}", SDL_VIDEODRIVER="x11",
                           SDL_AUDIODRIVER="dummy", XDG_DATA_HOME=str(folder))
        play = [dogear, "play", game, "--dev", "--new", "--mod", str(folder / "mod"), "--saves", str(folder / "saves")]
        with running(play, environment):
            time.sleep(3)  # for the opening's fade
            for name, contents in files.items():
                times = []
                for save in range(1, SAVES + 1):
                    times.append(time_save(folder / "mod" / name, contents(save % 2), folder / "Xvfb_screen0"))
                    time.sleep(0.15 + 0.007 * save)  # so that saves fall at different points of the polling cycle
                print(f"{name}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        measure(sys.argv[1], sys.argv[2], sys.argv[3], Path(scratch))
