"""How the scripts come by a browser and other programs. The package manager is a stand-in."""

import os

import pytest

from scripts import chromium, system_packages

pytestmark = [
    pytest.mark.one_build,
    pytest.mark.skipif(os.name == "nt", reason="The stand-ins are shell scripts."),
]


@pytest.fixture
def program(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(chromium.SETTING, raising=False)
    monkeypatch.setattr(chromium, "NAMES", ("chromium",))
    monkeypatch.setattr(os, "geteuid", lambda: 0)

    def program(name, script=""):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
        return str(tmp_path / name)

    return program


def test_a_missing_browser_is_installed(program, tmp_path):
    program("packed")
    program("apt-get", '[ "$1" = install ] && /bin/mv packed chromium')
    assert chromium.require() == str(tmp_path / "chromium")


def test_where_it_cant_be_the_command_to_run_is_given(program):
    program("apt-get", "exit 1")
    with pytest.raises(SystemExit, match=r"sudo apt-get install .* chromium"):
        chromium.require()


def test_a_sudo_that_wants_a_password_is_found_out_before_anything_is_built(program, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    program("apt-get")
    program("sudo")
    chromium.check()
    program("sudo", "exit 1")
    with pytest.raises(SystemExit, match="need Chromium"):
        chromium.check()


def test_the_setting_names_the_browser_and_a_wrong_one_is_an_error(program, monkeypatch):
    program("chromium")
    monkeypatch.setenv(chromium.SETTING, own := program("own"))
    assert chromium.require() == own
    monkeypatch.setenv(chromium.SETTING, "nowhere")
    with pytest.raises(SystemExit, match="nowhere, which is no program"):
        chromium.require()


def test_only_the_packages_of_missing_programs_are_installed_or_asked_for(program, tmp_path):
    program("here")
    with pytest.raises(SystemExit, match=r"apt-get install --no-install-recommends its-package$"):
        system_packages.require({"here": "no-need", "driver": "its-package"})
    program("its-package")
    program("apt-get", '[ "$1" = install ] && /bin/mv "$4" driver')
    system_packages.require({"here": "no-need", "driver": "its-package"})
    assert (tmp_path / "driver").exists()
