"""The default pack's pictures."""

from ..motifs import CREAM, GOLD, INDIGO, JADE, PINK, VERMILION, blossom, leaf, waves
from ..sources import fluent
from ..svg import around, at, circle, flipped, glow, group, line, oval, path, ring, shaded
from . import props as p


def mountains() -> str:
    mist = "#fbe3c0"
    return "".join(
        [
            p.band(0, 700, "#6fb2d2", "#f9d9b4", "#f8b983"),
            glow(560, 250, 260, "#fff2c0") + circle(560, 250, 92, "#e8563a"),
            p.clouds(CREAM, "#e9b998", (700, 90, 0.9), (470, 320, 0.8), (930, 190, 0.6)),
            p.peak(90, 300, 190, 690, "#6f8fbd", mist)
            + p.peak(680, 330, 170, 690, "#7d96c0", mist),
            p.peak(300, 350, 190, 700, "#3e8d98", mist)
            + p.peak(930, 270, 200, 700, "#3a7f92", mist),
            p.peak(510, 480, 150, 700, "#56a58c", mist),
            p.band(680, 1024, "#a9dcd2", "#3f9cb0", "#23688f"),
            p.ripples(1, 44, (0, 700, 1024, 1020), "#d9f3ec"),
            p.clouds("#ffffff", "#c5d8d8", (130, 530, 0.9), (660, 560, 0.6)),
            shaded("M1024 590Q800 590 700 720Q660 790 760 810H1024Z", "#7dba62", "#3d8455"),
            at(860, 700, p.pagoda(3), scale=0.95) + at(990, 790, p.pine("#22694d"), scale=0.8),
            at(535, 780, p.bridge(VERMILION), scale=0.95),
            shaded("M0 650Q240 640 370 770Q400 830 250 860Q190 960 0 980Z", "#8cc468", "#35794f"),
            p.grass(2, 22, (10, 720, 240, 860), "#2f7048"),
            at(90, 760, p.pine("#1f6b50"), scale=0.95) + at(260, 770, p.tree(3, PINK), scale=0.75),
            at(700, 970, p.boat("#f0a232"), scale=0.75) + at(340, 1000, p.rock("#72808c")),
            at(-10, 70, p.branch(4, 470, p.plum), turn=10) + at(740, 230, p.birds("#47405a")),
            p.emoji(("deer", 110, 870, -150), ("swan", 490, 910, -130), ("lotus", 920, 930, 150)),
            p.emoji(("turtle", 335, 925, 90), ("kite", 915, 80, 120)),
        ]
    )


def pond() -> str:
    pads = (
        (90, 330, 1.3, "#4fa85e"),
        (210, 420, 0.8, "#8cc25a"),
        (900, 520, 1.6, "#3f9a63"),
        (770, 610, 0.8, "#9bc85e"),
        (520, 90, 1.1, "#62b062"),
        (470, 930, 1.4, "#4aa46b"),
        (620, 980, 0.8, "#92c460"),
        (80, 690, 0.9, "#79b85a"),
    )
    fish = (
        (370, 290, 1.25, 70, CREAM, "#e2452b"),
        (650, 400, 1.2, 165, "#f58a2a", CREAM),
        (520, 700, 1.35, 250, CREAM, "#2d2a38"),
        (290, 590, 1, 350, "#f5c63c", "#e97b22"),
        (730, 830, 0.7, 40, "#e2452b", CREAM),
        (700, 150, 0.6, 290, "#f7b6c2", "#e2452b"),
    )
    stones = (
        (40, 880, 1.3, "#8d93a0"),
        (170, 930, 1.2, "#b3a595"),
        (270, 1030, 1.3, "#77808f"),
        (860, 110, 1, "#a79c92"),
        (980, 230, 1.4, "#7e8796"),
    )
    pebbles = p.scatter(
        5,
        90,
        (0, 0, 1024, 1024),
        lambda r: oval(0, 0, 22, 15, r.choice(("#0d4660", "#9fe0d8")), opacity=0.16),
    )
    rings = "".join(ring(0, 0, radius, "#c9f2ec", 3) for radius in (22, 46, 76))
    return "".join(
        [
            p.band(0, 1024, "#58bdb6", "#23869f", "#1f4f8a") + pebbles,
            group(
                at(490, 490, rings),
                at(900, 760, rings),
                at(260, 150, rings, scale=0.7),
                opacity=0.6,
            ),
            *(at(x, y, p.koi(a, b), scale=s, turn=turn) for x, y, s, turn, a, b in fish),
            *(at(x, y, p.lily_pad(color), scale=s, turn=x) for x, y, s, color in pads),
            path("M790 0Q820 150 1024 240V0ZM0 850Q220 860 290 1024H0Z", "#6fae58"),
            *(at(x, y, p.rock(color), scale=s) for x, y, s, color in stones),
            at(-20, 20, p.branch(8, 360, p.plum), turn=22) + p.petals(6, 30, (0, 0, 1024, 1024)),
            p.emoji(("lotus", 900, 490, 180), ("lotus", 95, 310, 120), ("frog", 470, 925, 100)),
            p.emoji(
                ("turtle", 110, 930, -150), ("swan", 920, 915, 170), ("butterfly", 520, 85, 110)
            ),
            p.emoji(
                ("hyacinth", 960, 80, 150), ("maple-leaf", 900, 320, 90), ("snail", 80, 680, -84)
            ),
            p.emoji(("maple-leaf", 90, 520, 70), ("blossom", 900, 760, 84)),
            at(495, 490, blossom(), scale=0.6) + at(290, 800, blossom(CREAM), scale=0.6),
        ]
    )


