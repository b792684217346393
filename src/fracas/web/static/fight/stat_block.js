// The one whom the GM has chosen: how it stands, what it has ready, and its sheet in short.
import { computed, shallowRef, watch } from "vue";
import { cast, chosenPlace, colorOf } from "/static/fight/cast.js";
import { Blocks } from "/static/fight/dialog.js";
import { AttackButton, Badge, Health, targets } from "/static/fight/order.js";
import { ask, send, state } from "/static/fight/store.js";

// The sheet waits until the rest has been drawn, and until the arrow keys have come to rest.
const SETTLE_MS = 100;

export const StatBlock = {
  components: { AttackButton, Badge, Blocks, Health },
  setup() {
    const one = computed(() => cast.value[chosenPlace.value]);
    const sheet = shallowRef({ key: "", blocks: /** @type {object[]} */ ([]) });
    async function fetchSheet() {
      const asked = one.value;
      const { page } = asked ? await ask({ kind: "stats", who: asked.place }) : {};
      if (page && asked.key === one.value?.key) sheet.value = { key: asked.key, blocks: page.blocks };
    }
    let timer = 0;
    function fetchSoon() {
      clearTimeout(timer);
      timer = setTimeout(fetchSheet, SETTLE_MS);
    }
    watch([() => one.value?.key, () => state.revision], fetchSoon, { immediate: true });
    return { one, sheet, row: computed(() => state.combatants[chosenPlace.value]), targets, colorOf, send };
  },
  template: `
<section v-if="row" class="fight-stats panel" aria-label="Stat block" tabindex="0">
  <header>
    <Badge :side="colorOf(row)" :badge="one.badge" :state="row.state" />
    <h2>{{ row.name }}</h2>
    <Health :row="row" />
  </header>
  <p class="muted">{{ [row.side, row.state !== "up" && row.state, row.initiative != null && "initiative " + row.initiative, ...row.marks].filter(Boolean).join(" · ") }}</p>
  <p v-if="row.status">{{ row.status }}</p>
  <p class="fight-labels">
    <span v-for="each in [...row.conditions, ...(row.situation ?? [])]">{{ each }}</span>
    <span v-for="each in row.abilities" :class="each.ready ? 'ready' : 'muted'">{{ each.text }}</span>
  </p>
  <div class="buttons">
    <AttackButton v-if="targets[one.place]" :target="targets[one.place]" :name="row.name" :place="one.place" />
    <button @click="send({ kind: 'sheet', who: one.place })">Whole sheet</button>
  </div>
  <Blocks v-if="sheet.key === one.key" :blocks="sheet.blocks" />
</section>`,
};
