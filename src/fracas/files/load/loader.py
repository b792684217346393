"""From a file to an encounter, or to every error in it: read, then gather, then build."""

from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError
from fracas.files.io.documents import Document
from fracas.files.load.build_encounter import build
from fracas.files.load.gather import Recipe, gather
from fracas.files.load.read import Readable, read_input


def load_encounter(
    file: Readable, *, party: Readable | None = None, game: str | None = None
) -> Encounter:
    document = read_input(file, game)
    return load_document(document, party)


def load_document(document: Document, party: Readable | None = None) -> Encounter:
    recipe = gather(document, party)
    return build(recipe)


def recipe_of(encounter: Encounter) -> Recipe:
    if not isinstance(encounter.recipe, Recipe):
        raise InputError(f"{encounter.name} can't be changed. Give one that came from `load`.")
    return encounter.recipe
