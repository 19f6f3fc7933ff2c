"""The openly licensed packages that the art draws on, fetched once into a cache."""

import json
import os
import subprocess
import tarfile
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "teahouse-art"


@cache
def fetch(package: str, member: str) -> bytes:
    """One file of an npm package, which is given as `name@version`."""
    cached = CACHE / package / member
    if not cached.exists():
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(
                ["npm", "pack", "--silent", package],
                cwd=folder,
                check=True,
                stdout=subprocess.DEVNULL,
            )
            with tarfile.open(next(Path(folder).iterdir())) as archive:
                archive.extract(f"package/{member}", folder, filter="data")
            cached.parent.mkdir(parents=True, exist_ok=True)
            cached.write_bytes((Path(folder) / "package" / member).read_bytes())
    return cached.read_bytes()


@cache
def _icon_index(package: str) -> dict[str, Any]:
    return dict(json.loads(fetch(package, "icons.json")))


@dataclass(frozen=True)
class IconSet:
    """An Iconify collection."""

    package: str

    def __call__(self, name: str, x: float, y: float, size: float, flip: bool = False) -> str:
        """The icon `name`, centred on a point."""
        index = _icon_index(self.package)
        icon = index["icons"][index["aliases"].get(name, {}).get("parent", name)]
        side = icon.get("width", index.get("width"))
        scale = size / side
        place = f"translate({x} {y}) scale({-scale if flip else scale} {scale})"
        return f'<g transform="{place} translate({-side / 2} {-side / 2})">{icon["body"]}</g>'


@dataclass(frozen=True)
class Typeface:
    """A font file inside an npm package."""

    package: str
    member: str

    def read(self) -> bytes:
        return fetch(self.package, self.member)


fluent = IconSet("@iconify-json/fluent-emoji-flat@1.2.6")
noto = IconSet("@iconify-json/noto@1.2.9")
material = IconSet("@iconify-json/material-symbols@1.2.98")

SANS = Typeface("@expo-google-fonts/noto-sans-sc@0.4.3", "500Medium/NotoSansSC_500Medium.ttf")
JAPANESE = Typeface("@expo-google-fonts/noto-sans-jp@0.4.3", "500Medium/NotoSansJP_500Medium.ttf")
LATIN = Typeface("@expo-google-fonts/noto-sans@0.4.2", "500Medium/NotoSans_500Medium.ttf")
EMOJI = Typeface("@expo-google-fonts/noto-emoji@0.4.7", "500Medium/NotoEmoji_500Medium.ttf")
SLAB = Typeface("@expo-google-fonts/roboto-slab@0.4.2", "700Bold/RobotoSlab_700Bold.ttf")
NARROW = Typeface(
    "@expo-google-fonts/barlow-condensed@0.4.1", "700Bold/BarlowCondensed_700Bold.ttf"
)
