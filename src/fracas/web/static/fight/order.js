// The turn order, a line to a combatant. A row is redrawn only when its own props change.
import { computed, ref, watch } from "vue";
import { cast, choice, chosenPlace, colorOf, togglePick, wounds } from "/static/fight/cast.js";
import { attack, clickCombatant } from "/static/fight/filling.js";
import { isGm, state, viewer } from "/static/fight/store.js";
import { odds, percent } from "/static/fight/words.js";
import { Face } from "/static/map/looks.js";

/** @typedef {import("/static/fight/types.js").Row} Row */

const HABITS = ["real dice", "book dice", "computer"]; // They would crowd every row.

export const Badge = {
  components: { Face },
  props: ["side", "badge", "state"],
  template: `<svg class="fight-badge" viewBox="-.5 -.5 1 1" aria-hidden="true"><Face :side="side" :badge="badge" :state="state" /></svg>`,
};

export const Health = {
  props: ["row"],
  /** @param {{row: Row}} props */
  setup: (props) => ({
    share: computed(() => Math.max(0, Math.min(1, Number(props.row.health) / Number(props.row.full_health)))),
  }),
  template: `
<span v-if="'full_health' in row" class="fight-health known" :class="share > 0.5 ? 'good' : share > 0.25 ? 'warn' : 'bad'"
  :style="{ '--share': share * 100 + '%' }">{{ row.health }}/{{ row.full_health }}</span>
<span v-else class="fight-health">{{ row.health }}</span>`,
};

/** @param {Row} row */
export function tagsOf(row) {
  if (row.state === "dead") return "full_health" in row ? [row.state] : [];
  const fallen = row.state !== "up" && "full_health" in row ? [row.state] : [];
  const place = row.at && !state.ground ? [`square ${row.at[0]}`] : [];
  const marks = row.marks?.filter((each) => !HABITS.includes(each)) ?? [];
  return [...fallen, ...marks, ...row.conditions, ...(row.situation ?? []), ...place];
}

/** Whom the ordinary attack can be made on now. */
export const targets = computed(() => (!state.awaited || state.question?.kind === "outcome" ? state.targets : []));

export const AttackButton = {
  props: ["target", "name", "place"],
  setup: () => ({ attack, odds, percent }),
  template: `
<button class="fight-attack" :title="target.title + ' ' + odds(target.chances)" @click.stop="attack(place)"
  :aria-label="[target.title + ' ' + name, odds(target.chances)].filter(Boolean).join(', ')">
  <span>{{ target.title }}</span>
  <small v-for="chance in Object.values(target.chances ?? {}).slice(0, 1)">{{ percent(chance) }}</small>
</button>`,
};

const OneRow = {
  components: { AttackButton, Badge, Health },
  props: ["row", "place", "badge", "side", "active", "chosen", "picked", "mine", "target", "wound"],
  setup: () => ({ isGm, isTv: viewer === "tv", clickCombatant, togglePick, tagsOf }),
  template: `
<li class="fight-row" :class="{ active, chosen, mine, fallen: row.state !== 'up', wounded: wound }" :aria-current="active"
  @click="isTv || clickCombatant(place)">
  <label v-if="isGm" class="fight-pick" @click.stop>
    <input type="checkbox" :checked="picked" :aria-label="'Choose ' + row.name" @change="togglePick(place)">
  </label>
  <Badge :side="side" :badge="badge" :state="row.state" />
  <component :is="isTv ? 'span' : 'button'" class="fight-name" :title="row.name + ', of ' + (row.side || 'no known side')">{{ row.name }}</component>
  <span class="fight-tags" :title="tagsOf(row).join(', ')">{{ tagsOf(row).map((each) => each.replace(/ \\(.*\\)$/, "")).join(", ") }}</span>
  <b v-if="wound" class="fight-wound" aria-hidden="true">{{ wound }}</b>
  <Health :row="row" />
  <AttackButton v-if="target" :target="target" :name="row.name" :place="place" />
</li>`,
};

export const Order = {
  components: { OneRow },
  props: ["places"], // Those to show, if not everyone.
  /** @param {{places?: number[]}} props */
  setup(props) {
    const list = ref();
    const inView = computed(() => (isGm ? chosenPlace.value : state.acting));
    // In the next frame, which spares the browser a layout of its own for this.
    const follow = () => requestAnimationFrame(() => list.value?.children[inView.value ?? 0]?.scrollIntoView({ block: "nearest" }));
    if (!props.places) watch(inView, follow, { immediate: true });
    return { list, state, cast, choice, chosenPlace, colorOf, targets, wounds, isGm };
  },
  template: `
<ol ref="list" class="fight-rows">
  <OneRow v-for="place in places ?? state.combatants.keys()" :key="cast[place].key" :row="state.combatants[place]" :place="place"
    :badge="cast[place].badge" :side="colorOf(state.combatants[place])" :active="place === state.acting"
    :chosen="isGm && place === chosenPlace" :picked="choice.group.includes(cast[place].key)" :mine="state.mine.includes(place)"
    :target="targets[place] ?? null" :wound="wounds.get(cast[place].key)" />
</ol>`,
};

export const Scenario = {
  setup: () => ({ state }),
  template: `
<section v-if="state.goals.length" class="fight-goals" aria-label="Goals">
  <p v-for="goal in state.goals" :class="goal.standing">{{ goal.text }}</p>
</section>
<p v-for="wave in state.waves" class="muted">To come: {{ wave.text }}</p>
<p v-if="state.absent?.length" class="muted">Absent: {{ state.absent.join(", ") }}</p>
<p v-if="state.chart?.points.at(-1)?.not_played" class="muted">{{ state.chart.points.at(-1).not_played }}</p>
<small v-if="state.notice" class="muted">{{ state.notice }}</small>`,
};
