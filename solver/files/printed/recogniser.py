"""The two networks that RapidOCR ships. They are run directly, since its own reader hides their doubts."""

from __future__ import annotations

import os
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import cv2
import numpy as np

from solver.files.printed.marks import Pixels
from solver.onnx_runtime import runtime

SURE = 0.9
_LOOKALIKES = str.maketrans("—–−一xX*•·", "----×××..")
_STRIP_HEIGHT = 48
_FINDER_SIDE = 960
_CORES = min(4, os.cpu_count() or 1)


@dataclass(frozen=True)
class Glyph:
    text: str
    x: float  # in the strip that was read
    sureness: float
    rival: str  # the next likeliest reading, which is empty for "nothing here"


@cache
def _network(name: str, threads: int) -> Any:
    onnxruntime = runtime()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.enable_cpu_mem_arena = threads, False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    path = files("rapidocr") / "models" / f"PP-OCRv6_{name}_small.onnx"
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])


@cache
def _alphabet() -> list[str]:
    return ["", *_network("rec", 1).get_modelmeta().custom_metadata_map["character"].splitlines(), " "]


def _run(network: Any, image: Any) -> Any:
    return network.run(None, {"x": np.repeat((image.astype(np.float32) / 127.5 - 1)[None, None], 3, 1)})[0][0]


def find_text(image: Pixels) -> Pixels:
    """Return a small mask of the image, with a stripe along the middle of each line of text."""
    scale = min(2, _FINDER_SIDE / (image.shape[0] * image.shape[1]) ** 0.5 * 0.87)
    height, width = (min(2 * _FINDER_SIDE, max(32, round(side * scale / 32) * 32)) for side in image.shape)
    small = cv2.resize(image, (width, height), interpolation=cv2.INTER_AREA)
    likelihood = _run(_network("det", _CORES), small)[0]
    shape = [max(1, round(side * scale)) for side in image.shape[::-1]]
    return np.asarray(cv2.resize(likelihood, shape) > 0.3, np.uint8)


def read_strip(strip: Pixels, stretch: float = 1) -> list[Glyph]:
    """Return the characters of one line. Where one was nearly seen, there is a glyph with no text."""
    width = max(16, round(strip.shape[1] * stretch * _STRIP_HEIGHT / strip.shape[0] / 8) * 8)
    frames = _run(_network("rec", 1), cv2.resize(strip, (width, _STRIP_HEIGHT), interpolation=cv2.INTER_AREA))
    best, alphabet, glyphs = frames.argmax(1), _alphabet(), []
    starts = np.flatnonzero(np.diff(best, prepend=-1))
    for start, end in zip(starts, [*starts[1:], len(best)], strict=True):
        chosen = best[start]
        sureness = frames[start:end, chosen]
        at = start + (sureness.argmax() if chosen else sureness.argmin())
        probability, frames[at, chosen] = float(frames[at, chosen]), 0
        rival = frames[at].argmax()
        beside = best[max(0, at - 1) : at + 2]  # a character's edge is no second character
        if chosen or (probability < 0.9 and rival not in beside):
            x = ((start + end) / 2 if chosen else at + 0.5) * strip.shape[1] / len(best)
            glyphs.append(Glyph(alphabet[chosen], float(x), probability, alphabet[rival]))
    return glyphs


def read_strips(strips: list[Pixels], stretch: float = 1) -> list[list[Glyph]]:
    _alphabet()
    with ThreadPoolExecutor(_CORES) as pool:
        return list(pool.map(lambda strip: read_strip(strip, stretch), strips))


def text_of(glyphs: list[Glyph]) -> str:
    return "".join(glyph.text for glyph in glyphs).strip()


def folded(text: str) -> str:
    """Return the text with one form for the signs that look alike."""
    return unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)
