// What has just happened, any refusal, and the whole log.
import { computed, ref } from "vue";
import { state, ui } from "/static/fight/store.js";
import { Words } from "/static/fight/words.js";

const AT_A_TIME = 40;

/** @param {string} line */
const kindOf = (line) => (line.startsWith("\n") ? "heading" : line.startsWith(" ") ? "detail" : "");

export const Latest = {
  props: { most: { default: Infinity } },
  setup: () => ({ state, kindOf }),
  template: `
<section class="fight-latest at-its-end" aria-label="Last result" aria-live="polite" tabindex="0">
  <div>
    <p v-for="line in state.latest.slice(-most)" :key="line.number" :class="[kindOf(line.text), { wounding: line.wounded }]">{{ line.text.trim() }}</p>
    <p v-if="!state.latest.length" class="muted">Nothing has happened yet.</p>
  </div>
</section>`,
};

export const Notices = {
  components: { Words },
  setup: () => ({ ui }),
  template: `
<p v-if="ui.error" class="fight-error" role="alert" tabindex="0" @click="ui.error = ''"><Words :text="ui.error" /></p>
<p v-if="ui.said" class="fight-said" role="status" tabindex="0"><Words :text="ui.said" /></p>`,
};

export const Log = {
  setup() {
    const count = ref(AT_A_TIME);
    const first = computed(() => Math.max(0, state.log.length - count.value));
    return { state, first, kindOf, showMore: () => (count.value += 5 * AT_A_TIME) };
  },
  template: `
<section class="fight-log at-its-end" aria-label="Log" tabindex="0">
  <div>
    <button v-if="first" @click="showMore">Show earlier lines</button>
    <p v-for="(line, place) in state.log.slice(first)" :key="first + place" v-memo="[line]" :class="kindOf(line)">{{ line.trim() }}</p>
  </div>
</section>`,
};
