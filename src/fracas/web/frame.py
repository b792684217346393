"""What goes around every page: its token, the styles, and the GM's navigation bar."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from nicegui import ui
from nicegui.elements.mixins.text_element import TextElement
from starlette.exceptions import HTTPException

from fracas.analysis import RESTS
from fracas.core.errors import FracasError
from fracas.web.fight.page import STATIC
from fracas.web.server.access import Holder
from fracas.web.site import Site
from fracas.web.wording import for_browser

PAGES = {"Home": "", "Fight": "fight", "Party": "party", "Phones": "phones"}
REST_CHOICES = {rest or "": words.capitalize() for rest, words in RESTS.items()}


def add_head(title: str) -> None:
    ui.page_title(f"{title} · fracas")
    # The theme comes first, so that the others can build on it.
    for sheet in sorted(STATIC.glob("*.css"), key=lambda each: (each.stem != "theme", each.stem)):
        ui.add_head_html(f'<link rel="stylesheet" href="/static/{sheet.name}">')
    ui.add_head_html('<script src="/static/theme.js"></script>')
    ui.add_head_html('<script src="/static/waking.js"></script>')


def holder_of(site: Site, token: str) -> Holder:
    holder = site.access.holder(token)
    if holder is None:  # It was revoked since the gate looked.
        raise HTTPException(403)
    return holder


@contextmanager
def frame(site: Site, token: str, title: str) -> Iterator[None]:
    holder_of(site, token)
    ui.context.client.storage["token"] = token  # So that revoking it can find the page.
    add_head(title)
    here = ui.context.client.request.url.path
    with ui.element("nav").classes("topbar").props('aria-label="Pages"'):
        text("span", "fracas").classes("brand")
        for name, page in PAGES.items():
            link = ui.link(name, site.link(page))
            if site.link(page) == here:
                link.props("aria-current=page")
        theme_toggle()
    with ui.element("main").classes("page"):
        yield


def theme_toggle() -> None:
    """Each browser keeps its own choice, so the server never hears of it."""
    button = ui.button(icon="contrast", color=None).classes("theme-toggle").props("flat round")
    button.props["aria-label"] = button.props["title"] = "Switch between light and dark"
    button.on("click", js_handler="() => fracasTheme.toggle()")


def text(tag: str, words: str) -> TextElement:
    """A heading, paragraph or the like, whose words are never taken for markup."""
    return TextElement(tag=tag, text=words)


@contextmanager
def section(heading: str) -> Iterator[None]:
    with ui.element("section").classes("stack"):
        text("h2", heading).classes("ruled")
        yield


def button(
    words: str,
    on_click: Callable[..., object] | None = None,
    *,
    label: str = "",
    icon: str | None = None,
    main: bool = False,
) -> ui.button:
    """`label` tells a screen reader which of many like buttons this is."""
    made = ui.button(words, on_click=on_click, icon=icon, color=None)
    made.props("unelevated").classes("main" if main else "plain")
    if label:
        made.props["aria-label"] = label
    return made


def confirm(question: str, yes: str, act: Callable[[], None], no: str = "Cancel") -> None:
    def confirmed() -> None:
        if dialog.value:  # Once, for a double click.
            dialog.close()
            act()

    dialog: ui.dialog = ui.dialog(value=True).props("no-backdrop-dismiss")
    dialog.props["aria-label"] = question
    with dialog, ui.element().classes("card stack builder"):
        ui.label(question)
        with ui.element().classes("line"):
            button(yes, confirmed, main=True)
            button(no, dialog.close)


def confirm_removal(question: str, remove: Callable[[], None]) -> None:
    confirm(question, "Remove it", remove, "Keep it")


def notify(words: str) -> None:
    ui.notify(words, type="negative", multi_line=True, close_button="Close", timeout=0)


@contextmanager
def showing_errors(show: Callable[[str], object] = notify, in_file: str = "") -> Iterator[None]:
    """Ends the block at an error, and shows it."""
    try:
        yield
    except FracasError as error:
        show(for_browser(error, in_file))


def rounded(chance: float) -> str:
    """A simulation can't show that anything is certain."""
    return ">99%" if chance > 0.99 else "<1%" if chance < 0.01 else f"{chance:.0%}"
