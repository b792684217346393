// The map, for the fight screens and the builder. It only tells what is clicked, dragged or drawn.
import { computed, ref, shallowRef, watch } from "vue";
import { useLineDrag, useTokenDrag } from "/static/map/dragging.js";
import { Door, Floor, Pictures, ThinWalls, Token, Trail, Walls } from "/static/map/drawing.js";
import { Layer, layersOf, Legend, MARKS, pathOf, same, TERRAIN } from "/static/map/layers.js";
import { badgesOf } from "/static/map/looks.js";
import { useZoom } from "/static/map/zoom.js";

/**
 * @typedef {import("/static/map/layers.js").Square} Square
 * @typedef {object} MapToken
 * @property {string} name
 * @property {Square} at
 * @property {number} side
 * @property {number} [place]
 * @property {number} [size]
 * @property {string} [state]
 * @property {string} [badge]
 * @property {boolean} [active]
 * @property {boolean} [drags]
 * @property {number[] | null} [facing]
 *
 * @typedef {object} Props
 * @property {import("/static/map/drawing.js").Ground} ground
 * @property {Record<string, Square[]>} terrain
 * @property {Record<string, Square[]>} marks
 * @property {MapToken[]} tokens
 * @property {boolean} paints A drag with a mouse or a pen is then a stroke. A finger still pans.
 * @property {number} snap If it isn't 0, such a drag draws a line, whose ends are multiples of this.
 * @property {import("/static/map/drawing.js").Opening[]} openings
 */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1, "=": 1, "-": -1 };
const RULER = 0.7;

/** @param {MapToken} token */
const isUp = (token) => (token.state ?? "up") === "up";

/** @type {(token: MapToken, square: Square) => boolean} */
const fills = (token, square) =>
  square.every((n, axis) => n >= token.at[axis] && n < token.at[axis] + (isUp(token) ? (token.size ?? 1) : 1));

/**
 * The squares of a line after its first, which a quick drag passes without an event.
 * @type {(from: Square, to: Square) => Square[]}
 */
function squaresTo(from, to) {
  const length = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  return Array.from({ length }, (_, n) => from.map((at, axis) => Math.round(at + ((to[axis] - at) * (n + 1)) / length)));
}

/**
 * @param {Props} props
 * @param {import("vue").SetupContext} context
 */
