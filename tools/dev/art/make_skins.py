"""Writes the assets of the skins in tests/games/skins. Arguments choose skins by name."""
import sys

from skins import novel, painted, pixel

SKINS = {"pixel": pixel.write, "painted": painted.write, "novel": novel.write}

if __name__ == "__main__":
    for name in sys.argv[1:] or list(SKINS):
        SKINS[name]()
