"""The problems found in a list or file, while the user may still correct, split and join them."""

from __future__ import annotations

import io
import re
from dataclasses import dataclass, field, replace

from solver.files.lines import find_label
from solver.files.rows import Picture, Row


@dataclass
class Draft:
    rows: list[Row] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)

    def retype(self, index: int, text: str) -> None:
        self.rows[index] = replace(self.rows[index], text=text, fault=None)

    def confirm(self, index: int) -> None:
        self.rows[index] = replace(self.rows[index], doubt=None, doubtful=())

    def remove(self, index: int) -> None:
        self.skipped.append(self.rows.pop(index).text)

    def join(self, index: int) -> None:
        """Make a problem the end of the one above it."""
        above, row = self.rows[index - 1], self.rows.pop(index)
        self.rows[index - 1] = replace(
            above,
            text=f"{above.text}\n{row.text}",
            doubt=above.doubt or row.doubt,
            doubtful=above.doubtful + row.doubtful,
            picture=_stacked(above.picture, row.picture),
            fault=above.fault or row.fault,
        )

    def split(self, index: int) -> None:
        """Split a problem at its empty lines, or else before its last line."""
        row = self.rows[index]
        text = row.text.strip()
        first, *others = re.split(r"\n\s*\n", text) if re.search(r"\n\s*\n", text) else text.rsplit("\n", 1)
        self.rows[index : index + 1] = [
            replace(row, text=first),
            *(
                Row(
                    _name(each, f"{row.id}.{n}"),
                    each,
                    doubt=row.doubt,
                    doubtful=row.doubtful,
                    picture=row.picture,
                )
                for n, each in enumerate(others, start=2)
            ),
        ]


def _stacked(upper: Picture | None, lower: Picture | None) -> Picture | None:
    if not (upper and lower):
        return upper or lower
    from PIL import Image

    first, second = (Image.open(io.BytesIO(picture.jpeg)) for picture in (upper, lower))
    both = Image.new("L", (max(first.width, second.width), first.height + second.height), 255)
    both.paste(first)
    both.paste(second, (0, first.height))
    both.save(file := io.BytesIO(), "JPEG")
    return Picture(file.getvalue(), max(upper.width, lower.width))


def _name(text: str, otherwise: str) -> str:
    label = find_label(text)
    return str(label.number) if label and not label.weak else otherwise
