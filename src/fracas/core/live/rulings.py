"""How a game carries out the GM's last word on wounds, rolls and conditions."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic

from fracas.core.combat.abilities import ALL_FIGHT
from fracas.core.combat.combatant import DEAD, DOWN, NO_ONE, UP
from fracas.core.combat.conditions import NEXT_ROLL, TURN, Affliction, Condition, ConditionKind
from fracas.core.combat.fight import C, F
from fracas.core.dice.notation import parse_dice
from fracas.core.errors import InputError
from fracas.core.live.actions import Action
from fracas.core.live.tending import Tending
from fracas.core.text.names import abbreviated, fold, suggest
from fracas.core.text.words import quoted


class Rulings(Generic[F, C]):
    """The defaults serve a game with no state but health."""

    commands: Sequence[Action] = ()  # The game's own, run as `run(fight, **slots)` at any time.
    conditions: Sequence[ConditionKind] = ()  # Every one that its rules make or know of.
    effects: Mapping[str, str] = {}  # What a made-up one can affect, as typed. First is the usual.
    next_roll = NEXT_ROLL  # What a one-off modifier affects.
    figures: Sequence[str] = ()  # A combatant's counters that the GM may set.
    tending: Tending[F, C] | None = None  # With one, its rulebook needs `has_tending`.
    how_to_check = "check WHAT [against N]"
    how_to_damage = "A number, or dice such as 2d6."

    def read_amount(self, fight: F, text: str, purpose: str, /) -> Any:
        """A number or dice, as `wound` and `restore` take it."""
        dice = parse_dice(text)
        if dice.bounds()[1] < 0:
            raise InputError(f"{text} is less than nothing. Give 0 or more.")
        return max(0, int(fight.source.roll(dice, NO_ONE, purpose).total))

    def halved(self, amount: Any, /) -> Any:
        return amount // 2

    def wound(self, fight: F, victim: C, amount: Any, /) -> None:
        fight.hurt(victim, amount, None)
        if victim.up:
            self.settle(fight, victim)

    def restore(self, fight: F, patient: C, amount: Any, /) -> None:
        fight.heal(patient, amount)
        if patient.state == DOWN:
            self.settle(fight, patient)

    def check(self, fight: F, combatant: C, what: str, against: int | None, /) -> bool:
        """Any roll that the GM can call for, by its name."""
        raise InputError("this game has no checks. Roll for yourself, and give what comes of it.")

    def checks(self, combatant: C, /) -> Sequence[str]:
        """The names that `check` is likeliest to be given."""
        return ()

    def why_not_improvise(self, fight: F, combatant: C, /) -> str:
        return ""

    def improvise(self, fight: F, combatant: C, /) -> None:
        """Pay for an improvised action that the GM has allowed, if the rules set a price."""

    def impose(self, fight: F, combatant: C, condition: Condition, /) -> None:
        fight.impose(combatant, condition)

    def lift(self, fight: F, combatant: C, name: str, /) -> None:
        fight.lift(combatant, name)

    def set_figure(self, fight: F, combatant: C, figure: str, value: int, /) -> None:
        setattr(combatant, figure, value)

    def settle(self, fight: F, combatant: C, /) -> None:
        """Put it up, down or dead, as its health now calls for."""
        fight.set_state(combatant, UP if combatant.health > 0 else DOWN)

    def rest(self, fight: F, combatant: C, night: bool, /) -> None:
        self.heal(fight, [combatant], str(combatant.entrant.full_health * night))

    def rest_together(self, party: Sequence[tuple[F, C]], night: bool, /) -> None:
        """For a game in which they care for one another. Each comes with its last fight."""
        for fight, each in party:
            self.rest(fight, each, night)

    # The rest are the same in every game.

    def damage(self, fight: F, victims: Sequence[C], text: str, saved: Sequence[C] = ()) -> None:
        """Any dice are rolled once for everyone, as they are for healing."""
        amount = self.read_amount(fight, text, "damage")
        for victim in dict.fromkeys([*victims, *saved]):
            self.wound(fight, victim, self.halved(amount) if victim in saved else amount)

    def heal(self, fight: F, patients: Sequence[C], text: str) -> None:
        amount = self.read_amount(fight, text, "healing")
        for patient in patients:
            self.restore(fight, patient, amount)

    def raise_if_dead(self, fight: F, patient: C) -> None:
        """Healing the dead has to be forced."""
        if patient.state == DEAD:
            fight.refuse(f"{patient.name} is dead, and the dead don't heal.")
            fight.set_state(patient, DOWN)

    def kind_of(self, name: str) -> ConditionKind | None:
        named = {fold(word): kind for kind in self.conditions for word in (kind.name, *kind.also)}
        return named.get(fold(name))

    def affliction(self, name: str) -> Affliction:
        """One of the game's conditions, for someone to start a fight with."""
        kind = self.kind_of(name)
        if kind is None or not kind.by_gm:
            known = [each.name for each in self.conditions if each.by_gm and each.is_reserved]
            fix = 'For one of your own, give it a trait with when = "fight starts".'
            raise InputError(f"no condition is called {quoted(name)}. {suggest(name, known)} {fix}")
        amount = kind.amount or int(kind.is_measured)
        return Affliction(kind.name, kind.affects, amount, ALL_FIGHT, harmful=True)

    def is_made_up(self, kind: ConditionKind, affects: str, amount: int, /) -> bool:
        """Whether a GM who gives it those figures means one of their own by the same name."""
        return False

    def condition(self, name: str, amount: int | None, affects: str | None) -> Condition:
        """One of the game's by its name, or else one that the GM has made up."""
        affected = self.effects[abbreviated(affects, self.effects, "effect")] if affects else ""
        kind = self.kind_of(name)
        if kind is None or not kind.is_reserved or self.is_made_up(kind, affected, amount or 0):
            if affected not in ("", TURN) and not amount:
                raise InputError(f"say by how much, as in `{name} -2 on {affects}`.")
            usual = next(iter(self.effects.values()), "") if amount else ""
            if kind is not None and not (kind.affects or affected or amount):
                name = kind.name  # Its rules look for it as they spell it.
            return Condition(name, affected or usual, amount or 0)
        if not kind.by_gm:
            raise InputError(f"only the rules make someone {name}. Use an action, or another name.")
        if kind.is_measured and (kind.amount if amount is None else amount) < 1:
            raise InputError(f"say how much, from 1 up, as in `{kind.name} 3`.")
        takes_a_figure = kind.is_measured or kind.amount
        if affected not in ("", kind.affects) or (amount and not takes_a_figure):
            fix = "Give no figure, or rename it. `for 2` makes it last 2 rounds."
            raise InputError(f"the rules say what {kind.name} does. {fix}")
        return Condition(kind.name, kind.affects, amount or kind.amount)
