"""The modules of English, behind the one protocol."""

from solver.languages.en import facts, maths, numbers, questions, sentences, tidying, units, words, writing
from solver.languages.protocol import LanguageRules

ENGLISH = LanguageRules(tidying, numbers, units, questions, maths, facts, words, writing, sentences)