function setup(props, { emit }) {
  const [sheet, drawing] = [ref(), ref()];
  const zoom = useZoom(sheet);
  const cursor = shallowRef(/** @type {Square | null} */ (null));
  const stroke = ref(/** @type {Square[]} */ ([]));
  const byKeyboard = ref(false);
  const [dragging, lining] = [useTokenDrag(emit), useLineDrag(emit)];
  let wasStroke = false;

  const terrainLayers = computed(() => layersOf(TERRAIN, props.terrain));
  const markLayers = computed(() => layersOf(MARKS, props.marks));
  const acting = computed(() => props.tokens.find((token) => token.active));
  // Later ones are drawn on top.
  const drawn = computed(() => {
    const badges = props.tokens[0]?.badge ? [] : badgesOf(props.tokens.map((each) => each.name));
    const all = props.tokens.map((token, key) => ({ token, key, badge: token.badge ?? badges[key] }));
    return [...all.filter((each) => isUp(each.token)), ...all.filter((each) => !isUp(each.token))];
  });

  /** @param {Square} square */
  const within = ([x, y]) => [x, y].map((n, axis) => Math.max(0, Math.min([props.ground.width, props.ground.height][axis] - 1, n)));

  /** @param {MouseEvent} event */
  function pointAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen().inverse());
    return [x, y];
  }

  /** @param {MouseEvent} event */
  const squareAt = (event) => pointAt(event).map(Math.floor);

  // WebKit's own matrix leaves out a transform on an ancestor, such as the zoom.
  function toScreen() {
    const floor = drawing.value.querySelector(".map-floor").getBoundingClientRect();
    return new DOMMatrix().translate(floor.x, floor.y).scale(floor.width / props.ground.width);
  }

  /** @param {Square} square */
  function show([x, y]) {
    if (zoom.scale.value > 1 && drawing.value) zoom.show(new DOMPoint(x + 0.5, y + 0.5).matrixTransform(toScreen()));
  }
  watch(
    () => String(acting.value?.at),
    () => acting.value && show(acting.value.at),
    { flush: "post" },
  );

  /**
   * Toward the square that the keys have picked, or else the one acting.
   * @param {number} steps
   */
  function zoomBy(steps) {
    const square = (byKeyboard.value && cursor.value) || acting.value?.at;
    zoom.by(steps);
    if (square) show(square);
  }

  /** @param {PointerEvent} event */
  function press(event) {
    const isStroke = (props.paints || props.snap > 0) && event.pointerType !== "touch" && !event.button;
    wasStroke = false;
    if (!event.isPrimary) abandon();
    zoom.press(event, !isStroke && !dragging.held.value);
    if (!isStroke || dragging.held.value) return;
    if (props.snap) return lining.reach(pointAt(event), props.snap);
    drawing.value.setPointerCapture(event.pointerId);
    stroke.value = [within(squareAt(event))];
  }

  /** @type {(event: PointerEvent, token: MapToken) => void} */
  function take(event, token) {
    if (token.drags && event.isPrimary && !event.button) dragging.take(token, squareAt(event));
  }

  function abandon() {
    [stroke.value, dragging.held.value, lining.ends.value] = [[], null, null];
  }

  /** @param {PointerEvent} event */
  function point(event) {
    const square = within(squareAt(event));
    dragging.moveTo(square);
    if (lining.ends.value) lining.reach(pointAt(event), props.snap);
    // Not before it has moved, or a click would go to the whole drawing and not to what is under it.
    const [from, to] = lining.ends.value ?? [dragging.held.value?.from, dragging.held.value?.to];
    if (from && to && !same(from, to)) drawing.value.setPointerCapture(event.pointerId);
    byKeyboard.value = false;
    if (!cursor.value || !same(square, cursor.value)) cursor.value = square;
    if (stroke.value.length) stroke.value.push(...squaresTo(stroke.value[stroke.value.length - 1], square));
  }

  function release() {
    if (stroke.value.length > 1) emit("stroke", { squares: stroke.value });
    wasStroke = stroke.value.length > 1 || dragging.drop() || lining.finish();
    stroke.value = [];
  }

  /** @type {(square: Square, token?: MapToken) => void} */
  function choose([x, y], token) {
    if (token) emit("token", { name: token.name, at: token.at, place: token.place });
    else emit("square", { x, y });
  }

  /** @type {(event: MouseEvent, token?: MapToken) => void} */
  function click(event, token) {
    const square = squareAt(event);
    if (wasStroke || zoom.hasWandered()) return;
    if (props.snap) emit("point", { x: pointAt(event)[0], y: pointAt(event)[1] });
    if (token || same(square, within(square))) choose(square, token);
  }

  /** @param {import("/static/map/drawing.js").Opening} opening */
  function clickOpening({ at, ends }) {
    if (!wasStroke && !zoom.hasWandered()) emit("opening", { x: at[0], y: at[1], ends });
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const arrow = ARROWS[event.key];
    if (!arrow && !ZOOMS[event.key] && event.key !== "Enter" && event.key !== " ") return;
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (ZOOMS[event.key]) return void zoomBy(ZOOMS[event.key]);
    const [x, y] = cursor.value ?? acting.value?.at ?? [0, 0];
    const square = (cursor.value = within([x + (arrow?.[0] ?? 0), y + (arrow?.[1] ?? 0)]));
    byKeyboard.value = true;
    if (arrow) show(square);
    else choose(square, props.tokens.find((each) => fills(each, square) && isUp(each) !== event.shiftKey));
  }

  const told = computed(() => {
    const square = cursor.value;
    if (!square) return "";
    const has = (/** @type {Square[]} */ squares) => squares.some((each) => same(each, square));
    const here = props.tokens.filter((token) => fills(token, square));
    const layers = [...terrainLayers.value, ...markLayers.value].filter((layer) => has(layer.squares));
    return [
      `Square ${square.join(" ")}`,
      ...(has(props.ground.walls) ? ["wall"] : []),
      ...props.openings.filter((each) => same(each.at, square)).map((each) => each.kind),
      ...here.map((token) => token.name + (isUp(token) ? "" : ` (${token.state})`)),
      ...layers.map((layer) => layer.label.toLowerCase()),
    ].join(", ");
  });

  return {
    ...{ sheet, drawing, zoom, scale: zoom.scale, cursor, stroke, byKeyboard, terrainLayers, markLayers, drawn, told },
    ...{ press, take, point, release, abandon, click, clickOpening, key, zoomBy, pathOf, held: dragging.held, ends: lining.ends },
    box: computed(() => [-RULER, -RULER, props.ground.width + RULER + 0.2, props.ground.height + RULER + 0.2]),
    /** @param {MapToken} token */
    angleOf: ({ facing }) => (facing ? (Math.atan2(facing[1], facing[0]) * 180) / Math.PI : null),
  };
}

