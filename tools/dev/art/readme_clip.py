#!/usr/bin/python3
"""Films the lighting of the lamp for the README, with build/dogear and ImageMagick."""
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
FRAMES = 110
TICKS_BEFORE = 540


def main() -> None:
    walkthrough = (ROOT / "tests/sample/plays/walkthrough.play").read_text()
    filming = "".join(f'screenshot "{frame:03}.png"\ntick 6\n' for frame in range(FRAMES))
    play = f"{walkthrough.rpartition('click brake')[0]}start click brake\ntick {TICKS_BEFORE}\n{filming}"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "clip.play").write_text(play)
        subprocess.run([ROOT / "build/dogear", "test", ROOT, "clip.play"], cwd=folder, check=True)
        # The crop leaves out the button that skips the scene.
        subprocess.run(["convert", "-delay", "10", *sorted(Path(folder).glob("*.png")), "-crop", "1280x650+0+70",
                        "+repage", "-resize", "720", "-quality", "85", ROOT / "docs/pictures/lamp.webp"], check=True)


if __name__ == "__main__":
    main()
