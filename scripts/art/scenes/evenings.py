"""The garden pack's pictures."""

from ..motifs import CREAM, GOLD, PINK, VERMILION, blossom, lantern
from ..svg import at, circle, clipped, flipped, glow, line, oval, path, rect, ring, shaded
from . import props as p


def moon_gate() -> str:
    opening = circle(512, 520, 330, "#000")
    beyond = "".join(
        [
            p.band(190, 860, "#2c2a66", "#8a4f94", "#f0a090")
            + p.stars(1, 50, (180, 190, 840, 500)),
            glow(440, 350, 190, "#fff0c0") + circle(440, 350, 84, "#fff3cc"),
            p.clouds("#d6a8d0", "#8f5c9c", (340, 430, 0.7), (690, 330, 0.6)),
            p.peak(300, 500, 170, 720, "#4f4288", "#d78d98"),
            p.band(690, 860, "#b878a8", "#4c4a94")
            + p.ripples(2, 16, (240, 710, 780, 850), "#fbdcd0"),
            oval(720, 710, 170, 44, "#386258") + at(680, 700, p.pagoda(3), scale=0.85),
            at(440, 760, p.bridge(VERMILION), scale=0.65),
        ]
    )
    bricks = p.scatter(
        4, 40, (0, 100, 1024, 820), lambda _: rect(0, 0, 60, 22, "#b8688a", rx=5, opacity=0.25)
    )
    coping = "".join(
        circle(x, 66, 26, "#3c3560", stroke="#69619a", stroke_width=5) for x in range(0, 1050, 54)
    )
    return "".join(
        [
            p.band(0, 860, "#f7d0c4", "#d98ca0")
            + bricks
            + coping
            + rect(0, 0, 1024, 60, "#3c3560"),
            clipped(opening, beyond)
            + ring(512, 520, 338, "#6d3558", 26)
            + ring(512, 520, 326, GOLD, 5),
            p.band(830, 1024, "#5c8f62", "#2c5650")
            + p.grass(3, 50, (0, 850, 1024, 1020), "#8fbf7c"),
            oval(520, 870, 110, 22, "#d9c3c0") + oval(490, 935, 90, 22, "#c4aeb4"),
            at(975, 860, p.cane(4, 780, "#5a9c58"), turn=2),
            at(-20, 170, p.branch(4, 440, p.plum), turn=-4),
            line("M800 80V130M90 166V400", GOLD, 4),
            at(800, 180, lantern(VERMILION), scale=1.2) + at(90, 440, lantern("#f0a232")),
            p.emoji(("peacock", 180, 830, 300), ("cat", 720, 900, 170), ("rose", 930, 930, 140)),
            p.emoji(
                ("hyacinth", 890, 760, 160), ("wind-chime", 540, 120, 120), ("snail", 500, 900, 100)
            ),
            p.emoji(("butterfly", 90, 620, 100), ("bird", 920, 400, 100), ("tulip", 350, 950, 110)),
        ]
    )


def orchard() -> str:
    def fruit_tree(seed: int, color: str, fruit: str) -> str:
        spots = ((-52, -130), (4, -160), (-36, -196), (54, -128), (48, -194))
        return p.tree(seed, color) + p.emoji(*((fruit, x, y, 40) for x, y in spots))

    checks = "".join(
        line(f"M{230 + 70 * i} 760L{110 + 100 * i} 1024", "#e0607c", 30, opacity=0.5)
        for i in range(9)
    )
    checks += "".join(
        line(f"M0 {y}H1024", "#e0607c", 24, opacity=0.5) for y in (800, 865, 940, 1010)
    )
    cloth = path("M250 770H780L920 1024H110Z", CREAM)
    fence = "".join(path(f"M{x} 690v-70l13-16 13 16v70Z", "#fbe6d4") for x in range(4, 1024, 48))
    return "".join(
        [
            p.band(0, 600, "#6a4a9c", "#e683a0", "#fbcf8e") + p.stars(2, 30, (0, 0, 1024, 160)),
            glow(520, 400, 260, "#fff0b0") + circle(520, 400, 96, "#ffe9a8"),
            p.clouds("#fbd4d8", "#cf7c9c", (310, 240, 0.75), (720, 90, 0.8)),
            shaded("M0 480Q240 380 520 480T1024 450V700H0Z", "#9a72a8", "#d892a4"),
            shaded("M0 600Q400 490 1024 580V1024H0Z", "#98bc62", "#356c54"),
            at(520, 580, p.house(80, CREAM, "#8c3c64"))
            + line("M0 660H1024", "#e3c4b4", 10)
            + fence,
            at(140, 760, fruit_tree(3, "#4c9658", "tangerine"), scale=1.9),
            at(880, 750, fruit_tree(6, "#6fa648", "red-apple"), scale=1.8),
            at(1040, 120, flipped(at(0, 0, p.branch(8, 300, p.plum), turn=10))),
            at(100, 90, blossom(PINK), scale=0.9) + p.petals(1, 24, (0, 0, 700, 420)),
            p.flowers(5, 30, (0, 730, 1024, 1020), CREAM, GOLD, PINK)
            + cloth
            + clipped(cloth, checks),
            p.emoji(
                ("teapot", 510, 770, 190), ("shortcake", 700, 830, 130), ("grapes", 330, 810, 120)
            ),
            p.emoji(("watermelon", 290, 940, 150), ("teacup-without-handle", 510, 930, 120)),
            p.emoji(
                ("strawberry", 720, 960, 96), ("hedgehog", 930, 920, 150), ("rabbit", 90, 900, -160)
            ),
            p.emoji(
                ("butterfly", 500, 110, 120), ("honeybee", 700, 280, 96), ("dove", 300, 80, -110)
            ),
        ]
    )
