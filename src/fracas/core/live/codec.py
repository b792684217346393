"""Sheets and events as JSON's plain data, and back. Class and field names are the save format."""

import dataclasses
from collections.abc import Iterable
from typing import Any

from fracas.core.dice.figure import Figure, figure_of
from fracas.core.dice.notation import parse_dice
from fracas.core.dice.rolls import DiceExpression

TAG = "$"


class Codec:
    """It reads only the dataclasses that it is given. A field added later needs a default."""

    def __init__(self, classes: Iterable[type]) -> None:
        self.classes = {each.__name__: each for each in classes}

    def encode(self, value: Any) -> Any:
        if value is None or isinstance(value, bool | int | float | str):
            return value
        if isinstance(value, list):
            return [self.encode(each) for each in value]
        if isinstance(value, tuple):
            return {TAG: "tuple", "of": self.encode(list(value))}
        if isinstance(value, dict):
            return {TAG: "dict", "of": [[key, self.encode(each)] for key, each in value.items()]}
        if isinstance(value, Figure):
            return {TAG: "Figure", "of": [list(part) for part in value.parts]}
        if isinstance(value, DiceExpression):
            return {TAG: "dice", "of": value.name}
        fields = dataclasses.fields(self.classes[type(value).__name__])
        found = {field.name: self.encode(getattr(value, field.name)) for field in fields}
        return {TAG: type(value).__name__, **found}

    def decode(self, data: Any) -> Any:
        if isinstance(data, list):
            return [self.decode(each) for each in data]
        if not isinstance(data, dict):
            return data
        match data[TAG]:
            case "tuple":
                return tuple(self.decode(data["of"]))
            case "dict":
                return {key: self.decode(each) for key, each in data["of"]}
            case "Figure":
                return figure_of(*((label, amount) for label, amount in data["of"]))
            case "dice":
                return parse_dice(data["of"])
        fields = {key: self.decode(each) for key, each in data.items() if key != TAG}
        return self.classes[data[TAG]](**fields)


def dataclasses_in(module: object) -> list[type]:
    found = vars(module).values()
    return [each for each in found if isinstance(each, type) and dataclasses.is_dataclass(each)]


def pick(source: object, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


def lay_over(target: object, data: dict[str, Any], names: Iterable[str]) -> None:
    """A name that an older save lacks keeps the value that its constructor gave it."""
    for name in names:
        if name in data:
            value = data[name]
            setattr(target, name, tuple(value) if isinstance(value, list) else value)
