"""Training in two processes, under the real torchrun."""

import json
import os
import signal
import subprocess
import sys
import time
import weakref
from pathlib import Path

import psutil
import torch
from safetensors.torch import load_file, save_file
from test_training import workshop  # noqa: F401 (a fixture)

from solver.training import loop
from solver.training.mixture import Mixture
from solver.training.recipe import load_recipe
from solver.training.team import Team, join_team

TORCHRUN = [
    sys.executable,
    "-m",
    "torch.distributed.run",
    "--nproc-per-node=2",
    "--standalone",
    "--local-addr=127.0.0.1",
]
ENVIRONMENT = {
    **os.environ,
    "GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo",
    "PYTHONPATH": str(Path(__file__).parents[1]),
}


def gradients(folder, team):
    """For an even batch, an uneven one, and one too small to go round."""
    run = loop.Trainer(load_recipe(str(folder / "tiny.toml")), folder / "run", folder, team, folder / "start")
    run.network.eval()  # no dropout
    batch, found = Mixture(run.recipe, run.network, folder).epoch(0)[0], {}
    for size in (8, 5, 1):
        found[f"{size}/loss"] = torch.tensor(run._backward(batch[:size]))
        for name, parameter in run._trained.items():
            found[f"{size}/{name}"] = (
                torch.zeros_like(parameter) if parameter.grad is None else parameter.grad.clone()
            )
        run.network.zero_grad()
    return found


def test_two_processes_compute_the_gradients_of_one(workshop, monkeypatch):  # noqa: F811
    monkeypatch.setattr(loop, "has_bf16", lambda device: False)
    subprocess.run([*TORCHRUN, __file__, str(workshop)], check=True, env=ENVIRONMENT, timeout=300)
    alone = gradients(workshop, Team(torch.device("cpu")))
    assert alone["5/decoder.query.weight"].abs().max() > 1e-3
    for rank in (0, 1):
        torch.testing.assert_close(load_file(workshop / f"{rank}.safetensors"), alone, atol=1e-5, rtol=1e-3)


def test_two_killed_processes_resume(workshop):  # noqa: F811
    log = workshop / "run/log.jsonl"
    command = [
        *TORCHRUN,
        "-m",
        "solver",
        "train",
        str(workshop / "tiny.toml"),
        "--device",
        "cpu",
        "--minutes",
        "0.1",
    ]
    command += ["--data", str(workshop), "--out", str(workshop / "run"), "--from", str(workshop / "start")]
    with subprocess.Popen(command, env=ENVIRONMENT) as first:
        while first.poll() is None and not (log.exists() and log.read_text()):
            time.sleep(0.05)
        for process in (*psutil.Process(first.pid).children(), first):
            process.send_signal(signal.SIGKILL)
    saves = len(log.read_text().splitlines())
    second = subprocess.run(
        command, env=ENVIRONMENT, check=True, stdout=subprocess.PIPE, text=True, timeout=300
    )
    assert second.stdout.count("Resuming") == 1
    problems = [json.loads(line)["problems"] for line in log.read_text().splitlines()]
    assert problems == sorted(problems) and problems[-1] > problems[saves - 1]
    assert "2 × " in (workshop / "run/model/README.md").read_text()


if __name__ == "__main__":
    loop.has_bf16 = lambda device: False
    with join_team(torch.device("cpu")) as member:
        group = weakref.ref(torch.distributed.group.WORLD)
        save_file(gradients(Path(sys.argv[1]), member), Path(sys.argv[1], f"{member.rank}.safetensors"))
    assert group() is None, "The group's threads would outlive the interpreter."
