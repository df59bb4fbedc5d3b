"""A quantity keeps one colour everywhere. These follow Okabe and Ito, and read on light and dark."""

_COLOURS = ("#2b8fd6", "#d9701a", "#12a07a", "#c9699f", "#a88a00", "#8a7bdc")


def quantity_colour(index: int) -> str:
    return _COLOURS[index % len(_COLOURS)]
