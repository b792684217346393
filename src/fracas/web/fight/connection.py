"""One open fight screen's socket. The page draws what it is sent, and asks for the rest."""

import asyncio
import time
from contextlib import suppress

from pydantic import BaseModel, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from fracas.core.errors import FracasError
from fracas.core.live.saving import Data
from fracas.table.requests import LOOKS
from fracas.table.views.screens import Viewer
from fracas.web.fight.own_sheets import own_sheets
from fracas.web.fight.page import STAMP
from fracas.web.fight.patches import patch_between
from fracas.web.fight.room import POLL_SECONDS, Room
from fracas.web.server.access import Access, Holder, Role
from fracas.web.server.creatures import creatures_for
from fracas.web.server.folder import Folder
from fracas.web.server.gate import SHUT_OUT
from fracas.web.server.network import Network
from fracas.web.wording import for_browser

SECONDS_A_BEAT = 1  # A page that hears nothing for a few of these says that it is cut off.


class Message(BaseModel):
    number: int  # Its reply has the same.
    request: Data


def viewer_of(holder: Holder, room: Room) -> Viewer:
    enemies = holder.enemies.get(room.fight, ())
    return Viewer(holder.role is Role.GM, holder.combatants, holder.role is Role.TV, enemies)


class Connection:
    def __init__(
        self, socket: WebSocket, token: str, room: Room, access: Access, network: Network
    ) -> None:
        self.socket, self.token = socket, token
        self.room, self.access, self.network = room, access, network
        self.is_gm = token == access.gm
        self.replies: list[tuple[int, Data]] = []
        self.has_news = asyncio.Event()

    async def run(self) -> None:
        await self.socket.accept()
        self.room.watching.append(self)
        try:
            async with asyncio.TaskGroup() as tasks:
                sending = tasks.create_task(self.keep_sending())
                while (received := await self.socket.receive())["type"] == "websocket.receive":
                    with suppress(ValidationError):
                        await self.receive(Message.model_validate_json(received.get("text") or ""))
                sending.cancel()
        finally:
            self.room.watching.remove(self)

    def viewer(self) -> Viewer | None:
        """None once its link has been revoked."""
        holder = self.access.holder(self.token)
        return None if holder is None else viewer_of(holder, self.room)

    def state(self, viewer: Viewer) -> Data:
        state = self.room.state(viewer)
        settings = self.access.settings_file
        state["turn_seconds"] = settings.current.turn_seconds
        if not state["fight"]:
            state["sheets"] = own_sheets(
                settings.path.parent, settings.current.party, viewer.combatants
            )
        if viewer.is_gm:
            state["shuts_phones_out"] = bool(self.access.seats) and not self.network.lan
        return state

    async def keep_sending(self) -> None:
        """Only the latest state is sent, so a slow phone builds up no queue.

        It looks again now and then unasked, since a terminal may be playing the same save.
        """
        sent: Data = {}
        next_beat = 0.0
        with suppress(WebSocketDisconnect, RuntimeError):  # It has closed meanwhile.
            while viewer := self.viewer():
                self.has_news.clear()
                state = self.state(viewer)
                if (news := self.news(sent, state)) or time.monotonic() >= next_beat:
                    await self.socket.send_json({"now": time.time(), **news})
                    sent, next_beat = state, time.monotonic() + SECONDS_A_BEAT
                with suppress(TimeoutError):
                    async with asyncio.timeout(POLL_SECONDS):
                        await self.has_news.wait()
            await self.socket.close(SHUT_OUT)

    def news(self, sent: Data, state: Data) -> Data:
        news: Data = {}
        if state.keys() != sent.keys() or state["fight"] != sent["fight"]:
            news = {"state": state, "stamp": STAMP}
        elif patch := patch_between(sent, state):
            news = {"patch": patch}
        for _, reply in self.replies:
            if reply.get("lines") and state.get("revision") != sent.get("revision"):
                logged = set(state.get("log", ()))
                reply["lines"] = [line for line in reply["lines"] if line not in logged]
        if self.replies:
            news["replies"], self.replies = self.replies, []
        return news

    async def receive(self, message: Message) -> None:
        if (viewer := self.viewer()) is None:
            return
        try:
            reply = await self.reply_to(viewer, message.request)
        except FracasError as error:
            reply = {"error": for_browser(error) if viewer.is_gm else "That couldn't be saved."}
        self.replies.append((message.number, reply))
        self.has_news.set()
        if message.request.get("kind") not in LOOKS:
            self.room.refresh()

    async def reply_to(self, viewer: Viewer, request: Data) -> Data:
        """What concerns the table, and not the fight on it, is done here."""
        match request:
            case {"kind": "timer", "seconds": int(seconds)} if viewer.is_gm and seconds >= 0:
                with self.access.settings_file.changing() as settings:
                    settings.turn_seconds = seconds
            case {"kind": "phones"} if viewer.is_gm:
                await self.network.let_phones_join()
            case {"kind": "creatures"} if viewer.is_gm and (path := self.room.path):
                game = self.room.state(viewer).get("game", "")
                return {"found": await asyncio.to_thread(creatures_for, Folder(path.parent), game)}
            case {"kind": "dice", "real": bool(real)}:
                if "error" not in (reply := self.room.ask(viewer, request)) and not viewer.is_gm:
                    self.access.choose_dice(self.token, real)
                return reply
            case _:
                return self.room.ask(viewer, request)
        return {}
