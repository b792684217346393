"""How fracas 0.1.0 (commit 1fc94c4) made `novus-defaults` and `novus-house`.

Kept as a record. It runs only on that release, and what it made must never be made again.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
COMBATANTS = """
[[combatants]]
name = "Archer"
player = true
health = 10
stats = { con = 16 }
weapons = ["Long Bow"]
mount = "Lesser Warhorse"
skills = { riding = 5 }

[[combatants]]
name = "Wolf"
hits = 50
attacks = [
  { name = "Bite", bonus = 9, damage = 5, natural = true },
  { name = "Rake", bonus = 9, damage = 5, natural = true, cost = 4 },
  { name = "Scythe", bonus = 9, damage = 5 },
  { name = "Spines", bonus = 9, damage = 5, natural = true, range = 20 },
]
"""
RULES = {
    "defaults": "",
    "house": "range_penalty = -3\ncreature_attack_cost = 5\nhour_rest_divisor = 8\n",
}
LINES = b"initiative Wolf 20\ninitiative Archer 10\nstart\nset Wolf hits 60\n"

for name, rules in RULES.items():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "den.toml").write_text(f'game = "novus"\n[rules]\n{rules}{COMBATANTS}')
        play = [sys.executable, "-m", "fracas", "play", "den.toml", "--setup", "--seed", "1"]
        save = HERE / f"novus-{name}.fracas"
        subprocess.run([*play, "--save", save], cwd=folder, input=LINES, check=True)
