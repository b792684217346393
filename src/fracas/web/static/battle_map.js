// The map. One square is one unit of the drawing, and each kind of square is a single path, so a
// large map costs little more than a small one.

// A side is told by its shape as well as its color. Each is centered on 0, 0.
const SHAPES = [
  "M-.42 0a.42 .42 0 1 0 .84 0a.42 .42 0 1 0-.84 0z",
  "M-.38-.38h.76v.76h-.76z",
  "M0-.48L.48 0L0 .48L-.48 0z",
  "M-.4-.38h.8v.5L0 .46L-.4 .12z",
];
// By the keys of the `terrain` prop. Each has a pattern as well as a color.
const TERRAIN = {
  difficult: { label: "Difficult", pattern: "M.12 .34l.12-.18.12 .18M.62 .86l.12-.18.12 .18M.66 .3h.16M.16 .78h.16" },
  water: { label: "Water", pattern: "M0 .25q.25-.2 .5 0t.5 0M0 .75q.25-.2 .5 0t.5 0" },
  cover: { label: "Cover", pattern: "M.14 .14h.72v.72h-.72zM.14 .14l.72 .72M.86 .14l-.72 .72" },
  hazards: { label: "Hazard", pattern: "M.5 .12L.9 .84H.1z" },
  doors: { label: "Shut door", pattern: "M.16 .08h.68v.84h-.68zM.62 .5h.12" },
  open_doors: { label: "Open door", pattern: "M.08 .3V.08H.3M.7 .08h.22V.3M.92 .7v.22H.7M.3 .92H.08V.7" },
  exits: { label: "Way out", pattern: "M.3 .88V.14l.48 .19L.3 .52" },
};
const MARKS = {
  reach: { label: "Can move here", pattern: "M.41 .5a.09 .09 0 1 0 .18 0a.09 .09 0 1 0-.18 0z" },
  far: { label: "A longer move", pattern: "M.4 .4h.2v.2h-.2z" },
  flanks: { label: "Flanks an enemy", pattern: "M.5 .18v.64M.18 .5h.64" },
  blast: { label: "In the blast", pattern: "M0 .5L.5 0M0 1L1 0M.5 1L1 .5" },
};
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const RULER = 0.7;
let mapsMade = 0;

const ROW = 1024; // Longer than any map's, so that a run of squares ends with its row.
const numberOf = ([x, y]) => y * ROW + x;
const same = (a, b) => a[0] === b[0] && a[1] === b[1];
const isUp = (token) => (token.state ?? "up") === "up";
/** @type {(token: {at: number[], size?: number, state?: string}, square: number[]) => boolean} */
const fills = (token, square) =>
  square.every((n, axis) => n >= token.at[axis] && n < token.at[axis] + (isUp(token) ? (token.size ?? 1) : 1));
const within = (value, size) => Math.max(0, Math.min(size - 1, value));

