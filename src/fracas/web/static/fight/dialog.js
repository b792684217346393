// What opens over the fight, such as a sheet, some odds or the help.
import { onMounted, ref } from "vue";
import { percent } from "/static/fight/words.js";

export const Dialog = {
  props: ["title"],
  emits: ["close"],
  setup() {
    const root = ref();
    onMounted(() => {
      root.value.showModal();
      root.value.querySelector("input[role=combobox]")?.focus();
    });
    return { root };
  },
  template: `
<dialog ref="root" class="fight-dialog" :aria-label="title" @close="$emit('close')" @click.self="$emit('close')">
  <div>
    <header><h2>{{ title }}</h2><button @click="$emit('close')">Close</button></header>
    <slot />
  </div>
</dialog>`,
};

export const Blocks = {
  props: ["blocks"],
  setup: () => ({ percent }),
  template: `
<template v-for="block in blocks">
  <p v-if="'text' in block" class="fight-block">{{ block.text }}</p>
  <table v-else-if="block.rows?.length || block.bars" class="fight-block">
    <caption v-if="block.title">{{ block.title }}</caption>
    <thead v-if="block.columns?.some(Boolean)"><tr>
      <component :is="column ? 'th' : 'td'" v-for="(column, place) in block.columns" :class="{ figure: block.figures.includes(place) }">{{ column }}</component>
    </tr></thead>
    <tbody>
      <tr v-for="row in block.rows"><td v-for="(cell, place) in row" :class="{ figure: block.figures.includes(place) }">{{ cell }}</td></tr>
      <tr v-for="[label, chance] in block.bars">
        <td>{{ label }}</td><td class="figure">{{ percent(chance) }}</td><td><progress :value="chance" aria-hidden="true" /></td>
      </tr>
    </tbody>
  </table>
</template>`,
};
