"""What marking can find, and the verdict that each finding carries. Each code has a message under [check]."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from solver.limits import Refusal

Verdict = Literal["right", "on_track", "wrong", "cannot_judge"]

MISCONCEPTIONS = (
    "area_for_perimeter", "perimeter_for_area", "diameter_for_radius", "share_of_whole", "wrong_whole",
    "share_as_amount",
)  # fmt: skip
CODES: dict[Verdict, tuple[str, ...]] = {
    "right": ("right",),
    "on_track": ("on_track", "some_answers", "set_up", "choose_root", "simplify"),
    "wrong": (
        "slip", "solving", "equation", "value", "not_right", "unit", "party", "denied", "swapped", "brackets",
        "operation", "number", "astray", "missed_step", "extra_step", "remainder", "off_by_one",
        "mixed_units", "choice", "option", "inequality", "sign", "sixty_minutes", *MISCONCEPTIONS,
    ),
    "cannot_judge": (
        "unsure", "empty", "unreadable", "limit", "rival", "other_numbers", "answer_only", "unfollowed",
        "not_the_end", "several_values", "whose", "nearly", "other_unit", "keep_pi", "other_form",
        "date", "which_option",
        "which_limit",
    ),
}  # fmt: skip
_VERDICTS = {code: verdict for verdict, codes in CODES.items() for code in codes}


@dataclass
class Finding:
    code: str
    line: int | None = None
    sign: str = ""  # the operation concerned
    offered: Fraction | None = None  # the wrong value that the working ends on
    refusal: Refusal | None = None
    runs_on: int | None = None  # a line whose equals signs run on

    @property
    def verdict(self) -> Verdict:
        return _VERDICTS[self.code]
