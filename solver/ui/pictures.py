"""Bar models, number lines and the crossing of two lines, as HTML."""

from base64 import b64encode
from html import escape

from solver.algebra.prefix import read_value
from solver.explain.palette import quantity_colour
from solver.solution import Bar, Solution, StraightLine
from solver.teaching.typeset import line_html

_SIZE, _MARGIN = 300, 34
_INK = "#7d8696"  # an image cannot inherit the page's colour, and this reads on light and dark


def bars_html(bars: tuple[Bar, ...]) -> str:
    lengths = [sum(segment.size for segment in bar.segments) for bar in bars]
    rows = []
    for bar, length in zip(bars, lengths, strict=True):
        segments = "".join(
            f'<span class="{s.kind}" style="flex-grow:{1000 * s.size / length:.1f}">'
            f"{line_html(s.label)}</span>"
            for s in bar.segments
        )
        total = f'<div class="total">{line_html(bar.total)}</div>' if bar.total else ""
        width = 100 * length / (max(lengths) or 1)
        rows.append(
            f'<b>{escape(bar.name)}</b><div style="width:{width:.1f}%"><p>{segments}</p>{total}</div>'
        )
    return f'<div class="bars">{"".join(rows)}</div>' if rows else ""


def _span(value: float) -> tuple[float, float]:
    """Holds the origin and the crossing, with room beyond it."""
    reach = abs(value) * 1.8 or 1
    return (-0.1 * reach, reach) if value >= 0 else (-reach, 0.1 * reach)


def crossing_html(solution: Solution) -> str:
    around = solution.explanation
    values = [
        step.value for name in "xy" for step in solution.steps if step.expression == name and step.value
    ]
    if not around or len(around.lines) != 2 or len(values) != 2:
        return ""
    x, y = (float(read_value(value)) for value in values)
    (left, right), (bottom, top), inner = _span(x), _span(y), _SIZE - 2 * _MARGIN

    def at(u: float, v: float) -> tuple[float, float]:
        return _MARGIN + inner * (u - left) / (right - left), _MARGIN + inner * (top - v) / (top - bottom)

    def stroke(points: list[tuple[float, float]], style: str) -> str:
        path = " ".join("{:.1f},{:.1f}".format(*at(*point)) for point in points)
        return f'<polyline points="{path}" fill="none" {style}/>'

    def ends(line: StraightLine) -> list[tuple[float, float]]:
        reach = 2 / (max(abs(line.b) / (right - left), abs(line.a) / (top - bottom)) or 1)
        return [(x + way * line.b * reach, y - way * line.a * reach) for way in (-1, 1)]

    def label(point: tuple[float, float], text: str, anchor: str, dx: int, dy: int) -> str:
        u, v = at(*point)
        return f'<text x="{u + dx:.0f}" y="{v + dy:.0f}" text-anchor="{anchor}">{text}</text>'

    dashes = ("", 'stroke-dasharray="9 5"')
    drawing = [
        stroke([(left, 0), (right, 0)], f'stroke="{_INK}"'),
        stroke([(0, bottom), (0, top)], f'stroke="{_INK}"'),
        stroke([(x, 0), (x, y), (0, y)], f'stroke="{_INK}" stroke-dasharray="2 4"'),
        *(
            stroke(ends(line), f'stroke="{quantity_colour(i)}" stroke-width="3" {dashes[i]}')
            for i, line in enumerate(around.lines)
        ),
        '<circle cx="{:.1f}" cy="{:.1f}" r="6"/>'.format(*at(x, y)),
        label((x, 0), f"{x:.4g}", "middle", 0, 20),
        label((0, y), f"{y:.4g}", "end", -5, 6),
        label((right, 0), "x", "start", 5, 5),
        label((0, top), "y", "middle", 0, -8),
    ]
    legend = "".join(
        f'<p style="--colour:{quantity_colour(i)}">{line_html(line.equation)}</p>'
        for i, line in enumerate(around.set_up)
    )
    image = _image(drawing, _SIZE, _SIZE, f"x = {x:g}, y = {y:g}")
    return f'<figure class="crossing">{image}<figcaption>{legend}</figcaption></figure>'


def number_line_html(solution: Solution) -> str:
    """A closed dot belongs to the solution set, and an open one does not."""
    bounds = solution.explanation.bounds if solution.explanation else ()
    if not bounds:
        return ""
    places = [210] if len(bounds) == 1 else [130, 290]
    left = 10 if bounds[0].relation in "<≤" else places[0]
    right = 400 if bounds[-1].relation in ">≥" else places[-1]
    colour = quantity_colour(0)
    drawing = [
        f'<path d="M10 30H410l-9 -5m9 5l-9 5" fill="none" stroke="{_INK}" stroke-width="2"/>',
        f'<path d="M{left} 30H{right}" stroke="{colour}" stroke-width="7"/>',
        *(
            f'<circle cx="{x}" cy="30" r="8" stroke="{colour}" stroke-width="3" '
            f'fill="{colour if bound.relation in "≤≥" else "white"}"/>'
            f'<text x="{x}" y="64" font-size="26" text-anchor="middle">{escape(bound.text)}</text>'
            for x, bound in zip(places, bounds, strict=True)
        ),
    ]
    said = ", ".join(f"{bound.relation} {bound.text}" for bound in bounds)
    return f'<figure class="number-line">{_image(drawing, 420, 70, said)}</figure>'


def _image(drawing: list[str], width: int, height: int, description: str) -> str:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" fill="{_INK}" '
        f'font-family="sans-serif" font-size="18" font-weight="bold">{"".join(drawing)}</svg>'
    )
    encoded = b64encode(svg.encode()).decode()
    return f'<img src="data:image/svg+xml;base64,{encoded}" alt="{escape(description)}">'
