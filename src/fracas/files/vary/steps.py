"""An encounter with each of its main figures one step higher, in turn."""

from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from itertools import islice

from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError
from fracas.core.game.engine import A_TENTH, engine_of
from fracas.files.vary.keys import Keys
from fracas.files.vary.numeric_key import NumericKey

MOST_STEPS = 60
# Each step loads the whole encounter again, so a big one gets fewer.
MOST_LOADED = 2_000


def steps_in(encounter: Encounter) -> dict[str, Encounter]:
    """By what each changes, as in "Orc.hits: 40 → 44"."""
    most = min(MOST_STEPS, MOST_LOADED // len(encounter.everyone))
    return dict(islice(each_step(encounter), most)) if encounter.recipe else {}


def each_step(encounter: Encounter) -> Iterator[tuple[str, Encounter]]:
    """One figure for everyone before the next, so that a cut leaves no one out."""
    keys = Keys(encounter)
    entrants = {keys.recipe.sources[each.name].name: each for each in encounter.combatants}
    for pattern, step in {"count": 1, **engine_of(encounter.game).main_figures}.items():
        for name, entrant in entrants.items():
            slots = keys.slots(keys.recipe.sources[entrant.name])
            slot = next((e for e in slots if not e.is_alias and fnmatchcase(e.name, pattern)), None)
            if slot is None or (pattern == "count" and entrant.name == name):
                continue
            with suppress(InputError):  # It can go no higher, or another key states it.
                key = NumericKey([encounter], f"{name}.{slot.name}")
                number = key.start + (max(1, round(key.start / 10)) if step == A_TENTH else step)
                if key.was is not None:
                    [stepped] = key.fights_at(number)
                    yield f"{key.key}: {key.was} → {key.value_at(number)}", stepped
