#!/usr/bin/python3
"""growth.py [BUILD]: times each command on inputs that are large in one way, and on a tenth of each."""
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from inputs import LARGE, write

COMMANDS = {
    "check": ["check", "."],
    "test": ["test", ".", "run.play"],
    "solve": ["solve", ".", "--out", "found.play"],
    "strings": ["strings", "."],
}


def best_ms(command: list[str], folder: Path, runs: int = 3) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        ran = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        times.append(1000 * (time.perf_counter() - start))
        if ran.returncode != 0:
            sys.exit(f"{' '.join(command[:4])} failed:\n{ran.stdout[-500:]}{ran.stderr[-500:]}")
    return min(times)


def main() -> None:
    dogear = str(Path(sys.argv[1] if len(sys.argv) > 1 else "build").resolve() / "dogear")
    print("| Input | Sizes | " + " | ".join(f"`{name}`, ms" for name in COMMANDS) + " |")
    print("|---" * (2 + len(COMMANDS)) + "|")
    for name, (make, large) in LARGE.items():
        columns = []
        for size in (large // 10, large):
            with tempfile.TemporaryDirectory() as folder:
                root = Path(folder)
                write(make(size), root)
                mods = [word for mod in sorted(root.glob("mods/*")) for word in ("--mod", str(mod))]
                columns.append([best_ms([dogear, *words, *mods], root) for words in COMMANDS.values()])
        times = " | ".join(f"{small:.0f} → {big:.0f}" for small, big in zip(*columns))
        print(f"| {name} | {large // 10:,} → {large:,} | {times} |", flush=True)


if __name__ == "__main__":
    main()
