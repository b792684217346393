// The map, with tokens that look as they do in the order.
import { computed, shallowRef } from "vue";
import { cast, choice, colorOf, wounds } from "/static/fight/cast.js";
import { clickCombatant, clickSquare, filled, open } from "/static/fight/filling.js";
import { ask, isGm, send, state, viewer } from "/static/fight/store.js";
import BattleMap from "/static/map/battle_map.js";

/** @typedef {import("/static/map/battle_map.js").MapToken} MapToken */

/** @type {WeakMap<MapToken, {text: string, token: MapToken}>} */
const dressed = new WeakMap();

/** @param {number} place */
const moves = (place) => place === state.actor && state.round > 0 && !state.over;

/**
 * The same object as last time unless something about it has changed, so that it isn't redrawn.
 * @param {MapToken} token
 */
function dress(token) {
  const { key, badge, place } = cast.value[Number(token.place)];
  const chosen = open.form ? filled.values.target === key : choice.one === key;
  const drags = !open.form && (isGm || (moves(place) && state.actions.some((each) => each.name === "move")));
  const looks = { badge, side: colorOf(state.combatants[place]), chosen: chosen || choice.group.includes(key), wounded: wounds.value.has(key), drags };
  const text = `${badge} ${looks.side} ${looks.chosen} ${looks.wounded} ${drags}`;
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

/** @typedef {{name: string, place: number, x: number, y: number}} Dragged */

const trail = shallowRef(/** @type {object | null} */ (null));
let drags = 0;

/** @param {Dragged} dragged */
async function drag({ name, place, x, y }) {
  const number = ++drags;
  const { way, error } = moves(place) ? await ask({ kind: "way", square: [x, y] }) : {};
  if (number === drags) trail.value = way ?? { squares: [], words: error ?? `Put ${name} there`, is_refused: !!error };
}

/** @param {Dragged} dragged */
function drop({ name, place, x, y }) {
  [trail.value, drags] = [null, drags + 1];
  const put = () => send({ kind: "form", action: "place", values: { combatant: place, square: `${x} ${y}` } });
  if (moves(place)) send({ kind: "step", square: [x, y] });
  else if (!state.round || state.over) put();
  else open.confirming = { question: `It isn't ${name}'s turn. Put them there anyway?`, yes: "Put them there", act: put, marks: { chosen: [[x, y]] } };
}

/** @param {{x: number, y: number}} door */
function clickDoor({ x, y }) {
  const act = () => send({ kind: "door", square: [x, y] });
  if (open.form) clickSquare([x, y]);
  else if (isGm) act();
  else if (state.actor !== null) open.confirming = { question: "Open that door?", yes: "Open it", act };
}

const pictures = `${location.pathname.replace(/\/$/, "")}/picture/`;

export const Ground = {
  components: { BattleMap },
  setup: () => ({
    ...{ state, clickCombatant, clickSquare, clickDoor, trail, drag, drop, isTv: viewer === "tv" },
    tokens: computed(() => state.tokens.map(dress)),
    marks: computed(marks),
    tiles: computed(() => state.tiles.map((tile) => tile && { ...tile, picture: tile.picture && pictures + tile.picture })),
  }),
  template: `
<BattleMap :ground="state.ground" :terrain="state.terrain" :tokens="tokens" :marks="marks" :is-still="isTv"
  :tiles="tiles" :openings="state.openings" :fog="state.fog" :trail="trail" @drag="drag" @drop="drop" @opening="clickDoor"
  @square="clickSquare([$event.x, $event.y])" @token="isTv || clickCombatant($event.place)" />`,
};
