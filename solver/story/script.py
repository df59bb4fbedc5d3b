"""The languages that Subgoal reads, and the script that tells them apart."""

import re
from typing import Literal

Language = Literal["zh", "en"]

HAN = "\u4e00-\u9fff"
GAP = "▨"  # stands where a picture or a formula could not be read


def language_of(words: str) -> Language:
    """Return the language of a word or phrase, such as a unit or a name."""
    return "zh" if re.search(f"[{HAN}]", words) else "en"
