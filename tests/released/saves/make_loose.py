"""How fracas 0.1.0 (commit 1fc94c4) made `toad-loose`, whose sheets a file may no longer give.

Kept as a record. It runs only on that release, and what it made must never be made again.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

SAVE = Path(__file__).resolve().parent / "toad-loose.fracas"
ENCOUNTER = """
game = "toad"

[[combatants]]
name = "Hild"
side = "party"
player = true
vit = 24
defense = { surprise = 2 }
attacks = [
  { name = "Staff", hit = 20, damage = 8 },
  { name = "Knife", hit = 20, damage = 4, type = "sharp" },
]
spells = [{ name = "Spark", score = 10, toll = "2^0", damage = 4 }]
scrolls = [{ name = "Scrap", spells = [{ name = "Gust", toll = "1^0", damage = 3 }] }]

[[combatants]]
name = "Troll"
side = "trolls"
vit = 36
defense = { total = 8 }
attacks = [{ name = "Fist", hit = 19, damage = 9 }]
"""

with tempfile.TemporaryDirectory() as folder:
    Path(folder, "ford.toml").write_text(ENCOUNTER)
    play = [sys.executable, "-m", "fracas", "play", "ford.toml", "--seed", "1", "--save", SAVE]
    subprocess.run(play, cwd=folder, input=b"damage Hild 2\n", check=True)
