"""Runs the browser table until Ctrl-C."""

import asyncio
import gc
import signal
import sys
import threading
import webbrowser
from functools import partial
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from nicegui import app, background_tasks, ui
from starlette.middleware.gzip import GZipMiddleware

from fracas.core.errors import os_errors_as
from fracas.web.routes import add_routes
from fracas.web.server import background
from fracas.web.server.folder import Folder
from fracas.web.server.gate import Gate
from fracas.web.server.network import Network, addresses
from fracas.web.site import Site

# A page that has been out of touch for longer than this is built afresh when it comes back.
SECONDS_TO_RECONNECT = 20
LIGHT_COMPRESSION = 1  # On a home network, more takes longer than it saves.
ICON = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<path d="M16 1l13 7.5v15L16 31 3 23.5v-15z" fill="rgb(156,52,30)"/>
<path d="M16 8l8 13H8z" fill="none" stroke="white" stroke-width="2"/></svg>"""


def serve(
    folder: Path, file: str | None, game: str | None, *, port: int | None, lan: bool, browser: bool
) -> None:
    network = Network(port, lan)
    with os_errors_as(f"{folder} can't be made into a folder", "Give another --folder."):
        folder.mkdir(parents=True, exist_ok=True)
    # Windows's usual loop stops listening if a phone resets a connection (CPython's issue 93821).
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(run(Folder(folder), network, file, game, browser))


async def run(
    folder: Folder, network: Network, file: str | None, game: str | None, browser: bool
) -> None:
    site = Site(folder, network)
    application = build(site)
    server = server_of(site, application)
    # uvicorn raises the signal again once it has stopped, which would cut the tidying short.
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: setattr(server, "should_exit", True))
    try:
        # The lifespan is run here, so that the server can start again on another socket.
        async with application.router.lifespan_context(application):
            site.reopen_last_fight()
            warnings = [] if file is None else site.open(file, game)
            background_tasks.create(site.room.watch(), name="fill in the chart")
            path = site.link("" if file is None or site.changed else "fight")
            announce(site, network.url(path))
            if site.changed:
                print(f"{file} has changed since its fight began. That page asks which you want.")
            for warning in warnings:
                print(f"Warning: {warning}", file=sys.stderr)
            if browser:  # Some browsers don't return until they are closed.
                url = network.url(site.access.ticket_to(path))
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
            gc.freeze()  # Or a full collection would go through every import, and hold up a turn.
            await server.serve([network.socket])
    finally:
        background.stop()
        site.room.close()


def build(site: Site) -> FastAPI:
    application = FastAPI(openapi_url=None, docs_url=None, redoc_url=None)
    add_routes(site)
    app.config.vue_config_script += ";fracasTheme.apply();"
    ui.run_with(
        application,
        title="fracas",
        favicon=ICON,
        dark=None,
        language="en-US",
        tailwind=False,
        gzip_middleware_factory=partial(GZipMiddleware, compresslevel=LIGHT_COMPRESSION),
        reconnect_timeout=SECONDS_TO_RECONNECT,
        show_welcome_message=False,
    )
    return application


def server_of(site: Site, application: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        Gate(application, site.access),
        lifespan="off",
        ws="wsproto",
        log_level="warning",
        access_log=False,  # The paths hold tokens.
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    config.load()  # NiceGUI looks into it as it starts.
    server = uvicorn.Server(config)

    def stop() -> None:
        for each in server.servers:
            each.close()

    site.network.start_accepting = lambda listener: server.startup([listener])
    site.network.stop_accepting = stop
    return server


def announce(site: Site, url: str) -> None:
    if not site.network.lan:
        phones = 'Only this computer can reach it, until you press "Let phones join" under Phones.'
    elif found := addresses():
        phones = f"Phones can join at {found[0]}. Their QR codes are under Phones."
    else:
        phones = "Phones may join, but this computer seems to be on no network."
    print(url)
    print("That is the GM's link: keep it to yourself.")
    print(f"Encounters and fights are kept in {site.folder.path}")
    print(f"{phones}\nCtrl-C stops the table. Every step is saved already.", flush=True)
