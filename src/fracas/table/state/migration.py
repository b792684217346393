"""Brings a save of an earlier format up to date, as its game says to."""

from fracas.core.game.engine import engine_of
from fracas.core.live.saving import Data
from fracas.table.state.fight_setup import FightSetup, SetupRecord, SheetRecord
from fracas.table.storage.save import Save


def migrated_facts(save: Save) -> Data:
    """The facts that today's format has in place of the stored ones. Nothing is written."""
    ground: SetupRecord = save.fact("ground")
    engine = engine_of(ground["game"])
    due = [each for to, each in engine.live.saving.migrations.items() if to > save.format]
    if not due:
        return {}
    outdated = [figure for each in due for figure in each.old_defaults.items()]
    chosen = dict(figure for figure in ground["figures"].items() if figure not in outdated)
    ground["figures"] = engine.rulebook.defaults | chosen
    for each in due:
        ground["setting"] = each.mended_setting(ground["setting"])
    facts: Data = {"ground": ground}
    if any(each.tallies_again for each in due):
        setup = FightSetup(ground, save.fact)
        for key in save.fact_keys():
            if key.startswith("sheet "):
                written = save.fact(key)["written"]
                for each in due:
                    written = each.mended(written)
                form = engine.sheet_form.model_validate(written)
                sheet = engine.tally(form, setup.encounter.house).sheet
                facts[key] = SheetRecord(tallied=setup.codec.encode(sheet), written=written)
    return facts
