"""Signal processing for the other scripts. A mono sound is a 1-D array; a stereo one has shape (samples, 2).

Filters multiply the spectrum, which is circular convolution, so a seamless loop is still seamless when filtered.
"""
import numpy as np
from numpy.typing import NDArray
from scipy import fft

RATE = 44100
Sound = NDArray[np.float64]
Rng = np.random.Generator


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Sound:
    """Returns the time of each sample, in seconds."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def rms(sound: Sound) -> float:
    return float(np.sqrt(np.mean(sound ** 2)))


def curve(seconds: float, *values: float) -> Sound:
    """Straight lines through evenly spaced values."""
    return np.asarray(np.interp(times(seconds), np.linspace(0, seconds, len(values)), values))


def phase(hertz: Sound) -> Sound:
    return np.asarray(2 * np.pi * np.cumsum(hertz) / RATE)


def faded(sound: Sound, attack: float = 0.002, release: float = 0.02) -> Sound:
    """Rounds both ends of a mono sound, which would otherwise click."""
    time = np.arange(len(sound)) / RATE
    ramp = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return np.asarray(sound * np.sin(ramp * np.pi / 2) ** 2)


def band(sound: Sound, low: float, high: float, order: int = 2) -> Sound:
    """Applies a band-pass filter from `low` to `high` hertz."""
    hertz = np.maximum(fft.rfftfreq(len(sound), 1 / RATE), 1e-3)
    response = ((1 + (low / hertz) ** (2 * order)) * (1 + (hertz / high) ** (2 * order))) ** -0.5
    return np.asarray(fft.irfft(fft.rfft(sound.T) * response, len(sound)).T)


def noise(rng: Rng, seconds: float, low: float, high: float, order: int = 2) -> Sound:
    sound = band(rng.standard_normal(samples(seconds)), low, high, order)
    return sound / rms(sound)


def ring(seconds: float, modes: list[tuple[float, float, float]]) -> Sound:
    """A struck body, from its modes: (hertz, strength, seconds to fall to a third)."""
    time = times(seconds)
    sound = np.zeros(len(time))
    for hertz, strength, decay in modes:
        if hertz < 14000:
            sound += strength * np.sin(2 * np.pi * hertz * time) * np.exp(-time / decay)
    return faded(sound, 0.0015, min(0.08, seconds / 3))


def panned(sound: Sound, pan: float) -> Sound:
    """Mono to stereo: -1 is left, 1 is right."""
    angle = (pan + 1) * np.pi / 4
    return np.outer(sound, [np.cos(angle), np.sin(angle)])


def add(loop: Sound, sound: Sound, seconds: float) -> None:
    """Mixes a sound in. What overhangs the end goes to the start, as it will when the loop repeats."""
    start = samples(seconds) % len(loop)
    fits = min(len(sound), len(loop) - start)
    loop[start:start + fits] += sound[:fits]
    loop[:len(sound) - fits] += sound[fits:]


def sequence(*timed: tuple[float, Sound]) -> Sound:
    """Mono sounds, each at its time in seconds."""
    out = np.zeros(max(samples(start) + len(sound) for start, sound in timed))
    for start, sound in timed:
        add(out, sound, start)
    return out


def reverberated(loop: Sound, seconds: float, wet: float) -> Sound:
    """Puts a stereo loop in a room whose echo dies in `seconds`, the treble first."""
    rng = np.random.default_rng(7)
    time = times(seconds)
    out = loop.copy()
    for side in (0, 1):
        echo = noise(rng, seconds, 180, 1800) * np.exp(-6.9 * time / seconds)
        echo += 0.5 * noise(rng, seconds, 1800, 6000) * np.exp(-13 * time / seconds)
        echo = faded(echo, 0.035)
        echo /= np.sqrt(np.sum(echo ** 2))
        out[:, side] += wet * fft.irfft(fft.rfft(loop.mean(axis=1)) * fft.rfft(echo, len(loop)), len(loop))
    return out
