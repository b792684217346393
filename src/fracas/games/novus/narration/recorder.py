"""Makes events of what the Novus rules report."""

from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import Result
from fracas.core.events.recorder import Recorder
from fracas.games.novus.narration import events
from fracas.games.novus.rules.rolls import NOVA
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.reporter import NovusReporter
from fracas.games.novus.state.sheet import Spell, Weapon


def rolled(dice: Result) -> events.Rolled:
    return events.Rolled(dice.faces, dice.total, dice.flag == NOVA)


class NovusRecorder(Recorder, NovusReporter):
    def initiative_rolled(self, who: Fighter, dice: Result) -> None:
        bonus = who.initiative - dice.total
        self.record(events.InitiativeRolled(who.name, rolled(dice), bonus, who.initiative))

    def checked(self, who: Fighter, purpose: str, dice: Result, bonus: Figure, tn: int) -> None:
        total = dice.total + bonus.total
        self.record(
            events.Checked(who.name, purpose, rolled(dice), bonus.parts, total, tn, total >= tn)
        )

    def fate_spent(self, who: Fighter, purpose: str, dice: Result) -> None:
        self.record(events.FateSpent(who.name, purpose, rolled(dice)))

    def turn_lost(self, who: Fighter, cause: str) -> None:
        self.record(events.TurnLost(who.name, cause))

    def attacked(self, blow: Blow, dice: Result, bonus: Figure, defense: Figure) -> None:
        self.record(
            events.Attacked(
                who=blow.attacker.name,
                target=blow.target.name,
                weapon=blow.weapon.name,
                lightning=blow.lightning > 0,
                dice=rolled(dice),
                bonus=bonus.parts,
                total=dice.total + bonus.total,
                defense=defense.parts,
                margin=blow.margin,
                hit=blow.margin >= 0,
                boon_points=blow.boon_points,
            )
        )

    def boons_bought(self, blow: Blow) -> None:
        self.record(events.BoonsBought(blow.attacker.name, tuple(b.name for b in blow.boons)))

    def snagged(self, who: Fighter, points: int, snag: str) -> None:
        self.record(events.Snagged(who.name, points, snag))

    def damaged(self, who: Fighter, amount: int, damage: Figure, cause: str) -> None:
        self.record(events.Damaged(who.name, amount, damage.parts, cause, who.health))

    def healed(self, who: Fighter, gained: int, healing: int) -> None:
        self.record(events.Healed(who.name, gained, healing, who.health))

    def weapon_handled(self, who: Fighter, weapon: Weapon, how: str) -> None:
        self.record(events.WeaponHandled(who.name, weapon.name, how))

    def stood_up(self, who: Fighter) -> None:
        self.record(events.StoodUp(who.name))

    def cast(self, who: Fighter, spell: Spell, target: Fighter) -> None:
        self.record(events.SpellCast(who.name, target.name, spell.name, item=spell.tn is None))

    def first_aid_begun(self, who: Fighter, patient: Fighter) -> None:
        self.record(events.FirstAidBegun(who.name, patient.name))
