"""Portraits for the seats and the court cards.

A head is centred on the origin; hats reach up to y = -100 and robes down to y = 200.
"""

from collections.abc import Callable
from dataclasses import dataclass

from .motifs import CREAM, GOLD, INDIGO, JADE, PINK, SOOT, VERMILION, blossom
from .svg import at, circle, darker, lighter, line, mirrored, outlined, oval, path, rect, star

SKIN = "#fcd9b0"
HAIR = "#3a2c30"
GREY = "#ebe6df"
STRAW = "#e8bf6a"
CONTOUR = "#3b2420"

SMILE = line("M-9 24Q0 32 9 24", CONTOUR, 3)
GRIN = path("M-13 21H13Q11 35 0 35T-13 21Z", "#a8322c", stroke_width=2.4)
LIPS = path("M-7 25Q-3 21 0 24Q3 21 7 25Q0 34-7 25Z", VERMILION, stroke="none")
EYES = mirrored(oval(19, 5, 4.6, 6, SOOT, stroke="none")) + "".join(
    circle(x, 2.6, 1.7, "#ffffff", stroke="none") for x in (-17.6, 20.4)
)
MERRY_EYES = mirrored(line("M12 7Q19-2 26 7", CONTOUR, 3.4))
BOLD_BROWS = mirrored(line("M11-7 28-13", HAIR, 5))
PARTED_HAIR = path("M-47 8C-60-62 60-62 47 8Q40-18 14-22Q4-25 0-33Q-4-25-14-22Q-40-18-47 8Z", HAIR)


@dataclass(frozen=True)
class Mood:
    """What replaces a person's usual eyes and mouth, and what lies over the portrait."""

    eyes: str = ""
    mouth: str = ""
    sign: str = ""


CALM = Mood()
SPARKLE = star(4, 17, 5, "#fff3a6")
GLAD = Mood(
    MERRY_EYES,
    path("M-16 21H16Q14 39 0 39T-16 21Z", "#a8322c", stroke_width=2.4),
    outlined("#c98a12", 1.8, at(62, 8, SPARKLE), at(-62, 26, SPARKLE, scale=0.75)),
)
UPSET = Mood(
    mirrored(line("M27-2 13 5 27 10", CONTOUR, 3.6)),
    path("M-12 35Q-10 23 0 23T12 35Z", "#7c2420", stroke_width=2.4),
    outlined("#2f78c4", 1.6, mirrored(path("M29 12Q44 32 35 38T29 12Z", "#8fd0ff"))),
)
MOODS = {"": CALM, "-glad": GLAD, "-upset": UPSET}


def _moustache(color: str) -> str:
    return mirrored(path("M0 17C10 12 17 24 30 18C25 31 8 28 0 22Z", color, stroke_width=1.5))


def _head(skin: str = SKIN) -> str:
    return (
        mirrored(circle(45, 8, 8.5, skin))
        + path("M-45-4C-45-56 45-56 45-4C48 30 26 44 0 44S-48 30-45-4Z", skin)
        + mirrored(oval(30, 19, 8, 5.5, "#f2836f", opacity=0.55, stroke="none"))
        + line("M-3 14Q0 17 3 14", darker(skin, 0.35), 2.2)
    )


def _robe(color: str, trim: str) -> str:
    sleeve = path("M52 62C84 80 96 130 92 168Q50 186 0 160V116Q34 120 50 106", lighter(color, 0.1))
    return (
        path("M-20 36C-70 48-78 80-80 210H80C78 80 70 48 20 36Z", color)
        + rect(-17, 150, 34, 62, trim)
        + path("M-20 36H20L0 66Z", CREAM)
        + path("M-20 36-32 41-6 78 4 64Z", trim)
        + path("M20 36 32 41-16 104-28 96Z", trim)
        + mirrored(sleeve, path("M16 117 30 115 34 173 16 168Z", trim))
        + outlined("none", 0, mirrored(at(62, 142, blossom(trim, color), scale=0.3)))
    )


def _drawn(*parts: str) -> str:
    return outlined(CONTOUR, 2.8, *parts)


def landlords_hat() -> str:
    return _drawn(
        circle(0, -71, 9, GOLD),
        path("M-47-22C-46-80 46-80 47-22Z", SOOT),
        mirrored(line("M3-64Q22-54 24-32", "#6b5a5e", 2)),
        path("M-50-32Q0-46 50-32V-11Q0-24-50-11Z", VERMILION),
        rect(-11, -42, 22, 25, "#57c79b", rx=7, stroke=GOLD, stroke_width=4),
    )


def farmers_hat() -> str:
    return _drawn(
        path("M-66-24 0-76 66-24Q0-8-66-24Z", STRAW),
        mirrored(line("M0-74 13-18M0-74 40-20", darker(STRAW), 2)),
        line("M-41-43Q0-34 41-43M-21-59Q0-54 21-59", darker(STRAW), 2),
    )


def girl(mood: Mood) -> str:
    return _drawn(
        _robe("#d9698a", CREAM),
        mirrored(circle(40, -42, 20, HAIR)),
        _head(),
        (mood.eyes or EYES) + (mood.mouth or SMILE) + PARTED_HAIR,
        outlined("none", 0, at(38, -32, blossom(), scale=0.32)),
    )


