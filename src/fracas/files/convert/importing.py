"""Writes what was read from any file as a tidy encounter file, and says what that was."""

from pathlib import Path

from fracas.core.game.description import find_game
from fracas.core.text.page import Page, TextTable
from fracas.core.text.words import counted
from fracas.files.edit.editable_file import EditableFile, check_suffix, relocate
from fracas.files.io.documents import Document
from fracas.files.io.plain_data import as_list, get
from fracas.files.io.writing import Output
from fracas.files.load.loader import load_document, recipe_of
from fracas.files.schema.forms import forms_of
from fracas.files.schema.longhand import shortened_entry

MOST_LISTED = 40


def import_document(document: Document, out: Path, force: bool) -> Page:
    """Nothing is written unless all of it loads."""
    check_suffix(out)
    output, encounter = Output(out, force=force), load_document(document)
    form = forms_of(encounter.game).combatant
    data = {"game": encounter.game} | recipe_of(encounter).document.data
    tables = [form.respell(each) for each in as_list(data.pop("combatants", []))]
    data["combatants"] = [shortened_entry(form, each) for each in tables]
    relocate(data, document.path, out)
    output.write(EditableFile().text_for(data, out))

    names = [each.name for each in encounter.everyone]
    rows = [
        (
            each.name,
            each.side,
            f"{each.full_health:,}",
            ", ".join(
                arm["name"] for key in ("weapons", "attacks") for arm in get(each.written, key, ())
            ),
        )
        for each in encounter.everyone[:MOST_LISTED]
    ]
    read = ", ".join(f"{header} as {key}" for header, key in document.columns.items())
    blocks: list[TextTable | str] = [
        TextTable(("Name", "Side", "Health", "Attacks"), rows, figures=(2,)),
        f"And {len(names) - len(rows):,} more." * (len(names) > len(rows)),
        read and f"Read {read}.",
    ]
    found = {
        "game": encounter.game,
        "out": str(out),
        "combatants": names,
        "columns": dict(document.columns),
        "warnings": encounter.warnings,
    }
    return Page(
        f"{counted(len(names), 'combatant')} for {find_game(encounter.game).title}", blocks, found
    )
