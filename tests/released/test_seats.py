"""The links that 0.1.0 gave out still open the table, each to its own seat."""

import json
import shutil
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.web.kit import Served

pytestmark = pytest.mark.one_build

SAVES = Path(__file__).parent / "saves"


def test_an_old_table_file_keeps_its_tokens_seats_and_fight(tmp_path):
    kept = json.loads((SAVES / "fracas-table.json").read_text(encoding="utf-8"))
    with closing(Served(tmp_path / "served")) as served:
        shutil.copy(SAVES / "fracas-table.json", served.folder / ".fracas-table")
        shutil.copy(SAVES / "novus-question.fracas", served.folder / kept["fight"])
        served.start()

        def get(path):
            with closing(HTTPConnection("127.0.0.1", served.port, timeout=60)) as connection:
                connection.request("GET", path)
                response = connection.getresponse()
                return response.status, response.read().decode()

        assert served.output.splitlines()[0] == f"{served.root}/gm/{kept['gm']}"
        for path in f"/gm/{kept['gm']}", f"/tv/{kept['tv']}":
            assert get(path)[0] == 200
        for seat in kept["seats"]:
            assert (get(f"/seat/{seat['token']}")[0], get(f"/gm/{seat['token']}")[0]) == (200, 403)
        phones = get(f"/gm/{kept['gm']}/phones")[1]
        assert [each["label"] for each in kept["seats"] if each["label"] not in phones] == []

    now = json.loads((served.folder / ".fracas-table").read_text(encoding="utf-8"))
    now["seats"] = [{key: each[key] for key in kept["seats"][0]} for each in now["seats"]]
    assert {key: now[key] for key in kept} == kept
    assert [each["combatants"] for each in now["seats"]] == [["Halvard"], ["Sorrel", "Quillon"], []]
