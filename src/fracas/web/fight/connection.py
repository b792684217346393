"""One open fight screen's socket. The page draws what it is sent, and asks for the rest."""

import asyncio
import time
from contextlib import suppress

from pydantic import BaseModel, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from fracas.core.errors import FracasError
from fracas.core.live.saving import Data
from fracas.table.views.screens import Viewer
from fracas.web.fight.page import STAMP
from fracas.web.fight.patches import patch_between
from fracas.web.fight.room import Room
from fracas.web.server.access import Access, Role
from fracas.web.server.creatures import creatures_for
from fracas.web.server.folder import Folder
from fracas.web.server.gate import SHUT_OUT
from fracas.web.server.network import Network
from fracas.web.wording import for_browser

SECONDS_A_BEAT = 1  # A page that hears nothing for a few of these says that it is cut off.


class Message(BaseModel):
    number: int  # Its reply has the same.
    request: Data


class Connection:
    def __init__(
        self, socket: WebSocket, token: str, room: Room, access: Access, network: Network
    ) -> None:
        self.socket, self.token = socket, token
        self.room, self.access, self.network = room, access, network
        self.state: Data = {}
        self.replies: list[tuple[int, Data]] = []
        self.has_news = asyncio.Event()

    async def run(self) -> None:
        await self.socket.accept()
        self.room.watching.append(self)
        sending = asyncio.create_task(self.keep_sending())
        try:
            self.room.refresh()
            while (received := await self.socket.receive())["type"] == "websocket.receive":
                with suppress(ValidationError):
                    await self.receive(Message.model_validate_json(received.get("text") or ""))
        finally:
            self.room.watching.remove(self)
            sending.cancel()

    def viewer(self) -> Viewer | None:
        holder = self.access.holder(self.token)
        if holder is None:
            self.has_news.set()
            return None
        enemies = holder.enemies.get(self.room.fight, ())
        return Viewer(holder.role is Role.GM, holder.combatants, holder.role is Role.TV, enemies)

    def show(self, state: Data) -> None:
        state["turn_seconds"] = self.access.settings_file.current.turn_seconds
        if self.token == self.access.gm:
            state["shuts_phones_out"] = bool(self.access.seats) and not self.network.lan
        if state != self.state:
            self.state = state
            self.has_news.set()

    async def keep_sending(self) -> None:
        """Only the latest state is sent, so a slow phone builds up no queue."""
        sent: Data = {}
        with suppress(WebSocketDisconnect, RuntimeError):  # It has closed meanwhile.
            while self.access.holder(self.token):
                self.has_news.clear()
                message: Data = {"now": time.time(), "replies": self.replies}
                if self.state.keys() != sent.keys() or self.state["fight"] != sent["fight"]:
                    message |= {"state": self.state, "stamp": STAMP}
                elif patch := patch_between(sent, self.state):
                    message["patch"] = patch
                sent, self.replies = self.state, []
                await self.socket.send_json(message)
                with suppress(TimeoutError):
                    async with asyncio.timeout(SECONDS_A_BEAT):
                        await self.has_news.wait()
            await self.socket.close(SHUT_OUT)

    async def receive(self, message: Message) -> None:
        if (viewer := self.viewer()) is None:
            return
        before = self.state.get("revision")
        try:
            reply = await self.reply_to(viewer, message.request)
        except FracasError as error:
            reply = {"error": for_browser(error) if viewer.is_gm else "That couldn't be saved."}
        self.room.refresh()
        if (lines := reply.get("lines")) and self.state.get("revision") != before:
            logged = set(self.state.get("log", ()))
            reply["lines"] = [line for line in lines if line not in logged]
        self.replies.append((message.number, reply))
        self.has_news.set()

    async def reply_to(self, viewer: Viewer, request: Data) -> Data:
        """What concerns the table, and not the fight on it, is done here."""
        match request:
            case {"kind": "timer", "seconds": int(seconds)} if viewer.is_gm and seconds >= 0:
                with self.access.settings_file.changing() as settings:
                    settings.turn_seconds = seconds
            case {"kind": "phones"} if viewer.is_gm:
                await self.network.let_phones_join()
            case {"kind": "creatures"} if viewer.is_gm and (path := self.room.path):
                game = self.state.get("game", "")
                return {"found": await asyncio.to_thread(creatures_for, Folder(path.parent), game)}
            case {"kind": "dice", "real": bool(real)}:
                if "error" not in (reply := self.room.ask(viewer, request)) and not viewer.is_gm:
                    self.access.choose_dice(self.token, real)
                return reply
            case _:
                return self.room.ask(viewer, request)
        return {}
