"""Synthesises instruments. Each turns a pitch and a duration into a mono sound, including its decay."""
from collections.abc import Callable

import numpy as np

from dsp import Rng, Sound, faded, noise, phase, ring, times

Instrument = Callable[[float, float, Rng], Sound]


def _string(hertz: float, seconds: float, pluck_at: float, dullness: float, sustain: float) -> Sound:
    """Where a string is plucked decides its harmonics, and the high ones die first."""
    return ring(seconds, [(hertz * n * (1 + 4e-5 * n * n), np.sin(np.pi * n * pluck_at) / n ** dullness,
                           sustain / (1 + 0.3 * (n - 1) + (hertz * n / 2200) ** 2)) for n in range(1, 15)])


def guitar(hertz: float, held: float, rng: Rng) -> Sound:
    return faded(_string(hertz, held + 0.3, rng.uniform(0.15, 0.2), 1.45, 0.9), 0.003, 0.25)


def harp(hertz: float, held: float, rng: Rng) -> Sound:
    return faded(_string(hertz, held + 1.4, rng.uniform(0.28, 0.34), 1.7, 0.95), 0.004, 0.7)


def pizzicato(hertz: float, held: float, rng: Rng) -> Sound:
    return faded(_string(hertz, 0.6, rng.uniform(0.2, 0.26), 1.25, 0.16), 0.005, 0.2)


def bass(hertz: float, held: float, rng: Rng) -> Sound:
    return faded(_string(hertz, held + 0.12, rng.uniform(0.17, 0.2), 1.35, 0.75), 0.008, 0.14)


def piano(hertz: float, held: float, rng: Rng) -> Sound:
    """A felted upright: two strings a shade apart, each with a quick and a slow decay."""
    modes = [(hertz * n * tuning * (1 + 1.5e-4 * n * n), share * np.exp(-hertz * n / 2600) / n ** 1.1, decay / n ** 0.6)
             for n in range(1, 9) for tuning, share, decay in ((0.9994, 0.6, 0.35), (1.0006, 0.5, 1.9))]
    return faded(ring(held + 0.45, modes), 0.004, 0.4)


def music_box(hertz: float, held: float, rng: Rng) -> Sound:
    return ring(2.4, [(hertz, 0.8, 0.6), (hertz * 1.002, 0.2, 0.7), (hertz * 2, 0.14, 0.3),
                      (hertz * 4, 0.1, 0.12), (hertz * 6.27, 0.07, 0.04)])


def marimba(hertz: float, held: float, rng: Rng) -> Sound:
    return ring(1.1, [(hertz, 1, 0.24), (hertz * 3.99, 0.3, 0.05), (hertz * 9.9, 0.07, 0.015)])


def bell(hertz: float, held: float, rng: Rng) -> Sound:
    """The partials a founder tunes: hum, prime, minor third, fifth, octave and above."""
    partials = [(0.5, 0.4, 1), (1, 0.7, 0.8), (1.004, 0.3, 0.7), (1.2, 0.4, 0.6), (1.5, 0.15, 0.4), (2, 0.7, 0.5),
                (2.51, 0.2, 0.25), (3.01, 0.3, 0.2), (4.1, 0.18, 0.12), (5.4, 0.1, 0.06)]
    return faded(ring(held, [(hertz * r, a, d * held / 3) for r, a, d in partials]), 0.002, held / 3)


def _blown(hertz: float, held: float, rng: Rng, harmonics: list[float], vibrato: float, attack: float) -> Sound:
    """A held tone that scoops into tune, grows its vibrato late and is brighter when louder, as a player's is."""
    time = times(held + 0.07)
    wobble = vibrato * np.clip((time - 0.18) / 0.4, 0, 1) * np.sin(2 * np.pi * rng.uniform(4.7, 5.4) * time)
    angle = phase(hertz * (1 + wobble - 0.006 * np.exp(-time / 0.03)))
    breath = faded((0.72 + 0.28 * np.exp(-time / 0.7)) * (1 + 14 * wobble), attack, 0.12)
    sound = np.zeros(len(time))
    for n, strength in enumerate(harmonics, 1):
        sound += strength * np.exp(-(hertz * n / 5500) ** 2) * breath ** (1 + 0.22 * n) * np.sin(n * angle)
    return np.asarray(sound + 0.012 * breath * noise(rng, held + 0.07, hertz, hertz * 3))


def flute(hertz: float, held: float, rng: Rng) -> Sound:
    return _blown(hertz, held, rng, [1, 0.32, 0.14, 0.04, 0.02], 0.005, 0.06)


def clarinet(hertz: float, held: float, rng: Rng) -> Sound:
    return _blown(hertz, held, rng, [0.9, 0.05, 0.5, 0.09, 0.25, 0.05, 0.1, 0.02, 0.04], 0.002, 0.04)


def bassoon(hertz: float, held: float, rng: Rng) -> Sound:
    formant = [0.25 / n + 0.6 * float(np.exp(-((hertz * n - 480) / 260) ** 2)) for n in range(1, 12)]
    return _blown(hertz, held, rng, formant, 0.002, 0.035)


def accordion(hertz: float, held: float, rng: Rng) -> Sound:
    reed = [0.5 / n ** 1.15 for n in range(1, 10)]
    return _blown(hertz, held, rng, reed, 0, 0.05) + 0.5 * _blown(hertz * 1.005, held, rng, reed, 0, 0.06)


def strings(hertz: float, held: float, rng: Rng) -> Sound:
    bow = [0.35 / n ** 1.5 for n in range(1, 7)]
    section = [_blown(hertz * tuning, held + 0.4, rng, bow, 0.003, 0.5) for tuning in (0.997, 1.003)]
    return faded(section[0] + section[1], 0.1, 0.6)


def brush(hertz: float, held: float, rng: Rng) -> Sound:
    return faded(noise(rng, 0.16, 2500, 8000) * np.exp(-times(0.16) / 0.035), 0.01)


def woodblock(hertz: float, held: float, rng: Rng) -> Sound:
    return ring(0.15, [(hertz * 3, 1, 0.02), (hertz * 7.9, 0.3, 0.008)])
