"""The training loop. Its schedule follows the time budget, so a run always ends fully decayed."""

from __future__ import annotations

import json
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random

import torch
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn
from safetensors import safe_open
from safetensors.torch import load_file, save_file

from solver.corpora.overlap import clean_split
from solver.limits import UserError
from solver.models.checkpoint import load_checkpoint, save_checkpoint
from solver.models.config import ModelConfig
from solver.models.encoders.pretrained import download
from solver.models.network import Network, has_bf16
from solver.training.mixture import Mixture
from solver.training.pruning import narrowed
from solver.training.recipe import Recipe
from solver.training.samples import Sample
from solver.training.team import Team

STATE_FILE = "state.safetensors"
_STATE_FORMAT = "1"
_SAVE_SECONDS, _FEWEST_SAVES = 300, 5
_SIDE_WEIGHT = 0.4
_WARM_UP, _DECAY = 0.04, 0.7


@dataclass
class Position:
    """How far a run has come."""

    seconds: float = 0.0
    epoch: int = 0
    batch: int = 0
    problems: int = 0
    loss: float = 0.0  # a running mean


def rate_factor(done: float) -> float:
    return max(0.0, min(done / _WARM_UP + 0.01, 1.0, (1 - done) / _DECAY))


def new_network(recipe: Recipe, data: Path) -> Network:
    settings, vocabulary, weights = download(recipe.base_model, recipe.layers)
    config = ModelConfig(
        lang=recipe.lang,
        base_model=recipe.base_model,
        encoder=settings,
        width=recipe.width,
        constants=recipe.constants,
    )
    network = Network(config, vocabulary)
    network.encoder.bert.load_state_dict(weights)
    if recipe.feed_forward:
        texts = [example.text for name in recipe.corpora for example in clean_split(data, name, "train")]
        return narrowed(network, recipe.feed_forward, Random(recipe.seed).sample(texts, min(len(texts), 400)))
    return network


class Run:
    """A run's folder holds its full-precision state, its log, and its latest checkpoint in `model`."""

    def __init__(
        self, recipe: Recipe, folder: Path, data: Path, team: Team, start: Path | None = None
    ) -> None:
        self.recipe, self.folder, self._team, device = recipe, folder, team, team.device
        self.model_folder = folder / "model"
        resuming = (folder / STATE_FILE).is_file()
        start = self.model_folder if resuming else start
        torch.manual_seed(recipe.seed)
        self.network = load_checkpoint(start, device) if start else new_network(recipe, data).to(device)
        if self.network.config.lang != recipe.lang:
            raise UserError(
                f"{start} is a model for {self.network.config.lang}, but the recipe is for {recipe.lang}."
            )
        self._trained = {name: p for name, p in self.network.named_parameters() if p.requires_grad}
        self._optimizer = self._make_optimizer()
        self.position = Position()
        if resuming:
            self._restore()
        self._losses = team.losses_of(self.network)
        torch.manual_seed(recipe.seed + team.rank)  # each process draws its own dropout

    @property
    def hardware(self) -> str:
        device, threads = self._team.device, torch.get_num_threads()
        one = "an Apple GPU" if device.type == "mps" else f"{threads} CPU thread{'s' * (threads > 1)}"
        one = torch.cuda.get_device_name(device) if device.type == "cuda" else one
        return one if self._team.size == 1 else f"{self._team.size} × {one}"

    def _make_optimizer(self) -> torch.optim.AdamW:
        groups: dict[tuple[float, float], list[torch.Tensor]] = {}
        for name, parameter in self._trained.items():
            rate = self.recipe.encoder_rate if name.startswith("encoder.bert") else self.recipe.decoder_rate
            decay = self.recipe.weight_decay if parameter.dim() > 1 else 0.0
            groups.setdefault((rate, decay), []).append(parameter)
        settings = [{"params": p, "peak": rate, "weight_decay": decay} for (rate, decay), p in groups.items()]
        return torch.optim.AdamW(settings, betas=(0.9, 0.98), fused=True)

    def train(self, mixture: Mixture) -> None:
        try:
            self._train(mixture)
        except KeyboardInterrupt:
            self.save()
            raise
        self.save()

    def _train(self, mixture: Mixture) -> None:
        position, budget = self.position, self.recipe.minutes * 60
        started, saved = time.monotonic() - position.seconds, position.seconds
        columns = TextColumn("{task.description}"), BarColumn(), TaskProgressColumn()
        self.network.train()
        with Progress(*columns, console=Console(stderr=True), disable=not self._team.leads) as progress:
            bar = progress.add_task("starting", total=budget)
            while position.seconds < budget:
                for batch in mixture.epoch(position.epoch)[position.batch :]:
                    self._step(batch, rate_factor(position.seconds / budget))
                    # One clock for all processes, so that they share the schedule and stop together.
                    position.seconds = self._team.mean(time.monotonic() - started)
                    left = max(0.0, budget - position.seconds) / 60
                    status = f"epoch {position.epoch + 1}, loss {position.loss:.2f}, {left:.0f} min left"
                    progress.update(bar, completed=position.seconds, description=status)
                    if position.seconds >= budget:
                        break
                    if position.seconds - saved > min(_SAVE_SECONDS, budget / _FEWEST_SAVES):
                        saved = position.seconds
                        self.save()
                else:
                    position.epoch, position.batch = position.epoch + 1, 0

    def _backward(self, batch: list[Sample]) -> float:
        """Leaves the whole batch's gradients in every process, and returns its token loss."""
        (own, weight), device = self._team.share(batch), self._team.device
        with torch.autocast(device.type, torch.bfloat16, enabled=has_bf16(device)):
            token_loss, side_loss = weight * self._losses(own)
        (token_loss + _SIDE_WEIGHT * side_loss).backward()
        return self._team.mean(token_loss.item())

    def _step(self, batch: list[Sample], factor: float) -> None:
        for group in self._optimizer.param_groups:
            group["lr"] = group["peak"] * factor
        token_loss = self._backward(batch)
        torch.nn.utils.clip_grad_norm_(self._trained.values(), 5.0)
        self._optimizer.step()
        self._optimizer.zero_grad()
        position = self.position
        position.batch += 1
        position.problems += len(batch)
        position.loss += (token_loss - position.loss) * max(0.01, len(batch) / position.problems)

    def save(self) -> None:
        if not self._team.leads:
            return
        save_checkpoint(self.network, self.model_folder)
        tensors = {f"weights/{name}": weight for name, weight in self.network.state_dict().items()}
        for name, parameter in self._trained.items():
            tensors |= {f"{part}/{name}": value for part, value in self._optimizer.state[parameter].items()}
        position = json.dumps(asdict(self.position))
        partial = self.folder / f"{STATE_FILE}.partial"
        save_file(tensors, partial, {"format": _STATE_FORMAT, "position": position})
        partial.replace(self.folder / STATE_FILE)
        with (self.folder / "log.jsonl").open("a", encoding="utf-8") as log:
            print(position, file=log)

    def _restore(self) -> None:
        path = self.folder / STATE_FILE
        with safe_open(path, "pt") as state:
            self.position = Position(**json.loads(state.metadata()["position"]))
        weights = {}
        for key, tensor in load_file(path).items():
            part, name = key.split("/")
            if part == "weights":
                weights[name] = tensor
            else:
                self._optimizer.state[self._trained[name]][part] = tensor.to(self._team.device, copy=True)
        self.network.load_state_dict(weights)
