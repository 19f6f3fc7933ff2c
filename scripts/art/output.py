"""Renders drawings and writes them as small image files."""

import io
from pathlib import Path

import imagequant
import oxipng
import resvg_py
from PIL import Image

from .svg import document


def render(drawing: str, width: int, height: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(document(width, height, drawing), skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA")


def write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def write_png(file: Path, image: Image.Image, colors: int = 255, rim: str = "#8a7a66") -> None:
    """Writes a palette PNG.

    Clear pixels take the colour `rim`, because a GPU blends them into the edge when it scales.
    """
    indices, palette = imagequant.quantize_raw_rgba_bytes(
        image.tobytes(), *image.size, dithering_level=0.0, max_colors=colors
    )
    for entry in range(0, len(palette), 4):
        if palette[entry + 3] == 0:
            palette[entry : entry + 3] = bytes.fromhex(rim[1:])
    indexed = Image.frombytes("P", image.size, indices)
    indexed.putpalette(palette, rawmode="RGBA")
    buffer = io.BytesIO()
    indexed.save(buffer, "PNG")
    write(file, oxipng.optimize_from_memory(buffer.getvalue(), level=1))


def write_jpeg(file: Path, image: Image.Image, quality: int = 78) -> None:
    buffer = io.BytesIO()
    image.convert("RGB").save(buffer, "JPEG", quality=quality, optimize=True, subsampling=0)
    write(file, buffer.getvalue())
