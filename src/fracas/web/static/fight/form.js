// The form for any action or ruling, drawn from its description, and what asks before a risky one.
import { computed, nextTick, onMounted, ref, watch } from "vue";
import { cast, keyAt } from "/static/fight/cast.js";
import { AS_TYPED, componentFor, usualTargets } from "/static/fight/fields.js";
import { closeForm, filled, open, submit } from "/static/fight/filling.js";
import { isGm, state } from "/static/fight/store.js";

const FIRST_ASKED = [
  "input[required]:not([type=checkbox]), input[aria-required=true]",
  "input[type=radio]:checked",
  "select[required], .fight-field > select",
  "button.main",
];

const OpenForm = {
  setup() {
    const [root, showsMore] = [ref(), ref(false)];
    const fields = computed(() => open.form?.fields ?? []);
    const focus = () => FIRST_ASKED.map((each) => root.value?.querySelector(each)).find(Boolean)?.focus();
    onMounted(focus);
    // Its lists may come a moment after it opens.
    watch(fields, () => nextTick(() => root.value?.contains(document.activeElement) || focus()), { once: true });
    // Another's weapons and spells are another list.
    watch(
      () => filled.actor,
      () => fields.value.filter((each) => each.kind === "choice").forEach((each) => delete filled.values[each.name]),
    );

    /** @param {KeyboardEvent} event */
    function key(event) {
      const control = /** @type {HTMLElement} */ (event.target);
      if (control.matches("input:not([type])")) return;
      const target = usualTargets.value[Number(event.key) - 1];
      if (target) filled.values.target = keyAt(target.place);
      else if (event.key === "Enter" && !control.matches("button")) root.value.requestSubmit();
      else return;
      event.preventDefault();
    }

    return {
      ...{ root, showsMore, open, filled, cast, state, isGm, componentFor, closeForm, submit, key, AS_TYPED },
      shown: computed(() => fields.value.filter((each) => each.is_usual || showsMore.value || filled.values[each.name])),
      hasMore: computed(() => isGm || fields.value.some((each) => !each.is_usual)),
    };
  },
  template: `
<form ref="root" class="fight-form" :aria-label="open.form.title" @submit.prevent="submit" @keydown="key">
  <header><h2>{{ open.form.title }}</h2> <p class="muted">{{ open.form.help }}</p></header>
  <div class="fight-fields">
    <component v-for="field in shown" :is="componentFor(field)" :key="field.name" :field="field" />
    <template v-if="isGm && (showsMore || open.form.off_turn)">
      <div v-if="open.form.is_action" class="fight-field">
        <label for="form-actor">Acting</label>
        <select id="form-actor" v-model="filled.actor">
          <option :value="undefined">{{ cast[state.actor]?.name }}</option>
          <option v-for="each in cast.filter((one) => one.place !== state.actor)" :value="each.key">{{ each.name }}</option>
        </select>
      </div>
      <label class="fight-field">Dice rolled <input v-model="filled.dice" v-bind="AS_TYPED" placeholder="10 7, or total 21"></label>
      <label class="check wide"><input v-model="filled.forced" type="checkbox">Even if the rules forbid it</label>
    </template>
  </div>
  <div class="buttons">
    <button class="main">Do it</button>
    <button v-if="hasMore && !showsMore" type="button" @click="showsMore = true">More options</button>
    <button type="button" @click="closeForm">Cancel</button>
  </div>
</form>`,
};

const Confirm = {
  setup() {
    const root = ref();
    onMounted(() => root.value.focus()); // And not a button, so that a second Enter does nothing.
    function yes() {
      const act = open.confirming?.act;
      open.confirming = null;
      act?.();
    }
    return { root, open, yes };
  },
  template: `
<div ref="root" class="fight-confirm" role="alertdialog" tabindex="-1" :aria-label="open.confirming?.question">
  <p>{{ open.confirming?.question }}</p>
  <div class="buttons">
    <button class="main" @click="yes">{{ open.confirming?.yes }}</button>
    <button @click="open.confirming = null">Cancel</button>
  </div>
</div>`,
};

export const Filling = {
  components: { Confirm, OpenForm },
  setup: () => ({ open }),
  template: `
<Confirm v-if="open.confirming" />
<OpenForm v-if="open.form" v-show="!open.confirming" :key="open.count" />`,
};
