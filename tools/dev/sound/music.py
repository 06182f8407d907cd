"""Holds the sample game's tunes and their arrangements. score.py explains the notation."""
from collections.abc import Callable

import instruments as band
from dsp import Sound
from score import Part, Score

THEME = """C5 F5 G5 | A5:1.5 G5:.5 E5:1 | D5 F5 Bb5 | A5:3 | Bb5:1.5 A5:.5 G5:1 | E5 C5 G5 | A5:1.5 G5:.5 F5:1 |
    G5:3 | C5 F5 G5 | A5:1.5 G5:.5 E5:1 | F5 A5 D6 | Db6:2 Bb5:1 | A5:1.5 F5:.5 C5:1 | G5:1.5 A5:.5 G5:1 | F5:3"""
THEME_CHART = "F Am7 Bb F/A Gm7 C7 F C F A7 Dm Bbm6 F/C C7 F F7 "


def title() -> Sound:
    """The theme, a waltz: a music box states it, and a flute answers."""
    score = Score(108, 3, THEME_CHART + "Bb C Am7 Dm Gm7 C7 Fmaj7 F7 Bb Bbm6 F/A D7 Gm7 C7 F Csus")
    answer = """- F5 A5 | D6:2 C6:.5 Bb5 | C6:2 G5:1 | C6:1.5 Bb5:.5 A5 G5 | A5:2 F5:1 | G5 Bb5 D6 |
        C6:1.5 Bb5:.5 G5:1 | A5:3 | - A5 C6 | D6:2 F6:1 | Db6:1.5 C6:.5 Bb5:1 | C6 A5 F5 | F#5 A5 C6 |
        Bb5:1.5 A5:.5 G5:1 | D5 E5 G5 | F5:3"""
    under = "A4:3 | G4:2 C#4:1 | D4:2 F4:1 | G4:3 | F4:2 A4:1 | Bb4:2 E4:1 | A4:3"
    return score.play([
        Part(band.music_box, score.melody(THEME), 0, 0.1),
        Part(band.clarinet, score.melody(under, 8), -8, 0.35),
        Part(band.flute, score.melody(answer, 15, -1), 0, 0.1),
        Part(band.music_box, score.melody(answer, 15), -9, 0.4),
        Part(band.harp, score.backing("1:.5 2 3 4 3 2", "F3"), -6, -0.4),
        Part(band.strings, score.backing("c:3", "G3", range(16, 32)), -12, -0.1),
        Part(band.bass, score.backing("r:3", "E2"), -5),
    ], echo=2.2, wet=0.42)


def village() -> Sound:
    """Out of doors: a squeezebox ambles over a swung guitar, and a clarinet takes the bridge."""
    verse_chart = "G B7 Em G7 C,Cm6 G,E7 "
    score = Score(104, 4, verse_chart + "A7 D7 C D Bm7 Em Am7 D7 G,E7 A7,D7 " + verse_chart + "Am7,D7 G,D7", 0.14)
    verse = """D4:.5 G4 A4 B4:1 D5:.5 B4:1 | A4:.5 B4 A4 F#4:1.5 -:1 | E4:.5 G4 A4 B4:1 E5:.5 B4:1 | D5:2.5 -:.5 B4 D5 |
        E5:1 C5:.5 G4 Eb5:1 C5:.5 A4 | D5:1 B4:.5 G4 G#4:1 B4 |"""
    bridge = """E5:1.5 D5:.5 E5:1 G5 | F#5:1.5 E5:.5 D5:1 A4 | D5:1.5 C#5:.5 D5:1 F#5 | E5:3 B4:1 |
        C5:.5 E5 G5 E5 C5:1 A4 | F#4:.5 A4 C5 E5 D5:1 C5 | B4 D5 E5 D5 | C#5 A4 D5 -"""
    tune = score.melody(verse + "C#5:.5 B4 A4 E4:1 G4:.5 B4:1 | A4:2.5 -:1.5")
    reprise = score.melody(verse + "C5:.5 B4 A4 E4 F#4:1 A4 | G4:2.5 -:1.5", 16)
    return score.play([
        Part(band.accordion, tune + reprise, 0, 0.15, 0.85),
        Part(band.clarinet, score.melody(bridge, 8), 0, 0.25, 0.9),
        Part(band.marimba, score.backing("-:.5 3 -:1 -:.5 2 4 -", "G4", range(16, 24)), -10, 0.55),
        Part(band.guitar, score.backing("- c - c:.5 c", "G3"), -6, -0.4, 0.5),
        Part(band.bass, score.backing("r:1.5 -:.5 r:1 f", "E2"), -3, 0, 0.8),
        Part(band.brush, score.backing("- r - r:.5 r", "C4"), -23, 0.3),
    ], echo=1.2, wet=0.25)


