"""Writes what was read from any file as a tidy encounter file, and says what that was."""

from pathlib import Path

from fracas.core.game.description import find_game
from fracas.core.text.page import Page, Table
from fracas.core.text.words import counted
from fracas.files.convert.tidying import briefly, tidied
from fracas.files.edit.editable_file import Manuscript
from fracas.files.edit.filling import get
from fracas.files.io.origins import Document
from fracas.files.io.writing import Output
from fracas.files.load.loader import Loading
from fracas.files.vary.write_variant import as_list, check_suffix, relocate

MOST_LISTED = 40


def import_document(document: Document, out: Path, force: bool) -> Page:
    """Nothing is written unless all of it loads."""
    check_suffix(out)
    output, loading = Output(out, force=force), Loading(document)
    encounter, form = loading.encounter(None), loading.forms.combatant
    data = {"game": encounter.game} | loading.document.data
    tables = [form.respell(each) for each in as_list(data.pop("combatants", []))]
    data["combatants"] = [briefly(form, tidied(form, each)) for each in tables]
    relocate(data, document.path, out)
    output.write(Manuscript().text_for(data, out))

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
    blocks: list[Table | str] = [
        Table(("Name", "Side", "Health", "Attacks"), rows, figures=(2,)),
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
