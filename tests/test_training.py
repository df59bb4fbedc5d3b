import json
import pickle
from dataclasses import replace
from itertools import islice
from random import Random

import pytest
import torch
from test_corpora import write
from typer.testing import CliRunner

from solver import Solver, UserError
from solver.cli import cli
from solver.models.checkpoint import _quantised, load_checkpoint, save_checkpoint
from solver.models.encoders.bert import Bert
from solver.models.grammar import ALSO, GIVEN
from solver.models.network import Network
from solver.reading.reader import read_problem
from solver.training import fresh
from solver.training.calibrate import least_error_threshold, lowest_threshold
from solver.training.distilling import Distilling
from solver.training.loop import Trainer, rate_factor
from solver.training.mixture import Mixture
from solver.training.objective import batched, epochs
from solver.training.pruning import narrowed
from solver.training.recipe import load_recipe, recipe_names
from solver.training.stages import Stages
from solver.training.team import Team

CPU = torch.device("cpu")
RECIPE = """lang = "en"
base_model = "tiny"
base_licence = "MIT"
layers = 2
constants = ["1", "2"]
minutes = 0.005
batch_size = 8
encoder_rate = 5e-3
decoder_rate = 1e-2
corpora = { dolphin_l = 1.0 }
"""


@pytest.fixture
def workshop(tmp_path, tiny_network):
    rows = [
        {"text": f"Tom has {a} apples and {words} {b}. How many now?", "equations": [f"x={a}{sign}{b}"]}
        for a, b in ((9, 4), (12, 5), (30, 7), (8, 3))
        for words, sign in (("buys more", "+"), ("each cost", "*"))
    ]
    write(tmp_path, "dolphin_l/all", rows)
    (tmp_path / "tiny.toml").write_text(RECIPE)
    save_checkpoint(tiny_network, tmp_path / "start")
    return tmp_path


def new_run(workshop, *changes, folder="run", **arguments):
    recipe = load_recipe(str(workshop / "tiny.toml"), changes)
    run = Trainer(recipe, workshop / folder, workshop, Team(CPU), workshop / "start", **arguments)
    return run, Mixture(run.recipe, run.network, workshop).epoch(0)[0]


def test_training_learns_to_tell_two_stories_apart(workshop):
    run, batch = new_run(workshop)
    for _ in range(120):
        run._step(batch, 1.0)
    run.save()
    solver = Solver.load(run.model_folder)
    added, multiplied = solver.solve_many(
        f"Tom has 20 apples and {words} 6. How many now?" for words in ("buys more", "each cost")
    )
    assert (added.answers[0].value, multiplied.answers[0].value) == ("26", "120")
    assert (added.status, added.reason.code) == ("unsure", "uncalibrated")


def test_a_resumed_run_takes_the_same_next_step(workshop):
    run, batch = new_run(workshop)
    run._step(batch, 1.0)
    run.save()
    resumed, _ = new_run(workshop)
    for each in (run, resumed):
        each.network.eval()  # no dropout
        each._step(batch, 1.0)
    assert resumed.position == run.position
    torch.testing.assert_close(resumed.network.state_dict(), run.network.state_dict())


def test_a_pupil_comes_to_choose_as_its_teacher_does(workshop):
    """The teacher learns the opposite of the labels, so only imitation can bring the pupil near it."""
    teacher, batch = new_run(workshop, folder="teacher")
    roots = {sample.tree[0] for sample in batch}
    others = [next(iter(roots - {sample.tree[0]})) for sample in batch]
    crossed = [
        replace(s, tree=[o, *s.tree[1:]], right=[[o], *s.right[1:]])
        for s, o in zip(batch, others, strict=True)
    ]
    for _ in range(120):
        teacher._step(crossed, 1.0)
    teacher.save()
    alone, _ = new_run(workshop, folder="alone")
    taught, _ = new_run(workshop, f"teacher='{teacher.model_folder}'", objective=Distilling)
    taught.objective.train()
    assert not taught.objective.teacher.training
    for run in (alone, taught):
        for _ in range(120):
            run._step(batch, 1.0)
    near, far = (run.network.eval().losses(crossed)[0] for run in (taught, alone))
    assert near < far - 1
    taught.save()
    assert load_checkpoint(taught.model_folder, CPU).state_dict().keys() == alone.network.state_dict().keys()


def test_a_teacher_with_other_constants_is_named(workshop, tiny_network):
    config = tiny_network.config.model_copy(update={"constants": ("1", "3")})
    save_checkpoint(Network(config, tiny_network.tokenizer.vocabulary), workshop / "other")
    with pytest.raises(UserError, match="other has another system, vocabulary or constants"):
        new_run(workshop, f"teacher='{workshop / 'other'}'", objective=Distilling)


@pytest.fixture
def deeper_base(monkeypatch, tiny_network):
    def download(name, layers):
        settings = tiny_network.config.encoder | {"num_hidden_layers": layers}
        return settings, tiny_network.tokenizer.vocabulary, Bert(settings).state_dict()

    monkeypatch.setattr(fresh, "download", download)


