// The parts of the map's drawing. One square is one unit.
import { computed } from "vue";
import { pathOf } from "/static/map/layers.js";
import { Face } from "/static/map/looks.js";

/**
 * @typedef {{width: number, height: number, walls: number[][]}} Ground
 * @typedef {{at: number[], ends: number[][], kind: string}} Opening
 */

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

// A picture may reach past the map, and comes in tiles when only some of it may be seen.
export const Pictures = {
  props: ["ground", "tiles"],
  template: `
<svg class="map-pictures" :width="ground.width" :height="ground.height">
  <template v-for="tile in tiles">
    <image v-if="tile?.picture" :href="tile.picture" :x="tile.box[0]" :y="tile.box[1]"
      :width="tile.box[2] + 0.01" :height="tile.box[3] + 0.01" preserveAspectRatio="none" />
  </template>
</svg>`,
};

export const ThinWalls = {
  props: ["tiles"],
  template: `
<g v-for="part in ['map-edging', 'map-thin']" :class="part">
  <template v-for="tile in tiles">
    <path v-if="tile?.walls" :d="tile.walls" />
    <path v-if="tile?.windows" class="map-window" :d="tile.windows" />
  </template>
</g>`,
};

export const Door = {
  props: ["door"],
  template: `
<g class="map-door" :data-kind="door.kind" role="button" tabindex="-1" :aria-label="door.kind + ' at ' + door.at.join(' ')">
  <title>{{ door.kind }} at {{ door.at.join(" ") }}</title>
  <path v-for="part in ['grip', 'frame', 'leaf']" :class="'map-' + part" :d="'M' + door.ends.join('L')" />
</g>`,
};

/** The way that a token which is being dragged would go, and what that would cost. */
export const Trail = {
  props: ["trail", "held"],
  template: `
<g class="map-trail" :class="{ refused: trail?.is_refused }">
  <path v-if="trail?.squares.length" :transform="'translate(' + held.size / 2 + ' ' + held.size / 2 + ')'"
    :d="'M' + [held.from, ...trail.squares].join('L')" />
  <rect :x="held.to[0]" :y="held.to[1]" :width="held.size" :height="held.size" rx=".15" />
</g>`,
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
