"""The small parts that Home shares with the builder."""

from collections.abc import Callable

from nicegui import ui

from fracas.core.errors import InputError
from fracas.web.frame import confirm
from fracas.web.server.consent import NeedsConsent
from fracas.web.wording import for_browser


def icon_button(icon: str, label: str, on_click: Callable[..., object] | None) -> ui.button:
    made = ui.button(on_click=on_click, icon=icon, color=None).props("flat round dense")
    made.props.update({"aria-label": label, "title": label})
    return made


def notice(classes: str) -> ui.label:
    """A line that is read out when it changes, and takes no room while it is empty."""
    role = "alert" if classes == "error" else "status"
    return ui.label().props(f"role={role}").classes(f"remark {classes}")


def with_consent(
    act: Callable[[bool], None],
    yes: str,
    fail: Callable[[InputError], object],
    anyway: bool = False,
) -> None:
    """`act` is given `anyway`, which is true once the GM has said yes to its question."""
    try:
        act(anyway)
    except NeedsConsent as question:
        confirm(for_browser(question), yes, lambda: with_consent(act, yes, fail, anyway=True))
    except InputError as error:
        fail(error)
