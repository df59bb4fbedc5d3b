"""English stories. The scenes are model-written; `scene` describes how to add one."""

from solver.corpora.generated.en import adding, equations, everyday, measuring, money, multiplying, parts
from solver.corpora.generated.en.author import Author
from solver.corpora.generated.en.scene import parse_scenes
from solver.corpora.generated.story import Writer

_FAMILIES = (adding, equations, everyday, measuring, money, multiplying, parts)
SCENES = [scene for family in _FAMILIES for scene in parse_scenes(family.SCENES)]

# A topic is sampled in proportion to its scenes; these everyday topics count for more.
_EMPHASIS = dict.fromkeys(
    ("change", "combine", "groups", "money", "remainders", "percent", "ratios"), 4
) | dict.fromkeys(("compare", "sharing", "times"), 5)


def _writer(topic: str) -> tuple[Writer, int]:
    scenes = [scene for scene in SCENES if scene.topic == topic]
    return Author(scenes), len(scenes) * _EMPHASIS.get(topic, 2)


WRITERS: dict[str, tuple[Writer, int]] = {
    topic: _writer(topic) for topic in dict.fromkeys(scene.topic for scene in SCENES)
}
