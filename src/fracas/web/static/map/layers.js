// What a square can be marked as. Each kind has a pattern as well as a color, and is drawn as one
// path, so that a large map costs little more than a small one.

/** @typedef {number[]} Square */

/** @type {Record<string, {label: string, pattern: string}>} */
export const TERRAIN = {
  difficult: { label: "Difficult", pattern: "M.12 .34l.12-.18.12 .18M.62 .86l.12-.18.12 .18M.66 .3h.16M.16 .78h.16" },
  water: { label: "Water", pattern: "M0 .25q.25-.2 .5 0t.5 0M0 .75q.25-.2 .5 0t.5 0" },
  cover: { label: "Cover", pattern: "M.14 .14h.72v.72h-.72zM.14 .14l.72 .72M.86 .14l-.72 .72" },
  hazards: { label: "Hazard", pattern: "M.5 .12L.9 .84H.1z" },
  doors: { label: "Shut door", pattern: "M.16 .08h.68v.84h-.68zM.62 .5h.12" },
  open_doors: { label: "Open door", pattern: "M.08 .3V.08H.3M.7 .08h.22V.3M.92 .7v.22H.7M.3 .92H.08V.7" },
  exits: { label: "Way out", pattern: "M.3 .88V.14l.48 .19L.3 .52" },
  aims: { label: "A spell's aim", pattern: "M.1 .5a.4 .4 0 1 0 .8 0a.4 .4 0 1 0-.8 0M.5 0v.3M.5 .7V1M0 .5h.3M.7 .5H1" },
};

/** @type {typeof TERRAIN} */
export const MARKS = {
  reach: { label: "Can move here", pattern: "M.41 .5a.09 .09 0 1 0 .18 0a.09 .09 0 1 0-.18 0z" },
  far: { label: "A longer move", pattern: "M.4 .4h.2v.2h-.2z" },
  flanks: { label: "Flanks an enemy", pattern: "M.5 .18v.64M.18 .5h.64" },
  blast: { label: "In the blast", pattern: "M0 .5L.5 0M0 1L1 0M.5 1L1 .5M.5 0L1 .5M0 0L1 1M0 .5L.5 1" },
  half: { label: "Half strength", pattern: "M0 .5L.5 0M0 1L1 0M.5 1L1 .5" },
  quarter: { label: "Quarter strength", pattern: "M.3 .7L.7 .3" },
  chosen: { label: "Chosen", pattern: "M.08 .08h.84v.84h-.84z" },
};

const ROW = 1024; // Longer than any map's, so that a run of squares ends with its row.

/** @param {Square} square */
const numberOf = ([x, y]) => y * ROW + x;

/** @type {(a: Square, b: Square) => boolean} */
export const same = (a, b) => a[0] === b[0] && a[1] === b[1];

/**
 * A rectangle for each run of squares in a row, which is far less to fill than one for each square.
 * @param {Square[]} squares
 */
export function pathOf(squares) {
  const numbers = Int32Array.from(squares, numberOf).sort();
  let path = "";
  for (let first = 0, last = 0; last < numbers.length; last++) {
    if (numbers[last + 1] <= numbers[last] + 1) continue;
    const [start, length] = [numbers[first], numbers[last] - numbers[first] + 1];
    path += `M${start % ROW} ${Math.floor(start / ROW)}h${length}v1h${-length}z`;
    first = last + 1;
  }
  return path;
}

/**
 * Those of the kinds that have any squares.
 * @param {typeof TERRAIN} kinds
 * @param {Record<string, Square[]>} marked
 */
export function layersOf(kinds, marked) {
  const far = new Set(marked.far?.map(numberOf));
  /** @type {typeof marked} */
  const squares = { ...marked, reach: marked.reach?.filter((square) => !far.has(numberOf(square))) };
  return Object.keys(kinds)
    .filter((kind) => squares[kind]?.length)
    .map((kind) => ({
      ...kinds[kind],
      kind,
      classes: ["map-" + kind, { "map-terrain": kind in TERRAIN }],
      squares: squares[kind],
      path: pathOf(squares[kind]),
    }));
}

let patternsMade = 0;

export const Layer = {
  props: ["layer"],
  setup: () => ({ id: `map-pattern-${patternsMade++}` }),
  template: `
<pattern :id="id" :class="layer.classes" width="1" height="1" patternUnits="userSpaceOnUse">
  <rect width="1" height="1" /><path :d="layer.pattern" />
</pattern>
<path class="map-mark" :data-mark="layer.kind" :d="layer.path" :fill="'url(#' + id + ')'" />`,
};

export const Legend = {
  props: ["layers"],
  template: `
<span v-for="layer in layers" :key="layer.kind">
  <svg viewBox="0 0 1 1" :class="layer.classes" aria-hidden="true">
    <rect width="1" height="1" /><path :d="layer.pattern" />
  </svg>{{ layer.label }}
</span>`,
};
