"""Defines the colours of palette.md, and the mixes used for shade, highlights and outlines."""
INK, PLUM, MAUVE, ROSE, PEACH, WINE, STONE = "#2a2140", "#4d3558", "#86607f", "#e39a96", "#f9c59a", "#8f3046", "#b3a19c"
CREAM, SAND, GOLD, ORANGE, RED, TAN, BROWN = "#fff3d6", "#f0d3a0", "#f6b84b", "#e5833f", "#cf4640", "#bd8554", "#754a3a"
NAVY, BLUE, SKY, TEAL, MINT, LEAF, PINE = "#27406b", "#2f66b3", "#8fc1d4", "#2f8189", "#8fd6b8", "#7fa052", "#35604f"


def mix(colour: str, other: str, share: float) -> str:
    channels = [int(colour[i:i + 2], 16) * (1 - share) + int(other[i:i + 2], 16) * share for i in (1, 3, 5)]
    return "#" + "".join(f"{round(channel):02x}" for channel in channels)


def shade(colour: str) -> str:
    return mix(colour, PLUM, 0.26)


def light(colour: str) -> str:
    return mix(colour, CREAM, 0.3)


def edge(colour: str) -> str:
    return mix(colour, INK, 0.72)
