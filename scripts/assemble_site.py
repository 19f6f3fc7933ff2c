"""Puts the browser's site together for `scripts/web`, from the bound module's folder.

All but three files go into a folder that is named after their content. So a browser never mixes two
builds, and a game that is open while the site is replaced still finds the files of its own.
"""

import hashlib
import io
import re
import shutil
import sys
import zipfile
from pathlib import Path, PurePosixPath
from string import Template

import deflate
from fontTools import subset
from fontTools.ttLib import TTFont

ROOT = Path(__file__).resolve().parents[1]
WEB = ROOT / "web"
FONT = "packs/teahouse/font.ttf"
MODULE = "teahouse.wasm.gzip"
# The page comes last, since it is what makes a build the current one.
AT_THE_TOP = ("manifest.webmanifest", "service-worker.js", "index.html")
NOT_AT_FIRST = ("worker.js", "teahouse_svg.js")
# Digits, names in Western scripts and signs that the game writes without a locale file.
ALWAYS = (range(0x20, 0x180), range(0x2010, 0x2670), range(0x3000, 0x3020))

Files = dict[str, bytes]


def is_fetched_later(asset: PurePosixPath) -> bool:
    """Whether the menu and a first game do without it."""
    match asset.parts:
        case ("packs", _, "pack.ron"):
            return False
        case ("packs", pack, inner, *_):
            return pack != "teahouse" or inner == "pictures"
        case ("interface", "scenery", *_):
            return True
        case ("levels", *_):
            return asset.suffix != ".ron"
    return asset.name in ("whole-font.ttf", "japanese.ttf")


def first_font(assets: Files) -> bytes:
    """The default font with only the letters of the locale files."""
    words = b"".join(text for path, text in assets.items() if path.startswith("locales/")).decode()
    options = subset.Options(layout_features=["kern"], notdef_outline=True, name_IDs=["*"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=[code for block in ALWAYS for code in block], text=words)
    font, buffer = TTFont(io.BytesIO(assets[FONT]), recalcTimestamp=False), io.BytesIO()
    subsetter.subset(font)
    font.save(buffer)
    return buffer.getvalue()


def asset_files() -> Files:
    """A zip of all assets, in which those that are fetched later are empty, and those files."""
    paths = sorted(path for path in (ROOT / "assets").rglob("*") if path.is_file())
    assets = {path.relative_to(ROOT / "assets").as_posix(): path.read_bytes() for path in paths}
    assets |= {"whole-font.ttf": assets[FONT], FONT: first_font(assets)}
    later = {path for path in assets if is_fetched_later(PurePosixPath(path))}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as first:
        for path, content in assets.items():
            packed = b"" if path in later else content
            first.writestr(zipfile.ZipInfo(path), packed, zipfile.ZIP_DEFLATED, 9)
    return {"assets.zip": buffer.getvalue()} | {f"assets/{path}": assets[path] for path in later}


def build_files(bound: Path) -> Files:
    own = [*WEB.glob("*.js"), *WEB.glob("*.png"), *bound.glob("*.js")]
    files = {path.name: path.read_bytes() for path in own if path.name not in AT_THE_TOP}
    # libdeflate packs the module 4% tighter than zlib does.
    for name, module in (MODULE, "teahouse_bg.wasm"), ("svg.wasm.gzip", "teahouse_svg_bg.wasm"):
        files[name] = bytes(deflate.gzip_compress((bound / module).read_bytes(), 12))
    files["weights.bin"] = (ROOT / "crates/rules/src/doudizhu/model/weights.bin").read_bytes()
    # The licences of what the site hands out travel with it.
    notes = [ROOT / "LICENSE", ROOT / "CREDITS.md", *(ROOT / "licenses").iterdir()]
    files |= {note.relative_to(ROOT).as_posix(): note.read_bytes() for note in notes}
    return dict(sorted((files | asset_files()).items()))


def remove_old_builds(site: Path, current: str) -> None:
    """Leaves the one before, for the games that are open."""
    modules = sorted(site.glob(f"*/{MODULE}"), key=lambda module: module.stat().st_mtime)
    builds = [module.parent for module in modules if module.parent.name != current]
    for build in [build for build in builds if re.fullmatch("[0-9a-f]{12}", build.name)][:-1]:
        shutil.rmtree(build)


def main() -> None:
    bound, site = map(Path, sys.argv[1:])
    files, templates = build_files(bound), {name: (WEB / name).read_bytes() for name in AT_THE_TOP}
    build = hashlib.sha256(b"".join([*files.values(), *templates.values()])).hexdigest()[:12]
    for path, content in files.items():
        (site / build / path).parent.mkdir(parents=True, exist_ok=True)
        (site / build / path).write_bytes(content)
    scripts = [path for path in files if path.endswith(".js") and path not in NOT_AT_FIRST]
    first_bytes = len(files[MODULE]) + len(files["assets.zip"])
    blanks = {
        "build": build,
        "files": " ".join(files),
        "first_bytes": str(first_bytes),
        "preloads": "".join(f'<link rel="modulepreload" href="{build}/{js}">' for js in scripts),
    }
    for name, template in templates.items():
        (site / name).write_bytes(Template(template.decode()).safe_substitute(blanks).encode())
    remove_old_builds(site, build)
    print(f"The site is in {site}. The first visit downloads {first_bytes / 1e6:.1f} MB.")


if __name__ == "__main__":
    main()
