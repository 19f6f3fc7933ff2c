"""The pictures of the built-in Fifteen levels."""

from pathlib import Path
from random import Random

from ..motifs import (
    CREAM,
    GOLD,
    INDIGO,
    JADE,
    PINK,
    VERMILION,
    cup,
    lantern,
    leaf,
    steam,
    teapot,
    waves,
)
from ..output import render, write_jpeg
from ..svg import around, at, circle, clipped, flipped, glow, group, line, oval, path, rect, shaded
from . import props as p


def _maple(random: Random) -> str:
    color = random.choice(("#e0502a", "#f08a2c", "#c93a24"))
    return "".join(
        at(0, 0, leaf(color), scale=0.8 - abs(t) / 400, turn=t) for t in range(-100, 101, 50)
    )


def lake() -> str:
    volcano = path("M170 560Q420 420 520 210H620Q720 420 980 560Z", "#5878b4")
    snow = path("M400 200H740V350L670 320 640 380 590 325 545 385 510 325 460 360H400Z", "#ffffff")
    mountain = volcano + clipped(
        volcano, snow, path("M590 200Q640 440 780 560H1000V200Z", INDIGO, opacity=0.2)
    )
    reflection = group(mountain, transform="translate(0 952) scale(1 -0.7)", opacity=0.3)
    return "".join(
        [
            p.band(0, 560, "#58a8dc", "#bfe4ee", "#fdf0cc") + glow(900, 110, 200, "#fff6c8"),
            circle(900, 110, 66, "#ffd45c") + mountain,
            p.clouds("#ffffff", "#a9c8e0", (560, 90, 0.8), (790, 330, 0.95), (300, 400, 0.7)),
            p.band(560, 1024, "#a4dce0", "#3c9cc0", "#24659c") + reflection,
            p.ripples(3, 50, (0, 580, 1024, 1020), "#e2f6f4"),
            path("M0 500Q160 480 330 580H0ZM1024 490Q860 500 740 590H1024Z", "#5c9c58"),
            at(70, 560, p.tree(1, "#e8742c"), scale=0.8)
            + at(210, 570, p.tree(2, "#f0b838"), scale=0.55),
            at(900, 570, p.pagoda(2), scale=0.7) + at(995, 580, p.pine("#22694d"), scale=0.6),
            at(-20, 70, p.branch(4, 440, _maple), turn=12)
            + at(700, 190, p.birds("#3c4868"), scale=0.8),
            at(500, 760, p.boat(VERMILION), scale=1.05),
            shaded("M0 820Q220 800 340 1024H0Z", "#8cc060", "#3c7c4c")
            + p.grass(1, 14, (0, 870, 220, 1020), "#2c6840"),
            at(900, 1030, p.rock("#8a8f9c"), scale=1.8),
            p.emoji(
                ("shinto-shrine", 140, 690, 190), ("swan", 740, 720, 130), ("deer", 110, 900, -170)
            ),
            p.emoji(
                ("lotus", 510, 930, 140), ("duck", 900, 890, 140), ("maple-leaf", 320, 860, 80)
            ),
            p.emoji(("fish", 710, 920, 110), ("canoe", 930, 690, 120)),
        ]
    )


def tea_table() -> str:
    window = circle(512, 270, 230, "#000")
    view = (
        p.band(40, 500, "#7cc0e0", "#fbe8c0")
        + circle(590, 160, 52, "#e8563a")
        + p.peak(400, 220, 150, 500, "#3e8d98", "#e6f0d0")
        + p.peak(650, 270, 140, 500, "#6f8fbd", "#e6f0d0")
        + at(270, 130, p.branch(8, 260, p.plum))
    )
    scroll = (
        rect(-70, 0, 140, 340, INDIGO)
        + rect(-56, 30, 112, 280, CREAM)
        + clipped(
            rect(-56, 30, 112, 280, "#000"), at(-6, 320, p.cane(4, 600, "#5c9c58"), scale=0.5)
        )
        + line("M-80 0H80M-80 340H80", p.BARK, 12)
    )
    grain = p.scatter(
        1, 40, (0, 590, 1024, 1020), lambda _: line("M-70 0Q0-8 70 0", "#5c3420", 3, opacity=0.4)
    )

    def plate(x: float, y: float, color: str) -> str:
        return oval(x, y, 104, 44, color) + oval(x, y - 3, 84, 32, CREAM)

    return "".join(
        [
            p.band(0, 580, "#f6e4bc", "#e3bc88")
            + at(0, 490, waves(1024, 90, 40, "#4c9c84", "#cfe8d4")),
            clipped(window, view) + circle(512, 270, 236, "none", stroke=p.BARK, stroke_width=20),
            at(125, 50, scroll)
            + line("M900 0V70", p.BARK, 4)
            + at(900, 120, lantern(VERMILION), scale=1.3),
            p.band(570, 1024, "#b47444", "#6c3c24") + grain + rect(0, 562, 1024, 14, p.BARK),
            oval(520, 790, 170, 34, "#3c2018", opacity=0.4)
            + at(520, 640, teapot("#2f68b0"), scale=2.4),
            at(270, 530, steam("#ffffff"), scale=1.3),
            at(130, 740, cup(VERMILION), scale=1.4) + at(512, 930, cup(JADE, "#c8843c"), scale=1.4),
            plate(880, 790, JADE) + plate(290, 950, INDIGO) + plate(740, 960, VERMILION),
            p.emoji(
                ("potted-plant", 100, 530, 190),
                ("black-cat", 900, 520, 220),
                ("folding-hand-fan", 880, 320, 150),
            ),
            p.emoji(
                ("dumpling", 850, 755, 110),
                ("dumpling", 915, 770, 110),
                ("moon-cake", 290, 910, 130),
            ),
            p.emoji(
                ("dango", 740, 915, 150), ("tangerine", 90, 930, 120), ("peach", 935, 940, 110)
            ),
        ]
    )


