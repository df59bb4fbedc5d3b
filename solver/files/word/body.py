"""Walk a Word file's body, and write down what Word would print.

Converters such as pandoc drop EQ fields and keep doubly struck text, and say nothing of either.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn

from solver.files.documents import Table, table_lines
from solver.files.lines import is_problem
from solver.files.notation import from_symbol_font, power
from solver.files.word.equations import editor_text, field_text, lowered
from solver.files.word.numbering import Numbering, value
from solver.story.script import GAP

_CHARACTERS = {"br": "\n", "cr": "\n", "tab": "\t", "ptab": "\t", "noBreakHyphen": "-"}
_UNPRINTED = ("del", "moveFrom", "rt", "Fallback")  # rt is the pinyin over a character
_PICTURES = ("drawing", "pict", "object", "altChunk", "contentPart")
_MATHS = qn("m:t").removesuffix("t")
_SPECK = 40_000  # 3 points. Publishers of exam papers hide pictures of this size in the text.
# Raised and lowered runs are marked until the paragraph is whole, since Word cuts runs anywhere.
_UP, _DOWN, _BACK = "\x01", "\x02", "\x03"


@dataclass
class _Field:
    code: str = ""
    result: str | None = None  # None while the code is being read


def _name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def word_blocks(path: Path) -> Iterator[str | Table]:
    document = docx.Document(str(path))
    return _Walk(document).blocks(document.element.body)


class _Walk:
    def __init__(self, document: Any) -> None:
        lists = [
            r.target_part for r in document.part.rels.values() if r.reltype == RELATIONSHIP_TYPE.NUMBERING
        ]
        self.numbering = Numbering(lists[0].element if lists else OxmlElement("w:numbering"))
        self.styles = {style.get(qn("w:styleId")): style for style in document.styles.element}
        self.fields: list[_Field] = []
        self.floating: list[str] = []  # what is anchored in the current paragraph
        self.style: str | None = None  # of the current paragraph

    def blocks(self, container: Any) -> Iterator[str | Table]:
        for child in container:
            if _name(child) == "p":
                yield self._paragraph(child)
            elif _name(child) == "tbl":
                rows = (row for row in _within(child, "tr") if value(row, "trPr/del") is None)
                yield [[self._lines(cell) for cell in _within(row, "tc")] for row in rows]
            elif _name(child) in _PICTURES:
                yield GAP
            elif _name(child) not in _UNPRINTED:
                yield from self.blocks(child)

    def _lines(self, container: Any) -> str:
        blocks = self.blocks(container)
        return "\n".join(b if isinstance(b, str) else "\n".join(table_lines(b)) for b in blocks)

    def _styled(self, element: Any, path: str, *styles: str | None) -> str | None:
        """Return a property of the element itself, or else of its styles and those that they are based on."""
        found = value(element, path)
        for name in styles:
            for _ in range(10):  # styles may be based on each other in a ring
                if found is None and name in self.styles and name:
                    found, name = value(self.styles[name], path), value(self.styles[name], "basedOn")
        return found

    def _paragraph(self, paragraph: Any) -> str:
        outer = self.floating, self.style
        self.floating, self.style = [], (style := value(paragraph, "pPr/pStyle"))
        text, floating = _with_scripts(self._text(paragraph)), self.floating
        self.floating, self.style = outer
        numbered = self._styled(paragraph, "pPr/numPr/numId", style)
        if numbered not in (None, "0") and (text.strip() or floating):
            level = int(self._styled(paragraph, "pPr/numPr/ilvl", style) or 0)
            text = self.numbering.next_label(str(numbered), level) + text.lstrip()
        if text.strip() and self._styled(paragraph, "pPr/outlineLvl", style) not in (None, "9"):
            text = f"# {text}"
        return "\n".join(filter(None, [text, *floating]))

    def _text(self, element: Any) -> str:
        name, is_maths = _name(element), str(element.tag).startswith(_MATHS)
        if name in _UNPRINTED or name.endswith("Pr"):
            return ""
        if name in ("t", "instrText"):
            return element.text or ""
        if name == "sym":
            character = chr(int(element.get(qn("w:char"), "F0FF"), 16) & 0xFFFF)
            if element.get(qn("w:font")) == "Symbol":
                return from_symbol_font(character)
            return (
                GAP
                if "\uf000" <= character <= "\uf0ff" or "dings" in element.get(qn("w:font"), "")
                else character
            )
        if name in _PICTURES:
            return self._picture(element)
        if name == "r":
            return self._run(element)
        if name == "fldSimple":
            return _shown(_Field(element.get(qn("w:instr"), ""), "".join(map(self._text, element))))
        if is_maths and (formula := editor_text(element, self._text)) is not None:
            return formula
        return _CHARACTERS.get(name) or ("\n" if name == "oMathPara" else "").join(
            filter(None, map(self._text, element))
        )

    def _run(self, run: Any) -> str:
        """Return what the run prints. Inside a field it prints nothing, until the field ends."""
        printed = ""
        for child in run:
            mark = child.get(qn("w:fldCharType")) if _name(child) == "fldChar" else None
            if mark == "begin":
                self.fields.append(_Field())
            elif mark == "separate" and self.fields:
                self.fields[-1].result = ""
            text = _shown(self.fields.pop()) if mark == "end" and self.fields else self._formatted(child, run)
            if not self.fields:
                printed += text
            elif self.fields[-1].result is None:
                self.fields[-1].code += text
            elif not _is_formula(self.fields[-1]):
                printed += text  # a result may run over many paragraphs
        return printed

    def _formatted(self, child: Any, run: Any) -> str:
        def setting(name: str) -> str | None:
            return self._styled(run, f"rPr/{name}", value(run, "rPr/rStyle"), self.style)

        if _name(child) == "rPr" or any(
            setting(n) in ("true", "1", "on") for n in ("strike", "dstrike", "vanish")
        ):
            return ""
        text, fonts = self._text(child), run.find(f"{qn('w:rPr')}/{qn('w:rFonts')}")
        font = (
            ""
            if fonts is None or _name(child) != "t"
            else fonts.get(qn("w:ascii")) or fonts.get(qn("w:hAnsi"), "")
        )
        if font == "Symbol":
            text = "".join(map(from_symbol_font, text))
        text = re.sub(
            "[\uf020-\uf0ff]", lambda code: GAP if "dings" in font else from_symbol_font(code[0]), text
        )
        if text.isspace() and text != "\n" and setting("u") not in (None, "none"):
            return "__" * (len(text) > 1 or text != " ") or text
        position = setting("position") or ""
        if setting("vertAlign") == "superscript" or (
            position.isdecimal() and int(position) > 5 and len(text) < 3
        ):
            return _UP + text + _BACK
        return _DOWN + text + _BACK if setting("vertAlign") == "subscript" else text

    def _picture(self, picture: Any) -> str:
        """Return what stands in the line for a picture or a text box. What floats follows the paragraph."""
        shown = list(_printed(picture))
        names = {_name(each) for each in shown}
        sizes = [int(each.get(side, 0)) for each in shown if _name(each) == "extent" for side in ("cx", "cy")]
        is_rule = any(key.endswith("}hr") for each in shown for key in each.attrib)
        if is_rule or (sizes and max(sizes) < _SPECK):
            return ""
        boxes = [self._lines(each).strip() for each in shown if _name(each) == "txbxContent"]
        floats = "anchor" in names or any("absolute" in each.get("style", "") for each in shown)
        # A floating "5 cm" labels a figure, or fills a place in the text that only the eye can find.
        texts = [
            GAP if floats and len(box) < 12 and re.search(r"\d", box) and not is_problem(box) else box
            for box in boxes
        ]
        if not any(texts) or names & {"pic", "imagedata", "OLEObject", "wgp", "group"}:
            texts.append(GAP)
        if not floats:
            return " ".join(texts)
        self.floating += texts
        return ""


def _within(element: Any, name: str) -> Iterator[Any]:
    """Yield the nearest descendants with this name, through the controls that may wrap them."""
    for child in element:
        yield from [child] if _name(child) == name else _within(child, name)


def _printed(picture: Any) -> Iterator[Any]:
    """Yield a picture's elements, but not those inside its text boxes."""
    for child in picture:
        if _name(child) not in _UNPRINTED:
            yield child
            if _name(child) != "txbxContent":
                yield from _printed(child)