export default {
  components: { Door, Floor, Layer, Legend, Pictures, ThinWalls, Token, Trail, Walls },
  props: {
    ground: Object,
    terrain: { default: () => ({}) },
    marks: { default: () => ({}) },
    tokens: { default: () => [] },
    tiles: { default: () => [] }, // Each has a `box`, and any `picture`, `walls` and `windows`.
    openings: { default: () => [] },
    fog: Object, // The paths of what is `unseen`, and of what is only `remembered`.
    trail: Object,
    paints: Boolean,
    snap: { default: 0 },
    isStill: Boolean, // On a screen that no one can touch.
  },
  emits: ["square", "token", "opening", "stroke", "line", "point", "drag", "drop"],
  setup,
  template: `
<div class="battle-map" :class="{ pictured: tiles.some((tile) => tile?.picture) }" :style="{ '--shape': box[2] / box[3], '--across': box[2] }">
  <div class="map-pane" :class="{ zoomed: scale > 1 }" tabindex="0" role="application" aria-label="Map"
    aria-description="Arrow keys pick a square, Enter chooses it, and Shift+Enter the fallen. + and − zoom."
    @keydown="key" @blur="cursor = null" @wheel="zoom.wheel" @pointerdown="press">
    <div ref="sheet" class="map-sheet">
      <svg :viewBox="box.join(' ')" ref="drawing" @click="click" @pointermove="point" @pointerup="release"
        @pointercancel="abandon" @pointerleave="byKeyboard || (cursor = null)">
        <Floor :ground="ground" />
        <Pictures :ground="ground" :tiles="tiles" />
        <Layer v-for="layer in terrainLayers" :key="layer.kind" :layer="layer" />
        <Layer v-for="layer in markLayers" :key="layer.kind" :layer="layer" />
        <Walls :ground="ground" />
        <path v-for="(path, kind) in fog" :class="'map-' + kind" :d="path" />
        <ThinWalls :tiles="tiles" />
        <Door v-for="each in openings" :door="each" @click.stop="clickOpening(each)" />
        <path v-if="ends" class="map-line" :d="'M' + ends.join('L')" />
        <Trail v-if="held" :trail="trail" :held="held" />
        <path v-if="stroke.length" class="map-stroke" :d="pathOf(stroke)" />
        <Token v-for="{ token, key, badge } in drawn" :key="key" v-memo="[token, badge]" :name="token.name" :badge="badge"
          :side="token.side" :x="token.at[0]" :y="token.at[1]" :size="token.size ?? 1" :angle="angleOf(token)"
          :state="token.state ?? 'up'" :active="!!token.active" :chosen="token.chosen" :wounded="token.wounded"
          :class="{ drags: token.drags }" @pointerdown="take($event, token)"
          @touchmove="token.drags && $event.preventDefault()" @click.stop="click($event, token)" />
        <rect v-if="cursor" class="map-cursor" :x="cursor[0]" :y="cursor[1]" width="1" height="1" />
      </svg>
    </div>
    <p v-if="held && trail" class="map-cost" :class="{ error: trail.is_refused }" role="status">{{ trail.words }}</p>
  </div>
  <div class="map-foot">
    <div class="map-legend">
      <span v-if="told" class="map-told" :aria-live="byKeyboard ? 'polite' : 'off'">{{ told }}</span>
      <template v-else><Legend :layers="terrainLayers" /><Legend :layers="markLayers" /></template>
    </div>
    <div v-if="!isStill" class="map-zoom">
      <button type="button" aria-label="Zoom in" data-repeats @click="zoomBy(1)">+</button>
      <button type="button" aria-label="Zoom out" data-repeats @click="zoomBy(-1)">−</button>
      <button type="button" @click="zoom.fit">Fit</button>
    </div>
  </div>
</div>`,
};
