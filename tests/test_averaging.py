"""`subgoal average` writes the mean of checkpoints, and a card that has every run once."""

import pytest
import torch
from typer.testing import CliRunner

from solver import UserError
from solver.cli import cli
from solver.models.checkpoint import load_checkpoint, save_checkpoint
from solver.models.network import Network
from solver.training.averaging import write_mean
from solver.training.card import earlier_runs

CPU = torch.device("cpu")
RUNS = [f"- {minutes} minutes on 1 CPU thread, from that checkpoint.\n" for minutes in (10, 20, 30)]


@pytest.fixture
def folders(tmp_path, tiny_network):
    save_checkpoint(tiny_network, tmp_path / "start")
    for name, shift, runs in (("a", 1, RUNS[:2]), ("b", 5, RUNS[::2]), ("start", 0, RUNS[:1])):
        network = load_checkpoint(tmp_path / "start", CPU)
        next(network.decoder.parameters()).data += shift
        save_checkpoint(network, tmp_path / name)
        (tmp_path / name / "README.md").write_text(f"{''.join(runs)}\n## Gate and development scores\n")
        (tmp_path / name / "calibration.json").write_text("{}")
    return [tmp_path / name for name in ("a", "b", "start")]


def test_the_mean_lies_between_its_checkpoints_and_has_no_gate_yet(folders, tmp_path):
    out = tmp_path / "mean"
    CliRunner().invoke(cli, ["average", *map(str, folders), "--out", str(out)], catch_exceptions=False)
    mean, start = (next(load_checkpoint(each, CPU).decoder.parameters()) for each in (out, folders[2]))
    assert torch.allclose(mean, start + 2, atol=0.05)
    assert [line[:4] for line in earlier_runs(out)] == ["- 10", "- 20", "- 30"]
    assert "mean of 3 checkpoints, from before and after the last 2 runs" in earlier_runs(out)[-1]
    assert "Gate" not in (out / "README.md").read_text() and not (out / "calibration.json").exists()


def test_no_checkpoint_is_overwritten(folders):
    with pytest.raises(UserError, match="exists already"):
        write_mean(folders, folders[0])


def test_checkpoints_of_another_shape_are_named(folders, tiny_network, tmp_path):
    config = tiny_network.config.model_copy(update={"constants": ("1", "3")})
    save_checkpoint(Network(config, tiny_network.tokenizer.vocabulary), tmp_path / "other")
    with pytest.raises(UserError, match="other has another shape"):
        write_mean([folders[0], tmp_path / "other"], tmp_path / "mean")
