"""The visual novel's skin: the garden by night, and large portraits."""
from rig import Pose
from shapes import box, flat, put
from skins.figures import ITEMS, SIGNS, isa, owl, pot
from skins.files import Assets
from skins.garden import Light, distance, garden, ramp

NIGHT = Light(("#0d1238", "#39387e", "#b0709f"), "#f4ecff", ("#3d3a7c", "#282a5e"), "#55578f", "#8583ba", "#23244f",
              ("#6a3f7e", "#b9699f", "#f3b0cd"), "#2c2246", "#2b3866", "#110f2c", 90)


def write() -> None:
    assets = Assets("novel")
    assets.converted("garden.jpg", garden(NIGHT), 1280, 720, "-quality", "85")
    assets.converted("hills.jpg", distance(NIGHT) + put(1110, 960, isa(Pose()), size=2.7, flip=True), 1280, 720,
                     "-quality", "85")
    poses = [Pose(), Pose(mouth=2), Pose(blink=True)]
    cycles = {"idle": [0] * 23 + [2], "talk": [0, 1]}
    assets.sheet("portraits/isa", [put(0, 290, isa(pose), size=3.7) for pose in poses], 400, 610, **cycles)
    assets.sheet("portraits/owl", [put(0, 10, owl(pose), size=4.6) for pose in poses], 470, 610, **cycles)
    assets.picture("owl", put(52, 130, owl(Pose())), 104, 130)
    assets.picture("pot", put(40, 112, pot()), 80, 112)
    for folder, drawings in (("items", ITEMS), ("signs", SIGNS)):
        for name, drawing in drawings.items():
            assets.picture(f"{folder}/{name}", put(32, 32, drawing), 64, 64)
    # A band that fades out at both ends.
    for name, colour in (("band", "#14122ee8"), ("band_lit", "#d9589af0")):
        fade = ramp("fade", colour[:7] + "00", *[colour] * 4, colour[:7] + "00")
        assets.converted(f"ui/{name}.png", fade + put(0, 8, flat(box(0, 0, 8, 256), "url(#fade)"), turn=-90), 256, 8)
