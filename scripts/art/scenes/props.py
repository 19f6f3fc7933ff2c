"""The things that scenes are built from. Buildings and plants stand on the origin."""

import math
from collections.abc import Callable
from random import Random

from ..motifs import CREAM, GOLD, PINK, VERMILION, blossom, cloud, lantern, leaf
from ..sources import noto
from ..svg import (
    at,
    circle,
    clipped,
    darker,
    glow,
    lighter,
    line,
    mirrored,
    oval,
    path,
    polar,
    rect,
    shaded,
)

SIDE = 1024
BARK = "#54362c"
SLATE = "#2d5563"
Box = tuple[float, float, float, float]


def band(top: float, bottom: float, *colors: str) -> str:
    """Sky, water or ground across the whole picture."""
    return shaded(f"M0 {top}H{SIDE}V{bottom}H0Z", *colors)


def emoji(*cast: tuple[str, float, float, float]) -> str:
    """Noto figures, each with its centre and size. A negative size turns one to face right."""
    return "".join(noto(name, x, y, abs(size), size < 0) for name, x, y, size in cast)


def scatter(seed: int, count: int, box: Box, draw: Callable[[Random], str]) -> str:
    """Small things strewn over a box (left, top, right, bottom), the nearer ones in front."""
    random = Random(seed)
    left, top, right, bottom = box
    spots = sorted((random.uniform(top, bottom), random.uniform(left, right)) for _ in range(count))
    return "".join(at(x, y, draw(random), scale=random.uniform(0.6, 1.2)) for y, x in spots)


def ripples(seed: int, count: int, box: Box, color: str) -> str:
    return scatter(seed, count, box, lambda _: line("M-30 0H22M-6 10H40", color, 3.5))


def petals(seed: int, count: int, box: Box, color: str = PINK) -> str:
    return scatter(
        seed, count, box, lambda r: at(0, 0, leaf(color), scale=0.2, turn=r.random() * 360)
    )


def grass(seed: int, count: int, box: Box, color: str) -> str:
    return scatter(seed, count, box, lambda _: line("M-5 0-11-14M0 0V-20M5 0 11-14", color, 3.5))


def flowers(seed: int, count: int, box: Box, *colors: str) -> str:
    return scatter(seed, count, box, lambda r: at(0, 0, blossom(r.choice(colors)), scale=0.3))


def stars(seed: int, count: int, box: Box) -> str:
    return scatter(seed, count, box, lambda _: circle(0, 0, 2.6, CREAM))


def clouds(color: str, curl: str, *places: tuple[float, float, float]) -> str:
    return "".join(at(x, y, cloud(color, curl), scale=scale) for x, y, scale in places)


def birds(color: str) -> str:
    bird = mirrored(line("M0 0Q10-14 24-8", color, 4.5))
    return bird + at(52, -26, bird, scale=0.8, turn=-10) + at(70, 22, bird, scale=0.65, turn=8)


def peak(x: float, top: float, half: float, foot: float, color: str, mist: str) -> str:
    """A limestone peak whose foot is lost in mist."""
    high = foot - top
    outline = (
        f"M{-half} {high}C{-half * 0.6} {high * 0.7} {-half * 0.7} {high * 0.4} {-half * 0.42} "
        f"{high * 0.3}C{-half * 0.35} {-high * 0.1} {half * 0.3} {-high * 0.12} {half * 0.45} "
        f"{high * 0.36}C{half * 0.75} {high * 0.45} {half * 0.7} {high * 0.8} {half} {high}Z"
    )
    folds = "".join(
        line(
            f"M{half * a} {high * b}q{half * 0.1} {high * 0.1} {half * 0.08} {high * 0.24}",
            mist,
            3,
            opacity=0.45,
        )
        for a, b in ((0.05, 0.1), (0.3, 0.4), (-0.4, 0.36), (-0.1, 0.44))
    )
    return at(x, top, shaded(outline, color, lighter(color, 0.12), mist), folds)


