"""One browser tab's view of the fight. It draws what it is sent, and asks for the rest."""

from collections.abc import Callable

from nicegui import ui
from nicegui.events import GenericEventArguments

from fracas.core.live.saving import Data
from fracas.table.views.screens import Viewer
from fracas.web.fight.room import Room
from fracas.web.server.access import Holder, Role


class FightScreen(ui.element, component="../static/fight.js"):
    def __init__(self, room: Room, holder: Callable[[], Holder | None], role: Role) -> None:
        super().__init__()
        self.room, self.holder = room, holder
        self.shown: Data = {}
        self.props["viewer"] = role.name.lower()
        self.on("request", self.receive)
        self.client.on_connect(self.join)
        self.client.on_delete(self.leave)

    def join(self) -> None:
        """Also after a break in the connection, when it may have missed anything."""
        if self not in self.room.watching:
            self.room.watching.append(self)
        self.shown = {}
        self.room.refresh()

    def leave(self) -> None:
        if self in self.room.watching:
            self.room.watching.remove(self)

    def viewer(self) -> Viewer | None:
        holder = self.holder()
        if holder is None:
            return None
        enemies = holder.enemies.get(self.room.fight, ())
        return Viewer(holder.role is Role.GM, holder.combatants, holder.role is Role.TV, enemies)

    def show(self, state: Data) -> None:
        if state.keys() != self.shown.keys() or state["fight"] != self.shown["fight"]:
            self.run_method("load", state)
        elif patch := patch_between(self.shown, state):
            self.run_method("patch", patch)
        self.shown = state

    def receive(self, event: GenericEventArguments) -> None:
        viewer, data = self.viewer(), event.args
        if viewer is None or not isinstance(data, dict):
            return
        reply, before = self.room.ask(viewer, data), self.shown.get("revision")
        self.room.refresh()
        if (lines := reply.get("lines")) and self.shown.get("revision") != before:
            logged = set(self.shown.get("log", ()))
            reply["lines"] = [line for line in lines if line not in logged]
        self.run_method("replied", data.get("number"), reply)


def fight_page(room: Room, holder: Callable[[], Holder | None]) -> None:
    if (admitted := holder()) is not None:
        FightScreen(room, holder, admitted.role)


def patch_between(old: Data, new: Data) -> Data:
    """Keys to `set`, `rows` of lists by place, and the `log` from where it first differs."""
    changed = {key: value for key, value in new.items() if key not in old or old[key] != value}
    patch: Data = {"set": changed}
    for key in ("combatants", "tokens"):
        if key in changed and len(old[key]) == len(new[key]):
            pairs = enumerate(zip(old[key], changed.pop(key), strict=True))
            rows = [[place, row] for place, (was, row) in pairs if was != row]
            patch.setdefault("rows", {})[key] = rows
    if "log" in changed:
        log = changed.pop("log")
        kept = shared_start(old["log"], log)
        patch["log"] = {"kept": kept, "lines": log[kept:]}
    return patch if changed or len(patch) > 1 else {}


def shared_start(old: list[str], new: list[str]) -> int:
    if new[: len(old)] == old:
        return len(old)
    differing = (place for place, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differing, min(len(old), len(new)))