def tearoom() -> Sound:
    """Indoors: a waltz on the tearoom's piano, with a bassoon who will have the last word."""
    verse_chart = "Bb Bb/D Eb Edim Bb/F G7 "
    score = Score(116, 3, verse_chart + "C7 F7 " + verse_chart + "Cm7,F7 Bb D7 D7/F# Gm Gm7 C7 C7/E F F7 "
                  + verse_chart + "Cm7,F7 Bb")
    verse = """D5 C#5:.5 D5 F5:1 | Bb5:2 F5:1 | G5 F#5:.5 G5 Bb5:1 | G5:2 E5:1 | F5:1.5 D5:.5 Bb4:1 | B4 D5 F5 |"""
    close = "Eb5 G5 A4 | Bb4:2 -:1"
    bridge = "A4 F#4 A4 | D5:2 C5:1 | Bb4 A4:.5 Bb4 G4:1 | D4:3 | E4 G4 Bb4 | D5:2 C5:1 | A4 G4 F4 | Eb4:2 -:1"
    under = "F4:3 | D4:3 | Eb4:3 | E4:2 G4:1 | F4:3 | G4:2 F4:1 | Eb4:3 | D4:2 -:1"
    tune = score.melody(verse + "E5:1.5 D5:.5 C5 D5 | C5:2 -:1 |" + verse + close) + score.melody(verse + close, 24)
    return score.play([
        Part(band.piano, tune, 0, 0.15, 1.05),
        Part(band.bassoon, score.melody(bridge, 16, -1) + score.melody(under, 24, -1), -4, 0.3, 0.85),
        Part(band.clarinet, score.melody(under, 8) + score.melody(bridge, 16), -6, 0.4),
        Part(band.pizzicato, score.backing("- c c", "G3"), -8, -0.4),
        Part(band.bass, score.backing("r:2 -:1", "E2"), -4),
        Part(band.woodblock, score.backing("- f r", "C4", range(16, 24)), -21, 0.6),
    ], echo=1.1, wet=0.28)


def cave() -> Sound:
    """Glass and long echoes. The tune is the theme's first bars, slowed and turned minor."""
    score = Score(66, 3, "Dm Am7 Bbmaj7 F/A Gm7 Dm/F Em7b5 Asus Dm Fmaj7 Gm7 Bbmaj7 Dm/A Gm6 Asus A")
    tune = """A4 D5 E5 | F5:1.5 E5:.5 C5:1 | Bb4 D5 A5 | F5:3 | G5:1.5 F5:.5 D5:1 | A5:2 F5:1 | G5:2 Bb4:1 | E5:3 |
        A4 D5 E5 | F5:1.5 G5:.5 A5:1 | Bb5 D6 F5 | A5:3 | F5:1.5 E5:.5 D5:1 | E5:2 Bb4:1 | D5:3 | C#5:2 -:1"""
    return score.play([
        Part(band.music_box, score.melody(tune), 0, 0.2),
        Part(band.marimba, score.backing("-:1.5 3:.5 - 4", "A5", range(8, 16)), -13, -0.6),
        Part(band.harp, score.backing("1:.5 3 4:2", "D3"), -5, -0.3),
        Part(band.strings, score.backing("c:3", "F3"), -11),
        Part(band.bass, score.backing("r:3", "E2"), -8),
    ], echo=4.5, wet=0.8)


def shore() -> Sound:
    """Open air: a flute over a harp, joined by a clarinet."""
    score = Score(72, 4, "C Em7 Fmaj7 C/E Dm7 Am7 Dm7 Gsus,G Fmaj7 G Em7 Am7 Dm7 Fm6 C/G,G7 C")
    verse = """E5:1.5 G5:.5 D5:1 C5 | B4:1.5 D5:.5 G4:2 | A4:.5 C5 E5:1 G5 F5:.5 E5 | E5:3 -:1 |
        F5:1.5 A5:.5 E5:1 D5 | C5:1.5 E5:.5 A4:2 | A4:.5 C5 D5 E5 F5:1 E5 | D5:3 -:1"""
    answer = """A5:1.5 G5:.5 E5:1 C5 | D5:1.5 E5:.5 G5:2 | B5:1.5 A5:.5 G5:1 D5 | E5:3 C5:1 |
        F5:1.5 E5:.5 D5:1 A5 | Ab5:2 F5:1 D5 | E5 G5 D5:1.5 C5:.5 | C5:3 -:1"""
    under = "C4:2 F4 | G4:2 D4 | G4:2 B4 | A4:2 G4 | F4:4 | F4:2 Ab4 | G4:2 F4 | E4:3 -:1"
    return score.play([
        Part(band.flute, score.melody(verse + "|" + answer), -1, 0.15),
        Part(band.clarinet, score.melody(under, 8), -8, 0.4),
        Part(band.harp, score.backing("-:.5 1 2 3 4 5 4 3", "E3"), -5, -0.4),
        Part(band.strings, score.backing("c:2 c", "G3"), -15, -0.1),
        Part(band.bass, score.backing("r:2 r", "E2"), -6),
    ], echo=2.6, wet=0.45)


def finale() -> Sound:
    """The theme again, as a dance for everyone."""
    score = Score(132, 3, THEME_CHART * 2)
    descant = """A5:2 C6:1 | C6:2 G5:1 | F5:.5 G5 Bb5:1 D6 | C6:.5 D6 C6 A5 F5:1 | D6:2 Bb5:1 | G5 Bb5 E6 | F6:2 C6:1 |
        E6:.5 D6 C6 Bb5 A5 G5 | A5:2 C6:1 | C#6:2 A5:1 | A5 D6 F6 | F6:2 Db6:1 | C6:3 | Bb5:2 E5:1 | A5:3"""
    return score.play([
        Part(band.accordion, score.melody(THEME, 0, -1) + score.melody(THEME, 16, -1), 0, 0.1, 0.9),
        Part(band.music_box, score.melody(THEME), -8, 0.45),
        Part(band.flute, score.melody(descant, 16), -5, 0.4),
        Part(band.guitar, score.backing("- c c", "F3"), -5, -0.4, 0.55),
        Part(band.strings, score.backing("c:3", "A3", range(16, 32)), -13, -0.2),
        Part(band.bass, score.backing("r:2 -:1", "E2"), -3),
        Part(band.brush, score.backing("- r r", "C4"), -23, 0.3),
    ])


TUNES: dict[str, Callable[[], Sound]] = {
    "title": title, "village": village, "tearoom": tearoom, "shore": shore, "cave": cave, "finale": finale,
}
