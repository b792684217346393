"""The commands that write to a party's file."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fracas.cli.common import AsJson
from fracas.core.errors import InputError
from fracas.core.text.names import spell
from fracas.core.text.words import listed, quoted

if TYPE_CHECKING:
    from fracas.table.party.settlement import Settlement

PROMPT = "Write it? yes, no, take KEY, skip KEY, or a change such as {}.health=9"
DryRun = Annotated[bool, typer.Option("--dry-run", help="Show it, and write nothing.")]
Yes = Annotated[bool, typer.Option("--yes", help="Don't ask, even in a terminal.")]


def settle(
    save: Annotated[Path, typer.Argument(metavar="SAVE")],
    amendments: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="WHO.KEY=VALUE", help="Amend it. Can be repeated."),
    ] = None,
    take: Annotated[
        list[str] | None, typer.Option(metavar="WHO.KEY", help="In a clash, go by the fight.")
    ] = None,
    skip: Annotated[
        list[str] | None, typer.Option(metavar="WHO.KEY", help="Leave that as the file has it.")
    ] = None,
    into: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The party's file, if it is another.")
    ] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Take the settling back.")] = False,
    dry_run: DryRun = False,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Write what a fight did to the party into the party's own file."""
    from fracas.cli.drawing import show
    from fracas.table.party.settlement import Settlement
    from fracas.table.party.wording import settlement_page
    from fracas.table.table import Table

    with Table.open(save) as table:
        settlement = Settlement(table.saved, undo, into)
        lines = [
            f"{verb} {key}" for verb, keys in (("take", take), ("skip", skip)) for key in keys or ()
        ]
        if not settlement.parts and amendments:
            raise InputError(
                f"{save} has nothing left to amend. Use --undo first, or edit the file."
            )
        for line in [*lines, *(amendments or ())] if settlement.parts else ():
            change(settlement, line)
        if not dry_run:
            settlement.note_that_it_is_done()
        is_wanted = bool(settlement.parts) and not dry_run
        if is_wanted and can_ask() and not (yes or as_json):
            if not review(settlement):
                print("Nothing was written.")
                return
            settlement.accept()
            print(done(settlement))
            return
        page = settlement_page(settlement)
        if is_wanted and (clashes := [e.key for e in settlement.changes if e.is_taken is None]):
            show(replace(page, data=page.data | {"written": False}), as_json)
            raise InputError(f"nothing was written. Give --take or --skip for {listed(clashes)}.")
        if is_wanted:
            settlement.accept()
            page = replace(page, blocks=[*page.blocks, done(settlement)])
        show(replace(page, data=page.data | {"written": is_wanted}), as_json)


def rest(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The party's file.")],
    recovery: Annotated[str, typer.Argument(metavar="tending|hour|night")],
    dry_run: DryRun = False,
    yes: Yes = False,
) -> None:
    """Have a party tend its hurt or take a rest, and write that into its file."""
    from fracas.cli.drawing import show
    from fracas.files.io.finding import locate
    from fracas.table.party.party_file import PartyFile
    from fracas.table.party.recovery import RECOVERIES, offer
    from fracas.table.party.wording import offer_page

    party = PartyFile.open(locate(file))
    offered = offer(party, spell(recovery, RECOVERIES, "rest"))
    show(offer_page(party, offered), as_json=False)
    if not dry_run and (yes or not can_ask() or typer.confirm("\nWrite it?")):
        offered.result.save()
        print(f"\nWritten to {party.path}.")


def can_ask() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def change(settlement: "Settlement", line: str) -> None:
    verb, _, key = line.partition(" ")
    if "=" in line:
        key, _, value = line.partition("=")
        settlement.amend(key.strip(), value)
    elif verb.lower() in ("take", "skip"):
        settlement.find(key).is_taken = verb.lower() == "take"
    else:
        raise InputError(f"{quoted(line)} gives no value. Write it as WHO.KEY=VALUE.")


def review(settlement: "Settlement") -> bool:
    """Whether the GM accepts it, after any changes of their own."""
    from fracas.cli.drawing import show
    from fracas.table.party.wording import settlement_page

    example = next(iter(settlement.ended))
    while True:
        show(settlement_page(settlement), as_json=False)
        line = typer.prompt(f"\n{PROMPT.format(example)}").strip()
        if line.lower() in ("n", "no"):
            return False
        try:
            if line.lower() in ("y", "yes"):
                settlement.check_decided()
                return True
            change(settlement, line)
        except InputError as error:
            print(f"{error}\n")


def done(settlement: "Settlement") -> str:
    files = listed([str(part.file.path) for part in settlement.parts])
    return f"Taken back out of {files}." if settlement.is_an_undo else f"Written to {files}."
