#!/usr/bin/env python3
"""freeze_sample_saves.py CHECKOUT OUT.tar.xz: saves a release's sample all along the plays of both endings.

CHECKOUT holds the release, with its program in build/. There is a save after each action, and one for each half second
of it. tests/sample/released_saves_test.cpp loads them into today's sample.
"""
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

ACTIONS = ("new_game", "click", "look", "use", "choose", "hero")
TICKS = 30
MOST_SAVES = 300  # of one action


def steps_of(play: Path) -> list[str]:
    lines = [line for line in play.read_text().split("\nnew_game")[0].splitlines() if line.startswith(ACTIONS)]
    return ["new_game", *lines]


def saves_during(dogear: Path, game: Path, steps: list[str]) -> list[Path]:
    """The saves from the start of the last step, until the game waits for the player or ends."""
    folder = game / "made"
    for count in (MOST_SAVES // 10, MOST_SAVES):
        shutil.rmtree(folder, ignore_errors=True)
        saving = [f"save {slot}\ntick {TICKS}" for slot in range(1, count + 1)]
        (game / "run.play").write_text("\n".join([*steps[:-1], f"start {steps[-1]}", *saving]))
        subprocess.run([dogear, "test", game, game / "run.play", "--saves", folder], check=True, capture_output=True)
        saves = [folder / f"save_{slot}.json" for slot in range(1, count + 1)]
        scripts = [json.loads(save.read_text())["running"].get("foreground") for save in saves]
        for nth, script in enumerate(scripts):
            if not script or not script["frames"] or script == scripts[-1] and nth < count // 2:
                return saves[:nth + 1]
    sys.exit(f"'{steps[-1]}' does not end")


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    checkout = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(sys.argv[2], "w:xz") as archive:
        game = Path(scratch)
        shutil.copytree(checkout / "game", game / "game")
        shutil.copytree(checkout / "assets", game / "assets")
        settings = game / "game/game.json"
        settings.write_text(settings.read_text().replace('"player":', f'"save_slots": {MOST_SAVES}, "player":'))
        for play in ("walkthrough", "return_to_sender"):
            steps = steps_of(checkout / f"tests/sample/plays/{play}.play")
            for count in range(1, len(steps) + 1):
                for nth, save in enumerate(saves_during(checkout / "build/dogear", game, steps[:count])):
                    entry = tarfile.TarInfo(f"{play}_{count:03}_{nth:03}.json")
                    entry.size = save.stat().st_size
                    with save.open("rb") as file:
                        archive.addfile(entry, file)


if __name__ == "__main__":
    main()
