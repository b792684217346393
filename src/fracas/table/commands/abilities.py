"""The GM's last word on traits and powers."""

from collections.abc import Callable

from fracas.core.abilities.actions import is_ready, refresh, uses_left
from fracas.core.abilities.triggers import REGENERATES, set_off, targets_of
from fracas.core.combat.abilities import ENDLESS, HITS, IS_HIT, TARGET, Power
from fracas.core.combat.combatant import GONE, Combatant
from fracas.core.errors import IllegalAction, InputError
from fracas.core.live.actions import ON, Kind, Slot, names, one_of
from fracas.core.text.names import abbreviated
from fracas.table.commands.verb import ONE, WHO, Verb
from fracas.table.state.fight_setup import AnyFight
from fracas.table.state.working_copy import WorkingCopy

OFF, READY = "off", "ready"

Lister = Callable[[AnyFight, Combatant], list[str]]


def traits_of(fight: AnyFight, one: Combatant) -> list[str]:
    return names(one.entrant.abilities.traits)


def powers_of(fight: AnyFight, one: Combatant) -> list[str]:
    return names(one.entrant.abilities.powers)


def switches_of(fight: AnyFight, one: Combatant) -> list[str]:
    regains = [REGENERATES] * (one.entrant.abilities.regeneration is not None)
    hazard = names(filter(None, [fight.encounter.scenario.hazard]))
    return [*traits_of(fight, one), *powers_of(fight, one), *regains, *hazard]


def any_of(name: str, listed: Lister) -> Slot:
    """A form offers everyone's, since it has yet to be told whose."""

    def values(fight: AnyFight, actor: Combatant) -> list[str]:
        return list(dict.fromkeys(each for one in fight.combatants for each in listed(fight, one)))

    return Slot(name, Kind.PHRASE, values=values)


def switch(work: WorkingCopy, combatants: list[Combatant], how: str, ability: str) -> None:
    """A group goes on without those who lack it."""
    known = dict.fromkeys(name for each in combatants for name in switches_of(work.fight, each))
    name = abbreviated(ability, known, "ability of theirs")
    for each in combatants:
        if name in switches_of(work.fight, each):
            others = [other for other in each.switched_off if other != name]
            each.switched_off = (*others, *[name] * (how == OFF))
            work.tell(each, f"has {name} switched {how}", secret=True)


def trigger(
    work: WorkingCopy, combatant: Combatant, trait: str, target: Combatant | None = None
) -> None:
    work.check_under_way()
    fight, traits = work.fight, {each.name: each for each in combatant.entrant.abilities.traits}
    meant = traits[abbreviated(trait, traits, f"trait of {combatant.name}")]
    if combatant.state == GONE:
        raise IllegalAction(f"{combatant.name} is gone. `present` brings it back.")
    if uses_left(combatant, meant.name, meant.uses, meant.used) <= 0:
        fight.refuse(f"{combatant.name} has no use of {meant.name} left.")
    is_on_another = meant.when in (HITS, IS_HIT) and meant.effect.on == TARGET
    if target is None and is_on_another:
        raise InputError(f"{meant.name} needs a target. End with `on NAME`.")
    targets = targets_of(fight, combatant, meant, target or combatant)
    if not targets and not meant.effect.summons:
        raise IllegalAction(f"No one is near enough for {meant.name} to take effect.")
    fight.forced, fight.is_resolving = False, True  # As when it fires by itself.
    set_off(fight, combatant, meant, targets)
    fight.is_resolving = False


def power(work: WorkingCopy, combatant: Combatant, how: str, power: str) -> None:
    powers = {each.name: each for each in combatant.entrant.abilities.powers}
    meant = powers[abbreviated(power, powers, f"power of {combatant.name}")]
    if is_ready(combatant, meant) == (how == READY) and meant.name not in combatant.switched_off:
        raise IllegalAction(f"{meant.name} is {how} already.")
    work.tell(combatant, f"has {meant.name} {how}", secret=True)
    combatant.resting = tuple(each for each in combatant.resting if each != meant.name)
    if how == READY:
        make_ready(combatant, meant)
    elif meant.uses == ENDLESS and not (meant.every or meant.recharge):
        raise IllegalAction(f"{meant.name} is always ready. `switch` it off instead.")
    else:
        combatant.spent += (meant.name,) * (meant.uses != ENDLESS)
        combatant.resting += (meant.name,) * (meant.every or int(meant.recharge > 0))


def make_ready(one: Combatant, power: Power) -> None:
    """One with no use left gets one back."""
    one.switched_off = tuple(each for each in one.switched_off if each != power.name)
    if uses_left(one, power.name, power.uses, power.used) <= 0:
        refresh(one, power.name)
        one.spent += (power.name,) * (power.uses - 1)


VERBS = (
    Verb(
        "switch",
        "Turn a trait, a power, `regenerates` or the hazard off for them, or on again.",
        switch,
        (WHO, one_of("how", OFF, "on"), any_of("ability", switches_of)),
        names_waves=True,
    ),
    Verb("trigger", "Fire a trait now.", trigger, (ONE, any_of("trait", traits_of), ON)),
    Verb(
        "power",
        "Make a power ready, or spend one use of it.",
        power,
        (ONE, one_of("how", READY, "spent"), any_of("power", powers_of)),
        names_waves=True,
    ),
)
