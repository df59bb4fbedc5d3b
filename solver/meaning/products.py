"""What a product or a quotient means, from what its operands mean."""

from __future__ import annotations

from dataclasses import replace

from solver.languages import one_of, plural, rules_for
from solver.meaning.measures import need_converting, same_unit
from solver.meaning.sense import Name, Sense, named
from solver.meaning.step_kinds import StepKind
from solver.story.fact import ANY, Role
from solver.story.lexicon import Cue
from solver.units.table import is_length, is_money, is_time, raised, unit_named

_LAPS = ("perimeter", "circumference")
_SPECIAL_SHARES = (
    "interest",
    "tax",
    "tip",
    "commission",
    "tax_less",
    "tax_more",
    "tip_more",
    "discount_less",
)


def multiply(a: Sense, b: Sense) -> Sense | None:
    for rule in (_share_of, _matching_rate, _any_rate, _by_parts, _repeated, _priced, _solid):
        if found := rule(a, b) or rule(b, a):
            return found
    return None


def _share_of(base: Sense, share: Sense) -> Sense | None:
    if base.role not in (Role.AMOUNT, Role.RATE) or share.role not in (Role.SHARE, Role.CHANGE):
        return None
    if share.tag == "scale":
        return base.becomes(StepKind.SCALE, Name("drawn_distance"), tag="")
    if share.tag == "work_rate":
        name = named("work_done", count=base.quote)
        return share.becomes(StepKind.WORK, name, tag="", sign=-1, owner_name="")
    why = StepKind.TIMES if share.form == "multiple" else StepKind.SHARE_OF
    fresh = {"thing": "", "place": "", "whole": False, "verb": share.verb, "tag": ""}
    if share.role == Role.CHANGE:
        way = "more" if share.sign > 0 else "less"
        name = named(f"{way}_by", a=share.owner, b=share.other) or Name(f"{way}_amount")
        sides = {f: getattr(share, f) for f in ("owner", "other", "owner_name", "other_name", "sign")}
        return base.becomes(why, name, role=Role.GAP, **sides, **fresh)
    if share.tag == "interest" and is_time(base.unit):
        return share.becomes(StepKind.INTEREST, Name("interest_share"), tag="whole_interest", other_name="")
    if share.tag == "whole_interest":
        return base.becomes(StepKind.INTEREST, Name("interest"), **fresh)
    if share.tag in _SPECIAL_SHARES:
        role = Role.RATE if share.tag == "interest" and is_money(base.unit) else base.role
        is_monthly = share.tag == "interest" and plural(share.per) not in (
            "",
            rules_for(share.per).words.YEARS,
        )
        key = "monthly_interest" if is_monthly else f"{share.tag}_amount"
        return base.becomes(why, Name(key), role=role, **{**fresh, "tag": share.tag, "per": ANY})
    if base.is_about(share.owner) and share.other and not base.is_about(share.other) and not base.whole:
        return Sense(Role.AMOUNT, base.unit, clash=True)  # it multiplies the side that it should find
    if share.tag == "discount":
        name = named("discounted", count=share.quote)
    elif share.tag in ("left_share", "rest_share"):
        name = Name(share.tag.removesuffix("_share"))
    else:
        name = named("side", who=share.owner_name)
        name = name or (named("after", event=share.event) if share.tag == "changed" else None)
        name = name or named("share_amount", a=share.other, count=share.quote)
        name = name or named(
            "share_of_count", other=base.quote, count=share.quote if why != StepKind.TIMES else ""
        )
        if base.why and _power(base.unit) > 1 and not base.is_about(share.other):
            name = None  # the story's share is of something else, and is only applied early
    told = {"clause": share.clause, "event": share.event} if share.sign else {}
    fresh["tag"] = base.tag if share.tag == "changed" else ""
    return base.becomes(why, name, owner=share.owner, sign=share.sign, **told, **fresh)


def _matching_rate(rate: Sense, count: Sense) -> Sense | None:
    fits = same_unit(rate.per, count.unit) or same_unit(rate.per, count.thing)
    return _total(rate, count) if fits and count.role in (Role.AMOUNT, Role.RATE) else None


def _any_rate(rate: Sense, count: Sense) -> Sense | None:
    if rate.role != Role.RATE or count.role != Role.AMOUNT:
        return None
    if is_length(count.unit) and not is_length(rate.per) and is_time(rate.per) and not unit_named(rate.unit):
        rate, count = (
            replace(count, role=Role.RATE, per=rate.unit),
            replace(rate, role=Role.RATE),
        )  # laps a day
    if need_converting(rate.per, count.unit):
        return Sense(clash=True)
    if is_time(rate.per) and not is_time(count.unit) and (_power(count.unit) > 1 or is_time(rate.unit)):
        return None
    if count.tag in _LAPS:
        return count.becomes(
            StepKind.GROUPS, named("each_total", per=rate.per), role=Role.RATE, per=rate.per, tag=""
        )
    if rate.tag == "interest":
        return rate.becomes(StepKind.INTEREST, Name("interest"), role=Role.AMOUNT, per="")
    return None if same_unit(rate.unit, count.unit) and rate.per != count.unit else _total(rate, count)


