"""The command that opens the browser table."""

import os
from pathlib import Path
from typing import Annotated

import typer

from fracas.cli.common import Game


def table(
    file: Annotated[
        str | None,
        typer.Argument(metavar="[FILE|SAVE|FOLDER]", help="A fight to start or resume at once."),
    ] = None,
    folder: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="What to serve. By default FILE's, or `fracas` in your documents."
        ),
    ] = None,
    game: Game = None,
    port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, metavar="N", help="By default 8765, or the next free one."),
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network join.")] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the link.")] = False,
) -> None:
    """Open the table in a browser: build encounters, run fights, and seat players' phones."""
    from fracas.web.serve import serve

    folder, file = what_to_serve(folder, file)
    serve(folder, file, game, port=port, lan=lan, browser=not no_browser)


def what_to_serve(folder: Path | None, file: str | None) -> tuple[Path, str | None]:
    """The folder, and the name of the fight in it. FILE is looked for here, and then there."""
    from platformdirs import user_documents_path

    from fracas.core.errors import InputError
    from fracas.files.io.confinement import EXAMPLES
    from fracas.files.io.finding import locate, with_home

    if file is not None and folder is None and os.path.isdir(file):  # noqa: PTH112
        return Path(file), None
    served = Path(with_home(str(folder), Path())) if folder else user_documents_path() / "fracas"
    if file is None:
        return served, None
    try:
        path = locate(file)
    except InputError as not_here:
        try:
            path = locate(file, served)
        except InputError:
            raise not_here from None
    if path.parent == EXAMPLES:
        return served, path.stem
    path = path.resolve()
    if folder is None and not path.is_relative_to(served.resolve()):
        served = path.parent
    inside = path.is_relative_to(served.resolve())
    return served, str(path.relative_to(served.resolve()) if inside else path)
