// Each side's chance of winning, step by step. A side's line has its own dashes as well as color.
import { computed } from "vue";
import { state, ui } from "/static/fight/store.js";
import { percent } from "/static/fight/words.js";

/** @typedef {import("/static/fight/types.js").Point} Point */

const [LEFT, RIGHT, TOP, BOTTOM] = [42, 470, 10, 130];
const DASHES = ["", "9 5", "2 5", "12 4 2 4"];

const points = computed(() => state.chart?.points ?? []);
const latest = computed(() => points.value.at(-1));

/** @param {Point} point */
const x = (point) => LEFT + ((RIGHT - LEFT) * point.step) / Math.max(1, latest.value?.step ?? 1);

/** @param {number} chance */
const y = (chance) => BOTTOM - (BOTTOM - TOP) * chance;

/** @param {string} side */
const lineOf = (side) => points.value.map((each) => `${x(each)},${y(each.chances[side] ?? 0)}`).join(" ");

/** It comes from some hundreds of fights, which can't show that anything is certain. */
function roughly(chance = 0) {
  const whole = Math.round(chance * 100);
  return state.over ? `${whole}%` : whole > 99 ? ">99%" : whole < 1 ? "<1%" : `${whole}%`;
}

export const Spark = {
  setup: () => ({ state, ui, latest, lineOf, roughly }),
  template: `
<button class="fight-spark" title="Chance of winning" @click="ui.dialog = 'chart'">
  <span :class="{ muted: !state.chart.is_current }">{{ state.chart.party }} <b>{{ latest ? roughly(latest.chances[state.chart.party]) : "…" }}</b></span>
  <svg viewBox="${LEFT} 0 ${RIGHT - LEFT} 140" aria-hidden="true"><polyline :points="lineOf(state.chart.party)" /></svg>
</button>`,
};

export const Chart = {
  setup: () => ({
    ...{ state, latest, x, y, lineOf, roughly, percent },
    /** @param {number} place */
    styleOf: (place) => ({ color: `var(--side-${place % 4})`, strokeDasharray: DASHES[place % 4] }),
    roundStarts: computed(() => {
      const starts = points.value.filter((each, place) => each.round && each.round !== points.value[place - 1]?.round);
      return starts.filter((_, place) => place % Math.ceil(starts.length / 10) === 0);
    }),
  }),
  template: `
<p v-if="!latest" class="muted">Playing the fight out…</p>
<div v-else class="fight-chart">
  <svg viewBox="0 0 480 152" role="img" aria-label="Each side's chance of winning through the fight">
    <g v-for="level in [0, 0.5, 1]">
      <line x1="${LEFT}" x2="${RIGHT}" :y1="y(level)" :y2="y(level)" />
      <text x="${LEFT - 6}" :y="y(level) + 4" text-anchor="end">{{ percent(level) }}</text>
    </g>
    <text v-for="point in roundStarts" :x="x(point)" y="148" text-anchor="middle">R{{ point.round }}</text>
    <g v-for="(side, place) in state.sides" :style="styleOf(place)">
      <polyline :points="lineOf(side)" />
      <circle :cx="x(latest)" :cy="y(latest.chances[side] ?? 0)" r="3" />
    </g>
  </svg>
  <p class="fight-legend">
    <span v-for="(side, place) in state.sides">
      <svg viewBox="0 0 32 8" aria-hidden="true" :style="styleOf(place)"><polyline points="0,4 32,4" /></svg>
      {{ side }} <b>{{ roughly(latest.chances[side]) }}</b>
    </span>
    <span v-if="!state.chart.is_current" class="muted">updating…</span>
  </p>
  <p v-if="Object.keys(latest.endings).length" class="fight-legend">
    <span class="muted">Ended by</span>
    <span v-for="(chance, name) in latest.endings">{{ name }} <b>{{ roughly(chance) }}</b></span>
  </p>
  <p v-if="latest.not_played" class="muted">{{ latest.not_played }}</p>
</div>`,
};
