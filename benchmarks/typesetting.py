"""Set problems as worksheets: a Word file, a PDF, and a poor photo of the PDF.

LibreOffice prints every other Word file, and Chromium prints the rest from HTML, so the PDFs have two makers.
"""

import html
import io
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import cv2
import docx
import numpy as np
import pypdfium2
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Cm, Pt
from PIL import Image

FONTS = {
    "zh": ("Noto Serif CJK SC", "Noto Sans CJK SC", "AR PL UKai CN", "WenQuanYi Zen Hei"),
    "en": ("Liberation Serif", "Liberation Sans", "Carlito", "DejaVu Serif", "Comic Neue"),
}
_LABELS = {
    "zh": ("{}.", "{}、", "{}．", "（{}）", "【例{}】", ""),
    "en": ("{}. ", "{}) ", "Q{}. ", "({}) ", ""),
}
_HEADINGS = {
    "zh": ("五年级数学第三单元练习", "班级________ 姓名________ 得分________", "一、解决问题。"),
    "en": ("Grade 5 Word Problems", "Name: ____________ Date: ________", "Solve each problem."),
}
_ANSWER = {"zh": "答：____________", "en": "Answer: ____________"}
_MATHS = re.compile(r"(?:(?<=\d) )?(?<![\d./])(\d+)/(\d+)(?![\d/]|\.\d)|\^(\d+)")


@dataclass(frozen=True)
class Sheet:
    lang: str
    problems: list[str]
    font: str
    points: float
    spacing: float
    columns: int
    label: str
    has_answer_lines: bool
    is_from_word: bool

    def paragraphs(self) -> list[str]:
        """Return the lines under the heading. Unnumbered problems are set apart by an empty one."""
        after = [_ANSWER[self.lang]] if self.has_answer_lines else [""] * (not self.label)
        return [
            line for n, text in enumerate(self.problems, 1) for line in (self.label.format(n) + text, *after)
        ]


def design(lang: str, problems: list[str], is_from_word: bool, random: Random) -> Sheet:
    pick = random.choice
    return Sheet(
        lang, problems, pick(FONTS[lang]), pick((10.5, 11, 12)), pick((1.15, 1.25, 1.4)), pick((1, 1, 2)),
        pick(_LABELS[lang]), random.random() < 0.3, is_from_word,
    )  # fmt: skip


def _pieces(text: str) -> list[tuple[str, ...]]:
    """Return the text as (plain, numerator, denominator, exponent), of which the last three may be empty."""
    parts = [part or "" for part in (*_MATHS.split(text), "", "", "")]
    return [tuple(parts[start : start + 4]) for start in range(0, len(parts), 4)]


def _word_fraction(top: str, bottom: str, as_field: bool) -> list[str]:
    if not as_field:
        halves = "".join(
            f"<m:{t}><m:r><m:t>{v}</m:t></m:r></m:{t}>" for t, v in (("num", top), ("den", bottom))
        )
        return [f"<m:oMath {nsdecls('m')}><m:f>{halves}</m:f></m:oMath>"]
    begin, end = (f'<w:fldChar w:fldCharType="{mark}"/>' for mark in ("begin", "end"))
    code = f"<w:instrText>EQ \\f({top},{bottom})</w:instrText>"
    return [f"<w:r {nsdecls('w')}>{inner}</w:r>" for inner in (begin, code, end)]


def write_word(sheet: Sheet, path: Path) -> None:
    document = docx.Document()
    style, section = document.styles["Normal"], document.sections[0]
    style.font.name, style.font.size = sheet.font, Pt(sheet.points)
    style.element.rPr.rFonts.set(qn("w:eastAsia"), sheet.font)
    style.paragraph_format.line_spacing, style.paragraph_format.space_after = sheet.spacing / 1.15, Pt(6)
    section.page_width, section.page_height = Cm(21), Cm(29.7)
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Cm(1.5)
    section._sectPr.find(qn("w:cols")).set(qn("w:num"), str(sheet.columns))
    for text in (*_HEADINGS[sheet.lang], *sheet.paragraphs()):
        paragraph = document.add_paragraph()
        for plain, top, bottom, exponent in _pieces(text):
            paragraph.add_run(plain)
            if exponent:
                paragraph.add_run(exponent).font.superscript = True
            if top:  # LibreOffice cannot print an EQ field
                paragraph._p.extend(map(parse_xml, _word_fraction(top, bottom, not sheet.is_from_word)))
    document.save(str(path))


