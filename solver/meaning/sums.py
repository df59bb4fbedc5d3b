"""What a sum or a difference means, from what its operands mean."""

from __future__ import annotations

from dataclasses import replace

from solver.languages import one_of
from solver.meaning.measures import need_converting, same_unit
from solver.meaning.sense import Name, Sense, apart, named
from solver.meaning.step_kinds import StepKind
from solver.story.fact import Role
from solver.story.lexicon import Cue
from solver.units.table import is_money, unit_named

_MEASURED = (Role.AMOUNT, Role.RATE, Role.GAP)
_SHARES = (Role.SHARE, Role.CHANGE)


def add(a: Sense, b: Sense) -> Sense | None:
    return _combine(a, b, 1) or _combine(b, a, 1) or _together(a, b)


def subtract(a: Sense, b: Sense) -> Sense | None:
    return _combine(a, b, -1) or _difference(a, b)


def _combine(a: Sense, b: Sense, sign: int) -> Sense | None:
    """`b` changes `a`."""
    if a.tag == "1" and b.role in _SHARES:
        return _of_the_whole(b, sign)
    if a.role == Role.SHARE and a.form == "multiple" and b.tag == "1" and sign < 0:
        return a.becomes(
            StepKind.MORE_TIMES, named("more_times", a=a.owner, b=a.other), owner="", owner_name=""
        )
    if a.role not in (Role.AMOUNT, Role.RATE) or not _alike(a, b):
        return None
    if a.tag == "radius" and b.role == Role.AMOUNT and b.tag != "radius" and sign > 0:
        return a.becomes(StepKind.TOTAL, Name("outer_radius"))
    if b.role == Role.GAP:
        return _compared(a, b, sign)
    return _event(a, b, sign) if a.role == b.role == Role.AMOUNT else None


def _alike(a: Sense, b: Sense) -> bool:
    measured = (unit_named(a.unit) or unit_named(b.unit)) and a.unit and b.unit
    return not measured or same_unit(a.unit, b.unit)


def _compared(base: Sense, gap: Sense, sign: int) -> Sense | None:
    finds_owner = sign == gap.sign
    found, known = (gap.owner, gap.other) if finds_owner else (gap.other, gap.owner)
    unit = base.unit if base.unit and not gap.unit else gap.unit
    if gap.tag != "offset" and base.is_about(found) and not base.is_about(known):
        return Sense(base.role, unit, base.per, clash=True)  # the side that it would find is already known
    is_a_total = base.whole and not (base.role == Role.RATE and not gap.other)
    if is_a_total and gap.tag != "offset" and (base.is_about(known) == base.is_about(found)):
        side = gap.owner if sign == gap.sign else gap.other  # a total and a gap make two equal shares
        name = named("twice_side", who=side)
        return base.becomes(StepKind.TWICE_A_SIDE, name, unit=unit, owner=side, whole=False) if name else None
    name = named("side", who=gap.owner_name if finds_owner else gap.other_name)
    tag = "offset" if gap.tag == "offset" and not finds_owner else base.tag
    why = StepKind.LARGER if sign > 0 else StepKind.SMALLER
    return base.becomes(why, name, unit=unit, owner=found, thing="", place="", whole=False, tag=tag)


def _event(a: Sense, b: Sense, sign: int) -> Sense | None:
    """`b` is something that happens to the stock `a`."""
    running = a.why in (StepKind.GAIN, StepKind.LOSS, StepKind.REST, StepKind.UNDO)
    stock = running or a.whole or (not a.why and not a.sign and a.tag != "work")
    if (
        b.final
        or b.tag == "part"
        or Cue.ACTUAL.is_in(b.clause)
        or (a.unit and b.unit and not same_unit(a.unit, b.unit))
    ):
        return None
    if b.sign:
        effect = b.sign if stock or (a.sign != b.sign and (b.sign < 0 or not a.why)) else 0
    elif sign < 0:
        same_action = a.verb == b.verb and not a.whole
        effect = -1 if b.tag == "work" and stock and not same_action else 0
    else:
        adds_to_it = b.may_gain and not (
            a.whole or a.final or (is_money(b.unit) and Cue.BUYING.is_in(b.verb))
        )
        is_later = a.clause != b.clause  # 买6本送1本 is one offer
        effect = int(b.tag == "work" and stock and is_later and (adds_to_it or Cue.AGAIN.is_in(b.clause)))
    kept = {"unit": a.unit or b.unit, "tag": "", "verb": "", "place": ""}
    if effect == sign:
        why = StepKind.GAIN if sign > 0 else StepKind.LOSS
        name = named(f"after_{why}", event=b.event) or Name("left" if sign < 0 else "now")
        return a.becomes(why, name, **kept)
    if effect and (a.final or a.why == StepKind.UNDO):
        return a.becomes(StepKind.UNDO, named("before", event=b.event), **kept)
    return None


def _of_the_whole(share: Sense, sign: int) -> Sense | None:
    """1 + 20% or 1 - 3/5."""
    if share.role == Role.CHANGE:
        if sign != share.sign:
            return Sense(clash=True)
        name = named("share_of", a=share.owner, b=share.other) or named("after_change", event=share.event)
        told = {"clause": share.clause, "event": share.event}
        return share.becomes(StepKind.CHANGED_SHARE, name, role=Role.SHARE, tag="changed", **told)
    if share.tag in ("tax", "discount", "interest", "tip"):
        key = f"{share.tag}_{'more' if sign > 0 else 'less'}"
        known = key in ("tax_less", "tax_more", "discount_less", "tip_more")
        return share.becomes(
            StepKind.CHANGED_SHARE, Name(key) if known else None, tag=key, owner="", owner_name=""
        )
    if sign > 0:
        name = named("both_shares", a=share.owner, b=share.other)
        return share.becomes(StepKind.BOTH_SHARES, name, owner="", owner_name="", whole=True)
    return _less_a_share(share, share, not share.final and bool(share.sign))


