import json
import socket
from http.client import HTTPConnection

import nicegui

from fracas.web.server.settings import NAME

GM_PAGES = ("", "/fight", "/build?file=novus-ambush", "/rules", "/phones")
OF_THE_FIGHT = ("Brannoc", "Ambush at the ford")


def fetch(served, path, method="GET"):
    """The path goes as it is written, where a browser would tidy it."""
    connection = HTTPConnection("127.0.0.1", served.port, timeout=20)
    try:
        connection.request(method, path)
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers
    finally:
        connection.close()


def test_a_page_opens_only_to_a_token_of_its_own_kind(serve):
    served = serve("novus-ambush")
    access = served.access
    tokens = {"gm": access.gm, "tv": access.tv, "seat": access.add_seat(["Brannoc"])}
    for role, own in tokens.items():
        for page in GM_PAGES if role == "gm" else [""]:
            assert fetch(served, f"/{role}/{own}{page}")[0] == 200
            for token in {"", "x" * 22, own[:-1], *tokens.values()} - {own}:
                status, body, _ = fetch(served, f"/{role}/{token}{page}")
                assert (status, "Ask the GM for a new one" in body) == (403, True)
    assert fetch(served, f"/seat/{tokens['seat']}/../../gm/x/fight")[0] == 404


def test_without_a_token_no_route_gives_anything_away(serve):
    served = serve("novus-ambush")
    served.open(served.gm)
    inner = f"/_nicegui/{nicegui.__version__}"
    paths = ["/", "/docs", "/openapi.json", f"/{NAME}", "/novus-ambush.fracas", "/static/"]
    paths += ["/static/../gate.py", "/static/%2e%2e/gate.py", "/static/../gm/x/fight"]
    paths += [f"/static/{served.folder / NAME}", f"{inner}/static/../client.py"]
    paths += ["/_nicegui/", "/_nicegui/client/x/upload/1"]
    paths += [f"{inner}/{kind}/x/y" for kind in ("components", "resources", "esm", "libraries")]
    for path in paths:
        for method in "GET", "POST":
            status, body, _ = fetch(served, path, method)
            assert status in (403, 404, 405), path
            assert [each for each in (*OF_THE_FIGHT, served.access.gm) if each in body] == []


def test_the_socket_refuses_a_page_that_was_never_given_out(serve):
    served = serve("novus-ambush")
    gm = served.open(f"{served.gm}/phones")
    stranger = served.open()
    stranger.goto(served.root)
    heard = stranger.evaluate(
        """url => new Promise(done => {
            const socket = new WebSocket(url), heard = [];
            socket.onmessage = ({data}) => {
                heard.push(data);
                heard.length == 1 ? socket.send("40") : done(heard);
            };
        })""",
        f"ws://127.0.0.1:{served.port}/_nicegui_ws/socket.io/?EIO=4&transport=websocket"
        "&implicit_handshake=true&client_id=none&tab_id=a&document_id=b",
    )
    assert heard[1][:2] == "44"  # Socket.IO's "connection refused".
    assert json.loads(heard[1][2:]) == {"message": "Implicit handshake failed"}
    assert gm.evaluate("window.socket.connected")

    first_word = """url => new Promise(done => {
        const socket = new WebSocket(url);
        socket.onmessage = ({data}) => done(Object.keys(JSON.parse(data)).includes("state"));
        socket.onclose = ({code}) => done(code);
    })"""
    links = served.tv, f"{served.root}/gm/{served.access.tv}/fight", f"{served.root}/tv/x"
    heard = [stranger.evaluate(first_word, f"ws{each[4:]}/socket") for each in links]
    assert heard == [True, 4403, 4403]


def test_a_link_is_neither_passed_on_nor_cached(served):
    headers = fetch(served, f"/gm/{served.access.gm}")[2]
    assert (headers["Referrer-Policy"], headers["Cache-Control"]) == ("no-referrer", "no-store")


def test_a_browser_that_leaves_while_a_file_is_loading_is_no_error(served):
    for _ in range(30):
        with socket.create_connection(("127.0.0.1", served.port)) as hasty:
            hasty.sendall(b"GET /static/theme.css HTTP/1.1\r\nHost: table\r\n\r\n")
    assert fetch(served, "/static/theme.css")[0] == 200
    served.stop()
    assert "Traceback" not in served.output
