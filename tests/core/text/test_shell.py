import subprocess
import sys

import pytest

from fracas.core.text.shell import for_shell

pytestmark = pytest.mark.one_build


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a POSIX shell.")
def test_a_posix_shell_reads_every_word_back():
    words = ["My Games/a", "Kael's", '"a"', "$HOME", "`a`", "~", "a\\b", "*", "a&b;(c)!", "竜"]
    line = for_shell("printf", r"%s\n", *words)
    assert subprocess.check_output(["sh", "-c", line], encoding="utf-8").splitlines() == words


@pytest.mark.parametrize(
    ("word", "written"),
    [
        (r"C:\Games\ford.fracas", r"C:\Games\ford.fracas"),
        (r"C:\My Games\Kael's.fracas", '"C:\\My Games\\Kael\'s.fracas"'),
        ("D&D(2)", '"D&D(2)"'),
        ("@a,b", '"@a,b"'),
        (r"\\pc\c$\a", r'"\\pc\c$\a"'),
        ("My Games\\", r'"My Games\\"'),
        ('Big "Tom"=brute', '"Big ""Tom""=brute"'),
        ("Kael's $5", "'Kael''s $5'"),
    ],
)
def test_windows_gets_its_own_quotes(monkeypatch, word, written):
    monkeypatch.setattr(sys, "platform", "win32")
    assert for_shell("fracas", word) == f"fracas {written}"
