"""Defines the colours of ../palette.md for the rooms, and functions that mix them."""
INK, PLUM, MAUVE, ROSE, PEACH = "#2a2140", "#4d3558", "#86607f", "#e39a96", "#f9c59a"
WINE, STONE, CREAM, SAND, GOLD = "#8f3046", "#b3a19c", "#fff3d6", "#f0d3a0", "#f6b84b"
ORANGE, RED, TAN, BROWN, NAVY = "#e5833f", "#cf4640", "#bd8554", "#754a3a", "#27406b"
BLUE, SKY, TEAL, MINT, LEAF, PINE = "#2f66b3", "#8fc1d4", "#2f8189", "#8fd6b8", "#7fa052", "#35604f"


def mix(first: str, second: str, part: float = 0.5) -> str:
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]))
    return "#" + bytes(round(a + (b - a) * part) for a, b in pairs).hex()


def shade(colour: str, part: float = 0.3) -> str:
    return mix(colour, PLUM, part)


def light(colour: str, part: float = 0.3) -> str:
    return mix(colour, CREAM, part)
