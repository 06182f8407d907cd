#!/usr/bin/python3
"""table.py PEERS [BUILD]: measures Dogear beside its peers, in one run, and prints a Markdown table.

PEERS is the folder of peer benchmarks that docs/performance.md describes.
"""
import json
import os
import re
import statistics
import sys
import tempfile
from pathlib import Path
from typing import Any

from busy_room import busy_room
from growth import best_ms
from inputs import Files, write
from rows import output, row

ROOT = Path(__file__).resolve().parents[3]
ROOMS = (20, 200, 2000)


class Table:
    """Each of saves, engine, paths, window, large and sample runs one group of benchmarks and prints its rows."""

    def __init__(self, peers: Path, build: Path, scratch: Path) -> None:
        self.peers, self.build, self.scratch = peers, build, scratch
        self.dogear = str(build / "dogear")
        os.environ.update(PEERS_WORK=str(scratch), PYTHONDONTWRITEBYTECODE="1", XDG_DATA_HOME=str(scratch / "data"))
        for rooms in ROOMS:
            output(sys.executable, peers / "make_world.py", rooms, scratch / f"w{rooms}")

    def engine_us(self, *arguments: object) -> dict[str, float]:
        report = json.loads(output(self.build / "dogear_bench", "--benchmark_format=json", *arguments))
        return {"/".join(one["name"].split("/")[:2]): one["real_time"] for one in report["benchmarks"]}

    def saves(self) -> None:
        for rooms in ROOMS:
            times = json.loads(output(sys.executable, self.peers / "save_vs_peers.py", self.dogear, rooms))
            for key, name in (("save_ms", "Save, synced"), ("load_ms", "Load")):
                work = f"{name}, {rooms:,} rooms"
                row(work, times["dogear"][key], "ms", "Godot", times["godot"][key], 5)
                if rooms > ROOMS[0]:
                    row(work, times["dogear"][key], "ms", "nlohmann tree", times["nlohmann_dom"][key], 2)

    def engine(self) -> None:
        us = self.engine_us(*(self.scratch / f"w{rooms}" for rooms in ROOMS))
        row("A save on the frame's thread, 200 rooms", us["save_on_frame_thread/w200"] / 1000, "ms", "budget", 4)
        for key, name in (("action", "An action"), ("tick", "A tick"), ("checkpoint", "A checkpoint")):
            row(f"{name}, 2,000 rooms", us[f"{key}/w2000"], "µs", "20 rooms", us[f"{key}/w20"], 0.5)
        row("Loading content, 200 rooms", us["content/w200"] / 1000, "ms", "budget", 100)
        for key, name in (("content", "Loading content"), ("reload", "Reloading, every prop assigned")):
            row(f"{name}, 2,000 rooms", us[f"{key}/w2000"] / 1000, "ms", "10 × 200 rooms", us[f"{key}/w200"] / 100, 0.5)
        check = [best_ms([self.dogear, "check", f"w{rooms}"], self.scratch) for rooms in ROOMS[1:]]
        row("`check`, 2,000 rooms", check[1], "ms", "10 × 200 rooms", 10 * check[0], 0.5)

    def paths(self) -> None:
        for line in output(self.peers / "peers/godot_path.sh").splitlines():
            godot = json.loads(line)
            corners = godot["vertices"]
            us = self.engine_us(*sorted((self.scratch / "godot_path").glob(f"scene_{corners}_?.json")))
            query, rebuild = (statistics.median(time for name, time in us.items() if name.startswith(kind))
                              for kind in ("path/", "new_obstacle/"))
            row(f"A path, {corners} corners", query, "µs", "Godot", godot["query_us"], 2 if corners > 40 else 1)
            if corners > 40:
                row(f"A changed obstacle, {corners} corners", rebuild / 1000, "ms", "a frame", 16.7)

    def touring_mod(self) -> Path:
        rooms = sorted(room.stem for room in (ROOT / "game/rooms").glob("*.json"))
        visits = "".join(f"        goto(rooms.{room})\n        walk(player, [900, 600])\n" for room in rooms)
        files: Files = {f"game/rooms/{room}.script": 'on enter:\n    player "Here."\n' for room in rooms}
        write(files | {"game/game.script": "on new_game:\n    while true:\n" + visits}, self.scratch / "tour")
        return self.scratch / "tour"

    def window(self) -> None:
        def peer(name: str) -> Any:
            return json.loads(output(self.peers / "peers/startup.sh", name, "--idle", 5))
        godot, scummvm = peer("godot_gles2"), peer("scummvm_soft")
        # The key skips the opening scene, and by the end of the settling time the player has control.
        ours = json.loads(output(sys.executable, self.peers / "peers/first_frame.py", "--warmup", "--runs", 5,
                                 "--key", "Escape", "--settle", 12, "--idle", 5, "--",
                                 self.dogear, "play", ROOT, "--new", "--saves", self.scratch / "saves"))
        row("Launch to the first room", ours["first_frame_ms"], "ms", "empty Godot", godot["first_frame_ms"], 3)
        tour = json.loads(output(sys.executable, self.peers / "peers/first_frame.py", "--settle", 40, "--idle", 0, "--",
                                 self.dogear, "play", ROOT, "--new", "--saves", self.scratch / "saves",
                                 "--mod", self.touring_mod()))
        row("Peak memory, walking through every room", tour["rss_mb"], "MiB", "ScummVM", scummvm["rss_mb"], 2)
        row("CPU while the player thinks", ours["idle_cpu_pct"], "%", "ScummVM", scummvm["idle_cpu_pct"])
        frames = json.loads(output(self.build / "dogear_frame_bench"))
        row(f"Peak memory after {frames['changes']:,} room changes and loads", frames["peak_mib_at_the_end"], "MiB",
            "after a tenth", frames["peak_mib_after_a_tenth"], 0.9)
        row("A frame at 1920×1080, 200 props, 20 walkers: 99th percentile", frames["frame_1080p_ms"]["p99"], "ms",
            "budget", 16.7)
        row("A frame while a list of 10,000 scrolls: 99th percentile", frames["frame_of_a_long_list_ms"]["p99"], "ms",
            "budget", 16.7)
        row("A room change in the sample: 99th percentile", frames["room_change_ms"]["p99"], "ms", "budget", 50)
        busy_room(self.peers, self.build)

    def large(self) -> None:
        large = self.scratch / "large"
        output(sys.executable, ROOT / "tools/dev/bench/large_game.py", large)
        visits = "".join(f"        goto(rooms.room{room})\n" for room in range(100))
        write({"game/game.script": "on new_game:\n    while true:\n" + visits}, self.scratch / "large_tour")
        output(self.dogear, "export", large, "--for", "linux", "--out", large / "out",
               "--mod", self.scratch / "large_tour")
        output(self.dogear, "export", ROOT, "--for", "linux", "--out", self.scratch / "out")

        def launch(*words: object) -> Any:
            return json.loads(output(sys.executable, self.peers / "peers/first_frame.py", "--idle", 0, *words))
        title, sample = (launch("--warmup", "--runs", 5, "--settle", 0, "--", program)["first_frame_ms"]
                         for program in (large / "out/large", self.scratch / "out/the_late_post"))
        row("The 1 GB game, exported for Linux: launch to its title", title, "ms", "the sample", sample, 0.5)
        tour = launch("--settle", 40, "--", large / "out/large", "--new")
        row("The 1 GB game: peak memory", tour["rss_mb"], "MiB", "budget", 256)
        frames = json.loads(output(self.build / "dogear_frame_bench", large, 2))
        row("The 1 GB game: longest frame at a room change", frames["frame_at_room_change_ms"]["worst"], "ms",
            "budget", 33)

    def sample(self) -> None:
        play = ROOT / "tests/sample/plays/walkthrough.play"
        timed = self.scratch / "timed.play"
        timed.write_text(play.read_text().split("\nnew_game")[0] + "\nsave 1\n")  # at its ending
        output(self.dogear, "test", ROOT, timed, "--saves", self.scratch / "timed")
        seconds = int(re.findall(r'"play_seconds": (\d+)', (self.scratch / "timed/save_1.json").read_text())[0])
        test = [self.dogear, "test", str(ROOT), str(play)]
        row("The sample's walkthrough", best_ms(test, ROOT), "ms", "real time", 1000 * seconds, 10_000)
        row("The same with `--save-everywhere`", best_ms([*test, "--save-everywhere"], ROOT) / 1000, "s", "budget", 10)
        row("`check` on the sample", best_ms([self.dogear, "check", str(ROOT)], ROOT), "ms", "budget", 50)
        solve = [self.dogear, "solve", str(ROOT), "--out", "found.play"]
        row("`solve` on the sample", best_ms(solve, self.scratch) / 1000, "s", "budget", 2)


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        build = Path(sys.argv[2]) if len(sys.argv) > 2 else ROOT / "build"
        table = Table(Path(sys.argv[1]).resolve(), build.resolve(), Path(scratch))
        print("| Work | Dogear | Against | Ratio | Target | Met |\n|---|---|---|---|---|---|")
        for part in (table.saves, table.engine, table.paths, table.window, table.large, table.sample):
            part()


if __name__ == "__main__":
    main()