def _total(rate: Sense, count: Sense) -> Sense:
    priced = is_money(rate.unit) and not is_time(count.unit) and not Cue.EARNING.is_in(rate.verb)
    moving = is_time(count.unit) and is_length(rate.unit)
    why = (
        StepKind.PRICE
        if priced
        else StepKind.DISTANCE
        if moving
        else StepKind.WORK
        if is_time(count.unit)
        else StepKind.GROUPS
    )
    if count.role == Role.RATE and count.per != rate.per:
        name = named("each_total", per=count.each or count.per.strip(ANY))
        return rate.becomes(why, name, role=Role.RATE, per=count.per, owner="")
    key = (
        "cost" if priced else "done" if is_time(count.unit) and (rate.tag == "work" or rate.sign) else "total"
    )
    quote = _with_its_goods(count, rate)
    if key == "cost" and (
        Cue.PERSON.is_in(count.each or count.unit) or (rate.each and quote.endswith(count.unit))
    ):
        key = "charge"  # people have no price, and nor has a bare classifier
    details = {"count": quote, "verb": rate.verb} if key == "done" else {"count": quote}
    owner = _subject(rate) if not priced and rate.owner not in quote else ""
    name = named(f"{key}_of_owner", owner=owner, **details)
    name = name or named(f"{key}_of", **details) or Name("cost" if priced else "in_all")
    return rate.becomes(
        why, name, role=Role.AMOUNT, per="", thing=(count.thing or rate.thing) if priced else rate.thing,
        owner=rate.owner or count.owner, whole=False,
        sign=-1 if priced and Cue.BUYING.is_in(count.verb) else count.sign or rate.sign,
        verb=rate.verb if rate.tag == "work" or rate.sign else count.verb,
    )  # fmt: skip


def _with_its_goods(count: Sense, rate: Sense) -> str:
    """8袋 is 8袋大米 beside a rate for 每袋大米."""
    if not count.quote.endswith(count.unit) or not count.unit:
        return count.quote
    goods = rate.each.partition(count.unit)[2] or (count.thing if is_money(rate.unit) else "")
    return count.quote + _beside_a_number(goods if goods not in count.quote else "")


def _beside_a_number(words: str) -> str:
    return rules_for(words).words.beside_a_number(words)


def _subject(sense: Sense) -> str:
    return rules_for(sense.owner).words.as_subject(sense.owner)


def _repeated(amount: Sense, count: Sense) -> Sense | None:
    """A total for one shelf or one lap, taken several times."""
    repeats = amount.why in (StepKind.GROUPS, StepKind.WORK, StepKind.PRICE) or amount.tag in _LAPS
    if not repeats or count.role != Role.AMOUNT or count.why or is_money(count.unit) or is_length(count.unit):
        return None
    return amount.becomes(StepKind.GROUPS, named("total_of", count=count.quote), tag="")


def _priced(price: Sense, count: Sense) -> Sense | None:
    """Money times a number of things is their cost, though the story never says "each"."""
    counts = count.role == Role.AMOUNT and count.quote and not is_money(count.unit) and not count.why
    return (
        _total(price, count)
        if counts and price.role == Role.AMOUNT and is_money(price.unit) and not price.why
        else None
    )


def _solid(area: Sense, length: Sense) -> Sense | None:
    """An area times a length is a volume, whatever the story calls them."""
    fits = (_power(area.unit), _power(length.unit)) == (2, 1) and same_unit(raised(area.unit, 1), length.unit)
    if not fits or not area.role == length.role == Role.AMOUNT:
        return None
    return Sense(Role.AMOUNT, raised(length.unit, 3), tag="volume", name=Name("volume"), why=StepKind.VOLUME)


def _by_parts(each: Sense, parts: Sense) -> Sense | None:
    if parts.role != Role.PARTS or each.tag != "one_part":
        return None
    name = Name("in_all") if parts.whole else named("side", who=parts.owner_name)
    return each.becomes(StepKind.GROUPS, name, tag="", owner=parts.owner)


