"""Writes the map of the recipes' game."""
from colours import BROWN, CREAM, LEAF, NAVY, PINE, SAND, TEAL, mix
from render import ROOT, save_picture
from shapes import box, flat, line, put

COAST = ("M60 120Q70 50 170 52Q240 54 290 84Q340 110 400 80Q470 44 530 84Q566 120 524 164Q480 200 450 240"
         "Q420 300 350 304Q310 300 296 280Q270 316 200 306Q110 296 104 236Q100 196 76 176Q54 156 60 120Z")
WAVES = [(30, 40), (330, 36), (40, 260), (90, 326), (520, 240), (470, 316), (550, 300), (260, 338)]
TREES = [(240, 110), (262, 124), (222, 132), (140, 220), (162, 240), (330, 150), (352, 136), (410, 230)]


def island() -> str:
    shallows = [line(COAST, TEAL, width, 0.3) for width in (56, 34)]
    waves = [put(x, y, line("M0 0q5-6 10 0q5-6 10 0", TEAL, 2)) for x, y in WAVES]
    trees = [put(x, y, flat("M0-22L11 0H-11Z", PINE), line("M0 0V5", BROWN, 3)) for x, y in TREES]
    road = line("M140 130Q200 170 220 210T290 270Q370 250 390 200T470 120", CREAM, 4, 0.9, "1 10")
    land = line(COAST, SAND, 12) + flat(COAST, mix(LEAF, SAND, 0.15))
    return "".join([flat(box(0, 0, 600, 360), NAVY), *shallows, *waves, land, *trees, road])


if __name__ == "__main__":
    save_picture("map", put(0, 0, island(), size=1.6), 960, 576, ROOT / "tests/games/recipes/assets")
