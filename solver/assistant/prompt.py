"""What the assistant is told."""

import re
import tomllib
from functools import cache
from typing import Any

from solver.resources import ASSETS
from solver.story.problem import Problem

Conversation = list[dict[str, str]]


@cache
def script() -> dict[str, Any]:
    return tomllib.loads((ASSETS / "assistant" / "prompt.toml").read_text(encoding="utf-8"))


def conversation(problem: Problem) -> Conversation:
    """Return the rules, then worked examples in the problem's language, and last the problem."""
    turns = [("system", script()["rules"])]
    for example in script()["examples"][problem.lang]:
        turns += ("user", example["problem"]), ("assistant", example["plan"].strip())
    return [{"role": role, "content": content} for role, content in (*turns, ("user", problem.text))]


def gives_orders(text: str) -> bool:
    """Return whether a text in plain characters speaks to a language model, and not to a pupil."""
    return any(re.search(pattern, text, re.DOTALL) for pattern in script()["orders"])
