"""Ornaments that recur on cards, tiles, pictures and the logo. Each is centred on the origin."""

from .svg import (
    around,
    at,
    circle,
    darker,
    lighter,
    line,
    mirrored,
    oval,
    path,
    rect,
    ring,
)

GOLD = "#e9b949"
CREAM = "#fff7e3"
VERMILION = "#c93a24"
JADE = "#2b8468"
INDIGO = "#34508c"
PINK = "#f7a8bc"
SOOT = "#2b2226"


def blossom(petal: str = PINK, heart: str = "#d8456b") -> str:
    """A five-petalled flower of radius 50."""
    petals = around(5, path("M0 0C-30-14-28-44-8-50L0-43 8-50C28-44 30-14 0 0Z", petal))
    stamens = around(5, line("M0 0V-20", heart, 2.5), circle(0, -22, 3.5, heart))
    return petals + circle(0, 0, 17, lighter(petal, 0.55)) + stamens + circle(0, 0, 6, GOLD)


def leaf(color: str) -> str:
    """A leaf 100 long that grows upward from the origin."""
    blade = path("M0 0C-30-25-24-70 0-100C24-70 30-25 0 0Z", color)
    return blade + path("M0 0V-100C24-70 30-25 0 0Z", darker(color, 0.14))


def cloud(color: str, curl: str) -> str:
    """A scrolled cloud about 220 wide."""
    body = "M-80 30A26 26 0 0 1-72-21A40 40 0 0 1 2-34A30 30 0 0 1 52-8A20 20 0 0 1 78 14"
    curls = "M-50 10A20 20 0 1 1-14-8A10 10 0 0 1-33-3M8 16A15 15 0 1 1 35 6"
    return path(body + "Q100 20 122 14Q104 32 70 30Z", color) + line(curls, curl, 3.5)


def waves(width: float, height: float, radius: float, ground: str, crest: str) -> str:
    """Overlapping fans that fill a box, whose top-left corner is the origin."""
    arcs = "".join(ring(0, 0, radius * k, crest, radius / 14) for k in (0.97, 0.7, 0.43))
    fan = circle(0, 0, radius, ground) + arcs
    return "".join(
        at((2 * column + row % 2) * radius, row * radius / 2, fan)
        for row in range(int(2 * height / radius) + 3)
        for column in range(int(width / radius / 2) + 2)
    )


def teapot(glaze: str, trim: str = GOLD) -> str:
    """A teapot about 200 wide."""
    shade = darker(glaze, 0.18)
    return (
        line("M52-22C102-44 104 34 52 34", shade, 13)
        + path("M-50 38C-88 32-76-6-100-26Q-88-36-76-28C-64-16-68-2-52-4Z", shade)
        + rect(-34, 52, 68, 14, shade, rx=5)
        + circle(0, -62, 10, trim)
        + path("M-34-38Q-30-56 0-56T34-38Z", shade)
        + path("M-36-38C-78-20-76 44-32 58H32C76 44 78-20 36-38Z", glaze)
        + path("M-62 28Q-53 51-32 58H32C76 44 78-20 36-38C66 10 30 62-62 28Z", shade, opacity=0.45)
        + line("M-37-38H37", trim, 6)
        + line("M-52 4Q-51-14-38-23", lighter(glaze, 0.5), 6)
        + at(0, 10, blossom(CREAM, trim), scale=0.5)
    )


def cup(glaze: str, tea: str = "#b9bf55") -> str:
    """A full tea cup 100 wide."""
    return (
        oval(0, 34, 58, 13, darker(glaze, 0.3))
        + path("M-50-26C-50 14-32 36 0 36S50 14 50-26Z", glaze)
        + oval(0, -26, 50, 14, CREAM)
        + oval(0, -23, 41, 9, tea)
        + at(0, 10, blossom(CREAM, GOLD), scale=0.28)
    )


def steam(color: str) -> str:
    wisp = line("M0 0C-16-18 16-30 0-50", color, 7)
    return at(-24, 0, wisp) + at(0, -12, wisp) + at(24, 0, wisp)


def lantern(color: str) -> str:
    """A round paper lantern 100 wide, with its tassel below."""
    ribs = mirrored(line("M10-38Q34 0 10 38M20-37Q60 0 20 37", darker(color, 0.2), 1.8))
    return (
        line("M0 40V64", GOLD, 3)
        + path("M-4 60H4L9 92H-9Z", color)
        + circle(0, 60, 5, GOLD)
        + oval(0, 0, 50, 41, color)
        + oval(0, 0, 36, 37, "#ffe08a", opacity=0.25)
        + oval(0, 0, 20, 30, "#ffe08a", opacity=0.35)
        + ribs
        + rect(-20, -46, 40, 10, GOLD, rx=3)
        + rect(-20, 36, 40, 10, GOLD, rx=3)
    )


def sun(color: str) -> str:
    return around(8, path("M-10-32 0-50 10-32Z", color)) + circle(0, 0, 27, color)


def moon(color: str) -> str:
    return path("M8-46A46 46 0 1 0 44 20A38 38 0 0 1 8-46Z", color)
