"""Puts another party in an encounter, on the terms that the encounter set for its own."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from fracas.core.combat.combatant import DEAD, UP
from fracas.core.game.amendment import fitted
from fracas.core.sheets.values import read_whole
from fracas.core.text.names import fold, same_side
from fracas.files.load.build_combatants import CombatantBuilder, Participant
from fracas.files.load.entries import Entry
from fracas.files.schema.sides import PARTY

# A combatant's part in one fight, which falls to its namesake in another party.
PART = {"arrives", "rank", "conditions", "flees_without", "subdues"}


def fight_files(own: Path, everyone: list[Participant]) -> frozenset[Path]:
    """Its own file, and those that bring enemies. Any other is a party's, or a friend's."""
    ours = {each.entrant.side for each in everyone if each.entrant.player}
    enemies = [e.entry for e in everyone if e.entrant.side not in ours and not e.entrant.absent]
    return frozenset({own}.union(*(entry.files for entry in enemies)))


def take_the_lead(everyone: list[Participant], newcomers: list[Participant]) -> None:
    """Gives the newcomers one side, in a fight that has no player characters of its own."""
    waiting = [each.claim.side for each in everyone if same_side(each.claim.side, PARTY)]
    given = [each.claim.side for each in newcomers if each.claim.side]
    for each in newcomers:
        each.claim = each.claim._replace(side=[*waiting, *given, PARTY][0])


def summoned_by(
    players: list[Participant], their_file: list[Participant], everyone: list[Participant]
) -> list[Participant]:
    """The absent kinds that they summon, if this fight has none by that name."""

    def names_of(one: Participant) -> set[str]:
        return {fold(one.entrant.name), fold(one.entrant.stem), fold(one.entrant.kind)}

    wanted = {fold(name) for each in players for name in each.entrant.abilities.summons}
    wanted = wanted.difference(*map(names_of, everyone + players)) if wanted else wanted
    return [each for each in their_file if each.entrant.absent and wanted & names_of(each)]


def replaced_by(everyone: list[Participant], newcomers: list[Participant]) -> list[Participant]:
    """The player characters, and the namesakes of any allies that a gauntlet's party brings."""
    old = [each for each in everyone if each.entrant.player]
    allies = {fold(each.entry.name) for each in newcomers if not each.entrant.player}
    sides = {each.entrant.side for each in old or newcomers}
    return old + [
        each
        for each in everyone
        if not each.entrant.player
        and fold(each.entry.name) in allies
        and each.entrant.side in sides
    ]


def amend_party(
    newcomers: list[Participant],
    old: list[Participant],
    fights: frozenset[Path],
    builder: CombatantBuilder,
) -> list[Participant]:
    """Each gets what the fight's files say of its namesake. The dead stay as they are."""
    amendments = {fold(each.entrant.name): terms_for(each.entry, fights) for each in old}
    touched = {id(e.entry) for e in newcomers if amendments.get(fold(e.entrant.name))}
    party = []
    for new in newcomers:
        if id(new.entry) not in touched:
            party.append(new)
            continue
        members = {fold(each.name): each for each in new.entry.members()}
        entry = members.get(fold(new.entrant.name), new.entry)
        amendment = amendments.get(fold(new.entrant.name))
        if amendment and new.entrant.state != DEAD:
            if new.entrant.state != UP:  # It is carried in with the rest.
                amendment = amendment.without({"arrives"})
            entry = with_its_wounds(entry, amendment, builder)
        for again in builder.build_all([entry], entry.home[0]):
            again.entrant.side = new.entrant.side
            party.append(again)
    return party


def terms_for(entry: Entry, fights: frozenset[Path]) -> Entry | None:
    """Its amendment and its part in the fight, if it has either."""
    part, amendment = entry.without(entry.values.keys() - PART), entry.amendment(fights)
    if not part.values:
        return amendment
    return part if amendment is None else part.under(amendment)


def with_its_wounds(entry: Entry, amendment: Entry, builder: CombatantBuilder) -> Entry:
    """The entry as amended, with as much of the harm that it brings as its new sheet can hold."""
    amended = entry.amended_by(amendment)
    values, engine = amended.values, builder.engine
    sheet = {key: values[key] for key in engine.sheet_form.known_keys() if key in values}
    with suppress(ValueError):  # Building it will say what is wrong.
        kept, tallied = fitted(engine, builder.house, sheet)
        values = {key: value for key, value in values.items() if key in kept or key not in sheet}
        healths = [
            read_whole(e.values["health"]) for e in (entry, amendment) if "health" in e.values
        ]
        if healths:
            values["health"] = min(*healths, tallied.full_health)
    return replace(amended, values=values)


def replace_party(
    everyone: list[Participant], old: list[Participant], newcomers: list[Participant]
) -> list[Participant]:
    """The newcomers take the old party's side and squares, and each its namesake's conditions."""
    names = {fold(each.entrant.name) for each in newcomers}
    namesakes = {fold(each.entrant.name): each for each in old}
    spare = [each.at for each in old if fold(each.entrant.name) not in names and each.at]
    for new in newcomers:
        namesake = namesakes.get(fold(new.entrant.name))
        if namesake:
            new.entrant.surprised = namesake.entrant.surprised
            new.entrant.conditions = namesake.entrant.conditions
            new.entrant.hidden = namesake.entrant.hidden
            new.entrant.disguise = namesake.entrant.disguise
            new.entrant.absent = new.entrant.absent or namesake.entrant.absent
        if old:
            new.entrant.side = (namesake or old[0]).entrant.side
        if namesake and namesake.at:
            new.at = namesake.at
        elif spare:
            new.at = spare.pop(0)
        elif old and old[0].at:
            new.at, new.near = None, old[0].at
    place = everyone.index(old[0]) if old else 0
    replaced = set(map(id, old))
    others = [each for each in everyone if id(each) not in replaced]
    return others[:place] + newcomers + others[place:]
