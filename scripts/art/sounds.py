"""A small synthesiser of wood, paper, strings and bells, and the game's sounds played on it."""

import io
import struct
import zlib
from collections.abc import Callable

import numpy as np
import soundfile
from numpy.typing import NDArray

RATE = 44_100
Samples = NDArray[np.float64]
Voice = Callable[[float], Samples]
"""Plays a pitch, given in semitones from the A above middle C."""


def _time(seconds: float) -> Samples:
    return np.arange(int(seconds * RATE), dtype=np.float64) / RATE


def _struck(pitch: float, decay: float, partials: dict[float, float]) -> Samples:
    """Partials (frequency ratio: strength) that die away, the higher ones sooner."""
    time = _time(5 * decay)
    phase = 2 * np.pi * 440 * 2 ** (pitch / 12) * time
    tone = np.zeros_like(time)
    for ratio, strength in partials.items():
        tone += strength * np.sin(phase * ratio) * np.exp(-time * ratio**0.7 / decay)
    return tone * np.minimum(time / 0.002, 1) * np.minimum(time[::-1] / decay, 1)


def wood(pitch: float) -> Samples:
    return _struck(pitch, 0.022, {1: 1, 1.58: 0.45, 2.7: 0.3})


def zither(pitch: float) -> Samples:
    return _struck(pitch, 0.2, {1: 1, 2: 0.55, 3: 0.3, 4.01: 0.14, 5.02: 0.07})


def chime(pitch: float) -> Samples:
    return _struck(pitch + 5, 0.22, {1: 1, 2.76: 0.22, 5.4: 0.06})


def porcelain(pitch: float) -> Samples:
    return _struck(pitch + 7, 0.035, {1: 1, 2.32: 0.3, 3.9: 0.08})


def beep(pitch: float) -> Samples:
    return _struck(pitch, 0.08, {1: 1, 3: 0.2})


def _rustle(seconds: float, hertz: float, swell: float) -> Samples:
    """Noise in a band about `hertz` that is loudest after the share `swell` of its length."""
    count = int(seconds * RATE)
    spectrum = np.fft.rfft(np.random.default_rng(count).normal(size=count))
    octaves = np.log2((np.fft.rfftfreq(count, 1 / RATE) + 1) / hertz)
    noise = np.fft.irfft(spectrum * np.exp(-(octaves**2)), count)
    envelope = np.interp(np.linspace(0, 1, count), [0, swell, 1], [0, 1, 0]) ** 2.5
    return np.asarray(noise / np.abs(noise).max() * envelope, dtype=np.float64)


def _drum() -> Samples:
    time = _time(0.8)
    phase = 2 * np.pi * np.cumsum(62 + 110 * np.exp(-time / 0.05)) / RATE
    return np.asarray(np.tanh(2 * np.sin(phase) * np.exp(-time / 0.14)), dtype=np.float64)


def _mix(peak: float, *parts: tuple[float, Samples]) -> Samples:
    """The parts, each starting at its time in seconds, brought to a peak level."""
    starts = [(int(start * RATE), part) for start, part in parts]
    total = np.zeros(max(start + len(part) for start, part in starts))
    for start, part in starts:
        total[start : start + len(part)] += part
    total *= np.minimum(np.arange(len(total))[::-1] / (0.01 * RATE), 1)
    return total * (peak / float(np.abs(total).max()))


def _tune(peak: float, voice: Voice, step: float, *pitches: float) -> Samples:
    return _mix(peak, *((i * step, voice(pitch)) for i, pitch in enumerate(pitches)))


def voiced(tap: Voice, melody: Voice) -> dict[str, Samples]:
    """The sounds that have a pitch."""
    return {
        "click": _mix(0.26, (0, tap(7))),
        "select": _mix(0.3, (0, tap(12))),
        "match": _tune(0.36, melody, 0.06, 5, 9, 12),
        "refuse": _tune(0.32, tap, 0.1, -9, -12),
        "win": _tune(0.48, melody, 0.095, -7, -5, -3, 0, 2, 5, 9, 12, 17),
        "lose": _tune(0.32, melody, 0.22, -3, -5, -10),
    }


def unvoiced() -> dict[str, Samples]:
    """The sounds of cards, tiles and the bomb."""
    return {
        "deal": _mix(0.22, (0, _rustle(0.11, 3000, 0.35))),
        "play": _mix(0.4, (0, _rustle(0.12, 1800, 0.3)), (0.035, 0.7 * wood(-11))),
        "bomb": _mix(0.65, (0, _drum()), (0, _rustle(0.7, 420, 0.02)), (0.02, zither(-19) / 3)),
        "slide": _mix(0.28, (0, 0.5 * _rustle(0.09, 900, 0.5)), (0.055, wood(-2))),
    }


def _page_checksum(page: bytearray) -> int:
    """Ogg's CRC is zlib's with the bits in the other order and without its inversions."""
    reflected = bytes(int(f"{byte:08b}"[::-1], 2) for byte in page)
    return int(f"{zlib.crc32(reflected, 0xFFFFFFFF) ^ 0xFFFFFFFF:032b}"[::-1], 2)


def ogg(samples: Samples) -> bytes:
    """Ogg Vorbis. The encoder's random stream number is replaced, so that builds repeat."""
    buffer = io.BytesIO()
    soundfile.write(buffer, samples, RATE, format="OGG", subtype="VORBIS")
    rest, pages = bytearray(buffer.getvalue()), bytearray()
    while rest:
        header = 27 + rest[26]
        length = header + sum(rest[27:header])
        page, rest = rest[:length], rest[length:]
        struct.pack_into("<I", page, 14, 1)
        struct.pack_into("<I", page, 22, 0)
        struct.pack_into("<I", page, 22, _page_checksum(page))
        pages += page
    return bytes(pages)