def test_added_layers_change_nothing_at_first_and_end_as_plain_layers(workshop, deeper_base):
    shallow, batch = new_run(workshop, folder="shallow")
    deep, _ = new_run(workshop, "layers=4", "width=12")
    texts = [sample.tokens for sample in batch]

    def states(network):
        return network.eval().encoder(texts).states

    before = states(shallow.network)
    torch.testing.assert_close(states(deep.network), before)
    deep._step(batch, 0.0)
    deep.save()
    resumed, _ = new_run(workshop, "layers=4", "width=12")
    torch.testing.assert_close(states(resumed.network), before)
    resumed._fading.follow(0.5)
    stored = load_checkpoint(deep.model_folder, CPU)
    assert stored.config.encoder["num_hidden_layers"] == 4
    torch.testing.assert_close(states(resumed.network), states(stored))
    assert (states(stored) - before).abs().max() > 0.01


def test_a_run_begun_with_fewer_layers_resumes_as_it_was(workshop):
    run, batch = new_run(workshop)
    run._step(batch, 0.0)
    run.save()
    resumed, _ = new_run(workshop, "layers=4")
    texts = [sample.tokens for sample in batch]
    torch.testing.assert_close(*(each.network.eval().encoder(texts).states for each in (run, resumed)))


def test_layers_of_another_shape_are_not_added(workshop, deeper_base):
    with pytest.raises(UserError, match="checkpoint's base_model, feed_forward"):
        new_run(workshop, "layers=4", "width=12", "feed_forward=8")


def test_a_continued_model_is_shown_other_drills(workshop, monkeypatch):
    shown = []
    monkeypatch.setattr(Trainer, "train", lambda run, batches: (shown.append(batches.epoch(0)), run.save()))
    recipe, start = load_recipe(str(workshop / "tiny.toml"), ["drills=20"]), workshop / "start"
    for folder in ("first", "again"):
        first = Stages(recipe, workshop / folder, workshop, Team(CPU)).train(start)
    Stages(recipe, workshop / "continued", workshop, Team(CPU)).train(first)
    assert shown[0] == shown[1] != shown[2]


def test_encoder_dropout_acts_only_while_training(workshop):
    run, batch = new_run(workshop, "encoder_dropout=0.3")
    texts = [sample.tokens for sample in batch]
    for training in (True, False):
        encoder = run.network.encoder.train(training)
        assert torch.equal(encoder(texts).states, encoder(texts).states) != training


def test_blurring_hides_words_but_no_quantity(workshop):
    run, batch = new_run(workshop, "blurred=1", "varied=false")
    _, plain = new_run(workshop, "varied=false")
    ids, unknown = run.network.tokenizer.vocabulary, run.network.tokenizer.unknown_id
    hidden, before = (sum(s.tokens.ids.count(unknown) for s in each) for each in (batch, plain))
    assert hidden > before
    assert {ids[s.tokens.ids[slot]] for s in batch for slot in s.tokens.slots} == {"[MASK]"}


def test_a_recipe_may_train_on_fresh_long_drills_alone(workshop):
    run, _ = new_run(workshop, "corpora={dolphin_l=0.0}", "generated=40")
    mixture = Mixture(run.recipe, run.network, workshop)
    first, second = ([sample.tree for batch in mixture.epoch(n) for sample in batch] for n in (0, 1))
    assert len(first) > 30 and first != second
    assert any(GIVEN in tree for tree in first) and any(ALSO in tree for tree in first)


def test_workers_prepare_the_same_epochs(workshop):
    run, _ = new_run(workshop)
    mixture = Mixture(run.recipe, run.network, workshop)
    assert list(islice(epochs(mixture, 3, workers=1), 2)) == [mixture.epoch(3), mixture.epoch(4)]


def test_a_spawned_worker_gets_the_same_epochs(workshop):
    run, _ = new_run(workshop)
    mixture = Mixture(run.recipe, run.network, workshop)
    assert pickle.loads(pickle.dumps(mixture)).epoch(3) == mixture.epoch(3)


def test_long_texts_come_in_smaller_batches():
    lengths = [20] * 256 + [500] * 100
    batches = batched(lengths, 128, int, Random(0))
    assert sorted(length for batch in batches for length in batch) == lengths
    assert sorted(map(len, batches)) == [4, 32, 32, 32, 128, 128]


def test_the_train_command_leaves_a_checkpoint_with_its_card(workshop):
    arguments = [
        workshop / "tiny.toml",
        "--data",
        workshop,
        "--out",
        workshop / "run",
        "--from",
        workshop / "start",
    ]
    for minutes, resumed in (("0.002", False), ("0.004", True)):
        result = CliRunner().invoke(
            cli, ["train", *map(str, arguments), "--minutes", minutes], catch_exceptions=False
        )
        assert ("Resuming" in result.output) == resumed
    assert "| dolphin_l | 8 | 1.0 |" in (workshop / "run/model/README.md").read_text()
    assert load_checkpoint(workshop / "run/model", CPU).config.lang == "en"


