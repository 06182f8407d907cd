"""Synthesises the background sound of each place, as a stereo loop."""
from collections.abc import Callable

import numpy as np

from dsp import Rng, Sound, add, noise, panned, reverberated, times
from foley import birdsong, bubble, gull_call, knock, running_water

SECONDS = 24


def _wide(side: Callable[[], object]) -> Sound:
    """Makes stereo by generating the noise twice, once for each channel."""
    return np.array([side(), side()], np.float64).T


def _swell(*waves: int) -> Sound:
    """Rises and falls between 0 and 1, a whole number of times a loop so that the ends meet."""
    turn = 2 * np.pi * times(SECONDS) / SECONDS
    return np.asarray(np.mean([0.5 + 0.5 * np.sin(turn * count + count) for count in waves], axis=0), np.float64)


def harbour(rng: Rng) -> Sound:
    lap = _swell(7, 9, 4) ** 2
    loop = _wide(lambda: 0.2 * noise(rng, SECONDS, 70, 350) + 0.4 * lap * noise(rng, SECONDS, 250, 1300)
                 + 1.6 * lap * running_water(rng, SECONDS, 30, 220, 900))
    for start, hertz, laughs, pan in ((3, 950, 3, -0.7), (11.5, 1080, 0, 0.6), (17, 880, 4, 0.3)):
        add(loop, panned(0.55 * gull_call(rng, hertz, laughs), pan), start)
    return reverberated(loop, 1.5, 0.4)


def square(rng: Rng) -> Sound:
    loop = _wide(lambda: 0.5 * running_water(rng, SECONDS, 140, 500, 2800) + 0.05 * noise(rng, SECONDS, 120, 3500, 1))
    for start in (1.5, 3.1, 8, 12.4, 13.5, 19, 21):
        add(loop, panned(rng.uniform(0.12, 0.3) * birdsong(rng), rng.uniform(-0.9, 0.9)), start)
    return reverberated(loop, 1.0, 0.35)


def room(rng: Rng) -> Sound:
    loop = _wide(lambda: 0.022 * noise(rng, SECONDS, 60, 260))
    for second in range(SECONDS):
        add(loop, panned(rng.uniform(0.42, 0.5) * knock(rng, 640 if second % 2 else 820, 0.016), 0.35), second + 0.5)
    return reverberated(loop, 0.6, 0.4)


def wind(rng: Rng) -> Sound:
    surf, gust = _swell(3, 3, 4), _swell(2, 5)
    return _wide(lambda: (0.3 + surf) * noise(rng, SECONDS, 70, 500)
                 + 0.8 * np.roll(surf, 30000) ** 3 * noise(rng, SECONDS, 600, 3500, 1)
                 + 0.4 * gust ** 2 * noise(rng, SECONDS, 560, 620, 12)
                 + 0.3 * (1 - gust) ** 2 * noise(rng, SECONDS, 400, 440, 12))


def cave(rng: Rng) -> Sound:
    loop = _wide(lambda: 0.03 * (0.6 + _swell(2, 3)) * noise(rng, SECONDS, 55, 190))
    for drips, hertz, pan in ((7, 900, -0.6), (5, 1350, 0.7), (4, 620, 0.1), (3, 1800, -0.2)):
        for n in range(drips):
            drip = rng.uniform(0.3, 0.7) * bubble(hertz * rng.uniform(0.94, 1.06), 0.07)
            add(loop, panned(drip, pan), (n + rng.uniform(0.2, 0.7)) * SECONDS / drips)
    return reverberated(loop, 3.2, 1.0)


# Each place, and its level in dB below full scale. A ticking clock is mostly silence, so it measures low.
PLACES: dict[str, tuple[Callable[[Rng], Sound], float]] = {
    "harbour": (harbour, -33), "square": (square, -35), "room": (room, -42), "wind": (wind, -32), "cave": (cave, -37),
}
