"""The limits on input and on work, and the refusals and errors that users are told of."""

from solver.resources import wording

MAX_CHARACTERS = 2_000
MAX_QUANTITIES = 30
MAX_NUMBER_DIGITS = 30
MAX_UNKNOWNS = 4
MAX_DEGREE = 4
MAX_VALUE_DIGITS = 1_000
MAX_FORMULA_CHARACTERS = 500
MAX_NESTING = 30
MAX_UPLOAD_MB = 50
MAX_UNZIPPED_MB = 200
MAX_MEGAPIXELS = 64
MAX_LESSON_PROBLEMS = 100
MAX_PAGES = 30
MAX_PAGE_CHARACTERS = 5_000
MAX_INK_PATCHES = 50_000


class Refusal(Exception):
    """A detected cause for giving no answer. `code` keys its message in the wording files."""

    def __init__(self, code: str, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details


class UserError(Exception):
    """A bad call or an unreadable file, with a one-line message in English that names the cause."""

    def told(self, lang: str) -> str:
        """Return the sentence for a page. This one is quoted, for whoever runs the app."""
        return str(wording(lang)["error"]["of_set_up"].format(cause=self))


class WordedError(UserError):
    """An error that a page's user can cause. `code` keys its message under [error] in the wording files."""

    def __init__(self, code: str, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        return self.told("en")

    def told(self, lang: str) -> str:
        return str(wording(lang)["error"][self.code].format(**self.details))


class BackendError(UserError):
    """`cause` keys its message under [backend] in the wording."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"The backend cannot be used: {cause}.")
        self.cause = cause

    def told(self, lang: str) -> str:
        return str(wording(lang)["backend"][self.cause])