def _is_formula(field: _Field) -> bool:
    return field.code.lstrip()[:2].upper() == "EQ"


def _shown(field: _Field) -> str:
    if _is_formula(field):
        return field_text(_with_scripts(field.code).strip()[2:].strip())
    return field.result or GAP * field.code.lstrip().upper().startswith(("EMBED", "INCLUDEPICTURE")) * (
        field.result is None
    )


def _with_scripts(text: str) -> str:
    """Return the text with its raised and lowered runs written out. A raised 1 over a lowered 2 is a half."""
    for mark in (_UP, _DOWN):
        text = re.sub(
            f"(?:{mark}[^{_BACK}]*{_BACK})+", lambda runs: runs[0].replace(_BACK + runs[0][0], ""), text
        )
    text = re.sub(f"{_UP}(\\d+){_BACK} ?[/⁄] ?{_DOWN}(\\d+){_BACK}", r"\\frac{\1}{\2}", text)
    text = re.sub(f"{_UP}([^{_BACK}]*){_BACK}(?=(\\d?))", lambda up: power(up[1]) + " " * len(up[2]), text)
    text = re.sub(f"(.?){_DOWN}([^{_BACK}]*){_BACK}", lambda down: lowered(down[1], down[2]), text)
    return re.sub(f"[{_UP}{_DOWN}{_BACK}]", "", text)
