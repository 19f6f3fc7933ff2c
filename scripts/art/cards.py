"""What every deck shares: the blank, the suits and the corner that shows in a fanned hand."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from .motifs import moon, sun
from .sources import NARROW, Typeface
from .svg import at, circle, mirrored, path, rect
from .typography import letter

WIDTH, HEIGHT, RADIUS = 320, 448, 22
RANKS = "3456789TJQKA2"
SUITS = "dchs"
# A fanned hand shows the left 28% of a card, which is 89 pixels.
INDEX_X, INDEX_WIDTH, INDEX_TOP = 49, 74, 20
# A loose one shows up to 56%. A pip lies wholly beyond that, as half of one would look like a blot.
PIPS_X = 245


@dataclass(frozen=True)
class Deck:
    paper: str
    edge: str
    edge_width: float
    inks: dict[str, str]
    face: Typeface
    rank_height: float
    pip_size: float
    centre: Callable[[str, str, str], str]
    """Draws all but the corner, given the rank, the suit (empty for a joker) and its ink."""
    back: Callable[[], str]


def pip(suit: str, x: float, y: float, size: float, ink: str) -> str:
    stem = path("M-4 8Q-4 38-20 50H20Q4 38 4 8Z", ink)
    heart = "M0 48C-14 28-48 6-48-20C-48-50-10-54 0-25C10-54 48-50 48-20C48 6 14 28 0 48Z"
    spade = "M0-50C-14-30-46-14-46 11C-46 36-12 40 0 15C12 40 46 36 46 11C46-14 14-30 0-50Z"
    lobes = circle(0, -27, 23, ink) + mirrored(circle(26, 11, 23, ink)) + circle(0, 0, 13, ink)
    shapes = {
        "d": path("M0-52Q18-22 42 0Q18 22 0 52Q-18 22-42 0Q-18-22 0-52Z", ink),
        "c": lobes + stem,
        "h": path(heart, ink),
        "s": path(spade, ink) + stem,
    }
    return at(x, y, shapes[suit], scale=size / 100)


def rank_mark(face: Typeface, rank: str, height: float, widest: float, ink: str) -> str:
    if rank != "T":
        return letter(face, rank, height, widest, ink)
    # Narrow digits keep their weight where a squeezed "10" would turn spindly.
    one = at(-0.34 * widest, 0, letter(NARROW, "1", height, 0.36 * widest, ink))
    return one + at(0.23 * widest, 0, letter(NARROW, "0", height, 0.58 * widest, ink))


def _blank(deck: Deck) -> str:
    edge = deck.edge_width
    inner = rect(edge, edge, WIDTH - 2 * edge, HEIGHT - 2 * edge, deck.paper, rx=RADIUS - edge)
    return rect(0, 0, WIDTH, HEIGHT, deck.edge, rx=RADIUS) + inner


def _corner(deck: Deck, rank: str, suit: str) -> str:
    ink = deck.inks[suit]
    mark = rank_mark(deck.face, rank, deck.rank_height, INDEX_WIDTH, ink)
    pip_y = INDEX_TOP + deck.rank_height + 22 + deck.pip_size / 2
    return at(INDEX_X, INDEX_TOP, mark) + pip(suit, INDEX_X, pip_y, deck.pip_size, ink)


def _joker_corner(deck: Deck, rank: str) -> str:
    """The big joker is a sun on a filled banner, the small one a moon on bare paper."""
    big = rank == "R"
    ink = deck.paper if big else deck.inks["s"]
    banner = path("M13 26Q13 13 26 13H86V404L49 384 13 404Z", deck.inks["h"]) if big else ""
    word = "".join(
        at(INDEX_X, 96 + 56 * row, letter(deck.face, text, 47, 54, ink))
        for row, text in enumerate("JOKER")
    )
    return banner + at(INDEX_X, 53, sun(ink) if big else moon(ink), scale=0.66) + word


def faces(deck: Deck) -> Iterator[tuple[str, str]]:
    """The name and drawing of each of the 54 cards."""
    for rank in RANKS:
        for suit in SUITS:
            centre = deck.centre(rank, suit, deck.inks[suit])
            yield rank + suit, _blank(deck) + centre + _corner(deck, rank, suit)
    for rank, ink in ("B", deck.inks["s"]), ("R", deck.inks["h"]):
        yield rank, _blank(deck) + deck.centre(rank, "", ink) + _joker_corner(deck, rank)


def back(deck: Deck) -> str:
    return _blank(deck) + deck.back()
