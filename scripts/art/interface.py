"""What belongs to no pack: the icons, the figures, the scenery, the Japanese font and the logo."""

import io
from pathlib import Path

from PIL import Image

from . import meadow, people, room
from .motifs import CREAM, GOLD, JADE, VERMILION, blossom, cup, leaf, steam, teapot, waves
from .output import render, write, write_png
from .sources import material, noto
from .svg import around, at, circle, clipped, group, outlined, oval, path, rect, ring, star
from .typography import japanese_font

ICON_SIDE, FIGURE_SIDE, LOGO_SIDE = 96, 192, 256
WEB_ICON_SIDES = (192, 512)
DESKTOP_ICON_SIDES = (32, 48, 64, 128, 256)

# Our name for each icon, and its name among the rounded Material Symbols.
ICONS = {
    "menu": "menu",
    "back": "arrow-back",
    "forward": "arrow-forward",
    "close": "close",
    "help": "help",
    "hint": "lightbulb",
    "play": "play-arrow",
    "autoplay": "smart-toy",
    "undo": "undo",
    "redo": "redo",
    "new": "add-circle",
    "restart": "replay",
    "shuffle": "shuffle",
    "set-aside": "unarchive",
    "revive": "favorite",
    "levels": "grid-view",
    "statistics": "leaderboard",
    "settings": "settings",
    "packs": "palette",
    "editor": "edit",
    "open": "folder-open",
    "save": "save",
    "copy": "content-copy",
    "paste": "content-paste",
    "share": "share",
    "picture": "image",
    "calendar": "calendar-month",
    "star": "star",
    "check": "check",
    "warning": "warning",
    "quit": "logout",
    "add": "add",
    "remove": "remove",
    "up": "keyboard-arrow-up",
    "down": "keyboard-arrow-down",
    "left": "chevron-left",
    "right": "chevron-right",
    "first": "skip-previous",
    "last": "skip-next",
    "eye": "visibility",
    "eye-off": "visibility-off",
    "duplicate": "library-add",
    "brush": "brush",
    "eraser": "ink-eraser",
    "rectangle": "rectangle",
    "select": "arrow-selector-tool",
    "mirror": "flip",
    "hand": "back-hand",
    "raise": "move-up",
    "lower": "move-down",
    "zoom-in": "zoom-in",
    "zoom-out": "zoom-out",
    "fit": "fit-screen",
    "face-down": "help-center",
    "pin": "keep",
    "layers": "layers",
    "clock": "schedule",
    "lamp": "emoji-objects",
    "flag": "flag",
    "cards": "playing-cards",
    "trash": "delete",
    "friends": "group",
    "chat": "chat",
    "seal": "verified",
    "history": "history",
    "sort": "sort",
    "sums": "receipt-long",
    "lesson": "school",
    "list": "format-list-numbered",
}


def _icon(symbol: str) -> Image.Image:
    middle = ICON_SIDE / 2
    drawing = material(f"{symbol}-rounded", middle, middle, ICON_SIDE)
    # A thin stroke makes the set's regular weight bold.
    bold = group(drawing, color="#fff", stroke="#fff", stroke_width=0.4)
    return render(bold, ICON_SIDE, ICON_SIDE)


def _medallion(figure: str, ground: str) -> str:
    disc = circle(96, 96, 93, ground)
    return disc + clipped(disc, at(96, 104, figure, scale=1.08)) + ring(96, 96, 92, CREAM, 6)


def _portraits() -> dict[str, str]:
    return {
        f"guest-{number}{suffix}": _medallion(draw(mood) + mood.sign, ground)
        for number, (draw, ground) in enumerate(people.GUESTS)
        for suffix, mood in people.MOODS.items()
    }


def _hat(drawing: str, scale: float) -> str:
    """At a slant, with a pale edge that sets it off from any portrait."""
    edge = "".join(
        at(x, y, drawing.replace(people.CONTOUR, CREAM)) for x in (-3, 3) for y in (-3, 3)
    )
    return at(96, 96, at(0, 44, edge, drawing), scale=scale, turn=-26)


