"""The limits on input and on work, and the refusal raised past them."""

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
    """A bad call or an unreadable file, with a one-line message that names the cause."""


class BackendError(UserError):
    """`cause` keys its message under [backend] in the wording."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"The backend cannot be used: {cause}.")
        self.cause = cause
