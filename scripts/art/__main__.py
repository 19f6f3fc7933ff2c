"""The command line: `python -m scripts.art [PART…]`."""

import argparse
from collections.abc import Callable
from pathlib import Path

from . import contrast, garden, teahouse
from .interface import write_interface
from .pack import write_pack
from .scenes.levels import write_levels

ROOT = Path(__file__).resolve().parents[2]
PARTS: dict[str, Callable[[Path], None]] = {
    "teahouse": lambda root: write_pack(teahouse.pack(), root / "assets/packs/teahouse"),
    "garden": lambda root: write_pack(garden.pack(), root / "assets/packs/garden"),
    "contrast": lambda root: write_pack(contrast.pack(), root / "assets/packs/contrast"),
    "levels": write_levels,
    "interface": write_interface,
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m scripts.art", description="Makes the game's art.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; or all")
    parser.add_argument("--root", type=Path, default=ROOT, help="write here, not in the checkout")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for part in arguments.parts or PARTS:
        print(part, flush=True)
        PARTS[part](arguments.root)


main()
