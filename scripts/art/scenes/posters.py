"""The high-contrast pack's pictures: flat colours inside heavy contours."""

from ..motifs import cloud
from ..shapes import (
    BLACK,
    BLUE,
    CYAN,
    GREEN,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SHAPES,
    WHITE,
    YELLOW,
    bold,
)
from ..svg import at, circle, line, outlined, path, rect, star
from .props import SIDE


def quilt() -> str:
    """A patch names its place: its shape gives the column, and its dots count the row."""
    cell = SIDE / 5
    rows = ((WHITE, BLACK), (RED, WHITE), (YELLOW, BLUE), (BLUE, YELLOW), (CYAN, RED))
    patches = []
    for row, (ground, color) in enumerate(rows):
        for column, name in enumerate(("circle", "triangle", "star", "cross", "heart")):
            patch = rect(0, 0, cell, cell, ground, stroke=BLACK, stroke_width=10)
            shape = at(cell / 2, 86, bold(SHAPES[name][0], color), scale=1.15)
            dots = (circle(cell / 2 + 32 * (i - row / 2), 172, 11, color) for i in range(row + 1))
            patches.append(at(column * cell, row * cell, patch, shape, *dots))
    return "".join(patches)


def seaside() -> str:
    def shape(name: str, color: str, x: float, y: float, turn: float = 0) -> str:
        return at(x, y, bold(SHAPES[name][0], color), scale=1.2, turn=turn)

    rainbow = (
        circle(1024, 620, 440 - 52 * i, color)
        for i, color in enumerate((RED, ORANGE, YELLOW, GREEN, PURPLE, CYAN))
    )
    stripes = (
        path(f"M{110 - 10 * i} {330 + 80 * i}h{110 + 20 * i}l10 80h{-130 - 20 * i}Z", color)
        for i, color in enumerate((RED, WHITE, RED, WHITE, RED))
    )
    scene = outlined(
        BLACK,
        11,
        rect(-20, -20, 1064, 700, CYAN),
        *rainbow,
        at(860, 110, star(12, 150, 100, ORANGE), circle(0, 0, 78, YELLOW)),
        path("M165 292 400-20H640Z", YELLOW),
        at(120, 100, cloud(WHITE, "none"), scale=1.1),
        path("M-20 620" + "q44 44 88 0" * 12 + "V1044H-20Z", BLUE),
        path("M-20 690Q260 640 330 830L-20 900Z", GREEN),
        *stripes,
        rect(125, 256, 80, 74, YELLOW) + path("M100 256 165 190 230 256Z", BLACK),
        path("M138 730V690A27 27 0 0 1 192 690V730Z", BLACK),
        path("M530 330V690H330Z", WHITE) + path("M560 400V690H730Z", PINK),
        path("M545 720V270l80 26-80 28", RED) + path("M350 720H750L690 810H410Z", ORANGE),
        *(circle(x, 764, 16, WHITE) for x in (470, 550, 630)),
        path("M-20 850Q300 780 620 1044H-20Z", YELLOW),
    )
    gulls = "".join(
        at(x, y, line("M-50-10Q-20-34 0 4Q20-34 50-10", BLACK, 12))
        for x, y in ((400, 300), (610, 130))
    )
    sea_life = shape("star", RED, 100, 930, 15) + shape("heart", PURPLE, 305, 945)
    sea_life += shape("fish", WHITE, 710, 925) + shape("fish", ORANGE, 920, 930, 180)
    return scene + gulls + sea_life + shape("ring", WHITE, 915, 735)
