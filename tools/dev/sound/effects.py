"""Synthesises the short mono sound effects. Pitched ones are in F, the key of the game's theme."""
from collections.abc import Callable
from functools import partial

import numpy as np

import instruments
from dsp import Rng, Sound, band, curve, faded, noise, panned, phase, reverberated, samples, sequence, times
from foley import bubble, clink, gull_call, knock, puff, running_water, voice, woof
from score import hertz_of, key_of


def _run(instrument: instruments.Instrument, notes: str, gap: float, held: float, rng: Rng) -> Sound:
    return sequence(*[(n * gap, instrument(hertz_of(key_of(name)), held, rng))
                      for n, name in enumerate(notes.split())])


def _echoing(sound: Sound, seconds: float, wet: float) -> Sound:
    return reverberated(panned(np.pad(sound, (0, samples(seconds))), 0), seconds, wet)[:, 0]


def step(hertz: float, rng: Rng) -> Sound:
    """The heel, then the sole."""
    return sequence((0, knock(rng, hertz, 0.018)), (0, 0.2 * puff(rng, 200, 1500, 0.015)),
                    (0.045, 0.1 * puff(rng, 600, 3500, 0.02, 0.01)))


def paw(hertz: float, rng: Rng) -> Sound:
    return sequence((0, puff(rng, 150, 700, 0.012)), (0.008, 0.5 * knock(rng, hertz, 0.005)),
                    (0.06, 0.4 * knock(rng, hertz * 1.15, 0.005)))


def creak(rng: Rng, seconds: float = 0.75) -> Sound:
    """A hinge sticks and slips, and each slip is a tiny knock."""
    turns = phase(curve(seconds, 35, 90, 150, 130, 190, 70) * (1 + 0.06 * noise(rng, seconds, 8, 50))) // (2 * np.pi)
    slips = np.diff(turns, prepend=0) * curve(seconds, 0.5, 1, 0.8, 1, 0.3)
    return np.convolve(slips, knock(rng, 520, 0.008))


def door(rng: Rng) -> Sound:
    return sequence((0, 0.4 * clink(1300, 0.012)), (0.04, 0.4 * knock(rng, 420, 0.015)),
                    (0.1, 0.16 * creak(rng, 0.36)), (0.52, knock(rng, 105, 0.06)), (0.56, 0.25 * clink(1500, 0.012)))


def coin(rng: Rng) -> Sound:
    return sequence(*[(start, 0.7 ** n * clink(2790 + 40 * n, 0.07)) for n, start in enumerate((0, 0.09, 0.15, 0.19))])


def hammer(rng: Rng) -> Sound:
    taps = [(0.2 * n, sequence((0, knock(rng, 380 + 35 * n, 0.02)), (0, 0.25 * clink(2100 + 90 * n, 0.015))))
            for n in range(3)]
    return sequence(*taps, (0.66, 0.7 * _run(instruments.music_box, "F6", 0, 0, rng)))


def bleat(rng: Rng) -> Sound:
    seconds = 0.85
    quaver = np.sin(2 * np.pi * 10.5 * times(seconds))
    mouth = [(curve(seconds, 300, 720, 750, 740, 700, 600), 160.0),
             (curve(seconds, 1300, 1850, 1800, 1750, 1700), 220.0), (curve(seconds, 2700, 2700), 300.0)]
    throat = voice(rng, curve(seconds, 230, 300, 295, 280, 240) * (1 + 0.05 * quaver), mouth, 0.35)
    return faded(throat * (1 + 0.55 * quaver), 0.07, 0.25)


def bite(rng: Rng) -> Sound:
    crumbs = [(start + rng.uniform(0, 0.08), strength * rng.random() * puff(rng, 900, 5000, 0.005))
              for start, strength in ((0.02, 0.5), (0.3, 0.2), (0.52, 0.13)) for _ in range(12)]
    return sequence((0, knock(rng, 260, 0.02)), *crumbs)


def dig(rng: Rng) -> Sound:
    return sequence(*[(0.13 * n + rng.uniform(0, 0.02),
                       rng.uniform(0.6, 1) * puff(rng, 250, 2000 + 1200 * (n % 2), 0.035, 0.025)) for n in range(8)])


