"""Letters as outlines for the cards, and the subsets of the interface fonts."""

import contextlib
import io
from collections.abc import Iterable
from functools import cache
from itertools import chain

from fontTools import subset
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable

from .sources import EMOJI, JAPANESE, LATIN, SANS, Typeface
from .svg import path

LATIN_EXTENDED_A = range(0x100, 0x180)
BLOCKS = (
    range(0x20, 0x100),  # Latin-1
    LATIN_EXTENDED_A,
    range(0x2010, 0x203C),  # punctuation
    range(0x2190, 0x219A),  # arrows
    range(0x2660, 0x2668),  # suits
    range(0x3000, 0x3020),  # CJK punctuation
    range(0x3040, 0x3100),  # kana
    range(0xFF00, 0xFFF0),  # full-width and half-width forms
)
SYMBOLS = "✓★☆−≈≤≥∞€™⌘⇧⏎▲▼◀▶●○"
# Full width in Noto Sans SC, which tears gaps in English.
NARROW_PUNCTUATION = "‘’“”·…"
# Letters that keyboards give for an apostrophe, and that Noto Sans SC lacks.
APOSTROPHES = "\u02bb\u02bc"
EMOJI_BLOCKS = (range(0x2300, 0x2C00), range(0x1F000, 0x1FB00))
SKIN_TONES = range(0x1F3FB, 0x1F400)
LAST_GB2312_ROW = 87
LAST_JIS_LEVEL_1_ROW = 47


@cache
def _glyph(face: Typeface, letter: str) -> tuple[str, float, float, float]:
    """A letter's outline, with its left, right and top edges."""
    font = TTFont(io.BytesIO(face.read()))
    glyphs = font.getGlyphSet()
    outline, bounds = SVGPathPen(glyphs), BoundsPen(glyphs)
    for pen in outline, bounds:
        glyphs[font.getBestCmap()[ord(letter)]].draw(pen)
    left, _, right, top = bounds.bounds
    return outline.getCommands(), left, right, top


def letter(face: Typeface, text: str, height: float, widest: float, color: str) -> str:
    """One letter, centred on x = 0 and hanging from y = 0, squeezed if it is too wide."""
    outline, left, right, _ = _glyph(face, text)
    scale = height / _glyph(face, "H")[3]
    squeezed = min(scale, widest / (right - left))
    place = f"translate(0 {height}) scale({squeezed} {-scale}) translate({-(left + right) / 2})"
    return path(outline, color, transform=place)


def _euc_characters(encoding: str, last_row: int) -> set[int]:
    found = set()
    for row in range(1, last_row + 1):
        for cell in range(1, 95):
            with contextlib.suppress(UnicodeDecodeError):
                found.add(ord(bytes([0xA0 + row, 0xA0 + cell]).decode(encoding)))
    return found


def _borrow(font: TTFont, source: Typeface, codes: Iterable[int], size: float = 1) -> None:
    """Copies in those of these characters that the source has."""
    donor = TTFont(io.BytesIO(source.read()))
    glyphs, names = donor.getGlyphSet(), donor.getBestCmap()
    scale = size * font["head"].unitsPerEm / donor["head"].unitsPerEm
    for code in sorted(set(codes) & set(names)):
        outline, pen = DecomposingRecordingPen(glyphs), TTGlyphPen(None)
        glyphs[names[code]].draw(outline)
        outline.replay(TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
        name = f"borrowed{code:04X}"
        font["glyf"][name] = pen.glyph()
        font["hmtx"][name] = [round(scale * length) for length in donor["hmtx"][names[code]]]
        for table in font["cmap"].tables:
            # Format 4 ends at U+FFFF, and 14 holds variation sequences.
            if table.format == 12 or table.format == 4 and code <= 0xFFFF:
                table.cmap[code] = name
    font.setGlyphOrder(font["glyf"].glyphOrder)


def _add_emoji(font: TTFont) -> None:
    """In outline. A skin tone has no colour to show here, and so takes no room."""
    whole_range = CmapSubtable.newSubtable(12)
    whole_range.platformID, whole_range.platEncID, whole_range.language = 3, 10, 0
    whole_range.cmap = dict(font.getBestCmap())
    font["cmap"].tables.append(whole_range)
    _borrow(font, EMOJI, set(chain(*EMOJI_BLOCKS)) - {*whole_range.cmap, *SKIN_TONES}, size=0.92)
    _borrow(font, EMOJI, SKIN_TONES, size=0)


def _cut_down(source: Typeface, ideographs: set[int]) -> TTFont:
    wanted = {code for block in BLOCKS for code in block} | set(map(ord, SYMBOLS)) | ideographs
    options = subset.Options(layout_features=["kern"], hinting=False, notdef_outline=True)
    options.name_IDs += [13, 14]  # the licence
    options.drop_tables += ["vhea", "vmtx", "BASE", "STAT"]
    font = TTFont(io.BytesIO(source.read()), recalcTimestamp=False)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=wanted)
    subsetter.subset(font)
    return font


def _to_bytes(font: TTFont) -> bytes:
    buffer = io.BytesIO()
    font.save(buffer)
    return buffer.getvalue()


def interface_font() -> bytes:
    """Noto Sans SC, cut down to what the three languages, names and a chat need."""
    chinese = _euc_characters("gb2312", LAST_GB2312_ROW)
    font = _cut_down(SANS, chinese | _euc_characters("euc_jp", LAST_JIS_LEVEL_1_ROW))
    # Polish, Czech and Turkish letters, and punctuation.
    missing = set(LATIN_EXTENDED_A) - set(font.getBestCmap())
    _borrow(font, LATIN, chain(missing, map(ord, NARROW_PUNCTUATION + APOSTROPHES)))
    _add_emoji(font)
    return _to_bytes(font)


def japanese_font() -> bytes:
    """Noto Sans JP, for the forms that kanji have in Japan."""
    return _to_bytes(_cut_down(JAPANESE, _euc_characters("euc_jp", LAST_JIS_LEVEL_1_ROW)))
