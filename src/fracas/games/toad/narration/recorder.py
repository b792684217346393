"""Makes events of what the ToAd rules report."""

from dataclasses import replace

from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import Result
from fracas.core.events.recorder import Recorder
from fracas.games.toad.narration import events
from fracas.games.toad.rules.effort import CONCENTRATION, EXERTION
from fracas.games.toad.state.blow import Blow
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.reporter import ToadReporter
from fracas.games.toad.state.sheet import Damage


def rolled(dice: Result, score: Figure) -> events.Rolled:
    return events.Rolled(dice.faces[0] if dice.faces else None, score.parts, dice.total)


def stated(blow: Blow) -> events.Stated:
    return events.Stated(blow.against, blow.reason, blow.defense.parts)


def left_of(who: Fighter, mental: bool) -> tuple[int, int]:
    return (who.fort, who.mental_wounds) if mental else (who.health, who.wounds)


def declaration(blow: Blow, further: list[Fighter]) -> events.Declared:
    if blow.spell is not None:
        action = "release" if blow.spell.seconds else "cast"
    else:
        action = "charge" if blow.charge else "wrestle" if blow.is_hold else "attack"
    return events.Declared(
        who=blow.attacker.name,
        target=blow.target.name,
        action=action,
        weapon=blow.weapon.name,
        further=tuple(each.name for each in further),
        effort=(EXERTION if blow.is_melee else CONCENTRATION) * blow.effort,
        focus=blow.focus,
        at=blow.area.center if blow.area and blow.area.center != blow.target.at else None,
        turns=0,
    )


class ToadRecorder(Recorder, ToadReporter):
    def told(self, who: Fighter, what: str, thing: str = "", other: Fighter | None = None) -> None:
        self.record(events.Told(who.name, what, thing, other.name if other else ""))

    def checked(self, who: Fighter, purpose: str, dice: Result, score: Figure) -> None:
        self.record(events.Checked(who.name, purpose, rolled(dice, score), dice.total > 0))

    def contested(self, who: Fighter, strength: int, defense: int, to_beat: int) -> None:
        self.record(events.Contested(who.name, strength, defense, to_beat))

    def declared(self, blow: Blow, further: list[Fighter]) -> None:
        self.record(declaration(blow, further))

    def casting_begun(self, blow: Blow, turns: int) -> None:
        self.record(replace(declaration(blow, []), action="begin", turns=turns))

    def speed_rolled(self, who: Fighter, roll: int, speed: Figure) -> None:
        self.record(events.SpeedRolled(who.name, roll, speed.parts, roll + speed.total))

    def attacked(self, blow: Blow, dice: Result, score: Figure) -> None:
        who, target, check = blow.attacker.name, blow.target.name, rolled(dice, score)
        landed = blow.strength, blow.strength > 0
        self.record(events.Attacked(who, target, blow.weapon.name, check, stated(blow), *landed))

    def met(self, blow: Blow, action_strength: int) -> None:
        landed = blow.strength, blow.strength > 0
        self.record(events.Met(blow.target.name, action_strength, stated(blow), *landed))

    def mishap(self, who: Fighter, kind: str, number: int) -> None:
        self.record(events.Mishap(who.name, kind, number))

    def absorbed(self, who: Fighter, wear: int, tear: int, lost: int) -> None:
        magic = max(0, who.sheet.armor_magic - who.armor_damage)
        self.record(events.Absorbed(who.name, wear, tear, lost, who.armor_left(), magic))

    def damaged(self, who: Fighter, damage: Damage, wounds_before: int, cause: str) -> None:
        left, wounds = left_of(who, damage.mental)
        amounts = damage.wear, damage.tear, damage.mental
        self.record(events.Damaged(who.name, *amounts, cause, left, wounds_before, wounds))

    def healed(self, who: Fighter, gained: Damage) -> None:
        amounts = gained.wear, gained.tear, gained.mental
        self.record(events.Healed(who.name, *amounts, *left_of(who, gained.mental)))
