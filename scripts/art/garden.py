"""A plum-and-blossom evening, with fruit, flowers and tea things."""

from . import sounds
from .cards import PIPS_X, Deck, pip
from .motifs import CREAM, GOLD, PINK, blossom, leaf, moon, sun
from .pack import Pack, tile
from .scenes import evenings, props
from .sources import NARROW, noto
from .svg import around, at, circle, clipped, group, lighter, rect

PLUM = "#552548"
CRIMSON = "#c81e4e"
DUSK = "#2f2048"
COLORS = {
    "table": PLUM,
    "table_ink": "#fdeef0",
    "paper": "#fdf0ee",
    "ink": "#3d1c34",
    "wood": "#2e1730",
    "wood_ink": "#fbe3e6",
    "accent": "#bc2a5e",
    "accent_ink": "#fff7f6",
    "highlight": "#14b3a0",
    "tile": "#ffeeec",
    "tile_ink": "#6d2450",
}
KINDS = {
    "strawberry": "strawberry",
    "lemon": "lemon",
    "grapes": "grapes",
    "clover": "four-leaf-clover",
    "blossom": "cherry-blossom",
    "butterfly": "butterfly",
    "tangerine": "tangerine",
    "tea": "teacup-without-handle",
    "watermelon": "watermelon",
    "bee": "honeybee",
    "mooncake": "moon-cake",
    "dango": "dango",
    "kiwi": "kiwi-fruit",
    "teapot": "teapot",
    "sunflower": "sunflower",
    "cherries": "cherries",
}
# Suits count for nothing in play, so each rank has a picture of its own.
PLANTS = {
    "3": "tulip",
    "4": "four-leaf-clover",
    "5": "cherry-blossom",
    "6": "hyacinth",
    "7": "maple-leaf",
    "8": "blossom",
    "9": "hibiscus",
    "T": "sunflower",
    "A": "lotus",
    "2": "rose",
}
BIRDS = {
    "J": ("parrot", "#f6c98a"),
    "Q": ("swan", "#7d5aa0"),
    "K": ("peacock", "#f3b0b8"),
    "B": ("owl", "#4b4478"),
    "R": ("rooster", "#fbd878"),
}


def _centre(rank: str, suit: str, ink: str) -> str:
    if rank in PLANTS:
        halo = circle(200, 326, 102, "#fbe0de")
        return pip(suit, PIPS_X, 100, 104, ink) + halo + noto(PLANTS[rank], 200, 326, 168)
    bird, sky = BIRDS[rank]
    if suit:
        emblem = circle(0, 0, 56, CREAM) + pip(suit, 0, 0, 72, ink)
    else:
        emblem = sun(ink) if rank == "R" else moon(CREAM)
    panel = rect(96, 16, 208, 416, sky, rx=14)
    scene = (
        props.petals(ord(rank), 14, (96, 16, 304, 300), lighter(sky, 0.55))
        + circle(200, 560, 200, "#5e9c6a")
        + at(200, 100, emblem)
        + noto(bird, 200, 282, 196)
        + "".join(at(112 + 44 * i, 418 - i % 2 * 8, blossom(), scale=0.44) for i in range(5))
    )
    return panel + clipped(panel, scene)


def _back() -> str:
    panel = rect(16, 16, 288, 416, "#36558f", rx=12)
    night = props.stars(3, 40, (16, 16, 304, 432)) + circle(176, 160, 88, "#fdecc0")
    bough = at(6, 420, props.branch(4, 380, props.plum), turn=-52)
    frame = rect(27, 27, 266, 394, "none", rx=6, stroke=GOLD, stroke_width=3)
    return panel + clipped(panel, night, frame, bough)


def _tile_back() -> str:
    leaves = at(0, 0, around(5, leaf("#e58aa6")), turn=36)
    rosette = at(128, 128, leaves, at(0, 0, blossom("#fde3e8"), scale=1.35))
    return tile("#cf5f88", "#7c2c52", "#a3426c", "#f3d3cf") + rosette


def _fallen_blossom() -> str:
    flower = blossom(PINK, PLUM)
    places = ((160 * x + 80 * (y % 2), 133 * y, x + y) for x in range(9) for y in range(7))
    strewn = (at(x, y, flower, scale=0.4 + n % 3 * 0.2, turn=25 * n) for x, y, n in places)
    return group(*strewn, opacity=0.045)


def pack() -> Pack:
    return Pack(
        name="Garden",
        license="MIT AND Apache-2.0",
        colors=COLORS,
        text_contrast=4.5,
        mark_contrast=2,
        animals={name: noto(icon, 96, 96, 188) for name, icon in KINDS.items()},
        deck=Deck(
            paper="#fff8f5",
            edge="#b98a9c",
            edge_width=3,
            inks={"d": CRIMSON, "c": DUSK, "h": CRIMSON, "s": DUSK},
            face=NARROW,
            rank_height=94,
            pip_size=64,
            centre=_centre,
            back=_back,
        ),
        tile=tile("#fff7f3", "#c79aa4", "#eccbc8", "#d4668e"),
        tile_back=_tile_back(),
        table_pattern=_fallen_blossom(),
        felt_grain=1.2,
        pictures=[evenings.moon_gate, evenings.orchard],
        sounds=sounds.voiced(sounds.porcelain, sounds.chime),
    )
