"""Describes a built-in pack and writes it out, manifest included."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from . import cards
from .output import render, write, write_jpeg, write_png
from .sounds import Samples, ogg
from .svg import channels, darker, rect
from .typography import interface_font

ANIMAL_SIDE = 192
PICTURE_SIDE = 1024
TILE_SIZE = (256, 288)
TABLE_SIZE = (1280, 800)
CARD_COLORS = 96

Drawing = Callable[[], str]


@dataclass(frozen=True)
class Pack:
    name: str
    license: str
    colors: dict[str, str]
    text_contrast: float
    """The least contrast between each ink and its ground."""
    mark_contrast: float
    """The least contrast between the highlight or the accent and what it lies on."""
    animals: dict[str, str]
    deck: cards.Deck
    tile: str
    tile_back: str
    table_pattern: str
    felt_grain: float
    pictures: list[Drawing]
    sounds: dict[str, Samples]
    has_font: bool = False


def tile(face: str, rim: str, side: str, base: str) -> str:
    """A tile seen from the front: its face, and below that its side, in two layers."""
    return (
        rect(0, 32, 256, 256, darker(base, 0.35), rx=36)
        + rect(3, 29, 250, 256, base, rx=34)
        + rect(0, 13, 256, 256, side, rx=36)
        + rect(0, 0, 256, 256, rim, rx=36)
        + rect(4, 4, 248, 248, face, rx=32)
    )


def _contrast(first: str, second: str) -> float:
    """The contrast ratio as WCAG 2 defines it."""
    srgb = np.array([list(channels(first)), list(channels(second))]) / 255
    linear = np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)
    luminance = linear @ [0.2126, 0.7152, 0.0722] + 0.05
    return float(luminance.max() / luminance.min())


def _check_colors(pack: Pack) -> None:
    colors = pack.colors
    text = [(colors[g + "_ink"], colors[g]) for g in ("table", "wood", "accent", "tile")]
    text += [(colors["ink"], colors["paper"])]
    text += [(ink, pack.deck.paper) for ink in pack.deck.inks.values()]
    marks = [(colors["highlight"], colors[g]) for g in ("table", "wood", "tile")]
    marks += [(colors["accent"], colors["paper"])]
    for pairs, least in (text, pack.text_contrast), (marks, pack.mark_contrast):
        for ink, ground in pairs:
            if (ratio := _contrast(ink, ground)) < least:
                raise SystemExit(f"{pack.name}: {ink} on {ground} is {ratio:.2f}, under {least}")


def _table(pack: Pack) -> Image.Image:
    """The table's colour and pattern, darker toward the corners. Grain hides the banding."""
    width, height = TABLE_SIZE
    flat = render(rect(0, 0, width, height, pack.colors["table"]) + pack.table_pattern, *TABLE_SIZE)
    y, x = np.meshgrid(np.linspace(-1, 1, height), np.linspace(-1, 1, width), indexing="ij")
    light = 1.07 - 0.21 * (x**2 + y**2)
    grain = np.random.default_rng(1).normal(0, pack.felt_grain, (height, width))
    pixels = np.asarray(flat.convert("RGB")) * light[..., None] + grain[..., None]
    return Image.fromarray(pixels.round().clip(0, 255).astype(np.uint8))


def _manifest(pack: Pack) -> str:
    def block(brackets: str, entries: list[str]) -> str:
        return brackets[0] + "".join(f"\n        {e}," for e in entries) + "\n    " + brackets[1]

    names = [rank + suit for rank in cards.RANKS for suit in cards.SUITS] + ["B", "R"]
    fields = {
        "version": "1",
        "name": f'"{pack.name}"',
        "author": '"The Teahouse authors"',
        "license": f'"{pack.license}"',
        "animals": block("[]", [f'"animals/{name}.png"' for name in pack.animals]),
        "tile": '"tile.png"',
        "tile_back": '"tile-back.png"',
        "cards": block("{}", [f'"{name}": "cards/{name}.png"' for name in names]),
        "card_back": '"card-back.png"',
        "pictures": block("[]", [f'"pictures/{draw.__name__}.jpg"' for draw in pack.pictures]),
        "background": '"table.jpg"',
        "sounds": block("{}", [f'"{name}": "sounds/{name}.ogg"' for name in pack.sounds]),
        "colors": block("{}", [f'"{name}": "{value}"' for name, value in pack.colors.items()]),
    }
    if pack.has_font:
        fields["font"] = '"font.ttf"'
    return "Pack(\n" + "".join(f"    {key}: {value},\n" for key, value in fields.items()) + ")\n"


def write_pack(pack: Pack, folder: Path) -> None:
    _check_colors(pack)
    write(folder / "pack.ron", _manifest(pack).encode())
    for name, animal in pack.animals.items():
        write_png(folder / f"animals/{name}.png", render(animal, ANIMAL_SIDE, ANIMAL_SIDE))
    card_files = {f"cards/{name}": face for name, face in cards.faces(pack.deck)}
    for name, card in (card_files | {"card-back": cards.back(pack.deck)}).items():
        image = render(card, cards.WIDTH, cards.HEIGHT)
        write_png(folder / f"{name}.png", image, CARD_COLORS, pack.deck.edge)
    write_png(folder / "tile.png", render(pack.tile, *TILE_SIZE))
    write_png(folder / "tile-back.png", render(pack.tile_back, *TILE_SIZE))
    write_jpeg(folder / "table.jpg", _table(pack), quality=86)
    for draw in pack.pictures:
        picture = render(draw(), PICTURE_SIDE, PICTURE_SIDE)
        write_jpeg(folder / f"pictures/{draw.__name__}.jpg", picture)
    for name, samples in pack.sounds.items():
        write(folder / f"sounds/{name}.ogg", ogg(samples))
    if pack.has_font:
        write(folder / "font.ttf", interface_font())
