"""The sound of each place, as a stereo loop."""
from collections.abc import Callable

import numpy as np

from dsp import Dice, Sound, add, clock, noise, panned, reverberated
from foley import babble, birdsong, bubble, gull_call, knock

SECONDS = 24


def _wide(side: Callable[[], object]) -> Sound:
    """Two takes of the same noise, one for each ear."""
    return np.array([side(), side()], np.float64).T


def _swell(*waves: int) -> Sound:
    """Rises and falls between 0 and 1, a whole number of times a loop so that the ends meet."""
    turn = 2 * np.pi * clock(SECONDS) / SECONDS
    return np.asarray(np.mean([0.5 + 0.5 * np.sin(turn * count + count) for count in waves], axis=0), np.float64)


def harbour(dice: Dice) -> Sound:
    lap = _swell(7, 9, 4) ** 2
    loop = _wide(lambda: 0.2 * noise(dice, SECONDS, 70, 350) + 0.4 * lap * noise(dice, SECONDS, 250, 1300)
                 + 1.6 * lap * babble(dice, SECONDS, 30, 220, 900))
    for start, hertz, laughs, pan in ((3, 950, 3, -0.7), (11.5, 1080, 0, 0.6), (17, 880, 4, 0.3)):
        add(loop, panned(0.55 * gull_call(dice, hertz, laughs), pan), start)
    return reverberated(loop, 1.5, 0.4)


def square(dice: Dice) -> Sound:
    loop = _wide(lambda: 0.5 * babble(dice, SECONDS, 140, 500, 2800) + 0.05 * noise(dice, SECONDS, 120, 3500, 1))
    for start in (1.5, 3.1, 8, 12.4, 13.5, 19, 21):
        add(loop, panned(dice.uniform(0.12, 0.3) * birdsong(dice), dice.uniform(-0.9, 0.9)), start)
    return reverberated(loop, 1.0, 0.35)


def room(dice: Dice) -> Sound:
    loop = _wide(lambda: 0.022 * noise(dice, SECONDS, 60, 260))
    for second in range(SECONDS):
        add(loop, panned(dice.uniform(0.42, 0.5) * knock(dice, 640 if second % 2 else 820, 0.016), 0.35), second + 0.5)
    return reverberated(loop, 0.6, 0.4)


def wind(dice: Dice) -> Sound:
    surf, gust = _swell(3, 3, 4), _swell(2, 5)
    return _wide(lambda: (0.3 + surf) * noise(dice, SECONDS, 70, 500)
                 + 0.8 * np.roll(surf, 30000) ** 3 * noise(dice, SECONDS, 600, 3500, 1)
                 + 0.4 * gust ** 2 * noise(dice, SECONDS, 560, 620, 12)
                 + 0.3 * (1 - gust) ** 2 * noise(dice, SECONDS, 400, 440, 12))


def cave(dice: Dice) -> Sound:
    loop = _wide(lambda: 0.03 * (0.6 + _swell(2, 3)) * noise(dice, SECONDS, 55, 190))
    for drips, hertz, pan in ((7, 900, -0.6), (5, 1350, 0.7), (4, 620, 0.1), (3, 1800, -0.2)):
        for n in range(drips):
            drip = dice.uniform(0.3, 0.7) * bubble(hertz * dice.uniform(0.94, 1.06), 0.07)
            add(loop, panned(drip, pan), (n + dice.uniform(0.2, 0.7)) * SECONDS / drips)
    return reverberated(loop, 3.2, 1.0)


# Each place, and its level in dB below full scale. A ticking clock is mostly silence, so it measures low.
PLACES: dict[str, tuple[Callable[[Dice], Sound], float]] = {
    "harbour": (harbour, -33), "square": (square, -35), "room": (room, -42), "wind": (wind, -32), "cave": (cave, -37),
}