def _panda() -> str:
    fur = "#3b3350"
    body = oval(0, 120, 112, 110, "#ffffff", stroke=fur, stroke_width=7)
    arms = line("M-84 60Q-120 130-40 140M84 60Q130 110 66 130", fur, 50)
    feet = "".join(oval(x, 206, 46, 40, fur) + circle(x, 210, 17, PINK) for x in (-84, 84))
    snack = line("M36 200 124 30", "#79b84a", 14) + at(124, 30, around(3, leaf(JADE)), scale=0.5)
    return body + snack + arms + feet + fluent("panda", 0, -20, 220)


def bamboo() -> str:
    far = (
        at(x, 800, p.cane(x, 1100, "#a9d3a0"), scale=0.8, turn=x % 7 - 3)
        for x in (150, 330, 470, 640, 790, 960)
    )
    near = ((50, "#4f9e4c", 2), (240, "#8dbb42", -3), (830, "#3c9160", 4), (985, "#a3b93e", -2))
    return "".join(
        [
            p.band(0, 800, "#fbf0bd", "#cfe8b8", "#86c4a8") + circle(540, 140, 84, "#f7ac48"),
            p.peak(420, 250, 220, 720, "#6fb0ac", "#d5ecc8")
            + p.peak(700, 330, 200, 720, "#5fa39c", "#d5ecc8"),
            *far,
            at(690, 660, p.pagoda(3), scale=0.8),
            shaded("M0 640Q260 590 520 660T1024 630V1024H0Z", "#9ccb62", "#377f4e"),
            shaded(
                "M660 670Q560 760 690 840T640 1024H900Q960 860 780 790T730 668Z",
                "#f1ddaa",
                "#d3a96b",
            ),
            p.grass(1, 60, (0, 680, 600, 1020), "#2f7446"),
            *(at(x, 820, p.cane(x, 900, color), turn=turn) for x, color, turn in near),
            p.lantern_string(190, 120, 110, 0.72, VERMILION, GOLD, "#e0648c", VERMILION, "#4a90c8"),
            at(430, 610, _panda()) + at(930, 1000, p.rock("#8b93a0"), scale=1.4),
            p.flowers(2, 16, (220, 900, 600, 1010), CREAM, PINK, GOLD),
            p.emoji(
                ("parrot", 110, 470, -150), ("butterfly", 330, 90, 100), ("monkey", 900, 500, 170)
            ),
            p.emoji(
                ("mushroom", 90, 930, 130), ("rabbit", 740, 900, 140), ("chipmunk", 150, 740, -130)
            ),
            p.emoji(("teapot", 330, 920, -130), ("teacup-without-handle", 500, 930, 90)),
            p.emoji(("snail", 930, 890, 100), ("bird", 730, 80, 100), ("tulip", 900, 730, 110)),
        ]
    )


def harbour() -> str:
    homes = (
        (90, 430, 60, CREAM, VERMILION),
        (250, 500, 66, "#f3c877", p.SLATE),
        (80, 580, 70, "#e9917c", INDIGO),
        (260, 640, 54, CREAM, JADE),
    )
    seas = ((700, "#4fb0c4"), (800, "#3290b8"), (910, "#245f9e"))
    sea = [at(-y % 90 - 90, y, waves(1120, 130, 56, color, "#d8f2f0")) for y, color in seas]
    return "".join(
        [
            p.band(0, 620, "#7a74b8", "#f09a98", "#fcdc96"),
            glow(640, 480, 300, "#fff0b0") + circle(640, 480, 120, "#fff1b8"),
            p.clouds("#fde0d2", "#dd8f98", (110, 80, 0.85), (520, 290, 0.9), (900, 330, 0.7)),
            p.peak(920, 400, 170, 620, "#7d68a8", "#eaa8a4")
            + p.band(590, 1024, "#f6c9a0", "#4fb0c4", "#245f9e"),
            shaded("M0 290Q220 260 340 450Q430 560 450 720H0Z", "#74ae62", "#3b6f5c"),
            at(230, 350, p.pagoda(2), scale=0.7) + at(60, 310, p.pine("#23654f"), scale=0.6),
            *(
                at(x, y, p.house(half, wall, tiles), scale=0.85)
                for x, y, half, wall, tiles in homes
            ),
            at(390, 620, p.tree(5, PINK), scale=0.6) + at(880, 620, p.boat(CREAM), scale=0.5),
            sea[0] + at(630, 740, p.boat(VERMILION), scale=1.45) + sea[1],
            at(200, 850, flipped(p.boat(GOLD)), scale=0.8)
            + fluent("spouting-whale", 900, 770, 170),
            sea[2] + p.emoji(("seal", 510, 920, 160), ("octopus", 100, 950, 130)),
            p.emoji(
                ("tropical-fish", 720, 950, 120),
                ("crab", 920, 960, 110),
                ("blowfish", 305, 950, 100),
            ),
            p.emoji(("dragon", 740, 150, 250), ("kite", 350, 100, 140), ("dove", 940, 90, 100)),
            at(490, 110, p.birds(CREAM)) + at(440, 430, p.birds("#5c4470"), scale=0.8),
        ]
    )
