// Each side's chance of winning, step by step. A side's line has its own dashes as well as color.
import { percent } from "/static/fight_words.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [42, 470, 10, 130];
const DASHES = ["", "9 5", "2 5", "12 4 2 4"];

export default {
  props: ["chart", "sides", "isOver"],
  template: `
<section class="card fight-chart" aria-label="Chance of winning">
  <h2>Chance of winning</h2>
  <p v-if="!points.length" class="muted">Playing the fight out…</p>
  <template v-else>
    <svg viewBox="0 0 480 152" role="img" aria-label="Each side's chance of winning through the fight">
      <g v-for="level in [0, 0.5, 1]">
        <line x1="${LEFT}" x2="${RIGHT}" :y1="y(level)" :y2="y(level)" />
        <text x="${LEFT - 6}" :y="y(level) + 4" text-anchor="end">{{ percent(level) }}</text>
      </g>
      <text v-for="point in roundStarts" :x="x(point)" y="148" text-anchor="middle">R{{ point.round }}</text>
      <g v-for="line in lines" :style="line.style">
        <polyline :points="line.path" />
        <circle :cx="x(latest)" :cy="y(line.chance)" r="3" stroke-dasharray="none" />
      </g>
    </svg>
    <p class="fight-legend">
      <span v-for="line in lines">
        <svg viewBox="0 0 32 8" aria-hidden="true" :style="line.style"><polyline points="0,4 32,4" /></svg>
        {{ line.side }} <b>{{ roughly(line.chance) }}</b>
      </span>
      <span v-if="!chart.is_current" class="muted">updating…</span>
    </p>
    <p v-if="Object.keys(latest.endings).length" class="fight-legend">
      <span class="muted">Ended by</span>
      <span v-for="(chance, name) in latest.endings">{{ name }} <b>{{ roughly(chance) }}</b></span>
    </p>
    <p v-if="latest.not_played" class="muted">{{ latest.not_played }}</p>
  </template>
</section>`,
  computed: {
    points() {
      return this.chart.points;
    },
    latest() {
      return this.points.at(-1);
    },
    roundStarts() {
      const starts = this.points.filter((each, place) => each.round && each.round !== this.points[place - 1]?.round);
      return starts.filter((_, place) => place % Math.ceil(starts.length / 10) === 0);
    },
    lines() {
      return this.sides.map((side, place) => ({
        side,
        chance: this.latest.chances[side] ?? 0,
        path: this.points.map((each) => `${this.x(each)},${this.y(each.chances[side] ?? 0)}`).join(" "),
        style: { color: `var(--side-${place % 4})`, strokeDasharray: DASHES[place % 4] },
      }));
    },
  },
  methods: {
    percent,
    // It comes from some hundreds of fights, which can't show that anything is certain.
    roughly(chance) {
      const whole = Math.round(chance * 100);
      return this.isOver ? `${whole}%` : whole > 99 ? ">99%" : whole < 1 ? "<1%" : `${whole}%`;
    },
    x(point) {
      return LEFT + ((RIGHT - LEFT) * point.step) / Math.max(1, this.latest.step);
    },
    y: (chance) => BOTTOM - (BOTTOM - TOP) * chance,
  },
};
