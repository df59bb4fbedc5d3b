from random import Random
from types import SimpleNamespace

import pytest
import torch
from test_systems import STORIES, small
from test_training import CPU, workshop, write  # noqa: F401 (a fixture)
from typer.testing import CliRunner

from solver import Solver, UserError
from solver.cli import cli
from solver.models.checkpoint import load_checkpoint
from solver.models.encoders.words import SPECIAL, WordTokenizer
from solver.reading.reader import read_problem
from solver.training.pretraining.annotation import annotate
from solver.training.pretraining.methods import METHODS
from solver.training.pretraining.texts import Texts
from solver.training.recipe import load_recipe

ENGLISH = "Tom has 5 apples, and Ann buys 7 green pears. If each cost 2 dollars, how many dollars now?"
CHINESE = "小明在北京买了5千克苹果，然后买了3本图书，一共多少元？"


def prepared(system, texts, *changes):
    network, recipe = small(system), load_recipe(system, changes)
    method = METHODS[recipe.pretraining.method]
    problems = map(read_problem, texts)
    return method(network, recipe), method.prepare([(p, network.tokenizer(p)) for p in problems])


def spelled(text):
    problem = read_problem(text)
    tokens = WordTokenizer(SPECIAL, "characters")(problem)
    gap = " " * (problem.lang == "en")
    return annotate([(problem, tokens)])[0], lambda group: gap.join(
        problem.masked.text[slice(*tokens.spans[place])] for place in sorted(group)
    )


def test_all_means_the_training_texts_of_every_installed_corpus(tmp_path):
    for name, text in (
        ("dolphin_l/all", ENGLISH),
        ("gsm8k/train", STORIES[0][0]),
        ("gsm8k/test", STORIES[1][0]),
    ):
        write(tmp_path, name, [{"text": text, "equations": []}])
    run = SimpleNamespace(recipe=load_recipe("sebert-pt-full", ['lang="en"']), network=small("sebert-pt"))
    seen = []
    Texts(run, seen.extend, tmp_path)
    assert {problem.text for problem, _ in seen} == {ENGLISH, STORIES[0][0]}


def test_labels_are_mined_from_an_english_text():
    text, spell = spelled(ENGLISH)
    assert spell(text.capitals) == "tom ann if"
    assert {"tom", "ann", "apples", "dollars"} <= set(map(spell, text.entities))
    assert "green pears" in map(spell, text.phrases)
    assert "dollars" in spell(text.keywords)
    assert len(text.clauses) == 4
    assert [(spell(second).split()[0], relation) for _, second, relation in text.links] == [
        ("ann", 4),
        ("each", 0),
    ]


def test_labels_are_mined_from_a_chinese_text():
    text, spell = spelled(CHINESE)
    assert text.capitals is None
    assert {"北京", "千克"} <= set(map(spell, text.entities))
    assert "苹果" in map(spell, text.phrases)
    assert [(spell(second)[:2], relation) for _, second, relation in text.links] == [("买了", 3)]


def test_masking_moves_from_tokens_to_phrases_to_entities():
    objective, (text,) = prepared("sebert-pt", [ENGLISH])

    def ever_hidden(done):
        objective.done = done
        return {place for seed in range(60) for place in objective._hidden(text, Random(seed))}

    tokens, phrases, entities = map(ever_hidden, (0.1, 0.5, 0.9))
    assert tokens == set(range(1, len(text.ids) - 1)) - set(text.tokens.slots)
    assert phrases == {place for group in text.phrases for place in group}
    assert entities == {place for group in text.entities for place in group} != phrases


@pytest.mark.parametrize("task", ["capitals", "keywords", "reordering", "distance", "discourse"])
def test_each_task_alone_trains_the_encoder(task):
    gradients = []
    for tasks in ([task], []):
        objective, batch = prepared("sebert-pt", [ENGLISH, STORIES[2][0]] * 30, f"pretraining.tasks={tasks}")
        objective(batch)[1].backward()
        gradients.append(objective.network.encoder.bert.encoder.layer[0].output.dense.weight.grad.abs().sum())
    assert gradients[0] > 0 == gradients[1]


@pytest.mark.usefixtures("without_spacy")
@pytest.mark.parametrize("system", ["sebert-pt", "get", "seq2seq-tcn"])
def test_pretraining_lowers_its_loss_and_leaves_the_decoder_alone(system):
    objective, batch = prepared(system, [text for text, _, _ in STORIES] * 4)
    optimizer, losses = torch.optim.Adam([p for p in objective.parameters() if p.requires_grad], 2e-2), []
    for _ in range(60):
        losses.append(objective(batch)[0])
        optimizer.zero_grad()
        losses[-1].backward()
        optimizer.step()
    assert sum(losses[-5:]) < 0.75 * sum(losses[:5])
    assert not any(parameter.requires_grad for parameter in objective.network.decoder.parameters())


def test_a_method_that_does_not_fit_the_system_is_named():
    with pytest.raises(UserError, match="language-model needs a network with"):
        prepared("gts", [], "pretraining.method='language-model'")


def test_contextual_vectors_cannot_go_untrained(workshop):  # noqa: F811
    arguments = ["train", "seq2seq-tcn", "--data", str(workshop), "--out", str(workshop / "untrained")]
    with pytest.raises(UserError, match="language-model"):
        CliRunner().invoke(cli, [*arguments, "--set", "pretraining.method='none'"], catch_exceptions=False)


def test_train_goes_on_from_pretrain(workshop):  # noqa: F811
    changes = ["corpora={dolphin_l=1}", "width=8", "pretraining.share=0.5"]
    arguments = ["seq2seq-tcn-addsub", "--data", str(workshop), "--out", str(workshop / "run")]
    arguments += ["--minutes", "0.01", *(part for change in changes for part in ("--set", change))]
    CliRunner().invoke(cli, ["pretrain", *arguments], catch_exceptions=False)
    with pytest.raises(UserError, match="only pre-trained"):
        Solver.load(workshop / "run/pretraining/model").solve(STORIES[0][0])
    CliRunner().invoke(cli, ["train", *arguments], catch_exceptions=False)
    before, after = (load_checkpoint(workshop / "run" / f, CPU) for f in ("pretraining/model", "model"))
    torch.testing.assert_close(*(n.encoder.vectors.language_model.state_dict() for n in (before, after)))
    assert not torch.equal(before.decoder.query.weight, after.decoder.query.weight)
    assert "pre-training (language-model)" in (workshop / "run/model/README.md").read_text()
