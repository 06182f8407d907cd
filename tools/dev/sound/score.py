"""Parses a small music notation, and renders a score to a stereo loop.

A melody is bars split by `|`. A note is `F#5:1.5` (pitch, beats) or `-:1` (a rest); with no beats it is as long as
the one before it in the bar, or one beat. A chord chart has one word a bar: `G`, `Em7`, `D7/F#`, or `C,D` for two.
"""
import re
from dataclasses import dataclass

import numpy as np

from dsp import Sound, add, band, gain, panned, reverberated, rms, samples
from instruments import Instrument

STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11),
          "6": (0, 4, 7, 9), "m6": (0, 3, 7, 9), "sus": (0, 5, 7), "dim": (0, 3, 6), "m7b5": (0, 3, 6, 10)}


@dataclass(frozen=True)
class Note:
    beat: float
    length: float
    key: int  # MIDI number


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    notes: list[Note]
    decibels: float  # how loud it is while it plays, beside the other parts
    pan: float = 0
    legato: float = 0.95


def _step(name: str) -> int:
    return STEPS[name[0]] + name.count("#") - name[1:].count("b")


def key_of(name: str) -> int:
    return _step(name[:-1]) + 12 * (int(name[-1]) + 1)


def hertz_of(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def _from(lowest: int, step: int) -> int:
    """The first key at or above `lowest` that is this step of the scale."""
    return lowest + (step - lowest) % 12


def _chord_keys(chord: str, lowest: int) -> dict[str, list[int]]:
    """What each symbol of an accompaniment pattern plays. Chords stay within an octave, so voices move little."""
    parsed = re.fullmatch(r"([A-G][#b]?)([^/]*)(?:/(.+))?", chord)
    if not parsed or parsed[2] not in CHORDS:
        raise ValueError(f"unknown chord '{chord}'")
    tones = [_step(parsed[1]) + interval for interval in CHORDS[parsed[2]]]
    close = sorted(_from(lowest, tone) for tone in tones)
    rising = close + [key + 12 for key in close]
    return {"-": [], "c": close, "r": [_from(lowest, _step(parsed[3] or parsed[1]))], "f": [_from(lowest, tones[2])],
            **{str(index + 1): [key] for index, key in enumerate(rising)}}


@dataclass(frozen=True)
class Score:
    tempo: float
    beats: int
    chart: str
    swing: float = 0  # how late, in beats, the off-beats fall

    def _bar(self, text: str) -> list[tuple[float, float, str]]:
        found, beat, length = [], 0.0, 1.0
        for word in text.split():
            name, _, beats = word.partition(":")
            length = float(beats or length)
            found.append((beat, length, name))
            beat += length
        if abs(beat - self.beats) > 1e-6:
            raise ValueError(f"the bar '{text.strip()}' has {beat} beats, not {self.beats}")
        return found

    def melody(self, text: str, first_bar: int = 0, octave: int = 0) -> list[Note]:
        return [Note(index * self.beats + beat, length, key_of(name) + 12 * octave)
                for index, bar in enumerate(text.split("|"), first_bar)
                for beat, length, name in self._bar(bar) if name != "-"]

    def backing(self, pattern: str, lowest: str, bars: range | None = None) -> list[Note]:
        """One bar's pattern over the chart: r is the bass note, f the fifth, c the chord, 1 to 6 its notes rising."""
        chart = [word.split(",") for word in self.chart.split()]
        return [Note(bar * self.beats + beat, length, key)
                for bar in bars or range(len(chart)) for beat, length, symbol in self._bar(pattern)
                for key in _chord_keys(chart[bar][int(beat / self.beats * len(chart[bar]))], key_of(lowest))[symbol]]

    def play(self, parts: list[Part], echo: float = 1.7, wet: float = 0.33) -> Sound:
        rng = np.random.default_rng(1)
        beat = 60 / self.tempo
        mix = np.zeros((samples(len(self.chart.split()) * self.beats * beat), 2))
        for part in parts:
            track = np.zeros(len(mix))
            for note in part.notes:
                # Nobody plays exactly on time, or every note alike.
                start = (note.beat + self.swing * (note.beat % 1 == 0.5)) * beat + rng.uniform(0, 0.014)
                stress = (1 if note.beat % self.beats == 0 else 0.85) * rng.uniform(0.88, 1.05)
                add(track, stress * part.instrument(hertz_of(note.key), note.length * beat * part.legato, rng), start)
            playing = track[np.abs(track) > 0.02 * np.abs(track).max()]
            mix += panned(track * gain(part.decibels) / rms(playing), part.pan)
        mix += 0.9 * band(mix, 2000, 9000)  # the instruments are all mellow, so boost the treble
        return band(reverberated(mix, echo, wet), 38, 11000)
