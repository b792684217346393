// A drag that begins on a token moves it, and one on the ground may draw a line.
import { shallowRef } from "vue";
import { same } from "/static/map/layers.js";

/**
 * @typedef {import("/static/map/layers.js").Square} Square
 * @typedef {import("/static/map/battle_map.js").MapToken} MapToken
 * @typedef {{token: MapToken, size: number, from: Square, grip: Square, to: Square}} Held
 */

const SHORTEST_LINE = 0.3;

/** @param {import("vue").SetupContext["emit"]} emit */
export function useTokenDrag(emit) {
  const held = shallowRef(/** @type {Held | null} */ (null));
  /** @param {Held} it */
  const told = ({ token, to }) => ({ name: token.name, place: token.place, at: token.at, x: to[0], y: to[1] });
  return {
    held,
    /** @type {(token: MapToken, grip: Square) => void} */
    take(token, grip) {
      held.value = { token, size: token.size ?? 1, from: token.at, grip, to: token.at };
    },
    /** @param {Square} square Under the pointer, which may hold a big token by any of its squares. */
    moveTo(square) {
      const it = held.value;
      const to = it?.from.map((n, axis) => n + square[axis] - it.grip[axis]);
      if (!it || !to || same(to, it.to)) return;
      held.value = { ...it, to };
      emit("drag", told(held.value));
    },
    /** Whether it went anywhere. */
    drop() {
      const it = held.value;
      held.value = null;
      if (it && !same(it.from, it.to)) emit("drop", told(it));
      return !!it && !same(it.from, it.to);
    },
  };
}

/** @param {import("vue").SetupContext["emit"]} emit */
export function useLineDrag(emit) {
  const ends = shallowRef(/** @type {number[][] | null} */ (null));
  /** @type {(point: number[], snap: number) => number[]} */
  const snapped = (point, snap) => point.map((n) => Number((Math.round(n / snap) * snap).toFixed(3)));
  return {
    ends,
    /** @type {(point: number[], snap: number) => void} */
    reach(point, snap) {
      ends.value = [ends.value?.[0] ?? snapped(point, snap), snapped(point, snap)];
    },
    /** Whether it drew one. */
    finish() {
      const [from, to] = ends.value ?? [];
      const isALine = !!from && Math.hypot(to[0] - from[0], to[1] - from[1]) >= SHORTEST_LINE;
      if (isALine) emit("line", { ends: ends.value });
      ends.value = null;
      return isALine;
    },
  };
}