// A rectangle for each run of squares in a row, which is far less to fill than one for each square.
function pathOf(squares) {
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
 * The squares of a line after its first, which a quick drag passes without an event.
 * @type {(from: number[], to: number[]) => number[][]}
 */
function squaresTo(from, to) {
  const length = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const step = (_, n) => from.map((at, axis) => Math.round(at + ((to[axis] - at) * (n + 1)) / length));
  return Array.from({ length }, step);
}

// "Orc 12" is O12, "Orc Chief" is OC, and "Brannoc" is Br.
function initials(name) {
  const words = name.match(/[\p{L}\p{N}]+/gu) ?? [name];
  const number = words.length > 1 && /^\d+$/.test(words.at(-1)) ? words.pop() : "";
  const letters = words.map((word) => [...word][0]).join("");
  if (number) return [...letters].slice(0, number.length > 1 ? 1 : 2).join("") + number;
  return [...(words.length > 1 ? letters : words[0])].slice(0, 2).join("");
}

const Token = {
  props: ["name", "side", "x", "y", "size", "angle", "state", "active"],
  computed: {
    shape() { return SHAPES[this.side % SHAPES.length]; },
    label() { return initials(this.name); },
    // The fallen lie in a corner, which leaves their square free to be chosen.
    place() {
      return this.state === "up"
        ? `translate(${this.x + this.size / 2} ${this.y + this.size / 2}) scale(${0.8 * this.size + 0.2})`
        : `translate(${this.x + 0.26} ${this.y + 0.74}) scale(.58)`;
    },
  },
  template: `
    <g :class="['map-token', 'map-side-' + side % 4, { 'map-fallen': state !== 'up' }]"
       :transform="place" role="button" tabindex="-1" :aria-label="name"
       :aria-description="state + ', at ' + x + ' ' + y" :aria-current="active || null"
       :data-at="x + ' ' + y">
      <title>{{ name }}</title>
      <circle v-if="active" class="map-active" r=".56" />
      <path class="map-body" :d="shape" />
      <path v-if="angle !== null && state === 'up'" class="map-facing"
            :d="angle % 90 ? 'M.7 0L.42-.17V.17z' : 'M.6 0L.35-.17V.17z'" :transform="'rotate(' + angle + ')'" />
      <path v-if="state !== 'up'" class="map-cross"
            :d="state === 'dead' ? 'M-.45-.45L.45 .45M-.45 .45L.45-.45' : 'M-.45 .45L.45-.45'" />
      <text :font-size="label.length > 2 ? 32 : 40" transform="scale(.01)">{{ label }}</text>
    </g>`,
};

const Ruler = {
  props: ["width", "height"],
  template: `
    <g class="map-ruler" aria-hidden="true" transform="scale(.01)">
      <text v-for="x in width" :x="100 * x - 50" y="-32">{{ x - 1 }}</text>
      <text v-for="y in height" x="-35" :y="100 * y - 50">{{ y - 1 }}</text>
    </g>`,
};

export default {
  components: { Token, Ruler },
  props: {
    ground: Object,
    terrain: { default: () => ({}) }, // Lists of squares, by the keys of TERRAIN.
    tokens: { default: () => [] },
    marks: { default: () => ({}) },
    paints: Boolean, // A drag with a mouse or a pen is then a stroke. A finger still scrolls.
  },
  emits: ["square", "token", "stroke"],
  data: () => ({ id: `map-${mapsMade++}`, cursor: null, byKeyboard: false, stroke: [], wasStroke: false }),
  computed: {
    box() {
      return [-RULER, -RULER, this.ground.width + RULER + 0.2, this.ground.height + RULER + 0.2];
    },
    lines() {
      const { width, height } = this.ground;
      const down = Array.from({ length: width + 1 }, (_, x) => `M${x} 0v${height}`);
      return down.concat(Array.from({ length: height + 1 }, (_, y) => `M0 ${y}h${width}`)).join("");
    },
    walls() { return pathOf(this.ground.walls ?? []); },
    stroked() { return pathOf(this.stroke); },
    layers() {
      const far = new Set(this.marks?.far?.map(numberOf));
      const reach = this.marks?.reach?.filter((square) => !far.has(numberOf(square)));
      const marks = { ...this.terrain, ...this.marks, reach };
      return Object.entries({ ...TERRAIN, ...MARKS })
        .map(([kind, mark]) => ({ kind, ...mark, classes: { ["map-" + kind]: true, "map-terrain": kind in TERRAIN }, squares: marks[kind] ?? [] }))
        .filter((layer) => layer.squares.length)
        .map((layer) => ({ ...layer, path: pathOf(layer.squares) }));
    },
    // Later ones are drawn on top.
    drawn() {
      const height = (token) => (isUp(token) ? (token.active ? 2 : 0) : 1);
      return this.tokens.filter((t) => t.state !== "gone").sort((a, b) => height(a) - height(b));
    },
    acting() { return this.tokens.find((token) => token.active); },
    actingAt() { return this.acting?.at.join(" "); },
    told() {
      if (!this.cursor) return "";
      const has = (squares) => squares.some((square) => same(square, this.cursor));
      return [
        `Square ${this.cursor.join(" ")}`,
        ...(has(this.ground.walls ?? []) ? ["wall"] : []),
        ...this.here().map((token) => token.name + (isUp(token) ? "" : ` (${token.state})`)),
        ...this.layers.filter((layer) => has(layer.squares)).map((l) => l.label.toLowerCase()),
      ].join(", ");
    },
  },
  watch: { actingAt: { handler: "followTheTurn", flush: "post" } },
  mounted() { this.$nextTick(this.followTheTurn); },
  methods: {
    angleOf: ({ facing }) => (facing ? (Math.atan2(facing[1], facing[0]) * 180) / Math.PI : null),
    here() { return this.drawn.filter((token) => fills(token, this.cursor)); },
    squareAt({ clientX, clientY }) {
      const { width, height } = this.ground;
      const floor = this.$refs.floor.getBoundingClientRect();
      return [
        within(Math.floor(((clientX - floor.left) / floor.width) * width), width),
        within(Math.floor(((clientY - floor.top) / floor.height) * height), height),
      ];
    },
    point(event) {
      const square = this.squareAt(event);
      this.byKeyboard = false;
      if (!this.cursor || !same(square, this.cursor)) this.cursor = square;
      if (this.stroke.length) this.stroke.push(...squaresTo(this.stroke.at(-1), square));
    },
    /** @param {PointerEvent} event */
    beginStroke(event) {
      this.wasStroke = false;
      if (!this.paints || event.pointerType === "touch" || event.button) return;
      event.target.setPointerCapture(event.pointerId);
      this.stroke = [this.squareAt(event)];
    },
    endStroke() {
      this.wasStroke = this.stroke.length > 1;
      if (this.wasStroke) this.$emit("stroke", { squares: this.stroke });
      this.stroke = [];
    },
    click(event) {
      if (this.wasStroke) return;
      this.point(event);
      this.$emit("square", { x: this.cursor[0], y: this.cursor[1] });
    },
    press(event) {
      const arrow = ARROWS[event.key];
      if (!arrow && event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      event.stopPropagation();
      this.byKeyboard = true;
      const [x, y] = this.cursor ?? this.acting?.at ?? [0, 0];
      const [across, down] = arrow ?? [0, 0];
      this.cursor = [within(x + across, this.ground.width), within(y + down, this.ground.height)];
      if (arrow) return this.scrollTo(this.cursor);
      const token = this.here().find((each) => isUp(each) !== event.shiftKey);
      if (token) this.$emit("token", { name: token.name, at: token.at });
      else this.$emit("square", { x: this.cursor[0], y: this.cursor[1] });
    },
    followTheTurn() {
      // Measuring in the next frame spares the browser a layout of its own for this.
      requestAnimationFrame(() => this.acting && this.scrollTo(this.acting.at));
    },
    // Only the map scrolls, and never the page around it.
    scrollTo([x, y]) {
      const pane = this.$refs.pane;
      if (!pane) return;
      const size = pane.scrollWidth / this.box[2];
      const shown = (at, start, length) => {
        const middle = (at + RULER + 0.5) * size;
        return middle < start + size || middle > start + length - size ? middle - length / 2 : start;
      };
      pane.scrollTo(shown(x, pane.scrollLeft, pane.clientWidth), shown(y, pane.scrollTop, pane.clientHeight));
    },
  },
  template: `
    <div class="battle-map" :style="{ '--across': box[2] }">
      <div class="map-pane" ref="pane" tabindex="0" role="application" @keydown="press"
           aria-label="Map"
           aria-description="Arrow keys pick a square, Enter chooses it, and Shift+Enter the fallen."
           @blur="cursor = null">
        <svg :viewBox="box.join(' ')" @pointerleave="byKeyboard || (cursor = null)">
          <defs>
            <pattern v-for="layer in layers" :key="layer.kind" :id="id + layer.kind"
                     :class="layer.classes" width="1" height="1" patternUnits="userSpaceOnUse">
              <rect width="1" height="1" /><path :d="layer.pattern" />
            </pattern>
          </defs>
          <Ruler :width="ground.width" :height="ground.height" />
          <rect class="map-floor" ref="floor" :width="ground.width" :height="ground.height"
                @click="click" @pointermove="point"
                @pointerdown="beginStroke" @pointerup="endStroke" @pointercancel="stroke = []" />
          <path v-for="layer in layers" :key="layer.kind" class="map-mark" :data-mark="layer.kind"
                :d="layer.path" :fill="'url(#' + id + layer.kind + ')'" />
          <path class="map-lines" :d="lines" />
          <path class="map-walls" :d="walls" />
          <path v-if="stroked" class="map-stroke" :d="stroked" />
          <Token v-for="token in drawn" :key="tokens.indexOf(token)" :name="token.name" :side="token.side"
                 :x="token.at[0]" :y="token.at[1]" :size="token.size ?? 1" :angle="angleOf(token)"
                 :state="token.state ?? 'up'" :active="!!token.active"
                 @pointermove="point" @click="$emit('token', { name: token.name, at: token.at })" />
          <rect v-if="cursor" class="map-cursor" :x="cursor[0]" :y="cursor[1]" width="1" height="1" />
        </svg>
      </div>
      <div class="map-legend">
        <span v-for="layer in layers" :key="layer.kind">
          <svg viewBox="0 0 1 1" :class="layer.classes" aria-hidden="true">
            <rect width="1" height="1" /><path :d="layer.pattern" />
          </svg>{{ layer.label }}
        </span>
        <span v-if="walls">
          <svg viewBox="0 0 1 1" aria-hidden="true"><path class="map-walls" d="M0 0h1v1h-1z" /></svg>Wall
        </span>
      </div>
      <div class="map-told" :aria-live="byKeyboard ? 'polite' : 'off'">{{ told }}</div>
    </div>`,
};
