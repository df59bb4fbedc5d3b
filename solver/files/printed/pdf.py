"""Read a PDF's text layer, and rebuild its fractions, roots and powers from where the characters stand."""

from __future__ import annotations

import ctypes
import math
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from statistics import median
from threading import Lock
from typing import Any

import numpy as np
import pypdfium2
from pypdfium2 import raw

from solver.files.notation import from_symbol_font, root
from solver.files.printed.ink import blanks, is_level_rule, patches
from solver.files.printed.marks import Box, Mark, Page, Pixels, around, runs
from solver.files.printed.writing import fraction_text, written
from solver.limits import MAX_PAGE_CHARACTERS, MAX_PAGES, WordedError
from solver.story.script import GAP

_LONG_SIDE = 2400  # in pixels, which is about 200 to the inch
_HEIGHT = 0.85  # of a line's tall characters, as a share of the font's size
_PDFIUM = Lock()  # it is not safe in threads


def pdf_pages(content: bytes, name: str) -> Iterator[Page | Pixels]:
    """Yield each page as read, or as a picture if it has no text layer to trust."""
    try:
        with _PDFIUM:
            document = pypdfium2.PdfDocument(content)
            count = len(document)
        try:
            if count > MAX_PAGES:
                raise WordedError("too_many_pages", name=name, count=count, limit=MAX_PAGES)
            for index in range(count):
                with _PDFIUM, closing(document[index]) as page:
                    read = _read(page)
                yield read
        finally:
            with _PDFIUM:
                document.close()
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise WordedError("locked_pdf", name=name) from error
        raise WordedError("file_damaged", name=name, kind="pdf", cause=error) from error


def _drawn(page: Any) -> Pixels:
    with closing(page.render(scale=_LONG_SIDE / max(*page.get_size(), 1), grayscale=True)) as bitmap:
        return np.array(bitmap.to_pil().convert("L"))


