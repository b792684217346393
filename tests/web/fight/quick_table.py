"""`fracas table`, with a way to put a save on it that is far quicker than loading Home."""

from nicegui import app

from fracas.__main__ import main
from fracas.web import serve

add_routes = serve.add_routes


def add_ours_too(site):
    add_routes(site)

    @app.get("/gm/{token}/resume/{save}")
    async def resume(save: str):
        site.resume(save)


if __name__ == "__main__":
    serve.add_routes = add_ours_too
    main()
