"""The fight screen's page. It holds nothing of the fight, which comes by its socket."""

from html import escape
from pathlib import Path
from zlib import crc32

import nicegui
from starlette.responses import HTMLResponse

from fracas.web.server.access import Holder

STATIC = Path(__file__).parents[1] / "static"
SCRIPTS = sorted(each.relative_to(STATIC).as_posix() for each in STATIC.glob("*/*.js"))
# A page that was opened before an upgrade loads afresh when it sees another.
STAMP = crc32(b"".join((STATIC / each).read_bytes() for each in SCRIPTS))
VUE = f"/_nicegui/{nicegui.__version__}/static/vue.esm-browser.prod.js"

PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>{title} · fracas</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="/favicon.ico">
<link rel="stylesheet" href="/static/theme.css"><script src="/static/theme.js"></script>
<link rel="stylesheet" href="/static/battle_map.css">
<link rel="stylesheet" href="/static/fight/parts.css">
<link rel="stylesheet" href="/static/fight/screens.css">
<script type="importmap">{{"imports": {{"vue": "{vue}"}}}}</script>
<script type="module" src="/static/fight/app.js"></script>
<div id="app" data-viewer="{role}" data-stamp="{stamp}"></div></html>"""


def fight_page(holder: Holder) -> HTMLResponse:
    page = PAGE.format(title=escape(holder.label), vue=VUE, role=holder.role.value, stamp=STAMP)
    return HTMLResponse(page, headers={"Cache-Control": "no-store"})