def _less_a_share(whole: Sense, share: Sense, used_up: bool) -> Sense:
    key = "left_share" if used_up else "rest_share"
    name = named("share_after", event=share.event) if used_up else None
    name = name or named("share_without", a="" if share.final else share.owner) or Name(key)
    return whole.becomes(StepKind.REST_SHARE, name, owner="", owner_name="", tag=key, clause=share.clause)


def _pair(key: str, a: Sense, b: Sense) -> Name | None:
    if found := apart(a, b):
        feature, first, second = found
        return named(f"{key}_{feature}", a=first, b=second)
    return None


def _together(a: Sense, b: Sense) -> Sense | None:
    if a.role == b.role == Role.PARTS:
        return Sense(Role.PARTS, a.unit, name=Name("all_parts"), why=StepKind.TOTAL, whole=True)
    if a.role == b.role == Role.SHARE:
        name = named("shares_together", a=a.owner, b=b.owner) or named("shares_done", verb=a.verb)
        name = Name("joint_work", {"per": one_of(a.per)}) if a.tag == b.tag == "work_rate" else name
        return a.becomes(StepKind.TOTAL, name, owner="", owner_name="", sign=a.sign, whole=True)
    if a.role not in _MEASURED or a.role != b.role:
        return None
    if not _alike(a, b):
        return Sense(clash=True)
    unit = a.unit if same_unit(a.unit, b.unit) or not b.unit else "" if a.unit else b.unit
    unit = unit if a.unit == b.unit or " " not in unit else unit.rpartition(" ")[2]  # cats of both kinds
    if not unit and a.role == Role.AMOUNT and (people := a.each or b.each):  # 4位 and 182名学生
        return a.becomes(
            StepKind.TOTAL, Name("in_all"), unit=people, owner="", thing="", verb="", whole=False
        )
    same_verb = a.verb if a.verb == b.verb else ""
    if a.role == Role.RATE:
        found = apart(a, b)
        key = "rates_together" if found and found[0] != "thing" else "kinds_together"
        name = named(key, a=found[1], b=found[2], per=a.per.strip("*")) if found else None
        name = name if a.per == b.per else _pair("together", a, b)
        name = name or (named("each_total", per=a.per.strip("*")) if a.per == b.per else None)
        return a.becomes(StepKind.TOTAL, name, unit=unit, owner="", thing="", verb=same_verb)
    name = _pair("costs" if a.why == b.why == StepKind.PRICE else "together", a, b) or named(
        "together_quote", count=a.quote, other=b.quote
    )
    name = name or named("done_in_all", verb=same_verb if a.tag == "work" or a.sign else "")
    name = name or (Name("cost" if StepKind.PRICE in (a.why, b.why) else "in_all") if unit else None)
    shared = {f: getattr(a, f) if getattr(a, f) == getattr(b, f) else "" for f in ("owner", "thing", "place")}
    sign = a.sign if a.sign == b.sign else 0
    tag = a.tag if a.tag == b.tag == "work" else ""
    return a.becomes(
        StepKind.TOTAL, name, unit=unit, verb=same_verb, sign=sign, tag=tag, whole=False, **shared
    )


def _difference(a: Sense, b: Sense) -> Sense | None:
    if a.role == b.role == Role.PARTS:
        return Sense(Role.PARTS, a.unit, name=Name("parts_apart"), why=StepKind.DIFFERENCE)
    if a.role == b.role == Role.SHARE:
        if a.why == StepKind.REST_SHARE and a.clause != b.clause:
            return _less_a_share(a, b, a.tag == "left_share" and bool(b.sign))
        if a.tag == b.tag == "work_rate":
            return a.becomes(StepKind.DIFFERENCE, Name("work_rates_apart"), owner="", owner_name="")
        name = named("shares_apart", a=a.owner, b=b.owner)
        return a.becomes(StepKind.DIFFERENCE, name, owner="", owner_name="", tag="")
    if a.role not in _MEASURED or a.role != b.role:
        return None
    if not _alike(a, b):
        return Sense(clash=need_converting(a.unit, b.unit) or bool(unit_named(a.unit) and unit_named(b.unit)))
    plain = replace(a, unit=a.unit or b.unit, tag="", verb="", place="")
    if b.final and not a.final:
        return plain.becomes(StepKind.REST, named("gone", count=b.quote), owner="", whole=False)
    if a.role == Role.RATE:
        found = apart(a, b)
        name = named("rates_apart", a=found[1], b=found[2], per=a.per.strip("*")) if found else None
        return plain.becomes(StepKind.DIFFERENCE, name, owner="", thing="")
    if b.tag == "part" or (
        (a.whole or a.why in (StepKind.REST, StepKind.LOSS))
        and not b.whole
        and not Cue.ACTUAL.is_in(b.clause)
    ):
        part = b.thing if b.thing not in ("", a.thing) else b.owner if b.owner != a.owner else ""
        return plain.becomes(StepKind.REST, named("without", a=part), owner="")
    name = _pair("apart", a, b) if a.verb == b.verb or not unit_named(a.unit) else None
    compares = (
        name
        or a.why in (StepKind.TIMES, StepKind.LARGER)
        or b.why in (StepKind.SMALLER, StepKind.BASE_OF_TIMES)
    )
    return plain.becomes(StepKind.DIFFERENCE if compares else None, name, owner="", thing="", whole=False)
