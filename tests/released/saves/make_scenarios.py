"""How `GAME-3` was made, when format 3 was new.

Kept as a record. What it made must never be made again.
"""

import json
from pathlib import Path

import fracas
from fracas.table.table import Table

HERE = Path(__file__).parent
BLOCKS = {
    "novus": {"hits": 300, "defense": 15, "attacks": [{"name": "Claw", "bonus": 9, "damage": 2}]},
    "toad": {"vit": 300, "fort": 9, "wounds": 90, "mental_wounds": 9}
    | {"attacks": [{"name": "Claw", "hit": 18, "damage": "2^0"}]},
    "pow": {"hp": 300, "hit_range": "20-79", "attacks": [{"name": "Claw", "damage": "1d4"}]},
}
SAVES = {"novus": "con", "toad": "Durability", "pow": "hard"}
KEYS = "name", "side", "health", "state", "conditions"

for game, block in BLOCKS.items():
    spew = {"name": "Spew", "damage": 2, "tags": "acid", "save": SAVES[game], "half": True}
    troll = {
        "routine": ["Claw", "Claw"],
        "regenerates": {"amount": 3, "unless": "fire"},
        "resists": [{"to": "weapon", "unless": "magic"}],
        "powers": [spew | {"uses": 2, "every": 3}],
        "traits": [{"name": "Call", "when": "fight starts", "summons": "Whelp"}],
    }
    foes = [
        {"name": "Troll", "tactics": "plain", **block, **troll},
        {"name": "Whelp", "absent": True, **block},
        {"name": "Ghoul", "arrives": 3, **block},
    ]
    file = {"game": game, "include": [f"{game}-heroes"], "combatants": foes}
    encounter = fracas.load(file | {"goals": [{"name": "Dawn", "survive": 3}]})
    with Table.create(encounter, HERE / f"{game}-3.fracas", 1) as table:
        table.do("dice all program")
        table.do("start")
        while table.view()["round"] < 2:
            table.do("auto")
            table.leave_to_the_computer()
        table.do("note The bell stops.")
        table.do("undo")
        view = table.view()
        then = {key: view[key] for key in ("round", "turn", "log")}
        then["combatants"] = [{key: each[key] for key in KEYS} for each in view["combatants"]]
    text = json.dumps(then, indent=1, ensure_ascii=False)
    (HERE / f"{game}-3.json").write_text(text + "\n", encoding="utf-8")
