"""Which language model is the assistant, and the one way to ask it."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from solver.addresses import is_loopback
from solver.assistant.faults import Fault
from solver.limits import UserError

if TYPE_CHECKING:
    from solver.assistant.local import LocalModel
    from solver.assistant.served import ServedModel
    from solver.story.problem import Problem


@dataclass(frozen=True)
class Recipient:
    """What a visitor is told of the assistant."""

    model: str
    host: str | None  # None on the machine that solves


class Assistant:
    """Nothing is loaded or contacted until it is asked. One instance may be shared between threads."""

    seconds = 120.0  # for one problem

    def __init__(self, model: str, url: str = "", device: str | None = None) -> None:
        self.model, self.url, self._device = model, url.rstrip("/"), device
        host = _host_of(url) if url else None
        shown = Path(model).resolve().name if Path(model).is_dir() else model
        self.recipient = Recipient(shown, None if host is None or is_loopback(host) else host)
        if url and not (_key().isascii() and _key().isprintable()):
            raise UserError("SUBGOAL_ASSISTANT_KEY must be printable ASCII, to travel in a header.")

    @classmethod
    def named(
        cls, model: str | None = None, url: str | None = None, device: str | None = None
    ) -> Assistant | None:
        """What is None comes from the environment. An empty `model` turns the assistant off."""
        if model == "":
            return None
        model = model or os.environ.get("SUBGOAL_ASSISTANT")
        url = os.environ.get("SUBGOAL_ASSISTANT_URL", "") if url is None else url
        if url and not model:
            raise UserError(
                "--assistant-url needs --assistant, with the name that the server has for the model."
            )
        return cls(model, url, device) if model else None

    @cached_property
    def _chat(self) -> LocalModel | ServedModel:
        if self.url:
            from solver.assistant.served import ServedModel

            return ServedModel(self.model, self.url, _key(), self.seconds)
        from solver.assistant.local import LocalModel

        return LocalModel(self.model, self._device, self.seconds)

    def ask(self, problems: Sequence[Problem]) -> list[str | Fault]:
        """Return a reply or a fault for each problem. A text that gives orders is not sent."""
        from solver.assistant.prompt import conversation, gives_orders
        from solver.reading.characters import plain_characters

        is_sent = [not gives_orders(plain_characters(problem.text).text) for problem in problems]
        waiting = [conversation(problem) for problem, sent in zip(problems, is_sent, strict=True) if sent]
        replies: list[str | Fault] = []
        while len(replies) < len(waiting):
            group = self._chat.replies(waiting[len(replies) : len(replies) + self._chat.at_once])
            replies += group
            if all(isinstance(each, Fault) and each.cause in ("timeout", "unreachable") for each in group):
                replies += group[-1:] * (len(waiting) - len(replies))  # the rest would wait as long
        answers = iter(replies)
        return [next(answers) if sent else Fault("orders") for sent in is_sent]


def _key() -> str:
    return os.environ.get("SUBGOAL_ASSISTANT_KEY", "").strip()


def _host_of(url: str) -> str:
    """The message does not quote the address, which may hold a key."""
    error = UserError(
        "--assistant-url must be like http://127.0.0.1:11434/v1. A key belongs in SUBGOAL_ASSISTANT_KEY."
    )
    try:
        parts = urlsplit(url)
        is_plain = parts.port != 0 and not (parts.username or parts.password or parts.query)
    except ValueError:
        raise error from None
    if parts.scheme not in ("http", "https") or not parts.hostname or not is_plain or not url.isprintable():
        raise error
    return parts.hostname
