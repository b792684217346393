"""From a file to an encounter, or to every error in it: read, then gather, then build."""

import hashlib
import json
from dataclasses import replace
from typing import Any

from fracas.core.abilities.triggers import Triggers
from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError, Place, Remedy
from fracas.core.game.engine import SMART, Engine
from fracas.core.game.unplayed import who_may_fight
from fracas.core.text.words import listed
from fracas.files.io.documents import Document
from fracas.files.io.plain_data import Table
from fracas.files.load.build_combatants import (
    CombatantBuilder,
    Participant,
    check_names,
    settle_sides,
)
from fracas.files.load.gather import Recipe, check_number, gather
from fracas.files.load.house_rules import HouseRules
from fracas.files.load.orders import OrderCheck
from fracas.files.load.party import (
    amend_party,
    fight_files,
    replace_party,
    replaced_by,
    summoned_by,
    take_the_lead,
)
from fracas.files.load.placement import place_on_grid, read_layout
from fracas.files.load.read import Readable, read_input
from fracas.files.load.scenario import scenario_of
from fracas.files.schema.faults import Faults
from fracas.files.schema.forms import forms_of
from fracas.files.schema.scenario_forms import GridForm


def load_encounter(
    file: Readable, *, party: Document | Readable | None = None, game: str | None = None
) -> Encounter:
    return load_document(read_input(file, game), party)


def load_document(document: Document, party: Document | Readable | None = None) -> Encounter:
    return build(gather(document, party))


def recipe_of(encounter: Encounter) -> Recipe:
    if not isinstance(encounter.recipe, Recipe):
        raise InputError(f"{encounter.name} can't be changed. Give one that came from `load`.")
    return encounter.recipe


def warnings_about(encounter: Encounter, name: str) -> list[str]:
    """Those on one combatant, and on its files as a whole."""
    recipe = recipe_of(encounter)
    labels = {None, *(label for _, label in recipe.sources[name].origins.values())}
    return [str(w) for w in recipe.warnings if all(p.combatant in labels for p in w.places)]


