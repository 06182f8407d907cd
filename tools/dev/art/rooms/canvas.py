"""Builds the SVG layers of a room. Straight edges bow a little, so that everything looks cut out with scissors."""
import math
import random
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

Points = Sequence[float]  # x, y, x, y...


def pairs(points: Points) -> list[tuple[float, float]]:
    return list(zip(points[::2], points[1::2]))


def rounded(points: Points) -> str:
    """A smooth closed path through the middles of a polygon's sides."""
    corners = pairs(points)
    path = f"M{(corners[-1][0] + corners[0][0]) / 2:.1f} {(corners[-1][1] + corners[0][1]) / 2:.1f}"
    for (x, y), (u, v) in zip(corners, corners[1:] + corners[:1]):
        path += f"Q{x:.1f} {y:.1f} {(x + u) / 2:.1f} {(y + v) / 2:.1f}"
    return path + "Z"


def arch(x: float, y: float, w: float, h: float) -> str:
    return f"M{x} {y + h}V{y + w / 2}a{w / 2} {w / 2} 0 0 1 {w} 0V{y + h}Z"


class Painter:
    """Draws one layer, in room coordinates. `night` is a second painter, for lights that show only after dark."""

    def __init__(self, seed: str, has_night: bool = True) -> None:
        self.parts: list[str] = []
        self.rng = random.Random(seed)
        self.prefix = "day" if has_night else "night"
        self.sky_parts = 0
        self.night: Painter = Painter(seed, False) if has_night else self

    def end_sky(self) -> None:
        """What has been drawn so far is sky and sea, which stay dark at night however a lamp shines on them."""
        self.sky_parts = len(self.parts)

    def rand(self, low: float, high: float) -> float:
        return self.rng.uniform(low, high)

    def pick(self, *colours: str) -> str:
        return self.rng.choice(colours)

    def define(self, tag: str, attributes: str, body: str) -> str:
        name = f"{self.prefix}{len(self.parts)}"
        self.parts.append(f'<{tag} id="{name}" {attributes}>{body}</{tag}>')
        return f"url(#{name})"

    def ramp(self, *colours: str, across: bool = False) -> str:
        """A gradient to fill with, from top to bottom or left to right. Colours may end in an alpha."""
        stops = "".join(f'<stop offset="{i / (len(colours) - 1)}" stop-color="{c}"/>' for i, c in enumerate(colours))
        return self.define("linearGradient", f'x2="{int(across)}" y2="{int(not across)}"', stops)

    def path(self, path: str, fill: str, alpha: float = 1) -> str:
        self.parts.append(f'<path d="{path}" fill="{fill}" fill-opacity="{alpha:.2f}" fill-rule="evenodd"/>')
        return path

    def line(self, path: str, colour: str, width: float = 2, alpha: float = 1) -> None:
        self.parts.append(f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.1f}" '
                          f'stroke-opacity="{alpha:.2f}" stroke-linecap="round" stroke-linejoin="round"/>')

    def poly(self, points: Points, fill: str, alpha: float = 1) -> str:
        corners = pairs(points)
        path = f"M{corners[0][0]:.1f} {corners[0][1]:.1f}"
        for (x, y), (u, v) in zip(corners, corners[1:] + corners[:1]):
            bow = min(3, math.hypot(u - x, v - y) / 35)
            dx, dy = self.rand(-bow, bow), self.rand(-bow, bow)
            path += f"Q{(x + u) / 2 + dx:.1f} {(y + v) / 2 + dy:.1f} {u:.1f} {v:.1f}"
        return self.path(path + "Z", fill, alpha)

    def box(self, x: float, y: float, w: float, h: float, fill: str, alpha: float = 1) -> str:
        return self.poly([x, y, x + w, y, x + w, y + h, x, y + h], fill, alpha)

    def rect(self, x: float, y: float, w: float, h: float, fill: str, alpha: float = 1, corner: float = 0) -> None:
        """Draws an exact rectangle, unlike `box`, for a shape that meets the picture's edge or has round corners."""
        self.parts.append(f'<rect x="{x:.1f}" y="{y:.1f}" width="{w:.1f}" height="{h:.1f}" rx="{corner:.1f}" '
                          f'fill="{fill}" fill-opacity="{alpha:.2f}"/>')

    def blob(self, points: Points, fill: str, alpha: float = 1) -> str:
        return self.path(rounded(points), fill, alpha)

    def oval(self, x: float, y: float, rx: float, ry: float, fill: str, alpha: float = 1) -> str:
        radii = f"a{rx:.1f} {ry:.1f} 0 1 0"
        return self.path(f"M{x - rx:.1f} {y:.1f}{radii} {2 * round(rx, 1)} 0{radii} {-2 * round(rx, 1)} 0Z",
                         fill, alpha)

    def dot(self, x: float, y: float, r: float, fill: str, alpha: float = 1) -> str:
        return self.oval(x, y, r, r, fill, alpha)

    def ring(self, x: float, y: float, r: float, colour: str, width: float = 2, alpha: float = 1) -> None:
        self.line(f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0", colour, width, alpha)

    def glow(self, x: float, y: float, rx: float, ry: float, colour: str, alpha: float = 0.6) -> None:
        stops = "".join(f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{part}"/>'
                        for at, part in ((0, 1), (0.35, 0.55), (0.7, 0.15), (1, 0)))
        self.oval(x, y, rx, ry, self.define("radialGradient", "", stops), alpha)

    def text(self, x: float, y: float, words: str, size: float, colour: str) -> None:
        self.parts.append(f'<text x="{x}" y="{y}" font-family="DejaVu Serif" font-weight="bold" font-size="{size}" '
                          f'text-anchor="middle" fill="{colour}">{words}</text>')

    @contextmanager
    def group(self, attributes: str, at_night: bool = False) -> Iterator[None]:
        painters = {self, self.night} if at_night else {self}
        for painter in painters:
            painter.parts.append(f"<g {attributes}>")
        yield
        for painter in painters:
            painter.parts.append("</g>")

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0,
           lean: float = 0) -> AbstractContextManager[None]:
        return self.group(f'transform="translate({x} {y}) scale({scale}) rotate({turn}) skewX({lean})"', True)

    def inside(self, path: str) -> AbstractContextManager[None]:
        clip = self.define("clipPath", "", f'<path d="{path}" clip-rule="evenodd"/>')
        return self.group(f'clip-path="{clip}"')

    def tinted(self, colour: str, part: float) -> AbstractContextManager[None]:
        """Mixes what is drawn with one colour, as haze does to far things."""
        keep = 1 - part
        r, g, b = (part * value / 255 for value in bytes.fromhex(colour[1:]))
        return self.recoloured(f"{keep} 0 0 0 {r} 0 {keep} 0 0 {g} 0 0 {keep} 0 {b} 0 0 0 1 0")

    def foreground(self) -> AbstractContextManager[None]:
        """Darkens what is drawn almost to a silhouette, for the layer in front of everything."""
        return self.recoloured("0.16 0.1 0 0 0.1 0.03 0.15 0 0 0.08 0.05 0.1 0.05 0 0.18 0 0 0 1 0")

    def blurred(self, blur: float) -> AbstractContextManager[None]:
        effect = self.define("filter", 'x="-1" y="-1" width="3" height="3"', f'<feGaussianBlur stdDeviation="{blur}"/>')
        return self.group(f'filter="{effect}"')

    def recoloured(self, matrix: str) -> AbstractContextManager[None]:
        effect = self.define("filter", 'color-interpolation-filters="sRGB"', f'<feColorMatrix values="{matrix}"/>')
        return self.group(f'filter="{effect}"')


