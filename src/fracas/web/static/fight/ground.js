// The map, with tokens that look as they do in the order.
import { computed } from "vue";
import { cast, choice, colorOf, wounds } from "/static/fight/cast.js";
import { clickCombatant, clickSquare, filled, open } from "/static/fight/filling.js";
import { state, viewer } from "/static/fight/store.js";
import BattleMap from "/static/map/battle_map.js";

/** @typedef {import("/static/map/battle_map.js").MapToken} MapToken */

/** @type {WeakMap<MapToken, {text: string, token: MapToken}>} */
const dressed = new WeakMap();

/**
 * The same object as last time unless something about it has changed, so that it isn't redrawn.
 * @param {MapToken} token
 */
function dress(token) {
  const { key, badge, place } = cast.value[Number(token.place)];
  const chosen = open.form ? filled.values.target === key : choice.one === key;
  const looks = { badge, side: colorOf(state.combatants[place]), chosen: chosen || choice.group.includes(key), wounded: wounds.value.has(key) };
  const text = `${badge} ${looks.side} ${looks.chosen} ${looks.wounded}`;
  if (dressed.get(token)?.text !== text) dressed.set(token, { text, token: { ...token, ...looks } });
  return dressed.get(token)?.token;
}

function marks() {
  const square = open.form?.fields.find((each) => each.kind === "square");
  const typed = /^(\d+)[ ,]+(\d+)$/.exec(filled.values[square?.name ?? ""] ?? "");
  const chosen = typed ? [typed.slice(1).map(Number)] : [];
  const isAiming = Object.keys(open.marks).length > 0; // The squares to move to would be in its way.
  return { ...(isAiming ? open.marks : state.marks), chosen, ...open.confirming?.marks };
}

export const Ground = {
  components: { BattleMap },
  setup: () => ({
    ...{ state, clickCombatant, clickSquare, isTv: viewer === "tv" },
    tokens: computed(() => state.tokens.map(dress)),
    marks: computed(marks),
  }),
  template: `
<BattleMap :ground="state.ground" :terrain="state.terrain" :tokens="tokens" :marks="marks" :is-still="isTv"
  @square="clickSquare([$event.x, $event.y])" @token="isTv || clickCombatant($event.place)" />`,
};
