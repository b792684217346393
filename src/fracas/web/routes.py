"""Which page is at which path. The gate has checked the token of whoever gets this far."""

from nicegui import app, ui
from starlette.requests import Request
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from fracas.web.builder.house_rules import house_rules_page
from fracas.web.builder.page import builder_page
from fracas.web.fight.connection import Connection, viewer_of
from fracas.web.fight.page import STATIC, fight_page
from fracas.web.frame import frame, holder_of
from fracas.web.home.page import home_page
from fracas.web.home.phones import PhonesPage
from fracas.web.party.page import party_page
from fracas.web.party.settle_page import SettlePage
from fracas.web.server.gate import notice
from fracas.web.server.maps import picture_response
from fracas.web.site import Site

SECONDS_TO_LIST = 120  # A folder of workbooks that haven't been read before.


def add_routes(site: Site) -> None:
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_exception_handler(404, not_found)
    app.add_exception_handler(Exception, broken)
    add_gm_routes(site)

    @app.get("/gm/{token}/fight")
    @app.get("/seat/{token}")
    @app.get("/tv/{token}")
    async def fight(token: str) -> Response:
        return fight_page(holder_of(site, token))

    @app.get("/gm/{token}/fight/picture/{key}")
    @app.get("/seat/{token}/picture/{key}")
    @app.get("/tv/{token}/picture/{key}")
    async def fight_picture(token: str, key: str) -> Response:
        content = await site.room.pictures.of(viewer_of(holder_of(site, token), site.room), key)
        if content is None:
            return Response(status_code=404, headers={"Cache-Control": "no-store"})
        return Response(content, 200, {"Cache-Control": "private, max-age=86400"}, "image/jpeg")

    @app.websocket("/gm/{token}/fight/socket")
    @app.websocket("/seat/{token}/socket")
    @app.websocket("/tv/{token}/socket")
    async def fight_socket(socket: WebSocket, token: str) -> None:
        await Connection(socket, token, site.room, site.access, site.network).run()


def add_gm_routes(site: Site) -> None:
    @ui.page("/gm/{token}", response_timeout=SECONDS_TO_LIST)
    async def home(token: str) -> None:
        with frame(site, token, "Home"):
            await home_page(site)

    @ui.page("/gm/{token}/build", response_timeout=SECONDS_TO_LIST)
    async def build(
        token: str, file: str | None = None, game: str | None = None, map: str | None = None
    ) -> None:
        with frame(site, token, "Builder"):
            await builder_page(site, file, game, map)

    @app.get("/gm/{token}/folder-picture")
    def folder_picture(token: str, file: str = "", export: bool = False) -> Response:
        """It isn't async, and so runs in a thread."""
        missing = notice(404, "There is no such picture", "Check the file.")
        return picture_response(site.folder, file, export) or missing

    @ui.page("/gm/{token}/rules")
    def rules(token: str, game: str | None = None) -> None:
        with frame(site, token, "House rules"):
            house_rules_page(site, game)

    @ui.page("/gm/{token}/party", response_timeout=SECONDS_TO_LIST)
    async def party(token: str, file: str | None = None) -> None:
        with frame(site, token, "Party"):
            await party_page(site, file)

    @ui.page("/gm/{token}/settle")
    def settle(token: str, save: str | None = None) -> None:
        with frame(site, token, "Settle"):
            SettlePage(site, save or site.current).open()

    @ui.page("/gm/{token}/phones")
    def phones(token: str) -> None:
        with frame(site, token, "Phones"):
            PhonesPage(site).draw()


async def not_found(request: Request, error: Exception) -> Response:
    return notice(404, "There is no such page", "Check the link, or go back.")


async def broken(request: Request, error: Exception) -> Response:
    """NiceGUI's own page would show the error, which may name a secret, to a player."""
    return notice(
        500, "This page failed", "The fight is saved. The cause is printed in the GM's terminal."
    )
