"""The problems on printed pages, each with its part of the picture and with what is in doubt."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from solver.files.lines import Line
from solver.files.lists import Block, find_blocks
from solver.files.printed.layout import PrintedLine, lines_of
from solver.files.printed.marks import Box, Page, Pixels, around
from solver.files.printed.pdf import pdf_pages
from solver.files.printed.photo import read_photo
from solver.files.rows import Picture, Row
from solver.limits import MAX_MEGAPIXELS, WordedError

_LONGEST_SIDE = 3200
_PICTURE_WIDTH = 1100
_SHOWN_SIZE = 14
_NUMBER_PART = r"[\d./^]*"


def printed_rows(content: bytes, name: str, skipped: list[str]) -> list[Row]:
    """Return the problems of a PDF or a picture, which is never written to a disk."""
    pages = pdf_pages(content, name) if b"%PDF-" in content[:1024] else [_opened(content, name)]
    lines: list[PrintedLine | None] = []
    for number, each in enumerate(pages, start=1):
        page = each if isinstance(each, Page) else read_photo(each)
        found = lines_of(page, skipped)
        skipped += [f"[{name}, {number}]"] * (not found)
        for line in found:
            lines += [None, line] if line.spaced else [line]
    if not any(lines):
        raise WordedError("no_print", name=name)
    blocks = find_blocks([line.text if line else "" for line in lines], skipped)
    rows = [_row(block, position, blocks, lines) for position, block in enumerate(blocks, start=1)]
    numbers = [block.name for block in blocks]
    if all(map(str.isdecimal, numbers)) and len(set(numbers)) == len(numbers):
        rows.sort(key=lambda row: int(row.id))  # a grid may count across its columns
    return rows


def _opened(content: bytes, name: str) -> Pixels:
    import pi_heif

    pi_heif.register_heif_opener()
    too_large = WordedError("too_many_pixels", name=name, limit=MAX_MEGAPIXELS)
    try:
        with Image.open(io.BytesIO(content), formats=("JPEG", "PNG", "WEBP", "HEIF")) as image:
            if image.width * image.height > MAX_MEGAPIXELS * 10**6:
                raise too_large
            image.draft("L", (_LONGEST_SIDE // 2,) * 2)
            upright = ImageOps.exif_transpose(image)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except UnidentifiedImageError as error:
        raise WordedError("no_picture", name=name) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise WordedError("picture_damaged", name=name, cause=error) from error
    if upright.has_transparency_data:
        upright = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright.convert("RGBA"))
    grey = (
        Image.fromarray((np.array(upright) >> 8).astype(np.uint8))
        if upright.mode == "I;16"
        else upright.convert("L")
    )
    grey.thumbnail((_LONGEST_SIDE,) * 2)
    return np.array(grey)


def _row(block: Block, position: int, blocks: list[Block], lines: list[PrintedLine | None]) -> Row:
    own = [line for source in dict.fromkeys(each.source for each in block.lines) if (line := lines[source])]
    openings = [line for each in blocks if (line := lines[each.lines[0].source])]
    parts = [_part(list(group), openings) for _, group in groupby(own, lambda line: id(line.column))]
    doubtful = tuple(dict.fromkeys(text for line in own for text in _doubtful_texts(line)))

    doubt = (
        "unread_ink"
        if _has_asides(block) or any(unread for _, _, unread in parts)
        else "doubtful_text"
        if doubtful
        else block.doubt
    )
    row = block.row(position)
    picture = _picture(
        [box.cut_from(page.image, 0.4 * page.size) for page, box, _ in parts], own[0].page.size
    )
    return replace(row, text=_unwrapped(row.text), doubt=doubt, doubtful=doubtful, picture=picture)


def _has_asides(block: Block) -> bool:
    """Whether something was read that is no part of the running text: a table, or a pupil's own writing."""
    lines = [line for line in block.lines if not re.match(r"[A-D][.、)]", line.body)]
    is_table = sum(bool(re.search(r"\S {2,}\d", line.body)) for line in lines) > 1
    is_beside = any(re.search(r"[.。?] {2,}[^\s(_]", line.body) for line in lines)
    is_below = any(a.body.endswith("?") and b.is_maths and not b.label for a, b in pairwise(lines))
    return is_table or is_beside or is_below


def _doubtful_texts(line: PrintedLine) -> Iterator[str]:
    """Yield each doubtful character with the rest of its number."""
    label = Line(line.text, 0).label
    for start, end in line.doubtful:
        if label is None or end > label.end or label.weak:
            before, after = (
                re.search(f"{_NUMBER_PART}$", line.text[:start]),
                re.match(_NUMBER_PART, line.text[end:]),
            )
            assert before and after
            yield (before[0] + line.text[start:end] + after[0]).strip(" .") or line.text[start:end]


def _part(own: list[PrintedLine], openings: list[PrintedLine]) -> tuple[Page, Box, bool]:
    """Return where a problem's lines in one column are, and whether unread ink lies beside or below them."""
    page, column, text = own[0].page, own[0].column, around(line.box for line in own)
    below = [
        line.box.top - 0.3 * page.size
        for line in openings
        if line.column is column and line.box.top > own[-1].box.y
    ]
    beside = [line.column.left for line in openings if line.page is page and line.column.left > column.right]
    bottom = min(below, default=text.bottom + 8 * page.size)
    space = Box(
        column.left - page.size,
        text.top - 0.3 * page.size,
        min(beside, default=page.image.shape[1]),
        bottom,
    )
    frames = [box for box in page.unread if _is_frame(box, own[0].box, page)]
    unread = [box for box in page.unread if space.holds(box.x, box.y) and box not in frames]
    return page, around([text, *unread]), bool(unread)


def _is_frame(box: Box, first: Box, page: Page) -> bool:
    """Whether the ink goes around a problem or runs past it, as a border or the paper's edge does."""
    encloses = (
        box.left < first.left
        and box.right > first.right
        and box.top < first.top
        and box.bottom > first.bottom
    )
    return encloses or box.height > 25 * page.size


def _picture(parts: list[Pixels], size: float) -> Picture:
    width = max(part.shape[1] for part in parts)
    image = Image.fromarray(
        np.vstack([np.pad(p, ((0, 0), (0, width - p.shape[1])), constant_values=255) for p in parts])
    )
    image.thumbnail((_PICTURE_WIDTH,) * 2)
    file = io.BytesIO()
    image.save(file, "JPEG", quality=70)
    return Picture(file.getvalue(), round(width * _SHOWN_SIZE / size))


def _unwrapped(text: str) -> str:
    """Return the text without the breaks that only the width of the page made."""
    first, *others = (Line(line, 0) for line in text.split("\n"))
    whole, above = first.text, first
    for line in others:
        if (line.label and not line.label.weak and above.ends) or (
            line.is_maths and (above.is_maths or above.asks)
        ):
            whole += "\n"
        elif whole[-1:].isascii() and line.text[:1].isascii():
            whole += " "
        whole, above = whole + line.text, line
    return whole
