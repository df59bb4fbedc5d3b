"""The modules of Chinese, behind the one protocol."""

from solver.languages.protocol import LanguageRules
from solver.languages.zh import facts, maths, numbers, questions, sentences, tidying, units, words, writing

CHINESE = LanguageRules(tidying, numbers, units, questions, maths, facts, words, writing, sentences)
