"""The bodies of requests to the backend, and their bounds."""

from fractions import Fraction
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from solver.corpora.example import Example
from solver.solution import Caution
from solver.workup import Request

MAX_BODY_BYTES = 2_000_000  # holds a full batch of the longest problems, with every character escaped
MAX_BATCH = 64

# No exponents: Fraction would write 1e999999999 out in full.
_Number = Annotated[str, Field(pattern=r"^-?[0-9]{1,64}(\.[0-9]{1,64}|/[1-9][0-9]{0,63})?$")]
_Index = Annotated[int, Field(ge=0)]
_EXAMPLE = "Sam had 42 marbles and gave 15 to his sister. How many marbles does he have left?"


class _Message(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _ForModel(_Message):
    model: str | None = Field(None, description="A name from /v1/models. Default: the server's own choice.")


class _Solving(_ForModel):
    assistant: bool = Field(True, description="Whether the server's assistant, if it has one, may be asked.")


class _Story(_Message):
    text: str
    corrections: dict[int, _Number | None] = Field(
        {}, description="By a quantity's index: its right value, or null to drop it."
    )

    def exact_corrections(self) -> dict[int, Fraction | None]:
        return {index: Fraction(value) if value else None for index, value in self.corrections.items()}


class ProblemBody(_Story):
    trace: bool = False
    caution: Caution = "standard"

    def request(self) -> Request:
        return Request(self.text, self.trace, self.caution, self.exact_corrections())


class OneProblem(_Solving, ProblemBody):
    model_config = ConfigDict(json_schema_extra={"examples": [{"text": _EXAMPLE}]})


class Batch(_Solving):
    model_config = ConfigDict(json_schema_extra={"examples": [{"problems": [{"text": _EXAMPLE}]}]})

    problems: list[ProblemBody] = Field(max_length=MAX_BATCH)


class Head(_ForModel, _Story):
    model_config = ConfigDict(json_schema_extra={"examples": [{"text": _EXAMPLE, "layer": 0, "head": 0}]})

    layer: _Index
    head: _Index


class AtNode(_ForModel):
    text: str = Field(examples=[_EXAMPLE])
    node: _Index = Field(examples=[0])


class Forcing(AtNode):
    token: _Index = Field(examples=[4])


class Labelled(_Solving):
    example: Example
    caution: Caution = "standard"


class Failure(BaseModel):
    detail: str
