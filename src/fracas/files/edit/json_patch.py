"""Brings a JSON text into line with changed data, leaving the layout of the rest alone."""

import json
import re
from typing import Any, NamedTuple

from fracas.files.edit.toml_patch import same

DECODER = json.JSONDecoder()
GAP = re.compile(r"\s*[,:]?\s*")
USUAL_INDENT = "  "


class Member(NamedTuple):
    gap: str  # Since the one before, with its comma.
    label: str  # An object's key, with its colon.
    text: str


def patch_json(text: str, data: dict[str, Any]) -> str:
    indented = re.search(r"\n([ \t]+)", text)
    step = indented[1] if indented else USUAL_INDENT
    return f"{patched(text.strip() or '{}', data, '', step)}\n"


def patched(text: str, new: Any, margin: str | None, step: str) -> str:
    """With no `margin`, the value shares its line with others."""
    old = json.loads(text)
    if same(old, new):
        return text
    if type(old) is not type(new) or not isinstance(new, dict | list) or not (old and new):
        return dumped(new, margin, step)
    members, ending = members_of(text)
    gap = members[-1].gap if len(members) > 1 else f",{members[0].gap or ' '}"
    inner = gap.rpartition("\n")[2] if "\n" in gap else None
    had = dict(zip(keyed(old), members, strict=True))
    parts: list[str] = []
    for key, value in keyed(new).items():
        if (was := had.get(key)) is None:
            label = f"{dumped(key, None, step)}: " if isinstance(new, dict) else ""
            lead, part = gap, label + dumped(value, inner, step)
        else:
            lead = gap if was is members[0] else was.gap
            part = was.label + patched(was.text, value, inner, step)
        parts += [lead if parts else members[0].gap, part]
    return text[0] + "".join(parts) + ending


def keyed(values: dict[str, Any] | list[Any]) -> dict[Any, Any]:
    """A list's items go by their names, or failing that by their places."""
    if isinstance(values, dict):
        return values
    names = [repr(each.get("name") if isinstance(each, dict) else each) for each in values]
    return dict(
        zip(names, values, strict=True) if len({*names}) == len(names) else enumerate(values)
    )


def members_of(text: str) -> tuple[list[Member], str]:
    """Of an object or an array, and what closes it."""

    def past_gap(place: int) -> int:
        return gap.end() if (gap := GAP.match(text, place)) else place

    members, end = [], 1
    while (start := past_gap(end)) < len(text) - 1:
        value = past_gap(DECODER.raw_decode(text, start)[1]) if text[0] == "{" else start
        gap, end = text[end:start], DECODER.raw_decode(text, value)[1]
        members.append(Member(gap, text[start:value], text[value:end]))
    return members, text[end:]


def dumped(value: Any, margin: str | None, step: str) -> str:
    indent = None if margin is None else step
    text = json.dumps(value, indent=indent, ensure_ascii=False, default=str)
    return text.replace("\n", f"\n{margin}")
