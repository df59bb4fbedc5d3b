"""What a recipe's `pretraining.method` may name."""

from solver.training.pretraining.sebert import SebertObjective
from solver.training.pretraining.texts import TextObjective
from solver.training.pretraining.word_vectors import LanguageModelling, SkipGram

METHODS: dict[str, type[TextObjective]] = {
    "word2vec": SkipGram,
    "language-model": LanguageModelling,
    "sebert": SebertObjective,
}
