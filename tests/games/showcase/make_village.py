"""Draws the showcase's village, in daylight: the dusk is the engine's. Needs what make_assets.py does."""
import numpy as np

from make_assets import INK, Box, picture, save

HOUSES = [(2, 30, 42, "e8d8b8", "b05040"), (34, 24, 48, "c8d8d0", "586888"), (60, 28, 45, "f0c8a8", "90503c")]
EAVES_TO_STREET = 68


def sky() -> list[Box]:
    top, bottom = np.array([0x58, 0x78, 0xd0]), np.array([0xff, 0xc0, 0x90])
    return [(0, y, 160, 1, bytes((top + (bottom - top) * (y / 49) ** 2).astype(np.uint8)).hex()) for y in range(50)]


def coast() -> list[Box]:
    sea = [(0, 50, 160, 18, "4878a8"), *[(x, 51 + x * 7 % 15, 4, 1, "88b0d0") for x in range(84, 160, 5)]]
    rock = [(134 - 3 * i - i * i // 3, 44 + 2 * i, 14 + 6 * i, 2, "687060" if i else "78a060") for i in range(6)]
    tower = [(138 - i // 2, 20 + 4 * i, 6 + i // 2 * 2, 4, "d04840" if i % 2 else "f8f0e0") for i in range(6)]
    lantern = [(137, 19, 8, 1, INK), (139, 15, 4, 4, "fff0b0"), (138, 14, 6, 1, INK), (140, 13, 2, 1, INK)]
    return sea + rock + tower + lantern


def windows() -> list[Box]:
    return [(x + across, y, 4, 5, "ffd878") for x, wide, eaves, _, _ in HOUSES
            for across in (3, wide - 7) for y in range(eaves + 4, EAVES_TO_STREET - 7, 10)]


def street() -> list[Box]:
    boxes: list[Box] = [(0, 68, 160, 22, "a89888"), (88, 64, 72, 4, "887868"), (88, 64, 72, 1, "c0b0a0")]
    boxes += [(x + y % 2 * 4, y, 5, 1, "908070") for y in range(70, 90, 3) for x in range(0, 160, 9)]
    for x, wide, eaves, wall, roof in HOUSES:
        boxes += [(x + wide - 8, eaves - 13, 3, 9, "805040"), (x, eaves, wide, EAVES_TO_STREET - eaves, wall)]
        boxes += [(x - 1 + i, eaves - 1 - i, wide + 2 - 2 * i, 1, roof) for i in range(8)]
        boxes += [(x + wide // 2 - 3, 57, 6, 11, "604030")]
    return boxes + [(x - 1, y - 1, w + 2, h + 2, "604030") for x, y, w, h, _ in windows()]


def main() -> None:
    save("village_coast.png", picture(160, 90, *sky(), *coast()))
    save("village_street.png", picture(160, 90, *street()))
    bars = [(x, y + 2, w, 1, "a07040") for x, y, w, _, _ in windows()]
    save("village_windows.png", picture(90, 68, *windows(), *bars))
    save("street_lamp.png", picture(5, 30, (2, 6, 1, 24, INK), (1, 28, 3, 2, INK), (0, 1, 5, 1, INK), (2, 0, 1, 1, INK),
                                    (1, 2, 3, 4, "fff8d0"), (1, 6, 3, 1, INK)))
    save("brazier.png", picture(9, 10, (0, 3, 9, 3, "504858"), (1, 6, 1, 4, INK), (7, 6, 1, 4, INK),
                                (1, 2, 7, 1, "f07030"), (3, 0, 3, 2, "ffd050")))
    save("puddle.png", picture(18, 3, (3, 0, 11, 1, "90a8d8"), (0, 1, 18, 1, "90a8d8"), (5, 2, 10, 1, "90a8d8")))


if __name__ == "__main__":
    main()
