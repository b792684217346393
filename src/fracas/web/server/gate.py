"""Turns away every request that has no token, before any page is built for it."""

from asyncio import CancelledError

from nicegui import Client
from starlette.datastructures import MutableHeaders
from starlette.responses import HTMLResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fracas.web.server.access import Access

# Scripts and styles, the same for everyone, and the socket and uploads. Those two answer only
# to the random id of a page, which is given out with the page.
OPEN_TO_ALL = ("/static/", "/_nicegui/", "/_nicegui_ws/", "/favicon.ico")
SHUT_OUT = 4403  # A fight screen whose socket closes with this code loads afresh.
HEADERS = {
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
NOTICE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>fracas</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="/static/theme.css"><script src="/static/theme.js"></script>
<main class="card stack notice"><h1>{}</h1><p>{}</p></main></html>"""


def notice(status: int, heading: str, advice: str) -> HTMLResponse:
    return HTMLResponse(NOTICE.format(heading, advice), status, {"Cache-Control": "no-store"})


def refusal() -> HTMLResponse:
    return notice(
        403,
        "This link doesn't open the table",
        "It may have been revoked, used up, or cut short. Ask the GM for a new one. "
        "The GM's own is printed where <code>fracas table</code> was started.",
    )


class Gate:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self.app = app
        self.access = access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            await self.respond(scope, receive, send)
        elif scope["path"].startswith("/_nicegui_ws/") or self.has_a_token(scope["path"]):
            await self.app(scope, receive, send)
        elif scope["path"].endswith("/socket"):  # A refusal would look like a lost connection.
            await send({"type": "websocket.accept"})
            await send({"type": "websocket.close", "code": SHUT_OUT})
        else:
            await send({"type": "websocket.close"})

    async def respond(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_left = False

        async def listening() -> Message:
            nonlocal has_left
            message = await receive()
            has_left |= message["type"] == "http.disconnect"
            return message

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                if scope["path"].startswith("/static/"):
                    headers["Cache-Control"] = "no-cache"  # Or an upgrade would meet old styles.
            await send(message)

        app = self.app if self.admits(scope["path"]) else refusal()
        if (path := self.access.use_ticket(scope["path"])) is not None:
            app = RedirectResponse(path, 303, {"Cache-Control": "no-store"})
        try:
            await app(scope, listening, with_headers)
        except CancelledError:
            pass  # Ctrl-C has cut it short, which uvicorn would report with a traceback.
        except RuntimeError as error:
            # Starlette's middleware raises this when a browser leaves while a file is loading.
            if not (has_left and "No response returned" in str(error)):
                raise

    def admits(self, path: str) -> bool:
        return path.startswith(OPEN_TO_ALL) or self.has_a_token(path)

    def has_a_token(self, path: str) -> bool:
        _, role, token, *_ = f"{path}//".split("/")
        holder = self.access.holder(token)
        return holder is not None and holder.role.value == role


def pages_of(token: str) -> list[Client]:
    """Those that are open with that token, or were a moment ago."""
    clients = Client.instances.values()
    return [client for client in clients if client.storage.get("token") == token]


def dismiss(client: Client, to: str | None = None) -> None:
    """Empty a page, so that it can neither act nor be told more. It then loads afresh."""
    client.layout.clear()
    client.run_javascript("location.reload()" if to is None else f"location.replace({to!r})")