def roof(half: float, color: str) -> str:
    """A tiled roof with upturned eaves, resting on y = 0."""
    tip, bend, ridge, eave = half + 16, half * 0.6, half * 0.45, half - 20
    outline = (
        f"M{-tip}-16Q{-bend}-14 {-ridge}-50H{ridge}Q{bend}-14 {tip}-16"
        f"Q{half} 4 {eave} 4H{-eave}Q{-half} 4 {-tip}-16Z"
    )
    ribs = "".join(
        line(
            f"M{half * k * 0.09}-50Q{half * k * 0.11}-14 {half * k * 0.2} 4",
            lighter(color, 0.22),
            2.5,
        )
        for k in range(-5, 6)
    )
    shape = path(outline, color)
    return (
        shape + clipped(shape, ribs) + line(f"M{-half * 0.48}-50H{half * 0.48}", darker(color), 7)
    )


def house(half: float, wall: str, tiles: str) -> str:
    """One storey 70 high, with lit windows."""
    pane = rect(-13, -52, 26, 34, "#ffd873", stroke=BARK, stroke_width=3) + line(
        "M0-52V-18M-13-35H13", BARK, 2
    )
    count = max(1, int(half / 22))
    panes = "".join(at((i - (count - 1) / 2) * 40, 0, pane) for i in range(count))
    posts = mirrored(rect(half - 7, -70, 8, 70, darker(wall, 0.4)))
    return rect(-half, -70, 2 * half, 70, wall) + panes + posts + at(0, -68, roof(half + 24, tiles))


def pagoda(storeys: int, wall: str = VERMILION, tiles: str = SLATE) -> str:
    floors = "".join(
        at(0, -92 * i, house(76 - 13 * i, wall, tiles)) for i in reversed(range(storeys))
    )
    tip = -92 * storeys - 20
    return line(f"M0 {tip}v-50", GOLD, 6) + circle(0, tip - 24, 10, GOLD) + floors


def bridge(color: str) -> str:
    """An arched bridge 400 wide."""
    posts = "".join(
        line(f"M{x} {-88 + x * x / 480}v-40", color, 8) + circle(x, -132 + x * x / 480, 7, GOLD)
        for x in range(-180, 181, 45)
    )
    deck = path("M-205 0Q0-186 205 0V20H140Q0-130-140 20H-205Z", darker(color, 0.18))
    return (
        posts
        + line("M-196-36Q0-196 196-36", color, 8)
        + deck
        + line("M-205 0Q0-186 205 0", color, 10)
    )


def boat(sail: str) -> str:
    """A junk 200 long."""
    canvas = path("M-34-170Q40-190 50-150Q80-90 70-30H-44Q-28-100-34-170Z", sail)
    battens = line("M-33-140 58-134M-34-104 68-100M-38-66 72-64", darker(sail, 0.35), 3.5)
    hull = path("M-108-30Q0 0 104-38Q92 16 56 20H-60Q-92 10-108-30Z", BARK)
    return (
        line("M0 0V-200", BARK, 6)
        + path("M0-202l34 8-34 10Z", GOLD)
        + canvas
        + battens
        + hull
        + line("M-84-8Q0 12 84-12", GOLD, 4)
    )


def pine(color: str) -> str:
    crown = path("M-64 0Q-62-26-34-24Q-20-50 6-36Q36-46 44-22Q68-20 66 0Z", color) + line(
        "M-40-12Q-14-32 4-22", lighter(color, 0.25), 4
    )
    crowns = "".join(
        at(x, y, crown, scale=s) for x, y, s in ((-46, -70, 0.8), (46, -104, 0.9), (-6, -156, 1))
    )
    return line("M0 0C20-50-22-90 0-160M4-50-40-74M-4-90 44-106", BARK, 12) + crowns


def tree(seed: int, color: str) -> str:
    """A round-crowned tree 240 high."""
    shades = (color, lighter(color, 0.25), darker(color, 0.1))
    crown = scatter(seed, 34, (-70, -210, 70, -110), lambda r: circle(0, 0, 32, r.choice(shades)))
    return (
        line("M0 0Q8-60-4-130M3-60 40-120", BARK, 15)
        + crown
        + flowers(seed, 12, (-80, -220, 80, -100), lighter(color, 0.65))
    )


