// A sheet, some odds or the help, over the fight.
import { percent } from "/static/fight_words.js";

export default {
  props: ["page"],
  emits: ["close"],
  template: `
<dialog class="card fight-page" :aria-label="page.title" @close="$emit('close')">
  <form method="dialog" class="fight-page-top"><h2>{{ page.title }}</h2><button>Close</button></form>
  <div v-for="block in page.blocks" class="fight-block">
    <p v-if="'text' in block">{{ block.text }}</p>
    <table v-else>
      <caption v-if="block.title">{{ block.title }}</caption>
      <thead v-if="block.columns?.some(Boolean)"><tr>
        <th v-for="(column, place) in block.columns" :class="{ figure: block.figures.includes(place) }">{{ column }}</th>
      </tr></thead>
      <tbody>
        <tr v-for="row in block.rows"><td v-for="(cell, place) in row" :class="{ figure: block.figures.includes(place) }">{{ cell }}</td></tr>
        <tr v-for="[label, chance] in block.bars"><td>{{ label }}</td><td class="figure">{{ percent(chance) }}</td><td><progress :value="chance" /></td></tr>
      </tbody>
    </table>
  </div>
  <p v-if="page.notice" class="muted">{{ page.notice }}</p>
</dialog>`,
  mounted() {
    this.$el.showModal();
  },
  methods: { percent },
};
