"""The verbs of English word problems: their forms, and whether they add or take away."""

import re

_GAINS = (
    "get/got buy/bought find/found receive add earn win/won join come/came arrive collect gain grow/grew "
    "catch/caught bring/brought gather purchase"
)
_LOSSES = (
    "lose/lost eat/ate sell/sold spend/spent use give/gave throw/threw remove delete leave/left fly/flew "
    "break/broke donate pay/paid drink/drank lend/lent spill die quit/quit pop/popped drop/dropped return "
    "melt send/sent burst/burst"
)
_ACTIONS = (
    "make/made bake pick read/read finish paint put/put place take/took cut/cut run/ran walk drive/drove "
    "travel ride/rode swim/swam jump score save plant write/wrote solve answer work play watch see/saw "
    "pack fill build/built complete cook pour order invite count share keep/kept wash mow raise go/went "
    "do/did climb move hike sew download upload harvest serve deliver produce print type draw/drew borrow "
    "visit sit/sat recycle stack hand miss grade end"
)
_STATES = "have/had own contain hold/held cost/cost weigh need want measure charge require last stand/stood"

PAST: dict[str, str] = {}
SIGN: dict[str, int] = {}  # by any form
STATIVE = {"is", "are", "was", "were"}


def third_person(verb: str) -> str:
    spelled = re.sub("(?<=[^aeiou])y$", "ie", verb)
    return "has" if verb == "have" else spelled + ("es" if re.search("(?:[sxo]|[cs]h)$", verb) else "s")


for _verbs, _sign in ((_GAINS, 1), (_LOSSES, -1), (_ACTIONS, 0), (_STATES, 0)):
    for _entry in _verbs.split():
        _base, _, _past = _entry.partition("/")
        PAST[_base] = _past or _base.removesuffix("e") + "ed"
        _forms = {_base, third_person(_base), PAST[_base]}
        SIGN |= dict.fromkeys(_forms, _sign)
        STATIVE |= _forms if _verbs is _STATES else set()

ANY_FORM = "|".join(sorted({*SIGN, *STATIVE}, key=lambda form: (-len(form), form)))
