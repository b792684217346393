"""How fracas 0.1.0 (commit 1fc94c4) made `*-question`, `*-redo` and `fracas-table.json`.

Kept as a record. It runs only on that release, and what it made must never be made again.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from fracas.web.access import Access
from fracas.web.keeping import Keeping

HERE = Path(__file__).parent
FOES = "Guard", "Up", "Orc", "Werewolf"
SHEETS = {
    "novus": 'hits = 200\ndefense = 15\nattacks = [{ name = "Club", bonus = 9, damage = 6 }]',
    "toad": "vit = 200\nfort = 9\nwounds = 90\nmental_wounds = 9\n"
    'attacks = [{ name = "Club", hit = 18, damage = "5^1" }]',
    "pow": 'hp = 90\nhit_range = "20-79"\nattacks = [{ name = "Club", damage = "1d4" }]',
}
OPENING = [
    "hide Guard, Up, Orc",
    "disguise Werewolf as Shepherd",
    "start",
    *["auto"] * 8,
    "note The Werewolf sniffs the air.",
    "secret The Orc has the key.",
    "note A bell rings.",
]
REDO_TAIL = ["damage Werewolf 3", "note The bell stops.", "undo", "undo"]
# For each game: what follows the opening, and then the command that is left at a question.
LINES = {
    "novus": (
        ["force as Halvard attack Werewolf dice 7 7", "answer Quick Guard"],
        "force as Sorrel attack Werewolf dice 9 9",
    ),
    "toad": (
        [f"force as {name} attack Osric" for name in FOES[:3]] + ["next"],
        "force as Werewolf attack Berrin dice 15",
    ),
    "pow": ([], "force as Pell attack Werewolf dice 99"),
}


def fracas(folder, *arguments, lines=(), code=0):
    command = [sys.executable, "-m", "fracas", *arguments]
    typed = "\n".join(lines).encode()
    done = subprocess.run(command, cwd=folder, input=typed, capture_output=True)
    assert done.returncode == code, done.stderr
    return done.stdout


def keep(game, name, lines, code=0):
    foes = "".join(f'[[combatants]]\nname = "{foe}"\n{SHEETS[game]}\n' for foe in FOES)
    encounter = f'game = "{game}"\ninclude = ["{game}-heroes"]\n{foes}'
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "fold.toml").write_text(encounter)
        fracas(folder, "play", "fold.toml", "--setup", "--seed", "1", lines=lines, code=code)
        shutil.copy(Path(folder, "fold.fracas"), HERE / f"{game}-{name}.fracas")
        (HERE / f"{game}-{name}.json").write_bytes(fracas(folder, "show", "fold.fracas", "--json"))


# A command that asks a question drops the steps to redo, so each needs a save of its own.
for game, (more, asking) in LINES.items():
    keep(game, "redo", [*OPENING, *more, *REDO_TAIL])
    # Only a bad line ends a script with its question still open.
    keep(game, "question", [*OPENING, *more, asking, "answer nonsense"], code=2)

with tempfile.TemporaryDirectory() as folder:
    keeping = Keeping(Path(folder))
    Access(keeping).add_seat(["Halvard"])
    Access(keeping).add_seat(["Sorrel", "Quillon"], "Window seat")
    Access(keeping).add_seat()
    with keeping.changing() as kept:
        kept.fight = "fold.fracas"
    shutil.copyfile(keeping.path, HERE / "fracas-table.json")
