"""What every HTML page shares: its head and foot, its style, and how a `Page`'s blocks look."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from fracas.core.build import __version__
from fracas.core.game.description import Game
from fracas.core.text.words import number, percent


@cache
def templates() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "number": number,
        "percent": percent,
        "kind": lambda block: type(block).__name__,
    }
    return environment


def render(template: str, title: str, game: Game, **parts: object) -> str:
    """The template extends `frame.html`."""
    page = templates().get_template(template)
    return page.render(title=title, game=game, version=__version__, **parts)
