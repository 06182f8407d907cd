"""Runs a benchmark, and prints its result as a row of the table in docs/performance.md."""
import subprocess
import sys


def output(*command: object) -> str:
    ran = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    if ran.returncode != 0:
        sys.exit(f"{command[0]} failed:\n{ran.stderr[-2000:]}")
    return ran.stdout


def figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def row(work: str, ours: float, unit: str, other: str, theirs: float, needed: float = 1) -> None:
    """Prints one comparison. Smaller is better, so the target is met if theirs / ours is at least `needed`."""
    ratio = theirs / ours if ours > 0 else float("inf")
    print(f"| {work} | {figure(ours)} {unit} | {other} {figure(theirs)} {unit} | {figure(ratio)}× | {needed:g}× | "
          f"{'yes' if ratio >= needed else '**no**'} |", flush=True)