def _firework(color: str) -> str:
    rays = around(14, line("M0-26V-66", color, 5), circle(0, -82, 5, CREAM))
    return glow(0, 0, 120, color) + rays + circle(0, 0, 9, CREAM)


def lanterns() -> str:
    homes = (
        (90, 700, 76, "#b84830", p.SLATE),
        (290, 690, 60, "#e0a860", "#6c3c64"),
        (930, 700, 80, "#3c8c7c", "#8c3430"),
    )
    afloat = ((100, 930, PINK), (300, 830, GOLD), (720, 950, "#6cc8e0"), (930, 830, VERMILION))
    return "".join(
        [
            p.band(0, 720, "#141c4c", "#43307c", "#c05c78") + p.stars(1, 90, (0, 0, 1024, 520)),
            glow(520, 130, 190, "#fff0c0") + circle(520, 130, 80, "#fff3cc"),
            p.clouds("#8474b8", "#c4b4e4", (600, 190, 0.65)),
            at(120, 110, _firework("#ff7c9c")) + at(890, 120, _firework("#6ce0c8"), scale=1.1),
            at(310, 90, _firework(GOLD), scale=0.6),
            p.peak(140, 470, 220, 720, "#302c6c", "#8c4878")
            + p.peak(900, 480, 200, 720, "#38306c", "#8c4878"),
            p.band(700, 1024, "#5c3c84", "#142454")
            + p.ripples(4, 60, (0, 730, 1024, 1020), "#f0a860"),
            rect(0, 690, 1024, 26, "#2c2440") + at(730, 700, p.pagoda(3), scale=0.9),
            *(
                at(x, y, p.house(half, wall, tiles), scale=1.05)
                for x, y, half, wall, tiles in homes
            ),
            p.emoji(
                ("dragon", 480, 550, 220), ("black-cat", 100, 535, -90), ("rabbit", 930, 530, 90)
            ),
            at(510, 770, p.bridge(VERMILION), scale=0.85),
            p.lantern_string(
                230, 250, 50, 1.1, VERMILION, "#f0a232", "#e0648c", JADE, "#4a90c8", VERMILION
            ),
            *(
                glow(x, y, 110, "#ffc060")
                + oval(x, y + 38, 62, 14, JADE)
                + clipped(
                    rect(x - 60, y - 60, 120, 100, "#000"), at(x, y, lantern(color), scale=0.85)
                )
                for x, y, color in afloat
            ),
            at(490, 980, flipped(p.boat("#f0a232")), scale=0.8),
            p.emoji(("lotus", 300, 965, 100), ("swan", 720, 800, 110), ("lotus", 930, 970, 80)),
        ]
    )


def garden() -> str:
    steps = ((470, 640, 40), (430, 700, 50), (470, 775, 60), (420, 865, 72), (470, 970, 86))
    water = oval(800, 830, 230, 120, "#4cb0c8", stroke="#c9c0ac", stroke_width=20)
    return "".join(
        [
            p.band(0, 560, "#6cbce8", "#e4f4e4")
            + glow(110, 100, 190, "#fff6c8")
            + circle(110, 100, 62, "#ffd45c"),
            *(
                circle(560, 560, 470 - 22 * i, "none", stroke=color, stroke_width=23, opacity=0.75)
                for i, color in enumerate(("#f07878", "#f8b860", "#f8e880", "#88d090", "#80a8e8"))
            ),
            p.clouds("#ffffff", "#a9c8e0", (330, 170, 0.85), (920, 90, 0.8)),
            shaded("M0 500Q260 420 520 500T1024 470V1024H0Z", "#a8d468", "#3c8c50"),
            at(530, 600, p.pagoda(2, CREAM, VERMILION), scale=1.25),
            at(150, 640, p.tree(3, PINK), scale=1.65) + at(890, 620, p.pine("#2c8058"), scale=1.7),
            p.grass(2, 60, (0, 620, 1024, 1020), "#2f7c48"),
            *(oval(x, y, radius, radius / 2.8, "#e8dcc4") for x, y, radius in steps),
            water + at(730, 850, p.koi(CREAM, "#e2452b"), scale=0.55, turn=70),
            at(900, 860, p.lily_pad("#4fa85e"), scale=0.8)
            + p.flowers(6, 26, (0, 660, 360, 800), CREAM, GOLD, "#b898e0"),
            p.emoji(
                ("flamingo", 770, 670, 210), ("lotus", 905, 835, 110), ("sunflower", 90, 890, 220)
            ),
            p.emoji(
                ("tulip", 260, 930, 150), ("rabbit", 300, 720, -130), ("hedgehog", 620, 960, 120)
            ),
            p.emoji(
                ("butterfly", 710, 300, 110), ("honeybee", 400, 310, -84), ("kite", 700, 80, 120)
            ),
            p.emoji(
                ("hibiscus", 950, 970, 100), ("bird", 930, 270, 90), ("mushroom", 950, 680, 80)
            ),
        ]
    )


def write_levels(root: Path) -> None:
    scenes = {"lake": lake, "teapot": tea_table, "lanterns": lanterns, "garden": garden}
    for name, draw in scenes.items():
        write_jpeg(root / f"assets/levels/fifteen/{name}.jpg", render(draw(), p.SIDE, p.SIDE))
