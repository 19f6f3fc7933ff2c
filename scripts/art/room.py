"""Dou Dizhu's tea room: the wall, the table's far edge, and the mark woven into its cloth."""

from .motifs import CREAM, GOLD, INDIGO, JADE, VERMILION, blossom, cloud, cup, lantern, leaf, teapot
from .svg import around, at, circle, clipped, glow, group, line, path, rect, ring, shaded

WALL_SIZE, EDGE_SIZE, MEDALLION_SIZE = (1024, 256), (1024, 128), (512, 512)
PLASTER, TIMBER, SKIRTING = "#8a6644", "#3d2519", "#2c1a12"
RIM, RIM_LIGHT = "#6b4226", "#a5713f"


def _window() -> str:
    """A round window on bamboo in the evening, behind a lattice."""
    pane = circle(0, 0, 88, "#000")
    stalks = "".join(
        line(f"M{x} 90 {x + 10}-90", "#3f6b52", 6)
        + "".join(at(x + 5, y, leaf("#4f8560"), scale=0.4, turn=y + x) for y in (-50, -5, 45))
        for x in (-48, 12, 50)
    )
    bars = "".join(line(f"M{n}-90V90M-90 {n}H90", TIMBER, 4) for n in (-58, 58))
    view = shaded("M-90-90H90V90H-90Z", "#f6d9a0", "#e9a86b") + circle(-18, -26, 20, CREAM) + stalks
    return clipped(pane, view, bars) + ring(0, 0, 90, TIMBER, 12) + ring(0, 0, 83, RIM_LIGHT, 2)


def _jar(glaze: str) -> str:
    body = path("M-16-52H16V-44C40-36 36-6 20 0H-20C-36-6-40-36-16-44Z", glaze)
    return (
        body
        + rect(-19, -58, 38, 9, TIMBER, rx=3)
        + at(0, -24, rect(-9, -9, 18, 18, CREAM), turn=45)
    )


def _shelves() -> str:
    upper = at(-62, 0, _jar(INDIGO)) + at(8, 0, _jar(VERMILION), scale=0.8) + at(70, 0, _jar(JADE))
    lower = at(-44, -24, teapot(JADE), scale=0.38) + "".join(
        at(x, -12, cup(CREAM), scale=0.28) for x in (30, 72)
    )
    board = rect(-110, 0, 220, 9, TIMBER, rx=3)
    return at(0, 92, upper, board) + at(0, 172, lower, board)


def _hanging_lantern() -> str:
    return (
        glow(0, 62, 110, "#ffc766")
        + line("M0 0V30", GOLD, 3)
        + at(0, 58, lantern(VERMILION), scale=0.72)
    )


def wall() -> str:
    """Its two ends join."""
    width, height = WALL_SIZE
    posts = "".join(rect(x - 11, 0, 22, height, TIMBER) for x in (0, 352, 672, width))
    return (
        shaded(f"M0 0H{width}V{height}H0Z", "#6d4d33", PLASTER, "#5c3f2a")
        + posts
        + at(512, 112, _window())
        + at(176, 0, _shelves())
        + at(848, 0, _shelves())
        + rect(0, 0, width, 10, TIMBER)
        + rect(0, 222, width, 34, SKIRTING)
        + rect(0, 218, width, 6, TIMBER)
        + "".join(at(x, 0, _hanging_lantern()) for x in (352, 672))
    )


def edge() -> str:
    """Above the curve is the floor, and below it the picture is clear."""
    curve = "M-20 116C120 8 300 14 512 14S904 8 1044 116"
    shadow = "".join(at(0, down, line(curve, "#000000", 22, opacity=0.1)) for down in (6, 12, 18))
    return (
        shadow
        + path(curve + "V0H-20Z", SKIRTING)
        + line(curve, RIM, 24)
        + at(0, -7, line(curve, RIM_LIGHT, 4))
        + at(0, 11, line(curve, GOLD, 2, opacity=0.6))
    )


def medallion() -> str:
    white = "#ffffff"
    clouds = around(6, at(0, -168, cloud(white, white), scale=0.5))
    rings = ring(0, 0, 244, white, 5) + ring(0, 0, 228, white, 2) + ring(0, 0, 112, white, 4)
    return at(
        256, 256, group(rings, clouds, at(0, 0, blossom(white, white), scale=1.6), opacity=0.024)
    )
