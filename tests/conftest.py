from itertools import pairwise

import pytest
import torch
from hypothesis import settings

from solver import Solver, intake, stages
from solver.explain.report import refused_problem
from solver.gate.candidates import pool, work_out_plans
from solver.limits import Refusal
from solver.models.config import ModelConfig
from solver.models.encoders import dependencies
from solver.models.network import Network
from solver.reading.reader import read_problem
from solver.teaching.recalculation import restore, with_equation
from solver.workup import Request

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=120, database=None)
settings.load_profile("seeded")

WORDS = "tom has apples and buys more how many pears now each cost dollars . , ?"
VOCABULARY = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *WORDS.split()]
TINY_ENCODER = {
    "vocab_size": len(VOCABULARY),
    "hidden_size": 16,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "intermediate_size": 32,
    "max_position_embeddings": 128,
    "hidden_dropout_prob": 0.0,
    "attention_probs_dropout_prob": 0.0,
}


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the user's runs and tags."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SUBGOAL_HOME", str(folder))
    return folder


@pytest.fixture
def tiny_network():
    torch.manual_seed(0)
    config = ModelConfig(lang="en", base_model="tiny", encoder=TINY_ENCODER, width=12, constants=("1", "2"))
    network = Network(config, VOCABULARY).eval()
    torch.nn.init.normal_(network.decoder.pending.weight, std=0.3)
    return network


@pytest.fixture(scope="session")
def solver():
    return Solver.load()


def chain(words, lang):
    return [(head, word, "next") for head, word in pairwise(range(len(words)))]


@pytest.fixture(scope="module")
def without_spacy():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dependencies, "find_spec", lambda name: True)
        patch.setattr(dependencies, "parse", chain)
        yield


def taught(text, formula):
    """The solution of a story by a given formula."""
    return with_equation(refused_problem(read_problem(text), Refusal("no_tree")), formula)


def without_a_model(text):
    """The solution of typed maths, or of a question about a list."""
    return stages.explain(intake.read(Request(text)))


def proposed(text, *formulas):
    """The story, and its readings by formulas that share the probability and have no decoder choices."""
    plans = [(restore(taught(text, formula))[1], 1 / len(formulas)) for formula in formulas]
    problem = read_problem(text)
    return problem, pool(list(work_out_plans(problem, plans)), mending=False)
