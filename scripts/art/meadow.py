"""Sheep's meadow: the horizon, what grows in the grass, and the flock."""

from .motifs import CREAM, GOLD, PINK, VERMILION, blossom, leaf
from .svg import around, at, circle, group, line, mirrored, oval, path, polar, rect, shaded

HORIZON_SIZE = (1024, 128)
# The game fills the ground below the horizon with the same colour.
GRASS = "#8cc560"
BLADE, CONTOUR, FENCE = "#5c9e44", "#5a4636", "#f3e3c0"


def _cloud() -> str:
    puffs = ((-22, 2, 12), (0, -4, 17), (22, 3, 11))
    return "".join(circle(x, y, radius, "#ffffff") for x, y, radius in puffs) + rect(
        -22, 4, 44, 10, "#ffffff"
    )


def _tree() -> str:
    crown = circle(0, -34, 17, "#4f9446") + circle(-6, -39, 9, "#66ab55")
    return rect(-3, -20, 6, 22, "#7a5436") + crown


def horizon() -> str:
    """Its two ends join."""
    width, height = HORIZON_SIZE
    far = f"M0 70C120 70 140 34 260 38S420 78 560 66 700 30 820 44 930 70 {width} 70V{height}H0Z"
    near = f"M0 92C150 92 220 72 380 80S620 100 760 84 900 92 {width} 92V{height}H0Z"
    posts = "".join(rect(x, 90, 7, 30, FENCE, rx=3) for x in range(28, width, 64))
    rails = "".join(rect(0, y, width, 4, "#e0cba0") for y in (97, 108))
    return (
        shaded(f"M0 0H{width}V90H0Z", "#8fd0f0", "#e2f5fb")
        + "".join(at(x, y, _cloud()) for x, y in ((110, 24), (470, 30), (660, 16), (940, 28)))
        + path(far, "#a9d68c")
        + "".join(at(x, y, _tree(), scale=0.8) for x, y in ((300, 70), (336, 76), (850, 72)))
        + path(near, GRASS)
        + rails
        + posts
    )


def tuft() -> str:
    blades = "M0 40Q-8 0-36-18M0 40Q0-10-8-42M0 40Q8-4 22-34M0 40Q18 12 42 0"
    return at(96, 100, line(blades, BLADE, 11), scale=1.7)


def daisy() -> str:
    head = around(7, oval(0, -24, 11, 17, "#ffffff")) + circle(0, 0, 13, GOLD)
    return line("M96 90Q102 140 94 180", BLADE, 10) + at(96, 66, head, scale=1.4)


def _sheep(wool: str, face: str, trim: str = "") -> str:
    def fleece(swell: float, color: str) -> str:
        spots = (polar(1, 360 * curl / 11) for curl in range(11))
        curls = "".join(circle(50 * x, 34 * y, 21 + swell, color) for x, y in spots)
        return curls + oval(0, 0, 52, 36, color)

    legs = "".join(line(f"M{x} 130V170", CONTOUR, 11) for x in (72, 92, 124, 144))
    ears = mirrored(at(30, -8, oval(0, 0, 17, 8, face, stroke=CONTOUR, stroke_width=3), turn=22))
    eyes = mirrored(circle(12, -1, 6.5, "#ffffff"), circle(11, 0, 4, "#241a14"))
    forelock = "".join(circle(x, y, 12, wool) for x, y in ((-14, -24), (0, -29), (14, -24)))
    head = (
        ears
        + oval(0, 2, 26, 30, face, stroke=CONTOUR, stroke_width=3)
        + group(forelock, stroke=CONTOUR, stroke_width=6)
        + forelock
        + eyes
        + line("M-5 14 0 18 5 14M0 18V22", "#b5596a", 3)
    )
    body = at(110, 100, fleece(3.5, CONTOUR), fleece(0, wool))
    return oval(106, 174, 62, 9, "#000000", opacity=0.16) + legs + body + at(54, 84, head, trim)


def flock() -> dict[str, str]:
    bell = line("M-20 24Q0 40 20 24", VERMILION, 6) + circle(0, 39, 9, GOLD)
    flower = at(-20, -32, blossom(PINK), scale=0.42)
    sprig = at(14, 26, leaf("#4f9446"), scale=0.3, turn=110)
    return {
        "sheep": _sheep(CREAM, "#f6d7bd"),
        "sheep-dark": _sheep("#ffffff", "#6b5a52", sprig),
        "sheep-flower": _sheep("#ffe9ef", "#f6d7bd", flower),
        "sheep-golden": _sheep("#ffdf7e", "#f6d7bd", bell),
    }
