"""A record of a published corpus, whichever names its authors gave to the fields."""

from __future__ import annotations

import re
from typing import Any

from solver.corpora.example import Example


def _strings(value: object) -> tuple[str, ...]:
    return tuple(map(str, value if isinstance(value, list) else [value]))


def published_example(record: dict[str, Any]) -> Example | None:
    """None if the record is in none of the published formats. `corpus` names whose conventions it follows."""
    match record:
        case {"original": dict() as original}:  # MWPToolkit wraps the authors' record
            return published_example(original)
        case {"text": str()}:  # our own field comes first
            return None
        case {"sQuestion": str(text), "lEquations": equations, "lSolutions": answers}:
            systems = "Template" in record
            identifier, corpus = str(record.get("iIndex", "")), "draw1k" if systems else "mawps"
            return Example(
                corpus, identifier, text.strip(), _strings(equations), _strings(answers), (), systems
            )
        case {"Body": str(body), "Question": str(question), "Equation": equation, "Answer": answer}:
            text = f"{body.strip()} {question.strip()}"
            return Example("svamp", str(record.get("ID", "")), text, _strings(equation), _strings(answer))
        case {"question": str(text), "answer": str(working)} if "####" in working:
            steps = tuple(re.findall("<<(.*?)>>", working))
            return Example(
                "gsm8k",
                str(record.get("id", "")),
                text.strip(),
                steps,
                (working.rpartition("####")[2].strip(),),
            )
        case {"original_text": str(text), "equation": str(equations), "ans": answers}:
            systems = isinstance(answers, list)
            return Example(
                "hmwp" if systems else "math23k",
                str(record.get("id", "")),
                str(record.get("raw_text", text)).strip(),
                tuple(filter(None, map(str.strip, equations.split(";")))),
                _strings(answers),
                lists_unknowns=systems,
            )
    return None
