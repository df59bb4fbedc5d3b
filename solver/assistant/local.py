"""An instruction-tuned model that runs in this process."""

from __future__ import annotations

import time
from collections.abc import Sequence
from threading import Lock
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from solver.assistant.faults import Fault
from solver.assistant.prompt import Conversation
from solver.models.network import has_bf16, pick_device

_MOST_TOKENS = 256


class LocalModel:
    at_once = 16

    def __init__(self, name: str, device: str | None, seconds: float) -> None:
        self._name, self._device, self._seconds = name, pick_device(device), seconds
        self._lock = Lock()
        self._loaded: tuple[Any, Any] | None = None

    def replies(self, conversations: Sequence[Conversation]) -> list[str | Fault]:
        if not self._lock.acquire(timeout=self._seconds):
            return [Fault("busy")] * len(conversations)
        try:
            self._loaded = self._loaded or self._load()
            return self._generate(*self._loaded, conversations)
        except (
            OSError,
            ValueError,
            RuntimeError,
            ImportError,
        ):  # such as no such model, or too little memory
            return [Fault("failed" if self._loaded else "not_loaded")] * len(conversations)
        finally:
            self._lock.release()

    def _load(self) -> tuple[Any, Any]:
        tokenizer = AutoTokenizer.from_pretrained(self._name, padding_side="left", trust_remote_code=False)
        tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
        dtype = torch.bfloat16 if has_bf16(self._device) else torch.float32
        model: Any = AutoModelForCausalLM.from_pretrained(self._name, dtype=dtype, trust_remote_code=False)
        return tokenizer, model.to(self._device)

    def _generate(self, tokenizer: Any, model: Any, asked: Sequence[Conversation]) -> list[str | Fault]:
        prompts = tokenizer.apply_chat_template(
            list(asked), add_generation_prompt=True, enable_thinking=False, padding=True, return_tensors="pt"
        ).to(self._device)
        seconds, started = self._seconds * len(asked), time.monotonic()
        with torch.inference_mode():
            written = model.generate(
                **prompts,
                do_sample=False,
                max_new_tokens=_MOST_TOKENS,
                max_time=seconds,
                pad_token_id=tokenizer.pad_token_id,
            )[:, prompts["input_ids"].shape[1] :]
        unfinished = Fault("timeout" if time.monotonic() - started >= seconds else "cut_off")
        ends = torch.tensor(model.generation_config.eos_token_id, device=self._device)
        return [
            tokenizer.decode(row, skip_special_tokens=True) if torch.isin(row, ends).any() else unfinished
            for row in written
        ]
