"""Decodes every sound in assets/ (or the folder given), prints its measurements and fails if one breaks a limit."""
import io
import subprocess
import sys
import wave
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from dsp import RATE, Sound, rms, samples
from make_sound import ASSETS

Range = tuple[float, float]


@dataclass(frozen=True)
class Kind:
    loops: bool
    limits: dict[str, Range]


EVERY_SOUND: dict[str, Range] = {"peak_db": (-28, -3), "offset": (0, 0.003)}
EVERY_LOOP: dict[str, Range] = {**EVERY_SOUND, "channels": (2, 2), "seam_click": (0, 2), "seam_dip_db": (-6, 25)}
KINDS = {
    "music": Kind(True, {**EVERY_LOOP, "seconds": (40, 70), "level_db": (-25, -21)}),
    "ambience": Kind(True, {**EVERY_LOOP, "seconds": (15, 40), "level_db": (-44, -30)}),
    "sounds": Kind(False, {**EVERY_SOUND, "channels": (1, 1), "seconds": (0.03, 6), "level_db": (-45, -16),
                           "ends": (0, 0.02)}),
}


def decode(path: Path) -> Sound:
    decoded = subprocess.run(["oggdec", "--quiet", "--output", "-", path], capture_output=True, check=True).stdout
    with wave.open(io.BytesIO(decoded)) as file:
        if file.getframerate() != RATE:
            raise ValueError(f"{path}: the rate is {file.getframerate()}, not {RATE}")
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").reshape(-1, file.getnchannels()) / 32768


def decibels(ratio: float) -> float:
    return float(20 * np.log10(max(ratio, 1e-9)))


def measure_seam(loop: Sound) -> dict[str, float]:
    """A click is a step across the join larger than the steps near it. A dip is a gap, or a fade to silence."""
    reach = samples(0.03)
    joined = np.concatenate([loop[-reach:], loop[:reach]])
    steps = np.abs(np.diff(joined, axis=0)).max(axis=1)
    nearby = max(float(np.delete(steps, reach - 1).max()), 1e-4)
    windows = loop[:len(loop) // (2 * reach) * 2 * reach].reshape(-1, joined.size)
    quiet = float(np.percentile(np.sqrt(np.mean(windows ** 2, axis=1)), 5))
    return {"seam_click": float(steps[reach - 1]) / nearby, "seam_dip_db": decibels(rms(joined) / max(quiet, 1e-9))}


def measure(sound: Sound, loops: bool) -> dict[str, float]:
    return {"seconds": len(sound) / RATE, "channels": sound.shape[1], "peak_db": decibels(np.abs(sound).max()),
            "level_db": decibels(rms(sound)), "offset": abs(float(sound.mean())),
            **(measure_seam(sound) if loops else {"ends": float(np.abs(sound[[0, -1]]).max())})}


def main(assets: Path) -> int:
    faults = []
    for folder, kind in KINDS.items():
        paths = sorted((assets / folder).glob("*.ogg"))
        if not paths:
            faults.append(f"{assets / folder}: no sounds")
        for path in paths:
            found = measure(decode(path), kind.loops)
            print(f"{folder + '/' + path.name:22}", *(f"{name}={value:.3g}" for name, value in found.items()))
            faults += [f"{path}: {name} is {found[name]:.3g}, outside {low} to {high}"
                       for name, (low, high) in kind.limits.items() if not low <= found[name] <= high]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if len(sys.argv) > 1 else ASSETS))
