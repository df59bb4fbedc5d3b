"""A model on an OpenAI-compatible server."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any, cast
from urllib.parse import urlsplit

import openai

from solver.addresses import is_loopback
from solver.assistant.faults import Cause, Fault
from solver.assistant.prompt import Conversation

_MOST_TOKENS = 2_048  # room for a model that reasons first
_BY_STATUS: dict[int, Cause] = {401: "denied", 403: "denied", 404: "not_loaded", 429: "busy", 503: "busy"}


class ServedModel:
    at_once = 4

    def __init__(self, name: str, url: str, key: str, seconds: float) -> None:
        self._name, self._seconds = name, seconds
        # The text goes where the page says: no redirect is followed, and no proxy sees a local server's.
        is_local = is_loopback(urlsplit(url).hostname or "")
        transport = openai.DefaultHttpxClient(follow_redirects=False, trust_env=not is_local)
        # With no key, the client would send OPENAI_API_KEY to whichever server this is.
        self._client = openai.OpenAI(
            base_url=url, api_key=key or "none", timeout=seconds, max_retries=0, http_client=transport
        )

    def replies(self, conversations: Sequence[Conversation]) -> list[str | Fault]:
        """The client's own limit is on silence, so a reply that trickles in needs this one."""
        threads = ThreadPoolExecutor(self.at_once)
        asked = [threads.submit(self._reply, each) for each in conversations]
        wait(asked, self._seconds)
        threads.shutdown(wait=False)
        return [each.result() if each.done() else Fault("timeout") for each in asked]

    def _reply(self, conversation: Conversation) -> str | Fault:
        try:
            choice = self._client.chat.completions.create(
                model=self._name, messages=cast("Any", conversation), temperature=0, max_tokens=_MOST_TOKENS
            ).choices[0]
            if choice.finish_reason == "length":
                return Fault("cut_off")
            return choice.message.content if isinstance(choice.message.content, str) else ""
        except openai.APITimeoutError:
            return Fault("timeout")
        except openai.APIConnectionError:
            return Fault("unreachable")
        except openai.APIStatusError as error:
            return Fault(_BY_STATUS.get(error.status_code, "failed"))
        except (openai.OpenAIError, ValueError, TypeError, AttributeError, LookupError):
            return Fault("failed")  # the client passes on a body of any shape
