"""Builders of SVG fragments. A drawing is a string, so drawings are joined with `+`."""

import math
import zlib
from collections.abc import Iterable

Attribute = str | float


def element(tag: str, *children: str, **attributes: Attribute) -> str:
    pairs = "".join(f' {name.replace("_", "-")}="{value}"' for name, value in attributes.items())
    return f"<{tag}{pairs}>{''.join(children)}</{tag}>"


def group(*children: str, **attributes: Attribute) -> str:
    return element("g", *children, **attributes)


def path(outline: str, fill: str, **attributes: Attribute) -> str:
    return element("path", d=outline, fill=fill, **attributes)


def line(course: str, color: str, width: float, **attributes: Attribute) -> str:
    return path(course, "none", stroke=color, stroke_width=width, **attributes)


def circle(x: float, y: float, radius: float, fill: str, **attributes: Attribute) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def ring(x: float, y: float, radius: float, color: str, width: float) -> str:
    return circle(x, y, radius, "none", stroke=color, stroke_width=width)


def oval(x: float, y: float, rx: float, ry: float, fill: str, **attributes: Attribute) -> str:
    return element("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **attributes)


def rect(x: float, y: float, w: float, h: float, fill: str, **attributes: Attribute) -> str:
    return element("rect", x=x, y=y, width=w, height=h, fill=fill, **attributes)


def polygon(points: Iterable[tuple[float, float]], fill: str, **attributes: Attribute) -> str:
    return path("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z", fill, **attributes)


def polar(radius: float, degrees: float) -> tuple[float, float]:
    """The point at that distance, clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def star(points: int, outer: float, inner: float, fill: str) -> str:
    corners = (polar(inner if i % 2 else outer, 180 * i / points) for i in range(2 * points))
    return polygon(corners, fill)


def at(x: float, y: float, *children: str, scale: float = 1, turn: float = 0) -> str:
    return group(*children, transform=f"translate({x} {y}) rotate({turn}) scale({scale})")


def flipped(*children: str) -> str:
    return group(*children, transform="scale(-1 1)")


def mirrored(*children: str) -> str:
    """The drawing and its reflection across x = 0."""
    return "".join(children) + flipped(*children)


def around(count: int, *children: str) -> str:
    """Copies of the drawing, turned evenly about the origin."""
    return "".join(at(0, 0, *children, turn=360 * i / count) for i in range(count))


def outlined(color: str, width: float, *children: str) -> str:
    return group(*children, stroke=color, stroke_width=width)


def _define(tag: str, *children: str, **attributes: Attribute) -> tuple[str, str]:
    """A definition, named after its content, and the reference to it."""
    name = f"d{zlib.crc32(element(tag, *children, **attributes).encode()):x}"
    return element(tag, *children, id=name, **attributes), f"url(#{name})"


def clipped(shape: str, *children: str) -> str:
    definition, reference = _define("clipPath", shape)
    return definition + group(*children, clip_path=reference)


def _stops(colors: tuple[str, ...]) -> list[str]:
    last = len(colors) - 1
    return [element("stop", offset=i / last, stop_color=c) for i, c in enumerate(colors)]


def shaded(outline: str, *colors: str) -> str:
    """A shape whose colours blend from top to bottom."""
    definition, reference = _define("linearGradient", *_stops(colors), x2=0, y2=1)
    return definition + path(outline, reference)


def glow(x: float, y: float, radius: float, color: str) -> str:
    """A disc of light that fades to nothing."""
    stops = _stops((color + "c0", color + "40", color + "00"))
    definition, reference = _define("radialGradient", *stops)
    return definition + circle(x, y, radius, reference)


def document(width: int, height: int, drawing: str) -> str:
    body = group(drawing, stroke_linecap="round", stroke_linejoin="round")
    return element("svg", body, xmlns="http://www.w3.org/2000/svg", width=width, height=height)


def channels(color: str) -> bytes:
    return bytes.fromhex(color[1:])


def mix(first: str, second: str, share: float) -> str:
    """The colour that lies `share` of the way from `first` to `second`."""
    pairs = zip(channels(first), channels(second), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def darker(color: str, share: float = 0.25) -> str:
    return mix(color, "#1c1020", share)


def lighter(color: str, share: float = 0.3) -> str:
    return mix(color, "#fffaf0", share)
