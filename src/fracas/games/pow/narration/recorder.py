"""Makes events of what the PoW rules report."""

from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import Result
from fracas.core.events.recorder import Recorder
from fracas.games.pow.narration import events
from fracas.games.pow.narration.strips import strips_of
from fracas.games.pow.rules.loot import NOTHING
from fracas.games.pow.sheets.notation import shown
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.find import Find
from fracas.games.pow.state.reporter import PowReporter
from fracas.games.pow.state.sheet import RARITIES, Range, Weapon


def shares_of(finds: list[Find], everyone: list[Fighter]) -> tuple[events.Share, ...]:
    return tuple(events.Share(everyone[f.owner].name, RARITIES[f.rarity], f.item) for f in finds)


class PowRecorder(Recorder, PowReporter):
    def told(self, who: Fighter, what: str, thing: str = "", other: Fighter | None = None) -> None:
        self.record(events.Told(who.name, what, thing, other.name if other else ""))

    def turn_rolled(self, who: Fighter, dice: Result, is_shared: bool, is_a_tie: bool) -> None:
        rolled = dice.total, is_a_tie
        self.record(events.GmRolled(*rolled) if is_shared else events.TurnRolled(who.name, *rolled))

    def attacked(self, who: Fighter, target: Fighter, weapon: Weapon) -> None:
        self.record(events.Attacked(who.name, target.name, weapon.name))

    def luck_rolled(self, who: Fighter, choice: str) -> None:
        self.record(events.LuckRolled(who.name, choice, who.luck))

    def misfortune(self, who: Fighter, lost: int) -> None:
        self.record(events.Misfortune(who.name, lost, who.luck))

    def rolled(
        self, who: Fighter, target: Fighter | None, roll: Figure, against: Range, is_in: bool
    ) -> None:
        name = target.name if target else ""
        is_public = target is None or not target.entrant.player
        rolled = roll.parts, roll.total, shown(against)
        self.record(events.Rolled(who.name, name, *rolled, is_in, is_public or who.entrant.player))

    def damaged(self, who: Fighter, amount: int, damage: Figure, before: int, cause: str) -> None:
        self.record(events.Damaged(who.name, amount, damage.parts, cause, before, who.health))

    def healed(self, who: Fighter, gained: int, healing: Figure) -> None:
        self.record(events.Healed(who.name, gained, healing.parts, who.health))

    def searched(self, who: Fighter, dice: Result, rarity: int) -> None:
        found = "" if rarity == NOTHING else RARITIES[rarity]
        self.record(events.Searched(who.name, dice.total, found))

    def shared(self, finds: list[Find], everyone: list[Fighter], is_settled: bool) -> None:
        self.record(events.LootShared(shares_of(finds, everyone), is_settled))

    def learned(self, everyone: list[Fighter]) -> None:
        if strips := strips_of((each.name, each) for each in everyone):
            self.record(events.RangesLearned(tuple(strips)))
