"""Synthesises the knocks, water and animal calls that the effects and the ambience share. All are mono."""
import numpy as np

from dsp import RATE, Rng, Sound, add, curve, faded, noise, phase, ring, samples, sequence, times


def puff(rng: Rng, low: float, high: float, decay: float, attack: float = 0.002) -> Sound:
    return faded(noise(rng, decay * 6, low, high) * np.exp(-times(decay * 6) / decay), attack, decay)


def knock(rng: Rng, hertz: float, decay: float = 0.03) -> Sound:
    wood = [(hertz * ratio, strength, decay / ratio ** 0.6)
            for ratio, strength in ((1, 1), (1.62, 0.7), (2.45, 0.5), (3.9, 0.3), (5.7, 0.15))]
    return sequence((0, ring(decay * 6, wood)), (0, 0.25 * puff(rng, hertz, hertz * 9, 0.006)))


def clink(hertz: float, decay: float) -> Sound:
    return ring(decay * 6, [(hertz, 1, decay), (hertz * 1.51, 0.5, decay * 0.7), (hertz * 2.32, 0.35, decay / 2)])


def bubble(hertz: float, seconds: float) -> Sound:
    """A bubble's note rises as it nears the surface."""
    return faded(np.sin(phase(curve(seconds, hertz, hertz * 1.7))) * np.exp(-4 * times(seconds) / seconds), 0.001, 0.01)


def running_water(rng: Rng, seconds: float, rate: float, low: float, high: float) -> Sound:
    """Mixes many random bubbles into a loop."""
    water = np.zeros(samples(seconds))
    for _ in range(int(seconds * rate)):
        hertz = low * (high / low) ** rng.random()
        add(water, rng.random() ** 2 * bubble(hertz, 0.015 + 25 / hertz), rng.uniform(0, seconds))
    return water


def voice(rng: Rng, pitch: Sound, formants: list[tuple[Sound, float]], rasp: float) -> Sound:
    """Synthesises a voice: the harmonics of a moving pitch, filtered by moving formants given as (hertz, width)."""
    shake = noise(rng, len(pitch) / RATE, 40, 320)
    angle = phase(pitch * (1 + 0.05 * rasp * shake))
    sound = np.zeros(len(pitch))
    for n in range(1, int(7000 / pitch.max()) + 1):
        for centre, width in formants:
            sound += np.sin(n * angle) / (1 + ((n * pitch - centre) / width) ** 2) / n ** 0.5
    return np.asarray(sound * (1 + 0.4 * rasp * shake) / np.abs(sound).max())


def gull_cry(rng: Rng, seconds: float, hertz: float) -> Sound:
    pitch = hertz * curve(seconds, 0.7, 1.2, 1.15, 1.05, 0.98, 0.9, 0.72)
    cry = voice(rng, pitch, [(curve(seconds, 2400, 1700), 600), (curve(seconds, 3600, 3000), 500)], 0.3)
    return faded(cry * curve(seconds, 0.6, 1, 0.8, 0.4), 0.02, 0.06)


def gull_call(rng: Rng, hertz: float, laughs: int) -> Sound:
    return sequence((0, gull_cry(rng, 0.42, hertz)),
                    *[(0.5 + 0.21 * n, 0.85 ** n * gull_cry(rng, 0.16, hertz * (0.95 - 0.025 * n)))
                      for n in range(laughs)])


def woof(rng: Rng, hertz: float) -> Sound:
    seconds = 0.17
    mouth = [(curve(seconds, 500, 1000, 850, 450), 220.0), (curve(seconds, 1200, 1900, 1500, 1000), 300.0)]
    throat = voice(rng, hertz * curve(seconds, 0.7, 1.15, 1.05, 0.85, 0.6), mouth, 0.8)
    return faded((throat + 0.09 * noise(rng, seconds, 700, 2800)) * curve(seconds, 0.7, 1, 0.6, 0.25, 0.05), 0.008)


def birdsong(rng: Rng) -> Sound:
    """One small phrase: a slide, repeated a little lower each time."""
    hertz, slide, seconds = rng.uniform(2600, 4000), rng.uniform(0.72, 1.3), rng.uniform(0.05, 0.11)
    return sequence(*[(n * seconds * 1.7,
                       faded(np.sin(phase(hertz * 0.98 ** n * curve(seconds, 1, 1.08, slide))), 0.015, 0.03))
                      for n in range(rng.integers(3, 8))])
