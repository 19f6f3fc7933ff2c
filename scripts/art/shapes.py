"""Plain shapes, about 100 across, that are told apart by outline alone."""

from .svg import around, at, circle, group, outlined, path, rect, star

# The shapes inherit their colour from the group that `bold` puts around them.
FILL = "inherit"
RED, BLUE, YELLOW, GREEN = "#e0121c", "#0b57e8", "#ffd400", "#00963c"
ORANGE, CYAN, PURPLE, PINK = "#ff8400", "#2fd3f5", "#8a1fd0", "#ff8cc6"
BLACK, WHITE = "#000000", "#ffffff"


def _shape(outline: str) -> str:
    return path(outline, FILL, fill_rule="evenodd")


SHAPES = {
    "circle": (circle(0, 0, 46, FILL), RED),
    "triangle": (_shape("M0-46 50 42H-50Z"), BLUE),
    "star": (at(0, 4, star(5, 53, 22, FILL)), YELLOW),
    "cross": (_shape("M-15-47H15V-15H47V15H15V47H-15V15H-47V-15H-15Z"), GREEN),
    "square": (rect(-40, -40, 80, 80, FILL), BLACK),
    "heart": (_shape("M0 46-41 2C-66-34-16-62 0-24C16-62 66-34 41 2Z"), PINK),
    "moon": (_shape("M14-46A47 47 0 1 0 44 24A40 40 0 0 1 14-46Z"), CYAN),
    "bolt": (_shape("M-6-49H28L10-14H36L-20 50-6 8H-32Z"), ORANGE),
    "arrow": (_shape("M49 0 4 44V17H-46V-17H4V-44Z"), PURPLE),
    "ring": (_shape("M0-46A46 46 0 1 0 .1-46ZM0-25A25 25 0 1 0 .1-25Z"), YELLOW),
    "hourglass": (_shape("M-38-46H38L7 0 38 46H-38L-7 0Z"), RED),
    "diamond": (_shape("M0-50 36 0 0 50-36 0Z"), WHITE),
    "stripes": ("".join(rect(-44, y, 88, 16, FILL) for y in (-44, -8, 28)), CYAN),
    "dots": (at(0, 0, around(4, circle(0, -39, 17, FILL)), turn=45), BLUE),
    "arch": (_shape("M-44 44V0A44 44 0 0 1 44 0V44H19V0A19 19 0 0 0-19 0V44Z"), ORANGE),
    "fish": (_shape("M-50 0Q-16-54 24-9L48-32V32L24 9Q-16 54-50 0Z"), GREEN),
}


def bold(shape: str, color: str) -> str:
    """The shape in a colour, with a heavy black contour."""
    return group(outlined(BLACK, 11, shape), shape, fill=color)
