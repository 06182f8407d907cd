"""Writes the sample game's sound into assets/. Arguments choose files by the start of their path: `music/cave`."""
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np

from ambience import PLACES
from dsp import RATE, Rng, Sound, band, faded, gain, rms
from effects import EFFECTS
from music import TUNES

ASSETS = Path(__file__).resolve().parents[3] / "assets"
MUSIC_LEVEL = -23


def encode(name: str, sound: Sound, quality: int) -> None:
    if np.abs(sound).max() >= 1:
        raise ValueError(f"{name} would clip")
    path = ASSETS / f"{name}.ogg"
    path.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["oggenc", "--quiet", "--raw", f"--raw-chan={sound.ndim}", f"--raw-rate={RATE}", "--serial=1",
                    f"--quality={quality}", f"--output={path}", "-"],
                   input=np.round(sound * 32767).astype("<i2").tobytes(), check=True)


def rng_for(name: str) -> Rng:
    return np.random.default_rng(zlib.crc32(name.encode()))


def trimmed(sound: Sound) -> Sound:
    """Drops the rumble and the tail that nobody would hear."""
    sound = band(np.pad(sound, (0, 2000)), 45, 12000)[:-2000]
    return faded(sound[:np.flatnonzero(np.abs(sound) > 0.004 * np.abs(sound).max())[-1]], 0.001, 0.02)


def main(prefixes: tuple[str, ...]) -> None:
    for name, tune in TUNES.items():
        if f"music/{name}".startswith(prefixes):
            sound = tune()
            encode(f"music/{name}", sound * gain(MUSIC_LEVEL) / rms(sound), 2)
    for name, (place, level) in PLACES.items():
        if f"ambience/{name}".startswith(prefixes):
            sound = place(rng_for(name))
            encode(f"ambience/{name}", sound * gain(level) / rms(sound), 3)
    for name, (effect, peak) in EFFECTS.items():
        if f"sounds/{name}".startswith(prefixes):
            sound = trimmed(effect(rng_for(name)))
            encode(f"sounds/{name}", sound * gain(peak) / np.abs(sound).max(), 3)


if __name__ == "__main__":
    main(tuple(sys.argv[1:]) or ("",))