def test_the_schedule_warms_up_and_ends_at_zero():
    assert rate_factor(0) < 0.05 < rate_factor(0.9) < rate_factor(0.2) == 1
    assert rate_factor(1) == 0


def test_int8_storage_is_close():
    weight = torch.randn(300, 300, generator=torch.Generator().manual_seed(0))
    stored = _quantised("w", weight)
    assert stored["w"].dtype == torch.int8
    assert (stored["w"] * stored["w.scale"] - weight).abs().max() < 0.02


def test_a_newer_or_broken_checkpoint_is_named(workshop):
    config = workshop / "start/config.json"
    (workshop / "start/weights-1.safetensors").write_bytes(b"cut short")
    with pytest.raises(UserError, match="not a whole checkpoint"):
        load_checkpoint(workshop / "start", CPU)
    config.write_text(json.dumps(json.loads(config.read_text()) | {"format": 99}))
    with pytest.raises(UserError, match="upgrade"):
        load_checkpoint(workshop / "start", CPU)


def test_narrowing_keeps_what_the_encoder_computes(tiny_network):
    text = "Tom has 5 apples and buys 7 more pears. How many dollars now?"
    for layer in tiny_network.encoder.bert.encoder.layer:
        torch.nn.init.normal_(layer.output.dense.weight, std=3)  # so that every neuron matters
    batch = [tiny_network.tokenizer(read_problem(text))]
    before = tiny_network.encoder(batch).states
    narrow = narrowed(tiny_network, 20, [text]).eval()
    assert narrow.config.encoder["intermediate_size"] == 20
    assert (narrow.encoder(batch).states - before).abs().mean() < 0.03


def test_a_head_that_repeats_another_is_pruned_without_loss(tiny_network, tmp_path):
    text = "Tom has 5 apples and buys 7 more pears. How many dollars now?"
    for layer in tiny_network.encoder.bert.encoder.layer:
        torch.nn.init.normal_(layer.attention.output.dense.weight, std=1)  # so that both heads matter
        for parameter in layer.attention["self"].parameters():
            first, second = parameter.data.chunk(2)
            second.copy_(first.normal_())
    tokens = tiny_network.tokenizer(read_problem(text))
    before = tiny_network.encoder([tokens]).states
    save_checkpoint(narrowed(tiny_network, None, [text], heads=1), tmp_path)
    encoder = load_checkpoint(tmp_path, CPU).encoder
    assert encoder.attention(tokens).shape[:2] == (2, 1)
    assert (encoder([tokens]).states - before).abs().mean() < 0.05


def test_a_transformer_without_a_base_model_learns_at_the_encoder_rate(workshop):
    recipe = load_recipe("dcte-gts", ["lang='en'", "corpora={dolphin_l=1.0}", "encoder_rate=0"])
    run = Trainer(recipe, workshop / "run", workshop, Team(CPU))
    before = {name: weight.clone() for name, weight in run.network.encoder.state_dict().items()}
    run._step(Mixture(recipe, run.network, workshop).epoch(0)[0], 1.0)
    after = run.network.encoder.state_dict()
    moved = {name.split(".")[0] for name in before if not torch.equal(before[name], after[name])}
    assert moved == {"vectors", "recurrent", "fuse"} and run.network.encoder.layers


def test_the_threshold_is_the_lowest_that_keeps_the_precision():
    marks = [(0.9, True)] * 18 + [(0.8, False), (0.7, True), (0.6, False), (0.5, False)]
    assert lowest_threshold(marks, 0.95) == 0.7
    assert lowest_threshold([(0.9, False)] * 20, 0.95) == 1


def test_the_least_error_threshold_weighs_both_kinds_of_error_alike():
    marks = [(0.9, True)] * 6 + [(0.7, True), (0.6, False), (0.5, True), (0.2, False)]
    assert least_error_threshold(marks) == 0.7  # at 0.5, half of the wrong answers would pass


@pytest.mark.parametrize("name", recipe_names())
def test_a_built_in_recipe_loads(name):
    recipe = load_recipe(name)
    assert name.startswith(recipe.lang if recipe.system == "subgoal" else recipe.system)
    assert bool(recipe.epochs) == name.endswith("-paper")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("batch_sise=3", "batch_sise: no such key"),
        ("options.drop_out=0.1", "options.drop_out: no such key"),
        ("pretraining.metod='none'", "pretraining.metod: no such key"),
        ("options.dropout=2", "options.dropout: Input should be less than 1"),
        ("system='gst'", "No system 'gst'"),
        ("width", "not valid TOML"),
    ],
)
def test_a_bad_recipe_is_named(change, message):
    with pytest.raises(UserError, match=message):
        load_recipe("gts", [change])


def test_a_damaged_state_says_how_to_go_on(workshop):
    new_run(workshop)[0].save()
    (workshop / "run/state.safetensors").write_bytes(b"cut short")
    with pytest.raises(UserError, match=r"damaged.*--from"):
        new_run(workshop)
