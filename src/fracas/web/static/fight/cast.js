// Who is there, whom the GM has chosen, and who has just been hurt. The server knows combatants by
// their places, which change with the order, so here each has a key that doesn't.
import { computed, shallowReactive, shallowRef, watch } from "vue";
import { state } from "/static/fight/store.js";
import { badgesOf } from "/static/map/looks.js";

const WOUND_MS = 2500;

/** Of everyone whom a request can name. It is text so that an equal list changes nothing. */
const roll = computed(() => {
  const { combatants = [], waves = [], absent = [] } = state;
  return JSON.stringify([...combatants.map((each) => each.name), ...waves.flatMap((each) => each.names), ...absent]);
});

/** By place. Two may share a disguise, and so a name. */
export const cast = computed(() => {
  /** @type {string[]} */
  const names = JSON.parse(roll.value);
  const badges = badgesOf(names);
  /** @type {Map<string, number>} */
  const counts = new Map();
  return names.map((name, place) => {
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return { name, place, badge: badges[place], key: `${counts.get(name)} ${name}` };
  });
});

/** @param {number | null} place */
export const keyAt = (place) => (place === null ? undefined : cast.value[place]?.key);

/** @param {unknown} key */
export const placeOf = (key) => cast.value.find((each) => each.key === key)?.place;

/** @param {{side: string}} row */
export const colorOf = (row) => Math.max(0, state.sides.indexOf(row.side));

export const choice = shallowReactive({
  one: /** @type {string | undefined} */ (undefined), // Whose stat block is shown, if not the one acting.
  group: /** @type {string[]} */ ([]),
});

export const chosenPlace = computed(() => {
  const place = placeOf(choice.one) ?? Infinity;
  return place < state.combatants?.length ? place : (state.acting ?? 0);
});

watch(
  () => `${state.fight} ${state.round} ${state.turn}`,
  () => (choice.one = undefined),
);

watch(cast, () => (choice.group = choice.group.filter((key) => placeOf(key) !== undefined)));

/** @param {number} by */
export function moveChoice(by) {
  const count = state.combatants.length;
  choice.one = keyAt((chosenPlace.value + by + count) % count);
}

/** @type {<T>(list: T[], one: T) => T[]} */
export const toggled = (list, one) => (list.includes(one) ? list.filter((each) => each !== one) : [...list, one]);

/** @param {number} place */
export function togglePick(place) {
  choice.group = toggled(choice.group, cast.value[place].key);
}

/** By key: what each has just lost, if the viewer may know. It is shown for a moment. */
export const wounds = shallowRef(/** @type {Map<string, string>} */ (new Map()));
let seen = { fight: 0, lines: 0, health: /** @type {Map<string, number | string>} */ (new Map()) };
let timer = 0;

function noticeWounds() {
  const before = seen;
  const health = new Map(state.combatants?.map((row, place) => [cast.value[place].key, row.health]));
  seen = { fight: state.fight, lines: state.log?.length ?? 0, health };
  if (!state.fight || before.fight !== state.fight || seen.lines < before.lines) return; // Or it is an undo.
  const named = state.latest.filter((line) => line.number >= before.lines).map((line) => line.wounded);
  /** @type {typeof wounds.value} */
  const found = new Map();
  for (const { key, name } of cast.value) {
    const lost = Number(before.health.get(key)) - Number(health.get(key));
    if (lost > 0 || named.includes(name)) found.set(key, lost > 0 ? `−${lost}` : "hit");
  }
  if (!found.size) return;
  wounds.value = found;
  clearTimeout(timer);
  timer = setTimeout(() => (wounds.value = new Map()), WOUND_MS);
}

watch(() => state.revision, noticeWounds);
