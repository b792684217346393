// What is known of each enemy's Hit Range, roll by roll, and any loot.
import { computed } from "vue";
import { state } from "/static/fight/store.js";

/** @typedef {import("/static/fight/types.js").Strip} Strip */

/** @type {["hits" | "misses" | "out_of_date", string][]} */
const KINDS = [
  ["hits", "hit"],
  ["misses", "missed"],
  ["out_of_date", "missed before it widened"],
];

const OneStrip = {
  props: ["strip"],
  /** @param {{strip: Strip}} props */
  setup: (props) => ({
    known: computed(() => KINDS.map(([kind, word]) => ({ kind, word, rolls: props.strip[kind] })).filter((each) => each.rolls.length)),
  }),
  template: `
<figure class="fight-strip">
  <figcaption>
    <b>{{ strip.name }}</b>
    <span v-for="each in known" :class="each.kind">{{ each.word }} {{ each.rolls.join(", ") }}</span>
    <span v-if="!known.length" class="muted">nothing yet</span>
  </figcaption>
  <div aria-hidden="true">
    <template v-for="each in known"><i v-for="roll in each.rolls" :class="each.kind" :style="{ left: roll + '%' }"></i></template>
  </div>
</figure>`,
};

export const Strips = {
  components: { OneStrip },
  props: ["only"], // Those to show, if not all.
  setup: () => ({ state }),
  template: `
<section v-if="state.loot?.length" aria-label="Loot">
  <h2>Loot</h2>
  <p v-for="share in state.loot">{{ share.owner }}: {{ share.item || "a find" }} ({{ share.rarity }})</p>
</section>
<section v-if="state.strips?.length" class="fight-strips" aria-label="Hit Ranges">
  <h2>Hit Ranges so far, from 0 to 99</h2>
  <OneStrip v-for="strip in only ?? state.strips" :strip="strip" />
</section>
<template v-if="!state.strips"><pre v-for="panel in state.panels">{{ panel }}</pre></template>`,
};
