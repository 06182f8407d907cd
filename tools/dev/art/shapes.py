"""Builds SVG shapes in the game's style. A "drawing" is SVG markup, and an "outline" is SVG path data."""
import zlib

from colours import INK, edge, light, shade

Point = tuple[float, float]


def oval(x: float, y: float, across: float, down: float = 0) -> str:
    down = down or across
    return f"M{x - across:.2f} {y:.2f}a{across} {down} 0 1 0 {2 * across} 0a{across} {down} 0 1 0 {-2 * across} 0Z"


def box(x: float, y: float, width: float, height: float, corner: float = 0) -> str:
    w, h, r = width - 2 * corner, height - 2 * corner, corner
    return f"M{x + r} {y}h{w}q{r} 0 {r} {r}v{h}q0 {r} {-r} {r}h{-w}q{-r} 0 {-r} {-r}v{-h}q0 {-r} {r} {-r}Z"


def scallop(points: list[Point], bulge: float = 0.58) -> str:
    """A scalloped outline through points given clockwise: curls, beards and clouds."""
    outline = f"M{points[0][0]} {points[0][1]}"
    for (x0, y0), (x, y) in zip(points, points[1:] + points[:1]):
        radius = bulge * ((x - x0) ** 2 + (y - y0) ** 2) ** 0.5
        outline += f"A{radius:.1f} {radius:.1f} 0 0 1 {x} {y}"
    return outline + "Z"


def through(*points: Point) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def flat(outline: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{outline}" fill="{colour}" fill-opacity="{opacity}"/>'


def line(outline: str, colour: str, width: float = 1.6, opacity: float = 1, dashes: str = "none") -> str:
    return (f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}" '
            f'stroke-dasharray="{dashes}" stroke-linecap="round" stroke-linejoin="round"/>')


def put(x: float, y: float, *drawings: str, turn: float = 0, size: float = 1, flip: bool = False) -> str:
    """Groups drawings, and moves them to (x, y) with an optional rotation, scale and mirroring."""
    return (f'<g transform="translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({-size if flip else size} {size})">'
            f'{"".join(drawings)}</g>')


def tilt(degrees: float, pivot: Point, *drawings: str) -> str:
    return f'<g transform="rotate({degrees:.2f} {pivot[0]} {pivot[1]})">{"".join(drawings)}</g>'


def inside(outline: str, *drawings: str) -> str:
    name = f"c{zlib.crc32(outline.encode()):x}"
    return f'<clipPath id="{name}"><path d="{outline}"/></clipPath><g clip-path="url(#{name})">{"".join(drawings)}</g>'


def solid(outline: str, colour: str, *markings: str, depth: float = 4) -> str:
    """An outlined shape, lit from the left: a bright rim there, and a crescent of shade `depth` wide on the right."""
    body = put(2.2, 1.4, flat(outline, shade(colour)),
               inside(outline, put(-2.2 - depth, -1.4 - depth * 0.6, flat(outline, colour))))
    paint = flat(outline, light(colour)) + body if depth else flat(outline, colour)
    return line(outline, edge(colour), 3.4) + inside(outline, paint, *markings)


def patch(outline: str, colour: str, *markings: str) -> str:
    """A small shape, with a finer outline and no shade."""
    return line(outline, edge(colour), 2.2) + flat(outline, colour) + (inside(outline, *markings) if markings else "")


def tube(outline: str, colour: str, width: float) -> str:
    """An outlined, shaded stroke: limbs, straps and handles."""
    return (line(outline, edge(colour), width + 3.2) + line(outline, shade(colour), width)
            + put(-width * 0.11, -width * 0.08, line(outline, colour, width * 0.72)))


def dot(x: float, y: float, radius: float, colour: str = INK, opacity: float = 1) -> str:
    return flat(oval(x, y, radius), colour, opacity)


def sparkle(x: float, y: float, radius: float, colour: str) -> str:
    return put(x, y, flat("M0-1Q.15-.15 1 0Q.15.15 0 1Q-.15.15-1 0Q-.15-.15 0-1Z", colour), size=radius)


def glow(x: float, y: float, radius: float, colour: str, opacity: float) -> str:
    name = f"g{colour[1:]}"
    stops = "".join(f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{strength}"/>'
                    for at, strength in ((0, 1), (0.45, 0.4), (1, 0)))
    return f'<radialGradient id="{name}">{stops}</radialGradient>' + dot(x, y, radius, f"url(#{name})", opacity)