def _tea_set() -> str:
    tray = (
        oval(96, 136, 92, 32, "#2c1a12")
        + oval(96, 131, 92, 32, room.RIM_LIGHT)
        + oval(96, 130, 84, 27, room.RIM)
    )
    cups = "".join(at(x, 132, cup(CREAM), scale=0.3) for x in (42, 150))
    return (
        tray
        + at(99, 102, teapot(VERMILION), scale=0.52)
        + cups
        + group(at(60, 80, steam(CREAM), scale=0.5), opacity=0.55)
    )


def _figures() -> dict[str, str]:
    leaves = "".join(at(96, 96, leaf("#6fb15a"), scale=1.14, turn=turn) for turn in (42, 228))
    flames = (
        star(12, 94, 52, "#e2452a")
        + at(0, 0, star(12, 74, 42, "#ff9d2e"), turn=15)
        + star(12, 50, 30, "#fff0a8")
    )
    puff = outlined("none", 0, around(6, circle(0, -46, 40, CREAM)), circle(0, 0, 50, CREAM))
    rays = around(16, path("M-11-68 0-95 11-68Z", GOLD))
    pasture = meadow.flock() | {"tuft": meadow.tuft(), "daisy": meadow.daisy()}
    return (
        _portraits()
        | pasture
        | {
            "landlords-hat": _hat(people.landlords_hat(), 1.5),
            "farmers-hat": _hat(people.farmers_hat(), 1.3),
            "burst": at(96, 96, flames),
            "puff": at(96, 96, group(puff, opacity=0.8)),
            "rays": at(96, 96, rays),
            "tea-set": _tea_set(),
            "bomb": noto("bomb", 96, 96, 188),
            "rocket": noto("rocket", 96, 96, 188),
            "plane": noto("small-airplane", 96, 96, 188),
            "spring": leaves + at(96, 98, blossom(), scale=1.6),
            "trophy": noto("trophy", 96, 96, 188),
            "teapot": at(99, 100, teapot(VERMILION), scale=0.92),
        }
    )


def _logo(side: int) -> Image.Image:
    plate = rect(8, 8, 240, 240, "#1f7058", rx=54)
    drawing = (
        plate
        + clipped(plate, at(0, 208, waves(256, 60, 32, "#185a47", JADE)))
        + rect(9, 9, 238, 238, "none", rx=53, stroke=GOLD, stroke_width=5)
        + circle(128, 128, 98, CREAM)
        + at(131, 146, teapot(VERMILION), scale=0.84)
        + at(131, 80, steam(JADE), scale=0.56)
    )
    return render(at(0, 0, drawing, scale=side / LOGO_SIDE), side, side)


def windows_icon() -> bytes:
    buffer, sizes = io.BytesIO(), [(side, side) for side in (16, *DESKTOP_ICON_SIDES)]
    _logo(max(DESKTOP_ICON_SIDES)).save(buffer, "ICO", sizes=sizes)
    return buffer.getvalue()


def write_interface(root: Path) -> None:
    folder = root / "assets/interface"
    for name, symbol in ICONS.items():
        write_png(folder / f"icons/{name}.png", _icon(symbol), rim="#ffffff")
    for name, figure in _figures().items():
        write_png(folder / f"figures/{name}.png", render(figure, FIGURE_SIDE, FIGURE_SIDE))
    write_png(folder / "scenery/wall.png", render(room.wall(), *room.WALL_SIZE))
    write_png(folder / "scenery/edge.png", render(room.edge(), *room.EDGE_SIZE), rim="#000000")
    medallion = render(room.medallion(), *room.MEDALLION_SIZE)
    write_png(folder / "scenery/medallion.png", medallion, rim="#ffffff")
    write_png(folder / "scenery/horizon.png", render(meadow.horizon(), *meadow.HORIZON_SIZE))
    write(folder / "japanese.ttf", japanese_font())
    write_png(folder / "logo.png", _logo(LOGO_SIDE))
    for side in DESKTOP_ICON_SIDES:
        write_png(root / f"packaging/icons/{side}.png", _logo(side))
    write(root / "packaging/windows/teahouse.ico", windows_icon())
    for side in WEB_ICON_SIDES:
        write_png(root / f"web/icon-{side}.png", _logo(side))
