"""Turn a question into the statement that answers it: the closing 答, and the 设 of an unknown."""

from solver.languages import rules_of
from solver.story.script import Language


def plain_question(question: str, lang: Language) -> str:
    """Return the question without its 请问, its "if" clause or its question mark."""
    return rules_of(lang).sentences.plain_question(" ".join(question.split()).strip(" ?？。.!"))


def statement(question: str, answer: str, lang: Language) -> str:
    """Return the statement without its full stop, or nothing if the question cannot be turned round."""
    return rules_of(lang).sentences.statement(plain_question(question, lang), answer)


def goal_phrase(question: str, lang: Language) -> str:
    """Return "the number of tickets" for "How many tickets were sold?", or nothing."""
    return rules_of(lang).sentences.goal(plain_question(question, lang))


def step_goal(question: str, lang: Language) -> str:
    """A question stays as it is, and an order such as "Find the area" gives its object."""
    asked = plain_question(question, lang)
    return (rules_of(lang).sentences.is_order(asked) and goal_phrase(question, lang)) or asked
