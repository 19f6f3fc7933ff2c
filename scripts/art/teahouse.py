"""The default pack: jade felt, warm paper, dark wood and vermilion."""

from . import people, sounds
from .cards import PIPS_X, Deck, pip
from .motifs import (
    CREAM,
    GOLD,
    INDIGO,
    JADE,
    SOOT,
    VERMILION,
    blossom,
    leaf,
    moon,
    sun,
    teapot,
    waves,
)
from .pack import TABLE_SIZE, Pack, tile
from .scenes import landscapes
from .sources import SLAB, fluent
from .svg import (
    around,
    at,
    circle,
    clipped,
    darker,
    group,
    lighter,
    line,
    outlined,
    path,
    rect,
    ring,
)

RED = "#c62a22"
COLORS = {
    "table": "#1b614c",
    "table_ink": "#fbf3df",
    "paper": "#f8efdc",
    "ink": "#33261c",
    "wood": "#482e21",
    "wood_ink": "#f8ecd4",
    "accent": "#c23a22",
    "accent_ink": "#fffaf0",
    "highlight": "#f29400",
    "tile": "#fbf1d8",
    "tile_ink": "#482e21",
}
# A level with few kinds takes the first ones, so neighbours in this list differ the most.
ANIMALS = {
    "panda": "panda",
    "frog": "frog",
    "fox": "fox",
    "whale": "spouting-whale",
    "pig": "pig-face",
    "chick": "front-facing-baby-chick",
    "ladybird": "lady-beetle",
    "sheep": "ewe",
    "owl": "owl",
    "unicorn": "unicorn",
    "penguin": "penguin",
    "turtle": "turtle",
    "lion": "lion",
    "parrot": "parrot",
    "koala": "koala",
    "chicken": "chicken",
}
ROBES = {"d": "#e07b2a", "c": JADE, "h": VERMILION, "s": INDIGO}
COURT = {"J": people.guard, "Q": people.empress, "K": people.emperor}
ARCH = "M96 132A104 104 0 0 1 304 132V420Q304 432 292 432H108Q96 432 96 420Z"


def _portrait(figure: str, robe: str, emblem: str) -> str:
    """A figure in an arched doorway, holding an emblem."""
    held = circle(0, 0, 40, CREAM, stroke=people.CONTOUR, stroke_width=3.5) + emblem
    scene = path(ARCH, lighter(robe, 0.8)) + at(200, 182, figure, scale=1.26) + at(200, 356, held)
    return clipped(path(ARCH, "#000"), scene) + line(ARCH, "#c99b3d", 4)


def _centre(rank: str, suit: str, ink: str) -> str:
    if rank == "R":
        return _portrait(people.jester(VERMILION, GOLD), GOLD, at(0, 0, sun(ink), scale=0.66))
    if rank == "B":
        return _portrait(people.jester("#4b5266", CREAM), SOOT, at(0, 0, moon(ink), scale=0.58))
    if rank in COURT:
        return _portrait(COURT[rank](ROBES[suit]), ROBES[suit], pip(suit, 0, 0, 54, ink))
    if rank == "A":
        wreath = around(16, circle(0, -50, 10, "#efd391")) + circle(0, 0, 50, CREAM)
        seal = wreath + ring(0, 0, 50, "#c99b3d", 3) + pip(suit, 0, 0, 70, ink)
        return _sprig() + at(PIPS_X, 224, seal)
    return _sprig() + _scroll(10 if rank == "T" else int(rank), suit, ink)


def _sprig() -> str:
    """Pale, since a fanned hand shows a part of it."""
    wash = "#e6ecd3"
    leaves = "".join(
        at(x, y, leaf(wash).replace(darker(wash, 0.14), "#dbe4c6"), scale=0.62, turn=turn)
        for x, y, turn in ((118, 400, -62), (126, 368, 42), (128, 334, -48), (136, 300, 30))
    )
    return line("M112 432Q126 370 136 298", "#dbe4c6", 4) + leaves


def _scroll(count: int, suit: str, ink: str) -> str:
    """As many pips as the rank, on a hanging scroll: one column of large ones, or two."""
    paper = rect(PIPS_X - 60, 22, 120, 404, "#f8f0da", rx=10, stroke="#e2cd9a", stroke_width=2.5)
    if count <= 4:
        return paper + "".join(
            pip(suit, PIPS_X, 224 + 94 * (i - (count - 1) / 2), 72, ink) for i in range(count)
        )
    widths = [2] * (count // 2)
    widths[len(widths) // 2 : len(widths) // 2] = [1] * (count % 2)
    return paper + "".join(
        pip(
            suit,
            PIPS_X + 54 * (column - (width - 1) / 2),
            224 + 76 * (row - (len(widths) - 1) / 2),
            50,
            ink,
        )
        for row, width in enumerate(widths)
        for column in range(width)
    )


def _back() -> str:
    red, frame = "#a82c20", rect(16, 16, 288, 416, "#000", rx=12)
    medallion = (
        around(12, circle(0, -76, 24, GOLD))
        + around(12, circle(0, -76, 20, red))
        + circle(0, 0, 80, GOLD)
        + circle(0, 0, 75, CREAM)
        + at(2, 0, teapot(JADE), scale=0.62)
    )
    return (
        clipped(frame, waves(320, 448, 32, red, "#c8553a"))
        + rect(27, 27, 266, 394, "none", rx=6, stroke=GOLD, stroke_width=3.5)
        + at(160, 224, medallion)
        + "".join(at(160, y, blossom(GOLD, red), scale=0.4) for y in (76, 372))
    )


def _tile_back() -> str:
    mark = "#ffe6c2"
    petals = outlined(mark, 6, around(4, circle(0, -32, 32, "none")))
    border = rect(24, 24, 208, 208, "none", rx=18, stroke=mark, stroke_width=4)
    return tile("#dd6a45", "#7c2c1a", "#b04a2d", "#e6d5ac") + border + at(128, 128, petals)


def pack() -> Pack:
    ripples = waves(*TABLE_SIZE, 48, COLORS["table"], "#ffffff")
    return Pack(
        name="Teahouse",
        license="MIT AND Apache-2.0 AND OFL-1.1",
        colors=COLORS,
        text_contrast=4.5,
        mark_contrast=2,
        animals={name: fluent(icon, 96, 96, 192) for name, icon in ANIMALS.items()},
        deck=Deck(
            paper="#fffcf3",
            edge="#a8987a",
            edge_width=3,
            inks={"d": RED, "c": SOOT, "h": RED, "s": SOOT},
            face=SLAB,
            rank_height=82,
            pip_size=64,
            centre=_centre,
            back=_back,
        ),
        tile=tile("#fffaea", "#b9a578", "#dcc99c", "#3d9c78"),
        tile_back=_tile_back(),
        table_pattern=group(ripples, opacity=0.022),
        felt_grain=1.5,
        pictures=[landscapes.mountains, landscapes.pond, landscapes.bamboo, landscapes.harbour],
        sounds=sounds.voiced(sounds.wood, sounds.zither) | sounds.unvoiced(),
        has_font=True,
    )