def branch(seed: int, length: float, bloom: Callable[[Random], str]) -> str:
    """A forking branch that grows to the right."""
    random = Random(seed)
    wood: list[str] = []
    blooms: list[str] = []

    def grow(x: float, y: float, heading: float, reach: float, depth: int) -> None:
        dx, dy = polar(reach, heading)
        wood.append(line(f"M{x} {y}l{dx} {dy}", BARK, 3 + 4 * depth))
        for share in (0.5, 1) if depth < 3 else (1,):
            spot = (
                x + dx * share + random.uniform(-10, 10),
                y + dy * share + random.uniform(-12, 12),
            )
            blooms.append(
                at(
                    *spot,
                    bloom(random),
                    scale=random.uniform(0.3, 0.5),
                    turn=random.uniform(0, 360),
                )
            )
        if depth:
            side = 1 if depth % 2 else -1
            grow(x + dx, y + dy, heading - side * random.uniform(8, 22), reach * 0.8, depth - 1)
            grow(x + dx, y + dy, heading + side * random.uniform(35, 55), reach * 0.6, depth - 1)

    grow(0, 0, 90, length / 3, 3)
    return "".join(wood + blooms)


def plum(random: Random) -> str:
    return blossom(random.choice((PINK, "#fcd3dc", "#f486a4")))


def cane(seed: int, height: int, color: str) -> str:
    """A stalk of bamboo."""
    random = Random(seed)
    blade = path("M0 0Q-16-44 0-104Q14-44 0 0Z", darker(color, 0.14))
    spray = "".join(at(0, 0, blade, turn=turn) for turn in (-32, 0, 36))
    parts = []
    for y in range(0, -height, -130):
        parts.append(
            rect(-15, y - 126, 30, 126, color, rx=7) + line(f"M-6 {y - 14}v-96", lighter(color), 4)
        )
        parts.append(line(f"M-16 {y}h32", darker(color), 6))
        if y < -200 and random.random() < 0.6:
            parts.append(at(0, y, spray, turn=random.choice((-1, 1)) * random.uniform(60, 120)))
    return "".join(parts)


def koi(color: str, patch: str) -> str:
    """A carp 240 long, seen from above and heading up."""
    body = path("M0-100C44-92 40 0 14 50Q4 74 14 98C-22 70-30 20-32-20C-34-60-26-98 0-100Z", color)
    fins = mirrored(path("M26-46Q70-40 66-6Q40-10 26-26Z", lighter(color, 0.5), opacity=0.85))
    tail = path(
        "M10 86Q54 96 62 136Q30 130 20 114Q10 140-14 148Q-16 110 10 86Z", lighter(color, 0.4)
    )
    spots = (
        oval(2, -72, 17, 16, patch) + oval(-16, -18, 28, 24, patch) + oval(14, 34, 20, 18, patch)
    )
    return fins + tail + body + clipped(body, spots) + mirrored(circle(18, -80, 4, "#20202a"))


def lily_pad(color: str) -> str:
    veins = "".join(
        line("M0 0L{} {}".format(*polar(52, turn)), lighter(color, 0.25), 2.5)
        for turn in range(45, 330, 45)
    )
    pad = "M0 0 14-58A60 60 0 1 1-12-59Z"
    return at(5, 7, path(pad, "#0c3040", opacity=0.25)) + path(pad, color) + veins


def rock(color: str) -> str:
    return path("M-60 0Q-62-40-24-52Q26-68 48-34Q66-16 60 0Z", color) + line(
        "M-38-26Q-26-42 2-44", lighter(color), 6
    )


def lantern_string(left: float, right: float, sag: float, scale: float, *colors: str) -> str:
    """Lanterns on a cord that crosses the picture, from one height to another."""
    cord = line(f"M0 {left}Q{SIDE / 2} {(left + right) / 2 + 2 * sag} {SIDE} {right}", "#d9a55a", 3)
    for i, color in enumerate(colors):
        t = (i + 0.5) / len(colors)
        x, y = SIDE * t, left + (right - left) * t + 4 * sag * t * (1 - t) + 46 * scale
        cord += glow(x, y, 110 * scale, "#ffc060") + at(
            x, y, lantern(color), scale=scale, turn=5 * math.sin(2 * i)
        )
    return cord
