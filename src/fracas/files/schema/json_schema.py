"""A JSON Schema of encounter files, for editors to check and complete them with."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from fracas.core.game.description import find_game, games
from fracas.core.sheets.effect_forms import read_words
from fracas.core.sheets.forms import read_list
from fracas.files.schema.forms import forms_of


class ForFiles(GenerateJsonSchema):
    """TOML has no null, and titles made from keys tell an editor's user nothing."""

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        found = super().default_schema(schema)
        return {key: value for key, value in found.items() if value is not None}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        """A key that a game gives another type keeps the words that describe it."""
        found = super().model_schema(schema)
        for form in schema["cls"].__mro__:
            for key, field in getattr(form, "model_fields", {}).items():
                if field.description and key in found["properties"]:
                    found["properties"][key].setdefault("description", field.description)
        return found

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


class ForEditors(ForFiles):
    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchemaValue:
        """A list of one may be written as that one."""
        found = super().function_before_schema(schema)
        if schema["function"]["function"] in (read_list, read_words) and "items" in found:
            return {"anyOf": [found, found["items"]]}
        return found


def schema(game: str | None = None) -> dict[str, Any]:
    """For one game, or for whichever a file's `game` key names."""
    names = [find_game(game).name] if game else list(games())
    definitions: dict[str, Any] = {}
    for name in names:
        forms = forms_of(name)
        _, found = models_json_schema(
            [(forms.file, "validation"), (forms.combatant, "validation")],
            ref_template=f"#/$defs/{name}.{{model}}",
            schema_generator=ForEditors,
        )
        # An entry that amends another, or has a `from`, needs nothing but its name.
        found["$defs"]["Combatant"]["required"] = ["name"]
        keys = found["$defs"]["Encounter"]["properties"]
        keys["combatants"] = {"type": "array", "items": {"$ref": f"#/$defs/{name}.Combatant"}}
        definitions |= {f"{name}.{model}": each for model, each in found["$defs"].items()}
    return {
        "$schema": GenerateJsonSchema.schema_dialect,
        "title": "A fracas encounter",
        "type": "object",
        "required": ["game"],
        "properties": {"game": {"enum": names}},
        "allOf": [
            {
                "if": {"properties": {"game": {"const": name}}},
                "then": {"$ref": f"#/$defs/{name}.Encounter"},
            }
            for name in names
        ],
        "$defs": definitions,
    }