def divide(a: Sense, b: Sense) -> Sense | None:
    if a.tag == "1" and b.role == Role.AMOUNT and is_time(b.unit):
        per = one_of(b.unit)
        name = named("work_rate_of", owner=b.owner, per=per) or named("work_rate", per=per, count=b.quote)
        return Sense(
            Role.SHARE, per=b.unit, tag="work_rate", owner=b.owner, name=name, why=StepKind.WORK_RATE
        )
    if b.tag == "work_rate":
        return Sense(Role.AMOUNT, b.per, name=Name("time_needed"), why=StepKind.WORK_TIME)
    if a.tag == b.tag == "scale":
        return Sense(Role.SHARE, tag="scale", partial=True)
    if b.tag == "scale":
        return a.becomes(StepKind.SCALE, Name("real_distance"), tag="")
    if a.role == b.role == Role.PARTS:
        name = named("share_of_all", a=a.owner) if b.whole else named("share_of", a=a.owner, b=b.owner)
        sides = {"owner": a.owner, "owner_name": a.owner_name, "other": b.owner, "other_name": b.owner_name}
        return Sense(Role.SHARE, name=name, why=StepKind.WHAT_SHARE, **sides)  # type: ignore[arg-type]
    if a.role not in (Role.AMOUNT, Role.RATE, Role.GAP):
        return None
    if b.role == Role.PARTS:
        return a.becomes(
            StepKind.EACH, Name("one_part"), role=Role.AMOUNT, tag="one_part", owner="", thing=""
        )
    if b.role in (Role.SHARE, Role.CHANGE):
        if a.is_about(b.other) and b.owner and not a.is_about(b.owner):
            return Sense(Role.AMOUNT, a.unit, clash=True)
        why = StepKind.BASE_OF_TIMES if b.form == "multiple" else StepKind.BASE_OF_SHARE
        name = named("side", who=b.other_name) or Name("original" if b.form != "multiple" else "one_part")
        role = Role.RATE if a.role == Role.RATE else Role.AMOUNT
        whole = b.form != "multiple"
        return a.becomes(why, name, role=role, owner=b.other, thing="", tag="", verb="", whole=whole)
    if b.role not in (Role.AMOUNT, Role.RATE):
        return None
    if need_converting(a.unit, b.unit):
        return Sense(clash=True)
    if (
        (power := _power(a.unit) - _power(b.unit)) > 0
        and _power(b.unit)
        and same_unit(raised(a.unit, 1), raised(b.unit, 1))
    ):
        return Sense(Role.AMOUNT, raised(b.unit, power))  # an area over a length
    alike = same_unit(a.unit, b.unit) or not (a.unit and b.unit)
    if b.per and a.role != Role.RATE and (alike or b.role == Role.RATE):
        return _groups(a, b)
    if same_unit(a.unit, b.unit):
        name = None if b.whole or is_time(b.unit) else named("times_as_much", count=a.quote, other=b.quote)
        return Sense(
            Role.SHARE,
            form="fraction" if b.whole or is_time(b.unit) else "multiple",
            name=name,
            why=StepKind.WHAT_SHARE if a.role == b.role else None,
        )
    return each_of(a, b) if b.unit and b.role == Role.AMOUNT else None


def _groups(total: Sense, rate: Sense) -> Sense:
    if Cue.FIXED_GAP.is_in(rate.clause):
        return Sense(Role.AMOUNT, name=Name("intervals"), why=StepKind.GROUPS_COUNT)
    unit = "" if rate.per == ANY else plural(rate.per)
    why = (
        StepKind.TIME
        if is_time(unit) and is_length(rate.unit)
        else StepKind.QUANTITY
        if is_money(rate.unit)
        else StepKind.GROUPS_COUNT
    )
    timed = named("time_of", owner=_subject(rate)) or Name("time_needed")
    grouped = named("groups_of", count=rate.quote, per=rate.per if unit else "")
    name = timed if is_time(unit) else grouped
    return Sense(Role.AMOUNT, unit, name=name or (Name("in_all") if unit else None), why=why)


def each_of(total: Sense, count: Sense) -> Sense:
    timed = is_time(count.unit)
    why = (
        StepKind.SPEED
        if timed and is_length(total.unit)
        else StepKind.UNIT_PRICE
        if is_money(total.unit)
        else StepKind.EACH
    )
    per = count.each or one_of(count.unit) + (_beside_a_number(count.thing) if not timed else "")
    is_done = total.tag == "work" and why != StepKind.UNIT_PRICE
    verb = _beside_a_number(total.verb if is_done else "")
    name = named("each_does", per=per, verb=verb) or named("each", per=per)
    if name and timed and (owner := _subject(total)):
        name = Name("each_of_owner", {"owner": owner, "per": per, "verb": verb})
    return total.becomes(why, name, role=Role.RATE, per=count.unit, sign=total.sign, whole=False)


def _power(name: str) -> int:
    unit = unit_named(name)
    return unit.power if unit and unit.dimension == "length" else 0