def scholar(mood: Mood) -> str:
    return _drawn(
        _robe(JADE, CREAM),
        circle(0, -58, 16, HAIR) + line("M-28-62 28-56", GOLD, 5) + circle(0, -58, 13, HAIR),
        _head(),
        (mood.eyes or EYES) + (mood.mouth or SMILE) + PARTED_HAIR,
        mirrored(circle(19, 5, 13, "none", stroke_width=2.4)) + line("M-6 3H6", CONTOUR, 2.4),
    )


def elder(mood: Mood) -> str:
    return _drawn(
        _robe("#9a6b42", CREAM),
        mirrored(oval(44, -8, 12, 18, GREY)),
        _head(),
        (mood.eyes or EYES) + line("M-14-31Q0-35 14-31M-10-23Q0-26 10-23", darker(SKIN), 2),
        mirrored(path("M9-12Q26-22 38-3Q22-9 9-7Z", GREY, stroke_width=1.8)),
        path("M-20 26Q-20 58 0 72Q20 58 20 26Z", GREY) + (mood.mouth or SMILE) + _moustache(GREY),
    )


def emperor(robe: str, mood: Mood = CALM) -> str:
    beads = "".join(
        line(f"M{x}-72V-30", CONTOUR, 1.5)
        + "".join(circle(x, y, 4, c, stroke_width=1.4) for y, c in ((-58, JADE), (-45, GOLD)))
        + circle(x, -32, 4, VERMILION, stroke_width=1.4)
        for x in (50, 62)
    )
    return _drawn(
        _robe(robe, GOLD),
        _head(),
        mood.eyes or EYES + BOLD_BROWS,
        path("M-16 28Q-17 60 0 78Q17 60 16 28Q0 38-16 28Z", HAIR) + mood.mouth + _moustache(HAIR),
        path("M-44-24-34-74H34L44-24Z", SOOT),
        path("M-47-34Q0-46 47-34V-17Q0-29-47-17Z", GOLD),
        mirrored(beads),
        path("M-70-72-58-88H58L70-72Z", GOLD),
        circle(0, -50, 13, GOLD) + circle(0, -50, 6, robe, stroke_width=1.5),
    )


def empress(robe: str, mood: Mood = CALM) -> str:
    pin = line("M30-44 64-60V-26", GOLD, 3.5) + circle(64, -60, 6, robe) + circle(64, -22, 5, GOLD)
    crown = "M-30-42-42-76-19-64 0-94 19-64 42-76 30-42Q0-52-30-42Z"
    return _drawn(
        path("M-48-10Q-70 40-52 70H52Q70 40 48-10Z", HAIR),
        _robe(robe, PINK),
        mirrored(pin, circle(30, -40, 24, HAIR)),
        _head("#fee6cc"),
        mood.eyes or EYES + mirrored(line("M22 1 28-2", SOOT, 2.4)),
        (mood.mouth or LIPS) + PARTED_HAIR,
        path(crown, GOLD) + circle(0, -63, 7, robe, stroke_width=1.8),
        outlined("none", 0, mirrored(at(42, -26, blossom(), scale=0.28))),
        circle(0, -14, 3, VERMILION, stroke="none"),
    )


def guard(robe: str, mood: Mood = CALM) -> str:
    steel = "#c3ccd6"
    return _drawn(
        line("M66-40V200", "#7a4a2b", 6) + path("M66-92 77-56 66-42 55-56Z", steel),
        _robe(robe, steel),
        mirrored(path("M34 44Q76 44 84 88Q52 90 38 70Z", GOLD)),
        mirrored(path("M40-22Q62 0 60 38L36 34Z", robe)),
        _head(),
        (mood.eyes or EYES + BOLD_BROWS) + (mood.mouth or SMILE),
        path("M0-62C-16-84-6-102-36-92C-18-116 22-104 6-62Z", VERMILION),
        path("M-48-16C-52-82 52-82 48-16Z", steel),
        path("M-50-30Q-18-28 0-42Q18-28 50-30V-15Q16-17 0-22Q-16-17-50-15Z", GOLD),
        circle(0, -66, 6, GOLD),
    )


def jester(robe: str, trim: str) -> str:
    horn = "M0-28C4-78 54-88 68-38Q52-54 46-18Z"
    collar = "M0 40H36L62 72 34 68 26 94 0 74Z"
    return _drawn(
        _robe(robe, trim),
        mirrored(path(collar, trim)),
        _head(),
        MERRY_EYES + GRIN + circle(0, 13, 6, VERMILION, stroke_width=1.8),
        path("M-22-40Q-16-80 0-92Q16-80 22-40Z", trim) + circle(0, -94, 7, GOLD),
        mirrored(path(horn, robe), circle(68, -32, 7, GOLD)),
        path("M-48-29Q0-45 48-29V-14Q0-30-48-14Z", trim),
    )


# Each with the ground of their portrait, in the order of their numbers in the game.
GUESTS: list[tuple[Callable[[Mood], str], str]] = [
    (scholar, "#f5e6c6"),
    (girl, "#f9dfdc"),
    (elder, lighter(INDIGO, 0.72)),
    (lambda mood: empress(VERMILION, mood), "#d9ecd0"),
    (lambda mood: emperor(INDIGO, mood), "#fbe9b7"),
    (lambda mood: guard(JADE, mood), "#e6dcf0"),
]
