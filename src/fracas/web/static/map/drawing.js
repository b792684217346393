// The parts of the map's drawing. One square is one unit.
import { computed } from "vue";
import { pathOf } from "/static/map/layers.js";
import { Face } from "/static/map/looks.js";

/** @typedef {{width: number, height: number, walls: number[][]}} Ground */

export const Floor = {
  props: ["ground"],
  template: `
<g class="map-ruler" aria-hidden="true" transform="scale(.01)">
  <text v-for="x in ground.width" :x="100 * x - 50" y="-32">{{ x - 1 }}</text>
  <text v-for="y in ground.height" x="-35" :y="100 * y - 50">{{ y - 1 }}</text>
</g>
<rect class="map-floor" :width="ground.width" :height="ground.height" />`,
};

export const Walls = {
  props: ["ground"],
  /** @param {{ground: Ground}} props */
  setup: (props) => ({
    walls: computed(() => pathOf(props.ground.walls)),
    lines: computed(() => {
      const { width, height } = props.ground;
      const down = Array.from({ length: width + 1 }, (_, x) => `M${x} 0v${height}`);
      return down.concat(Array.from({ length: height + 1 }, (_, y) => `M0 ${y}h${width}`)).join("");
    }),
  }),
  template: `<path class="map-lines" :d="lines" /><path class="map-walls" :d="walls" />`,
};

export const Token = {
  components: { Face },
  props: ["name", "badge", "side", "x", "y", "size", "angle", "state", "active", "chosen", "wounded"],
  /** @param {{x: number, y: number, size: number, state: string}} props */
  setup: (props) => ({
    // The fallen lie in a corner, which leaves their square free to be chosen.
    place: computed(() => {
      const { x, y, size, state } = props;
      return state === "up"
        ? `translate(${x + size / 2} ${y + size / 2}) scale(${0.85 * size + 0.25})`
        : `translate(${x + 0.26} ${y + 0.74}) scale(.58)`;
    }),
  }),
  template: `
<g class="map-token" :transform="place" role="button" tabindex="-1" :aria-label="name"
  :aria-description="state + ', at ' + x + ' ' + y" :aria-current="active || null" :data-at="x + ' ' + y">
  <title>{{ name }}</title>
  <circle v-if="active" class="map-active" r=".56" />
  <circle v-if="chosen" class="map-ring" r=".62" />
  <circle v-if="wounded" class="map-wound" r=".7" />
  <Face :side="side" :badge="badge" :state="state" />
  <path v-if="angle !== null && state === 'up'" class="map-facing"
    :d="angle % 90 ? 'M.7 0L.42-.17V.17z' : 'M.6 0L.35-.17V.17z'" :transform="'rotate(' + angle + ')'" />
</g>`,
};