def splash(rng: Rng) -> Sound:
    return sequence((0, 1.5 * bubble(210, 0.14)), (0.02, 0.4 * puff(rng, 500, 4500, 0.1, 0.02)),
                    (0.1, running_water(rng, 0.8, 70, 450, 2200) * curve(0.8, 0.9, 0.35, 0)))


def sluice(rng: Rng) -> Sound:
    water = 0.16 * noise(rng, 1.8, 130, 2200) + 0.5 * running_water(rng, 1.8, 160, 220, 1300)
    ratchet = [(0.1 * n, sequence((0, 0.6 * knock(rng, 330, 0.012)), (0, 0.4 * clink(1150, 0.02)))) for n in range(8)]
    return sequence(*ratchet, (0.6, faded(water, 0.45, 0.9)))


def bolt(rng: Rng) -> Sound:
    return sequence((0, 0.4 * clink(1250, 0.015)), (0.03, faded(0.12 * noise(rng, 0.26, 1400, 2600, 4), 0.1)),
                    (0.28, knock(rng, 210, 0.035)), (0.28, 0.6 * clink(930, 0.05)))


def ratchet(rng: Rng) -> Sound:
    return sequence(*[(0.2 * n, sequence((0, knock(rng, 300 + 30 * (n % 2), 0.012)), (0, 0.4 * clink(1500, 0.01))))
                      for n in range(11)])


def squeak(rng: Rng) -> Sound:
    rubs = [voice(rng, curve(0.17, *slide), [(curve(0.17, 1500, 1500), 700)], 0.15)
            for slide in ((950, 1400, 1550), (1450, 1300, 950), (1000, 1550, 1850))]
    return sequence(*[(0.24 * n, faded(rub, 0.04, 0.05)) for n, rub in enumerate(rubs)])


def lamp(rng: Rng) -> Sound:
    chord = _run(instruments.strings, "F2 F3 C4 A4 C5 G5", 0.14, 2.2, rng)
    return _echoing(sequence((0, faded(chord, 1.3, 0.8)),
                             (0.8, 0.5 * _run(instruments.harp, "F4 A4 C5 F5 G5 A5 C6 F6", 0.09, 0.4, rng))), 1.5, 0.5)


def horn(rng: Rng) -> Sound:
    return _echoing(sequence(*[(start, _run(instruments.bassoon, "F3 A3 C4", 0.015, held, rng))
                               for start, held in ((0, 0.25), (0.42, 0.95))]), 1.2, 0.4)


def echo(rng: Rng) -> Sound:
    bark = np.pad(woof(rng, 470), (0, 2000))
    return _echoing(sequence(*[(0.42 * n, 0.6 ** n * band(bark, 200, 5000 / (n + 1))) for n in range(6)]), 1.6, 0.7)


# Each effect, and its peak in dB below full scale. What is heard most often is quietest.
EFFECTS: dict[str, tuple[Callable[[Rng], Sound], float]] = {
    "step1": (partial(step, 150), -19), "step2": (partial(step, 172), -20), "step3": (partial(step, 135), -19),
    "paw1": (partial(paw, 1500), -23), "paw2": (partial(paw, 1750), -24),
    "ratchet": (ratchet, -14),
    "click": (partial(knock, hertz=700, decay=0.012), -17),
    "item": (partial(_run, instruments.marimba, "C5 F5 A5 C6", 0.065, 0), -11),
    "save": (partial(_run, instruments.harp, "F4 C5 A5", 0.1, 0), -13),
    "glimmer": (partial(_run, instruments.music_box, "C6 F6 G6 A6 C7 G6 D7 F7", 0.07, 0), -13),
    "bell": (partial(_run, instruments.bell, "C5 C5", 0.45, 3), -8),
    "gull": (partial(gull_call, hertz=900, laughs=3), -12),
    "bark": (lambda rng: sequence((0, woof(rng, 470)), (0.24, woof(rng, 510))), -8),
    "door": (door, -9), "coin": (coin, -14), "hammer": (hammer, -11), "bleat": (bleat, -10), "bite": (bite, -9),
    "dig": (dig, -12), "splash": (splash, -9), "creak": (creak, -12), "sluice": (sluice, -8), "bolt": (bolt, -9),
    "squeak": (squeak, -17), "lamp": (lamp, -6), "horn": (horn, -8), "echo": (echo, -8),
}
