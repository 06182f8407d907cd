"""Draws the showcase's workshop. Needs what make_assets.py does."""
import json

from make_assets import ASSETS, INK, SKIN, person, picture, save

APRON = "a07038"


def smith() -> None:
    """Her hand is at another height on each frame, and the sheet's point follows it."""
    arms = [12, 12, 12, 12, 12, 7, 3, 12, 15, 18, 2]
    front, side = [4, 7], [8]
    looks: list[tuple[list[int], int]] = [
        (front, 0), (side, 0), ([], 0), (side, 1), (side, -1), *[(side, 0)] * 5, (front, 0)]
    frames = [person(APRON, eyes, stride=stride, arm=arm) for (eyes, stride), arm in zip(looks, arms)]
    for drop in (2, 5):
        frames.append(picture(12, 24, (3, 1 + drop, 6, 7, SKIN), (3, drop, 6, 2, "603820"), (8, 3 + drop, 1, 2, INK),
                              (2, 8 + drop, 8, 9, APRON), (4, 17 + drop, 3 + drop, 7 - drop, INK)))
    save("smith.png", *frames)
    sheet = {"image": "smith.png", "frame_size": [12, 24],
             "points": {"hand": {str(frame): [11, arm + 1] for frame, arm in enumerate(arms + [14, 17])}},
             "animations": {"idle_down": {"frames": [0]}, "idle_right": {"frames": [1]}, "idle_up": {"frames": [2]},
                            "walk": {"frames": [3, 4], "fps": 6, "events": {"0": "footstep"}},
                            "strike": {"frames": [5, 6, 6, 7, 7], "fps": 6, "events": {"3": "strike"}},
                            "reach": {"frames": [8, 9, 8], "fps": 4, "events": {"1": "grab"}},
                            "yawn": {"frames": [10], "fps": 1}, "sit_down": {"frames": [11, 12], "fps": 4}}}
    (ASSETS / "smith.json").write_text(json.dumps(sheet) + "\n")


def main() -> None:
    smith()
    save("workshop.png", picture(200, 112, (0, 0, 200, 112, "685048"), (0, 62, 200, 50, "988068"),
                                 *[(x, 0, 3, 62, "503830") for x in range(12, 200, 44)], (0, 30, 8, 50, INK)))
    save("hammer.png", picture(7, 5, (0, 2, 5, 1, "d0a060"), (4, 0, 3, 5, "c0c8d0")))
    save("anvil.png", picture(14, 9, (0, 0, 14, 3, "404858"), (4, 3, 5, 4, "404858"), (2, 7, 10, 2, "404858")))
    save("lever.png", picture(3, 14, (1, 3, 1, 11, "c0c8d0"), (0, 0, 3, 3, "e04848")))
    save("gauge.png", *[picture(10, 4, (0, 0, 10, 4, INK), (1, 1, 2 + 2 * i, 2, "f0d050")) for i in range(4)])
    sheet = {"image": "gauge.png", "frame_size": [10, 4], "animations": {"idle": {"frames": [0]}}}
    (ASSETS / "gauge.json").write_text(json.dumps(sheet) + "\n")


if __name__ == "__main__":
    main()