def build(recipe: Recipe, changes: Table | None = None) -> Encounter:
    """Step 3: checks the plain data against the forms, and raises one `InputError` for all faults.

    `changes` replace keys at the top of the file.
    """
    document, forms, faults = recipe.document, forms_of(recipe.game), Faults()
    file = Place(document.shown)
    faults.warnings |= dict.fromkeys(document.warnings)
    rules = HouseRules(forms, recipe.house_rules, faults)
    data = document.data | (changes or {})
    own = {key: value for key, value in data.items() if key not in ("include", "combatants")}
    # If any is at fault, the defaults serve, so that the file's other faults are found too.
    form: Any = faults.validate(forms.file, own, file) or forms.file(game=forms.game)
    faults.extend(recipe.faults)
    rules.override(form.rules)
    warn_of_disorder(rules, form.rules, recipe, faults)

    layout = read_layout(form.grid or GridForm(), recipe.own_map, forms.engine, file.file, faults)
    builder = CombatantBuilder(forms, rules.house, form.tactics or SMART, layout, faults)
    everyone = builder.build_all(recipe.entries, document)
    # Squares in an included file are no reason to think that this fight has a map.
    on_grid = form.grid is not None or any(
        each.at and each.entry.origins["at"][0] is document for each in everyone
    )
    party, setting = build_party(recipe, builder, everyone, faults), None
    has_players = any(each.entrant.player for each in everyone)
    if not has_players:
        take_the_lead(everyone, party)
    if not faults.errors:
        settle_sides(everyone if has_players else party + everyone, file, faults)
    fights = fight_files(document.path, everyone)
    if not faults.errors:  # Otherwise someone that the setting names may be missing.
        with faults.catching(file):
            setting = forms.engine.setting(form, [each.entrant for each in (*everyone, *party)])
    if recipe.party is not None:
        old = replaced_by(everyone, party)
        if not recipe.party_is_amended and not faults.errors:
            party = amend_party(party, old, fights, builder)
        everyone = replace_party(everyone, old, party)
        check_number(len(everyone), document)
        for each in party if on_grid and forms.engine.has_movement else ():
            each.entrant.is_back = False  # It may come from a fight that had ranks.
    check_names(everyone, faults)
    warn_of_doubts(forms.engine, everyone, file, faults)
    arriving = [] if has_players else party
    grid = place_on_grid(layout, everyone, arriving, file.file, faults) if on_grid else None
    if not everyone and not faults.errors:
        faults.error(file, "it has no combatants.", Remedy.ADD_COMBATANT)
    faults.raise_any(document.advice)  # Otherwise someone that the scenario names may be missing.
    ground = None if grid is None else (grid, layout)
    scenario = scenario_of(form, forms.engine, builder.house, everyone, ground, file.file, faults)
    strict = file.file if recipe.party is None else ""
    OrderCheck(everyone, strict, faults).run(grid is not None or scenario.distance > 0)
    faults.raise_any(document.advice)

    encounter = Encounter(
        game=recipe.game,
        name=form.name or document.path.stem,
        file=file.file,
        everyone=[each.entrant for each in everyone],
        house=builder.house,
        house_rules=rules.overrides,
        setting=setting,
        grid=grid,
        max_rounds=form.max_rounds,
        warnings=[],
        effects=forms.engine.effects,
        triggers=Triggers(),
        scenario=scenario,
        backdrop=grid and form.grid and recipe.own_map.backdrop(form.grid, grid.width, grid.height),
    )
    sources = {each.entrant.name: each.entry for each in everyone}
    for one in who_may_fight(encounter):
        if names := one.abilities.unplayed:
            faults.warn(sources[one.name].place(), f"not played: {listed(names)}.")
    encounter.warnings = list(map(str, faults.warnings))
    encounter.recipe = replace(
        recipe,
        party=recipe.party and list({id(each.entry): each.entry for each in party}.values()),
        party_file=None,
        party_is_amended=True,
        fight_files=fights,
        grid=form.grid,
        sources=sources,
        warnings=tuple(faults.warnings),
    )
    return encounter


def warn_of_disorder(rules: HouseRules, own: Any, recipe: Recipe, faults: Faults) -> None:
    for key, problem in rules.out_of_order().items():
        file = recipe.document if own and key in own.model_fields_set else recipe.house_rules
        faults.warn(Place(file.shown, key=key), problem.cause, problem.fix)


def warn_of_doubts(
    engine: Engine, everyone: list[Participant], file: Place, faults: Faults
) -> None:
    for doubt in engine.doubts([each.entrant for each in everyone]):
        faults.warn(file, doubt)


def build_party(
    recipe: Recipe, builder: CombatantBuilder, everyone: list[Participant], faults: Faults
) -> list[Participant]:
    party = builder.build_all(recipe.party or [], recipe.document)
    if (file := recipe.party_file) is None:
        return party
    players = [each for each in party if each.entrant.player]
    if not players and not faults.errors:
        how = "with a yes under Player" if file.cells else "`player = true`"
        faults.error(Place(file.shown), "it has no party.", f"Mark each one {how}.")
    return players + summoned_by(players, party, everyone)


def fingerprint(encounter: Encounter) -> str:
    """Of all that was written for the fight, in whichever file. The title is no part of it."""
    recipe = recipe_of(encounter)
    apart = ("name", "combatants", "history")
    own = {key: value for key, value in recipe.document.data.items() if key not in apart}
    entries = [each.values for each in (*recipe.entries, *(recipe.party or ()))]
    maps = [each.checksum for each in (recipe.own_map.export, recipe.own_map.image) if each]
    text = json.dumps([own, entries, encounter.house_rules, *maps], default=str)
    return hashlib.sha256(text.encode()).hexdigest()
