"""Installs the project as its users would, away from the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import fracas

pytestmark = pytest.mark.one_build

ROOT = Path(__file__).parents[1]
WHEELS = list((Path(sys.prefix) / "wheels").glob("*.whl"))
COMPILER = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cl").split()[0]
HAS_HEADERS = (Path(sysconfig.get_path("include")) / "Python.h").exists()

from_the_scripts = pytest.mark.skipif(not WHEELS, reason="Only scripts/test builds a wheel.")


def run(*command, **environment):
    ours = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "FRACAS_INTERPRETED")}
    done = subprocess.run(command, capture_output=True, text=True, env=ours | environment)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """Those of a new environment, which will get only the declared dependencies, and once."""
    home = tmp_path_factory.mktemp("home")
    run(sys.executable, "-m", "venv", home)
    return home / ("Scripts" if os.name == "nt" else "bin")


@pytest.fixture
def install(programs):
    """Gives the `fracas` that it installed, which is taken out again after the test."""
    pip = [programs / "python", "-m", "pip"]

    def install(source, **environment):
        # Making bytecode for every dependency would take longer than all the rest.
        run(*pip, "install", "--no-cache-dir", source, PIP_COMPILE="no", **environment)
        return programs / "fracas"

    yield install
    run(*pip, "uninstall", "--yes", "fracas")


def with_little_to_compile():
    """Turning all the rules into C is slow, and with no compiler two modules fail as all would."""
    few = 'compiled = ["core/dice/generator.py", "core/dice/figure.py"]'
    project = (ROOT / "pyproject.toml").read_text("utf-8")
    text, found = re.subn(r"(?ms)^compiled = \[.*?^\]", few, project)
    assert found == 1
    return text


def plays_as_we_do(installed):
    found = run(installed, "simulate", "novus-ambush", "-n", "200", "--seed", "1", "--json")
    return json.loads(found) == fracas.simulate("novus-ambush", 200, seed=1).to_dict()


@from_the_scripts
@pytest.mark.skipif(not (shutil.which(COMPILER) and HAS_HEADERS), reason="No C compiler.")
def test_with_a_compiler_the_build_is_compiled():
    assert fracas.COMPILED


@from_the_scripts
def test_from_the_wheel(install):
    installed = install(str(WHEELS[0]))
    assert ("compiled" in run(installed, "--version")) is fracas.COMPILED
    assert plays_as_we_do(installed)


@pytest.mark.skipif(os.name == "nt" or not shutil.which("git"), reason="Needs git, and $CC.")
def test_from_a_git_url_with_no_compiler(install, tmp_path):
    shutil.copytree(ROOT / "src", "origin/src", ignore=shutil.ignore_patterns("*.egg-info"))
    for name in ("setup.py", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, "origin")
    Path("origin/pyproject.toml").write_text(with_little_to_compile(), "utf-8")
    git = ["git", "-C", "origin", "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]:
        run(*git, *step)
    installed = install(f"git+{(tmp_path / 'origin').as_uri()}", CC="no-such-compiler")
    assert "interpreted" in run(installed, "--version")
    assert plays_as_we_do(installed)