def print_word(paths: list[Path]) -> None:
    folder = paths[0].parent
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [
        "soffice",
        profile,
        "--headless",
        "--convert-to",
        "pdf",
        "--outdir",
        str(folder),
        *map(str, paths),
    ]
    subprocess.run(command, check=True, capture_output=True)
    shutil.rmtree(folder / "profile")


def print_html(sheet: Sheet, browser: Any, path: Path, random: Random) -> None:
    """Fractions are as large as the text, or as small as an equation editor sets them within a line."""
    size = random.choice(("compact", "normal"))

    def typeset(text: str) -> str:
        return "".join(
            html.escape(plain)
            + f"<sup>{exponent}</sup>" * bool(exponent)
            + f'<math style="math-style:{size}"><mfrac><mn>{top}</mn><mn>{bottom}</mn></mfrac></math>'
            * bool(top)
            for plain, top, bottom, exponent in _pieces(text)
        )

    title, *heading = _HEADINGS[sheet.lang]
    page = browser.new_page()
    page.set_content(
        f"<style>body {{ font: {sheet.points}pt/{sheet.spacing + 0.1} '{sheet.font}' }}"
        "p { margin: 0 0 8pt }"
        f"mn {{ font-family: '{sheet.font}' }} main {{ columns: {sheet.columns}; column-gap: 1cm }}</style>"
        f"<h2 align=center>{title}</h2>{''.join(f'<p>{line}</p>' for line in heading)}"
        f"<main>{''.join(f'<p>{typeset(line) or chr(160)}</p>' for line in sheet.paragraphs())}</main>"
    )
    margins = dict.fromkeys(("top", "right", "bottom", "left"), "1.5cm")
    for scale in (1, 0.9, 0.8):  # until it fits one page
        if len(pypdfium2.PdfDocument(page.pdf(path=path, format="A4", margin=margins, scale=scale))) == 1:
            break
    page.close()


def photograph(page: Image.Image, random: Random) -> bytes:
    """Return a JPEG of the page on a desk: tilted, turned, bent, shaded, blurred and grainy."""
    width, height = 2250, 3000
    noise = np.random.default_rng(random.getrandbits(32))
    source = np.array([(0, 0), (page.width, 0), page.size, (0, page.height)], np.float32)
    fitted = (
        (source - source.mean(0)) * random.uniform(0.8, 0.95) * min(width / page.width, height / page.height)
    )
    turn = cv2.getRotationMatrix2D((0, 0), random.uniform(-8, 8), 1)[:, :2]
    corners = fitted @ turn.T + noise.uniform(-70, 70, (4, 2)) + (width / 2, height / 2)
    view = cv2.getPerspectiveTransform(source, corners.astype(np.float32))
    photo: Any = cv2.warpPerspective(np.array(page.convert("L")), view, (width, height), borderValue=(90,))
    x, y = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    bend = random.uniform(-14, 14) * np.sin(x / width * np.pi)
    photo = cv2.remap(photo, x, y + bend, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    edge = x * random.uniform(-1, 1) + y * random.uniform(-1, 1)
    shadow = 1 - random.uniform(0.25, 0.5) * (1 + np.tanh((edge - edge.mean()) / random.uniform(30, 200))) / 2
    photo = cv2.GaussianBlur(
        (35 + 0.8 * photo) * shadow * (1 - 0.15 * y / height), (0, 0), random.uniform(1, 1.8)
    )
    photo = np.rot90(photo + noise.normal(0, 4, photo.shape), random.choice((0, 0, 0, 1, 2, 3)))
    file = io.BytesIO()
    Image.fromarray(photo.clip(0, 255).astype(np.uint8)).convert("RGB").save(file, "JPEG", quality=80)
    return file.getvalue()


def first_page(pdf: Path) -> Image.Image:
    document = pypdfium2.PdfDocument(pdf)
    if len(document) > 1:
        raise SystemExit(f"{pdf.name} runs over one page.")
    return document[0].render(scale=3.3).to_pil()
