import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import fracas
from fracas import analysis
from fracas.core import version

pytestmark = pytest.mark.one_build

HERE = Path(__file__).parent


@pytest.mark.skipif(not fracas.COMPILED, reason="It needs both builds.")
def test_an_interpreted_parent_gets_the_same_from_workers_that_take_up_the_build(tmp_path):
    shutil.copytree(Path(fracas.__file__).parent, "nearly/fracas")
    path = os.pathsep.join(map(str, [tmp_path / "compiled", HERE.parents[2] / "src", *sys.path]))
    fights = ["novus-ambush", "novus-gatehouse", "toad-crypt", "toad-weir", "pow-tollgate"]
    done = subprocess.run(
        [sys.executable, "-P", HERE / "interpreted_parent.py", *fights],
        env=os.environ | {"PYTHONPATH": path, "FRACAS_BUILD": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.stdout == "All alike.\n", done.stderr


@pytest.fixture
def interpreted(monkeypatch):
    monkeypatch.setattr(version, "COMPILED", False)
    monkeypatch.delenv("FRACAS_INTERPRETED")
    monkeypatch.delenv("FRACAS_BUILD", raising=False)


@pytest.mark.parametrize(
    ("system", "how"),
    [("win32", "Visual Studio"), ("darwin", "xcode-select"), ("linux", "apt"), ("aix", "headers")],
)
def test_the_advice_is_for_this_system(interpreted, monkeypatch, system, how):
    advise = analysis.speed_advice
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        advice = advise()
    assert how in advice
    assert "pip install" in advice


def test_the_advice_follows_the_build_of_scripts_run(interpreted, monkeypatch, tmp_path):
    monkeypatch.setenv("FRACAS_BUILD", str(tmp_path))
    assert "begun compiling" in analysis.speed_advice()
    assert "C compiler" not in analysis.speed_advice()
    Path("failure.txt").touch()
    assert "C compiler" in analysis.speed_advice()
    assert "start scripts/run again" in analysis.speed_advice()
    Path("compiled").mkdir()
    assert analysis.speed_advice() == ""


def test_only_a_long_run_on_the_interpreted_build_is_advised_and_only_once(
    interpreted, monkeypatch, command
):
    def times_advised():
        code, out, err = command("simulate", "pow-duel", "-n", 30, "--jobs", 1, "--json")
        assert (code, json.loads(out)["fights"]) == (0, 30)
        assert "interpreted" not in out
        return err.count("running interpreted")

    monkeypatch.setattr(analysis, "LONG_RUN", 3600)
    assert times_advised() == 0
    monkeypatch.setattr(analysis, "LONG_RUN", 0)
    assert times_advised() == 1
    monkeypatch.setenv("FRACAS_INTERPRETED", "1")
    assert times_advised() == 0
    monkeypatch.delenv("FRACAS_INTERPRETED")
    monkeypatch.setattr(version, "COMPILED", True)
    assert times_advised() == 0