def _read(page: Any) -> Page | Pixels:
    with closing(page.get_textpage()) as layer:
        count = layer.count_chars()
        if count > 4 * MAX_PAGE_CHARACTERS:
            raise WordedError("crowded_page", limit=4 * MAX_PAGE_CHARACTERS)
        matrices = [_matrix(layer, index) for index in range(count)]
        turns = [round(math.degrees(math.atan2(m.b, m.a)) / 10) * 10 % 360 for m in matrices]
        turn = Counter(turns).most_common(1)[0][0] if turns else page.get_rotation()
        if turn % 90:
            return _drawn(page)
        page.set_rotation(turn)
        image = _drawn(page)
        upright = [index for index in range(count) if turns[index] == turn]
        characters = [
            mark for index in upright if (mark := _character(page, layer, index, matrices[index], image))
        ]
    for text in page.get_objects([raw.FPDF_PAGEOBJ_TEXT], max_depth=15):
        raw.FPDFTextObj_SetTextRenderMode(text, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
    graphics = _drawn(page)
    # The text layer of a scan is another program's guess, and is never drawn. Nor is text in white.
    lettering = np.asarray(abs(image.astype(np.int16) - graphics) > 40, np.uint8)
    marks = [mark for mark in characters if mark.text == " " or mark.cut_from(lettering, 1).any()]
    letters = [mark for mark in marks if mark.text != " "]
    drawn = np.asarray(graphics < 170, np.uint8)
    is_mostly_picture = len(letters) < 60 and drawn.sum() > 5 * lettering.sum()
    if not letters or is_mostly_picture or sum(mark.text == GAP for mark in letters) > 0.1 * len(letters):
        return image
    return _with_graphics(Page(image, _once(marks), median(mark.size for mark in letters)), drawn)


def _matrix(layer: Any, index: int) -> Any:
    raw.FPDFText_GetMatrix(layer, index, matrix := raw.FS_MATRIX())
    return matrix


def _character(page: Any, layer: Any, index: int, matrix: Any, image: Pixels) -> Mark | None:
    def on_image(x: float, y: float) -> tuple[int, int]:
        across, down = ctypes.c_int(), ctypes.c_int()
        raw.FPDF_PageToDevice(page, 0, 0, *image.shape[::-1], 0, x, y, across, down)
        return across.value, down.value

    code = raw.FPDFText_GetUnicode(layer, index)
    text = "-" if raw.FPDFText_IsHyphen(layer, index) else chr(min(code, 0x10FFFF))
    if text.isspace() or unicodedata.category(text) == "Cf":
        return None
    if "\ud800" <= text <= "\udbff":  # the first half of a letter such as an italic x
        text = (
            (text + chr(raw.FPDFText_GetUnicode(layer, index + 1)))
            .encode("utf-16", "surrogatepass")
            .decode("utf-16", "replace")
        )
    elif "\udc00" <= text <= "\udfff":
        return None
    if "\uf020" <= text <= "\uf0ff":
        text = from_symbol_font(text)
    elif (
        raw.FPDFText_HasUnicodeMapError(layer, index)
        or unicodedata.category(text[0])[0] == "C"
        or "\ufffd" in text
    ):
        text = GAP
    elif "\u2e80" <= text <= "\u2fdf" or "\ufb00" <= text <= "\ufb06" or text >= "\U0001d400":
        text = unicodedata.normalize("NFKC", text)  # fonts give 一 as a radical, and fi as one sign
    left, bottom, right, top = layer.get_charbox(index)
    xs, ys = zip(on_image(left, top), on_image(right, bottom), strict=True)
    raw.FPDFText_GetCharOrigin(layer, index, x := ctypes.c_double(), y := ctypes.c_double())
    points = raw.FPDFText_GetFontSize(layer, index) * math.hypot(matrix.a, matrix.b)
    size = max(1.0, _HEIGHT * points * _LONG_SIDE / max(page.get_size()))
    axis = on_image(x.value, y.value)[1] - 0.4 * size
    is_spaced = index > 0 and chr(raw.FPDFText_GetUnicode(layer, index - 1) & 0xFFFF) in " \xa0\u3000"
    return Mark(min(xs), min(ys), max(xs), max(ys), axis, size, " " * is_spaced + text)


def _once(marks: list[Mark]) -> list[Mark]:
    """Some programs make a character bold by printing it several times."""
    kept: list[Mark] = []
    for mark in sorted(marks, key=lambda mark: (mark.text.strip(), round(mark.axis / 4), mark.left)):
        last = kept[-1] if kept else None
        is_twin = last and last.text.strip() == mark.text.strip() and abs(last.axis - mark.axis) < 3
        if not (last and is_twin and abs(last.left - mark.left) < min(3, 0.5 * mark.width)):
            kept.append(mark)
    return kept


def _with_graphics(page: Page, drawn: Pixels) -> Page:
    rules: list[Box] = []
    for patch in sorted(patches(drawn)[0], key=lambda patch: patch.width):  # inner fractions first
        if patch.height <= 0.2 * page.size and patch.width >= 0.25 * page.size:
            if not _use_bar(patch, page):
                rules.append(patch)
        elif is_level_rule(patch, page.size):
            rules.append(patch)
        elif max(patch.width, patch.height) > 0.25 * page.size:
            page.unread.append(patch)
    page.marks = _with_powers(page.marks)
    waiting = blanks(rules, page.marks, page.size)
    page.marks += waiting
    page.unread += (rule for rule in rules if rule.width < 1.2 * page.size)
    for mark in page.marks:
        mark.doubtful |= mark.text.strip() in ("√", "˙")
    return page


def _text(marks: list[Mark]) -> str:
    return written(sorted(_with_powers(marks), key=lambda mark: mark.left))[0].replace(" ", "")


def _use_bar(bar: Box, page: Page) -> bool:
    """Apply a bar that strikes text out, roofs a root or divides a fraction, and return whether it does."""
    within = [
        mark
        for mark in page.marks
        if bar.left - 1 <= mark.x <= bar.right + 1 and abs(mark.y - bar.y) < 3 * page.size
    ]
    struck = [
        m
        for m in within
        if m.top < bar.y < m.bottom and abs(m.axis - bar.y) < 0.25 * m.size and m.text.strip() != "√"
    ]
    above = _nearest_line(
        [mark for mark in within if -mark.size / 4 <= bar.top - mark.bottom < 0.9 * mark.size], max
    )
    below = _nearest_line(
        [mark for mark in within if -mark.size / 4 <= mark.top - bar.bottom < 0.9 * mark.size], min
    )
    sign = next(
        (
            m
            for m in page.marks
            if m.text.strip() == "√"
            and abs(m.right - bar.left) < 0.3 * page.size
            and abs(m.top - bar.y) < 0.4 * page.size
        ),
        None,
    )
    if sign and below:
        used, text, axis, role = [sign, *below], root("", _text(below)), below[0].axis, "text"
    elif struck:
        used, text = struck, ""
    elif above and below and _is_fraction(around(above), bar, around(below), page, above + below):
        used, text, axis, role = (
            above + below,
            fraction_text(_text(above), _text(below)),
            bar.y - 0.1 * page.size,
            "fraction",
        )
    else:
        for mark in below:  # a bar over digits makes them repeat
            mark.doubtful |= (
                not above and mark.top - bar.bottom < 0.25 * mark.size and bar.width < 4 * mark.size
            )
        return False
    page.marks = [mark for mark in page.marks if mark not in used]
    if text:
        page.marks.append(
            Mark(*around([bar, *used]).edges, axis, page.size, text, "text" if role == "text" else "fraction")
        )
    return True


def _nearest_line(marks: list[Mark], pick: Any) -> list[Mark]:
    largest = [mark for mark in marks if mark.size > 0.8 * max(each.size for each in marks)]
    nearest = pick(marks, key=lambda mark: mark.axis, default=None) if largest else None
    return [mark for mark in marks if nearest and abs(mark.axis - nearest.axis) < 0.7 * nearest.size]


def _is_fraction(top: Box, bar: Box, bottom: Box, page: Page, own: list[Mark]) -> bool:
    """An underlined word has a line below it too, but each of the two then has neighbours on its own line."""
    centred = max(abs(top.x - bar.x), abs(bottom.x - bar.x)) < 0.3 * page.size
    beside = [m for m in page.marks if m not in own and bar.left - page.size < m.x < bar.right + page.size]
    in_lines = all(
        any(
            abs(m.axis - half.axis) < 0.1 * page.size
            and abs(m.size - half.size) < 1
            and m.text.strip().isalpha()
            for m in beside
        )
        for half in (own[0], own[-1])
    )
    return centred and not in_lines and bar.width < max(top.width, bottom.width) + 1.2 * page.size


def _with_powers(marks: list[Mark]) -> list[Mark]:
    """Mark as raised what is smaller than the character before it, and stands higher."""
    for run in runs(marks, levels=0.75):
        base = run[0]
        for mark in run[1:]:
            is_small = mark.size < 0.88 * base.size and mark.role != "fraction"
            if is_small and base.axis + 0.4 * base.size - (mark.axis + 0.4 * mark.size) > 0.2 * base.size:
                mark.role, mark.axis, mark.size = "raised", base.axis, base.size
            else:
                mark.doubtful |= is_small and mark.text.isdecimal() and base.text.strip().isdecimal()
                base = mark
    return marks
