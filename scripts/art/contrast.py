"""High contrast: a four-colour deck with very large indices, and shapes in place of animals."""

from . import sounds
from .cards import PIPS_X, Deck, pip, rank_mark
from .motifs import moon, sun
from .pack import Pack
from .scenes import posters
from .shapes import BLACK, SHAPES, WHITE, YELLOW, bold
from .sources import NARROW
from .svg import at, clipped, line, rect, star

NAVY = "#12308f"
COLORS = {
    "table": "#0c1220",
    "table_ink": WHITE,
    "paper": WHITE,
    "ink": BLACK,
    "wood": "#2c3850",
    "wood_ink": WHITE,
    "accent": "#0047d4",
    "accent_ink": WHITE,
    "highlight": "#ff3399",
    "tile": WHITE,
    "tile_ink": BLACK,
}


def _centre(rank: str, suit: str, ink: str) -> str:
    if not suit:
        return at(200, 224, sun(ink) if rank == "R" else moon(ink), scale=1.95)
    # Beside the index, a second rank would read as a pair.
    panel = rect(100, 200, 202, 230, ink, rx=12)
    large = at(201, 230, rank_mark(NARROW, rank, 160, 160, WHITE))
    return panel + large + pip(suit, PIPS_X, 104, 112, ink)


def _hatched(x: float, y: float, width: float, height: float) -> str:
    panel = rect(x, y, width, height, NAVY, rx=14)
    stripes = "".join(line(f"M{left} 0l448 448", WHITE, 7) for left in range(-448, 320, 44))
    return panel + clipped(panel, stripes)


def _back() -> str:
    return _hatched(20, 20, 280, 408) + at(160, 224, bold(star(4, 52, 24, YELLOW), YELLOW), scale=2)


def _tile(face: str) -> str:
    body = rect(0, 0, 256, 288, BLACK, rx=32) + rect(8, 100, 240, 180, "#9aa6bc", rx=25)
    return body + rect(0, 0, 256, 256, BLACK, rx=32) + rect(8, 8, 240, 240, face, rx=25)


def pack() -> Pack:
    return Pack(
        name="High contrast",
        license="MIT",
        colors=COLORS,
        text_contrast=7,
        mark_contrast=3,
        animals={name: at(96, 96, bold(*shape), scale=1.6) for name, shape in SHAPES.items()},
        deck=Deck(
            paper=WHITE,
            edge=BLACK,
            edge_width=6,
            inks={"d": "#0038e0", "c": "#006618", "h": "#b40000", "s": BLACK},
            face=NARROW,
            rank_height=128,
            pip_size=76,
            centre=_centre,
            back=_back,
        ),
        tile=_tile(WHITE),
        tile_back=_tile(WHITE) + _hatched(20, 20, 216, 216),
        table_pattern="",
        felt_grain=0,
        pictures=[posters.seaside, posters.quilt],
        sounds=sounds.voiced(sounds.wood, sounds.beep),
    )
