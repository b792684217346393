"""What a fight did to a value that its encounter had amended, done to the character's own."""

from collections import Counter
from typing import Any

from fracas.core.live.saving import Data


def carried_back(
    own: Any, lent: Any, after: Any, is_a_total: bool = False, are_doses: bool = False
) -> Any:
    """One's `own` value, with what the fight did to the one that was `lent` in its place.

    A thing that gives no `uses` has one if they `are_doses`, and otherwise may never run out.
    """
    if after == lent:
        return own
    if own == lent:
        return after
    kinds = {type(each) for each in (own, lent, after) if each is not None}
    if kinds == {dict}:
        own, lent, after = own or {}, lent or {}, after or {}
        table = {
            key: carried_back(own.get(key), lent.get(key), after.get(key), is_a_total)
            for key in own | after
        }
        return {key: value for key, value in table.items() if value is not None} or None
    if kinds == {list}:
        return things_carried_back(own or [], lent or [], after or [], are_doses) or None
    if kinds == {int} and is_a_total:
        return left_over(own or 0, lent or 0, after or 0) or None
    return own


def left_over(own: int, lent: int, after: int) -> int:
    """What the encounter gave on top of one's own is spent first."""
    return own + after - lent if after > lent else max(0, min(own, after + max(0, own - lent)))


def things_carried_back(
    own: list[Any], lent: list[Any], after: list[Any], are_doses: bool
) -> list[Any]:
    if all(isinstance(each, str) for each in (*own, *lent, *after)):
        counts = [Counter(each) for each in (own, lent, after)]
        left = {name: left_over(*(each[name] for each in counts)) for name in (*own, *after)}
        return list(Counter(left).elements())
    if not all(isinstance(each, dict) and "name" in each for each in (*own, *lent, *after)):
        return own
    had, has = ({each["name"]: each for each in things} for things in (lent, after))
    kept = [
        thing_carried_back(each, had[name], has.get(name), are_doses)
        if (name := each["name"]) in had
        else each
        for each in own
    ]
    known = {*had, *(each["name"] for each in own)}
    return [*filter(None, kept), *(each for each in after if each["name"] not in known)]


def thing_carried_back(own: Data, lent: Data, after: Data | None, are_doses: bool) -> Data | None:
    count = left_over(
        own.get("count", 1), lent.get("count", 1), after.get("count", 1) if after else 0
    )
    if not count:
        return None
    thing, after = dict(carried_back(own, lent, after) if after else own), after or lent
    if count != thing.get("count", 1):
        thing["count"] = count
    if "uses" in lent and "uses" not in own and not are_doses:  # The limit was the encounter's.
        thing["used"] = own.get("used", 0)
    elif after.get("used") != lent.get("used"):
        left = [each.get("uses", 1) - each.get("used", 0) for each in (own, lent)]
        used, extra = after.get("used", 0) - lent.get("used", 0), max(0, left[1] - left[0])
        thing["used"] = max(0, own.get("used", 0) + (max(0, used - extra) if used > 0 else used))
    return {key: value for key, value in thing.items() if value or key != "used"}
