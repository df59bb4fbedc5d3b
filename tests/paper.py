"""Small PDFs and photos for the tests, in a font that every PDF reader has."""

import io
import re

import numpy as np
import pypdfium2
from PIL import Image, ImageFilter

_WIDTHS = {
    " ": 278,
    **dict.fromkeys("iljtf.,:", 250),
    **dict.fromkeys("r()-", 333),
    **dict.fromkeys("mwM", 800),
}


def _shown(text, x, y, size):
    """Return the operators for a text, and where it ends."""
    escaped = re.sub(r"([()])", r"\\\1", text)
    width = sum(_WIDTHS.get(character, 556) for character in text) * size / 1000
    return f"BT /F {size} Tf {x} {y} Td ({escaped}) Tj ET ", x + width


def line(text, x, y):
    """Return the operators for a line, in which [3/8] is stacked and [^2] is raised. The last piece comes first."""
    operators = []
    for piece in re.split(r"(\[.*?\])", text):
        if piece.startswith("[^"):
            drawn, x = _shown(piece[2:-1], x + 0.5, y + 5, 8)
        elif piece.startswith("["):
            halves = piece[1:-1].split("/")
            width = 5.6 * max(map(len, halves)) + 2
            drawn = f"{x + 2} {y + 3.5} {width} 0.6 re f "
            for half, lift in zip(halves, (6, -5.5), strict=True):
                drawn += _shown(half, x + 2 + (width - 5.6 * len(half)) / 2, y + lift, 10)[0]
            x += width + 3
        else:
            drawn, x = _shown(piece, x, y, 12)
        operators.append(drawn)
    return "".join(reversed(operators))


def column(texts, x=30, y=260):
    return "".join(line(text, x, y - 30 * index) for index, text in enumerate(texts))


def pdf(operators, pages=1):
    font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
    page = f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 460 300]/Resources<</Font<</F {font}>>>>/Contents 3 0 R>>"
    kids = " ".join(f"{4 + number} 0 R" for number in range(pages))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {pages}/Kids[{kids}]>>",
        f"<</Length {len(operators)}>>stream\n{operators}\nendstream",
        *[page] * pages,
    ]
    body = "".join(f"{number} 0 obj{each}\nendobj\n" for number, each in enumerate(objects, start=1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode("cp1252")


def photo(operators, angle=4, kind="JPEG"):
    """Return the page turned, blurred, and with a shadow over its right half."""
    page = pypdfium2.PdfDocument(pdf(operators))[0].render(scale=3).to_pil().convert("L")
    page = page.rotate(angle, Image.BICUBIC, expand=True, fillcolor=110).filter(ImageFilter.GaussianBlur(1))
    shade = 0.7 - 0.2 * np.tanh(np.linspace(-20, 20, page.width))
    file = io.BytesIO()
    Image.fromarray((20 + np.array(page) * shade).astype(np.uint8)).save(file, kind)
    return file.getvalue()
