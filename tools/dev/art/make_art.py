"""Writes the characters, items and interface into assets/. Arguments choose files by the start of their path."""
import sys
from collections.abc import Iterator

import interface
import island_map
import postal
from cast.brill import BRILL, BRILL_SEATED
from cast.cat import CAT
from cast.crab import CRAB
from cast.dunnock import DUNNOCK
from cast.gull import GULL, GULL_LETTER
from cast.maud import MAUD, MAUD_SEATED
from cast.mayor import MAYOR, MAYOR_CHAIN
from cast.nell import NELL
from cast.parcel import PARCEL
from cast.tally import TALLY
from items import held, icons
from posters import POSTERS, title
from render import save_picture, save_sheet
from shapes import put

PLAYABLE = {"nell": NELL, "parcel": PARCEL}
CAST = PLAYABLE | {"brill": BRILL, "maud": MAUD, "tally": TALLY, "dunnock": DUNNOCK, "mayor": MAYOR, "gull": GULL}
COSTUMES = {"mayor_chain": MAYOR_CHAIN, "gull_letter": GULL_LETTER, "brill_seated": BRILL_SEATED,
            "maud_seated": MAUD_SEATED}
EXTRAS = {"cat": CAT, "crab": CRAB}  # props, with no portraits


def pictures() -> Iterator[tuple[str, str, int, int]]:
    for name, character in CAST.items():
        yield f"characters/{name}_portrait", interface.portrait(character), 160, 160
    for name, character in PLAYABLE.items():
        yield f"characters/{name}_icon", interface.party_icon(character), 64, 64
    for name, icon in icons().items():
        yield f"items/{name}", put(32, 32, icon), 64, 64
    for name, (drawing, width, height) in held().items():
        yield f"items/held_{name}", drawing, width, height
    for name, cursor in interface.cursors().items():
        yield f"interface/cursor_{name}", cursor, 48, 48
    yield "interface/icon", interface.application_icon(), 128, 128
    yield from postal.pictures()
    yield "interface/map", island_map.chart(), *island_map.SIZE
    for name, poster in POSTERS.items():
        yield f"interface/{name}", poster(), 1280, 720
    yield "languages/es/interface/title", title("Correo", "atrasado", 276), 1280, 720


def main(prefixes: tuple[str, ...]) -> None:
    for name, character in (CAST | COSTUMES | EXTRAS).items():
        if f"characters/{name}".startswith(prefixes):
            save_sheet(f"characters/{name}", character)
    for name, drawing, width, height in pictures():
        if name.startswith(prefixes):
            save_picture(name, drawing, width, height)


if __name__ == "__main__":
    main(tuple(sys.argv[1:]) or ("",))
