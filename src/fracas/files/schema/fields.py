"""A form's keys as a tree of fields, for a screen to draw without knowing the game."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal

from pydantic.json_schema import JsonSchemaValue
from pydantic_core import core_schema

from fracas.core.sheets.forms import LONGEST_NAME, Form
from fracas.files.schema.json_schema import ForFiles

# `notation` is text that may also be a bare number, as dice and ranges are.
# `squares` is for a screen that has them typed in one box.
Kind = Literal[
    "bool", "int", "number", "text", "notation", "squares", "choice", "table", "list", "map"
]
Schema = dict[str, Any]

KINDS: dict[str, Kind] = {"boolean": "bool", "integer": "int", "number": "number"}


@dataclass(frozen=True)
class Field:
    key: str
    kind: Kind
    label: str = ""
    help: str = ""
    required: bool = False
    first: bool = False  # Shown without being asked for.
    default: Any = None
    example: str = ""
    choices: tuple[str, ...] = ()  # A choice's values, or the only keys that a map may have.
    fields: tuple["Field", ...] = ()  # A table's.
    item: "Field | None" = None  # What a list or a map holds.
    shorthand: str = ""  # The key whose value may be written in place of the table.
    is_words: bool = False  # A list that may be written as text, with commas.
    is_open: bool = False  # A choice that takes other words too.
    is_long: bool = False  # Text that may run to several lines.

    def __getitem__(self, key: str) -> "Field":
        return {field.key: field for field in self.fields}[key]

    @property
    def can_be_empty(self) -> bool:
        """Whether an empty table says something that leaving it out doesn't."""
        return self.kind == "map" and self.default is None

    @property
    def each(self) -> "Field":
        assert self.item is not None
        return self.item


class ForScreens(ForFiles):
    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        return super().model_schema(schema) | {"x-first": list(schema["cls"].first_keys)}


@cache
def fields_of(form: type[Form]) -> Field:
    schema = form.model_json_schema(schema_generator=ForScreens)
    return read("", schema, schema.get("$defs", {}))


def label_of(key: str) -> str:
    words = key.replace("_", " ")
    return words[:1].upper() + words[1:]


def read(key: str, schema: Schema, definitions: dict[str, Schema]) -> Field:
    return replace(
        shape(key, schema, definitions),
        label=schema.get("title") or label_of(key),
        help=schema.get("description", ""),
        default=schema.get("default"),
        is_words=schema.get("x-words", False),
        is_long=schema.get("maxLength", 0) > LONGEST_NAME,
    )


def shape(key: str, schema: Schema, definitions: dict[str, Schema]) -> Field:
    if "$ref" in schema:
        return shape(key, definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema:
        longhand = shape(key, schema["anyOf"][0], definitions)
        return replace(longhand, shorthand=schema.get("x-shorthand", ""))
    kind = schema.get("type", "string")
    examples: list[str] = schema.get("enum") or schema.get("examples", [])
    if isinstance(kind, list):
        if examples:
            return Field(key, "notation", example=str(examples[0]))
        return Field(key, "list", item=Field("", "text"))
    if kind == "array":
        return Field(key, "list", item=read("", schema.get("items", {}), definitions))
    if "properties" in schema:
        return Field(key, "table", fields=tuple(keys_of(schema, definitions)))
    if kind == "object":
        item = read("", schema["additionalProperties"], definitions)
        keys = schema.get("propertyNames", {}).get("enum", ())
        return Field(key, "map", item=item, choices=tuple(keys))
    found = Field(key, KINDS.get(kind, "choice" if examples else "text"), choices=tuple(examples))
    return replace(found, is_open=schema.get("x-open", False))


def keys_of(schema: Schema, definitions: dict[str, Schema]) -> list[Field]:
    """The required ones lead, then the form's `first_keys` in their order, and then the rest."""
    required = schema.get("required", [])
    first = [key for key in (*required, *schema["x-first"]) if key in schema["properties"]]
    return [
        replace(
            read(key, schema["properties"][key], definitions),
            required=key in required,
            first=key in first,
        )
        for key in dict.fromkeys([*first, *schema["properties"]])
    ]
