import ntpath
import os
import sys
from pathlib import Path

import pytest

from fracas.cli.arguments import given_arguments

pytestmark = pytest.mark.one_build


def test_on_windows_only_the_home_folder_and_wildcards_are_expanded(write, monkeypatch):
    for name in "act 1.toml", "day [2]/b.toml", "day [2]/a.toml":
        write(name, "")
    literal = ["~orcs.toml", "act [1].toml", "$USERNAME.toml", "*.csv"]
    monkeypatch.setenv("USERPROFILE", "me")
    monkeypatch.setenv("USERNAME", "me")
    monkeypatch.setattr(os.path, "expanduser", ntpath.expanduser)
    monkeypatch.setattr(sys, "argv", ["fracas", *literal, "~/a.toml", "day [2]/*.toml"])
    monkeypatch.setattr(sys, "platform", "win32")
    wanted = [*literal, "me/a.toml", "day [2]/a.toml", "day [2]/b.toml"]
    assert list(map(Path, given_arguments())) == list(map(Path, wanted))
