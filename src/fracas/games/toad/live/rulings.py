"""The GM's last word in ToAd: wear and tear, checks, conditions, and spells learned."""

import re
from collections.abc import Mapping

from fracas.core.combat.combatant import GONE, NO_ONE
from fracas.core.combat.conditions import Condition
from fracas.core.dice.notation import parse_dice
from fracas.core.errors import InputError
from fracas.core.live.actions import Action, Kind, Slot
from fracas.core.live.rulings import Rulings
from fracas.core.text.names import abbreviated
from fracas.games.toad.live.tending import ToadTending
from fracas.games.toad.narration import BY_THE_GM
from fracas.games.toad.rules import casting, wounds
from fracas.games.toad.rules.check import (
    PASS_OR_FAIL,
    STRENGTH,
    action_score,
    check,
    make_effort,
    reaction_score,
    scores_of,
    why_not_effort,
)
from fracas.games.toad.rules.condition_changes import afflict, end_hold, lift
from fracas.games.toad.rules.log import tell
from fracas.games.toad.sheets.forms import FIGURES
from fracas.games.toad.sheets.notation import Written, read_damage
from fracas.games.toad.state.conditions import (
    CONDITIONS,
    EFFECTS,
    HELD,
    HOLDING,
    NEXT_CHECK,
)
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import ABILITIES, CONCENTRATION, EXERTION, TYPES, Damage

MENTAL, PHYSICAL = "mental", "physical"
REACTIONS = (*ABILITIES, "Vit", "Fort")
CHECK_WORDS = ("action", "reaction", "exerting", "concentrating")


def learn(fight: ToadFight, combatant: Fighter, spell: str) -> None:
    unlearned = [each.name for each in combatant.sheet.spells if not casting.knows(combatant, each)]
    name = abbreviated(spell, unlearned, f"unlearned spell in {combatant.name}'s books")
    casting.learn(fight, combatant, combatant.spell(name))


class ToadRulings(Rulings[ToadFight, Fighter]):
    commands = (
        Action(
            "learn",
            "Record that someone has learned a spell from their book.",
            learn,
            (Slot("combatant", Kind.COMBATANT), Slot("spell", Kind.TEXT)),
        ),
    )
    conditions = CONDITIONS
    effects: Mapping[str, str] = {name: name for name in EFFECTS}
    next_roll = NEXT_CHECK
    figures = FIGURES
    how_to_damage = "Wear and tear, as 8^4, 6/2 mental or 2d6 burning."
    tending = ToadTending()
    rest = staticmethod(wounds.rest)

    def read_amount(self, fight: ToadFight, text: str, purpose: str) -> Damage:
        """Such as `8^4`, `6/2 mental` or `2d6 burning`."""
        word = r"\b[^\W\d_]{2,}\b"
        known = [MENTAL, PHYSICAL, *TYPES]
        said = [abbreviated(each, known, "kind of damage") for each in re.findall(word, text)]
        kinds, amount = [each for each in said if each in TYPES], re.sub(word, "", text).strip()
        if len(kinds) > 1 or (MENTAL in said and PHYSICAL in said):
            raise InputError("that is two kinds of damage. Give each in a command of its own.")
        if "d" in amount.lower():
            rolled = fight.source.roll(parse_dice(amount), NO_ONE, purpose).total
            written = Written(max(0, rolled), None)
        else:
            written = read_damage(amount)
        return written.worked_out(fight.house, kinds[0] if kinds else None, MENTAL in said)

    def halved(self, amount: Damage) -> Damage:
        return Damage(amount.wear // 2, amount.tear // 2, amount.mental)

    def wound(self, fight: ToadFight, victim: Fighter, amount: Damage) -> None:
        wounds.wound(fight, victim, amount, BY_THE_GM, None)

    def restore(self, fight: ToadFight, patient: Fighter, amount: Damage) -> None:
        self.raise_if_dead(fight, patient)
        wounds.heal(fight, patient, amount)

    def set_figure(self, fight: ToadFight, fighter: Fighter, key: str, value: int) -> None:
        name = key.removeprefix("current_")
        most = getattr(fighter.sheet, "armor" if key == "armor_damage" else name)
        if value > most:
            raise InputError(f"{value} is more than its full {most}. Lower it.")
        setattr(fighter, name, value)
        if fighter.state != GONE:
            self.settle(fight, fighter)

    def settle(self, fight: ToadFight, fighter: Fighter) -> None:
        """Unlike the rules, a GM can bring back the dead and the departed."""
        if (state := wounds.state_of(fighter)) != fighter.state:
            wounds.change_state(fight, fighter, state)

    def checks(self, roller: Fighter) -> list[str]:
        return list(scores_of(roller))

    def check(self, fight: ToadFight, roller: Fighter, what: str, against: int | None) -> bool:
        """An ability's is a reaction and a skill's an action, unless a last word says otherwise."""
        sheet, words = roller.sheet, what.split()
        last_words = []
        while len(words) > 1 and words[-1].lower() in CHECK_WORDS:
            last_words.append(words.pop().lower())
        named, _, tool = " ".join(words).partition(" with ")
        scores = scores_of(roller)
        name = abbreviated(named, scores, "ability or skill")
        is_reaction = last_words == ["reaction"] or (name in REACTIONS and not last_words)
        base = scores[name]
        score = reaction_score(fight, base) if is_reaction else action_score(fight, roller, base)
        if tool:
            tool = abbreviated(tool, sheet.tools, "enhanced tool")
            score.add(tool, sheet.tools[tool])
        for word, label in (("exerting", EXERTION), ("concentrating", CONCENTRATION)):
            if word in last_words:
                fight.refuse(why_not_effort(fight, roller, label == EXERTION))
                score.add(label, make_effort(fight, roller, label == EXERTION))
        strength = check(fight, roller, name, score, PASS_OR_FAIL if against is None else STRENGTH)
        if against is not None and strength > 0:
            tell(fight, roller, "beats" if strength > against else "falls short", str(strength))
        wounds.settle(fight, roller)
        return strength > max(0, against or 0)

    def impose(self, fight: ToadFight, fighter: Fighter, made: Condition) -> None:
        if made.name == HELD and fighter.has(HOLDING):
            end_hold(fight, fighter)
        afflict(fight, fighter, made)
        wounds.settle(fight, fighter)

    def lift(self, fight: ToadFight, fighter: Fighter, name: str) -> None:
        lift(fight, fighter, name)
        wounds.settle(fight, fighter)
