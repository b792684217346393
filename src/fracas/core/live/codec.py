"""Sheets and events as JSON's plain data, and back. Tags and field names are the save format."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from fracas.core.dice.figure import Figure, figure_of
from fracas.core.dice.notation import parse_dice
from fracas.core.dice.rolls import DiceExpression

Data = dict[str, Any]  # A table of JSON's or TOML's, whose keys are a game's own.

TAG = "$"


class Codec:
    """It reads only the dataclasses that it is given. A field added later needs a default."""

    def __init__(self, classes: Mapping[str, type]) -> None:
        self.classes = classes
        self.tags = {kind: tag for tag, kind in classes.items()}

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
        fields = dataclasses.fields(value)
        found = {field.name: self.encode(getattr(value, field.name)) for field in fields}
        return {TAG: self.tags[type(value)], **found}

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