class Scene:
    """Holds a room's pictures by name. A picture with several frames becomes a sprite sheet."""

    def __init__(self, width: int = 1280) -> None:
        self.width = width
        self.pictures: dict[str, list[Painter]] = {}
        self.fps: dict[str, int] = {}
        self.nights: set[str] = set()

    def layer(self, name: str, night: bool = False) -> Painter:
        """With `night`, a second picture NAME_night holds just the sky and lights, to lay over this after dark."""
        self.pictures[name] = [Painter(name)]
        if night:
            self.nights.add(name)
        return self.pictures[name][0]

    def outline(self, *names: str) -> None:
        """Gives finished pictures the cast's thin outline, so that what can be picked up stands out."""
        region = 'x="-1" y="-1" width="3" height="3"'
        darken = "0.28 0 0 0 0.12 0 0.28 0 0 0.09 0 0 0.28 0 0.18 0 0 0 1 0"
        effect = (f'<feMorphology operator="dilate" radius="1.4"/><feColorMatrix values="{darken}" result="rim"/>'
                  '<feComposite in="SourceGraphic" in2="rim"/>')
        for painter in (frame for name in names for frame in self.pictures[name]):
            rim = painter.define("filter", f'{region} color-interpolation-filters="sRGB"', effect)
            painter.parts = [f'<g filter="{rim}">', *painter.parts, "</g>"]

    def loop(self, name: str, frames: int = 4, fps: int = 5) -> list[tuple[Painter, float]]:
        """Adds an animation. Returns each frame's painter, and its time in the loop from 0 to 1."""
        self.pictures[name] = [Painter(name) for _ in range(frames)]
        self.fps[name] = fps
        return [(painter, i / frames) for i, painter in enumerate(self.pictures[name])]


def sway(time: float, offset: float = 0) -> float:
    return math.sin(time * math.tau + offset)
