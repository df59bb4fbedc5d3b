"""The training loop. Its schedule follows the budget, so a run ends fully decayed."""

from __future__ import annotations

import json
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import torch
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file

from solver.limits import UserError
from solver.models.checkpoint import load_checkpoint, save_checkpoint, with_comparison_rows
from solver.models.config import ModelConfig
from solver.models.encoders.bert import TransformerLayer
from solver.models.network import has_bf16
from solver.saving import replacing
from solver.training.fresh import new_network
from solver.training.growing import DEPTH, FadingIn, deepened, missing_layers
from solver.training.objective import Batches, Objective, epochs
from solver.training.recipe import Recipe
from solver.training.team import Team
from solver.training.thinning import thin_backward_pass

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


def _check_fit(config: ModelConfig, recipe: Recipe, folder: Path) -> None:
    found = {"lang": config.lang, "system": config.system, **config.options}
    for key, wanted in {"lang": recipe.lang, "system": recipe.system, **recipe.options}.items():
        if found.get(key) != wanted:
            raise UserError(f"{folder} has {key} = {found.get(key)}, but the recipe has {wanted}.")


class Trainer:
    """A run's folder holds its full-precision state, its log, and its latest checkpoint in `model`."""

    def __init__(
        self,
        recipe: Recipe,
        folder: Path,
        data: Path,
        team: Team,
        start: Path | None = None,
        objective: type[Objective] = Objective,
    ) -> None:
        self.recipe, self.folder, self._team, device = recipe, folder, team, team.device
        self.model_folder = folder / "model"
        resuming = (folder / STATE_FILE).is_file()
        latest = self.model_folder if resuming else start
        torch.manual_seed(recipe.seed)
        self.network = (
            load_checkpoint(latest, device, compares=recipe.compares) if latest else new_network(recipe, data)
        )
        _check_fit(self.network.config, recipe, latest or folder)
        added = missing_layers(recipe, start)
        if added and not resuming:
            self.network = deepened(self.network, recipe, data)
        has_grown = self.network.config.encoder.get(DEPTH) == recipe.layers  # a resumed run keeps its depth
        self._fading = FadingIn(self.network, added * has_grown)
        self.network.config = self.network.config.model_copy(update={"solves": objective.solves})
        for layer in self.network.modules():
            if isinstance(layer, TransformerLayer):
                layer.dropout = recipe.encoder_dropout
        if recipe.thinned and device.type == "cpu":
            thin_backward_pass(self.network)
        self.objective = objective(self.network, recipe).to(device)
        named = [*self.network.named_parameters(), *self.objective.heads.named_parameters("heads")]
        self._trained = {name: parameter for name, parameter in named if parameter.requires_grad}
        self._optimizer = self._make_optimizer()
        self.position = Position()
        if resuming:
            self._restore()
        self._losses = team.together(self.objective)
        torch.manual_seed(recipe.seed + team.rank)  # each process draws its own dropout

    @property
    def hardware(self) -> str:
        device, threads = self._team.device, torch.get_num_threads()
        one = "an Apple GPU" if device.type == "mps" else f"{threads} CPU thread{'s' * (threads > 1)}"
        one = torch.cuda.get_device_name(device) if device.type == "cuda" else one
        return one if self._team.size == 1 else f"{self._team.size} × {one}"

    def _make_optimizer(self) -> torch.optim.AdamW:
        groups: dict[tuple[float, float], list[torch.Tensor]] = {}
        # At a decoder's rate, a Transformer soon gives every token the same state.
        layers = [name for name, part in self.network.named_modules() if isinstance(part, TransformerLayer)]
        slow = ("encoder.bert", *layers)
        for name, parameter in self._trained.items():
            rate = self.recipe.encoder_rate if name.startswith(slow) else self.recipe.decoder_rate
            decay = self.recipe.weight_decay if parameter.dim() > 1 else 0.0
            groups.setdefault((rate, decay), []).append(parameter)
        settings = [{"params": p, "peak": rate, "weight_decay": decay} for (rate, decay), p in groups.items()]
        return torch.optim.AdamW(settings, betas=(0.9, 0.98), fused=True)

    def train(self, batches: Batches) -> None:
        try:
            self._train(batches)
        except KeyboardInterrupt:
            self.save()
            raise
        self.save()

    def _done(self, share_of_epoch: float = 0.0) -> float:
        recipe, position = self.recipe, self.position
        if recipe.minutes:
            return position.seconds / (60 * recipe.minutes)
        return (position.epoch + share_of_epoch) / (recipe.epochs or 1)

    def _rate(self, done: float) -> float:
        halving = self.recipe.halve_every
        return 0.5 ** (self.position.epoch // halving) if halving else rate_factor(done)

    def _train(self, batches: Batches) -> None:
        position, objective = self.position, self.objective
        clock = time.process_time if self.recipe.clock == "cpu" else time.monotonic
        started, saved = clock() - position.seconds, (position.seconds, self._done())
        columns = TextColumn("{task.description}"), BarColumn(), TaskProgressColumn()
        objective.train()
        with Progress(*columns, console=Console(stderr=True), disable=not self._team.leads) as progress:
            bar = progress.add_task("starting", total=1)
            coming = iter(epochs(batches, position.epoch, self.recipe.workers))
            while self._done() < 1:
                epoch = next(coming)
                for batch in epoch[position.batch :]:
                    done = objective.done = self._done(position.batch / len(epoch))
                    if done >= 1:
                        return
                    if position.seconds - saved[0] > _SAVE_SECONDS or done - saved[1] > 1 / _FEWEST_SAVES:
                        saved = position.seconds, done
                        self.save()
                    self._fading.follow(done)
                    self._step(batch, self._rate(done))
                    # One clock for all processes, so that they share the schedule and stop together.
                    position.seconds = self._team.mean(clock() - started)
                    left = position.seconds * (1 - done) / max(done, 1e-3) / 60
                    status = f"epoch {position.epoch + 1}, loss {position.loss:.2f}, {left:.0f} min left"
                    progress.update(bar, completed=done, description=status)
                position.epoch, position.batch = position.epoch + 1, 0

    def _backward(self, batch: list[Any]) -> float:
        """Leaves the whole batch's gradients in every process, and returns its token loss."""
        (own, weight), device = self._team.share(batch), self._team.device
        with torch.autocast(device.type, torch.bfloat16, enabled=has_bf16(device)):
            token_loss, side_loss = weight * self._losses(own)
        (token_loss + _SIDE_WEIGHT * side_loss).backward()
        return self._team.mean(token_loss.item())

    def _step(self, batch: list[Any], factor: float) -> None:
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
        tensors |= {f"heads/{name}": weight for name, weight in self.objective.heads.state_dict().items()}
        for name, parameter in self._trained.items():
            tensors |= {f"{part}/{name}": value for part, value in self._optimizer.state[parameter].items()}
        position = json.dumps(asdict(self.position))
        with replacing(self.folder / STATE_FILE) as draft:
            save_file(tensors, draft, {"format": _STATE_FORMAT, "position": position})
        with (self.folder / "log.jsonl").open("a", encoding="utf-8") as log:
            print(position, file=log)

    def _restore(self) -> None:
        path = self.folder / STATE_FILE
        weights: dict[str, dict[str, torch.Tensor]] = {"weights": {}, "heads": {}}
        try:
            with safe_open(path, "pt") as state:
                self.position = Position(**json.loads(state.metadata()["position"]))
            wanted = self.network.state_dict()
            for key, stored in load_file(path).items():
                part, name = key.split("/")
                tensor = with_comparison_rows(stored, wanted.get(name, stored))
                if part in weights:
                    weights[part][name] = tensor
                else:
                    self._optimizer.state[self._trained[name]][part] = tensor.to(self._team.device, copy=True)
            self.network.load_state_dict(weights["weights"])
            self.objective.heads.load_state_dict(weights["heads"])
        except (SafetensorError, KeyError, RuntimeError) as error:
            raise UserError(
                f"{path} is damaged or of another run. Go on in a new folder with --from {self.model_folder}."
            ) from error
