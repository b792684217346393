// The open question, for the GM or for the player whose it is.
import { computed, nextTick, reactive, ref, watch } from "vue";
import { AS_TYPED, Search } from "/static/fight/fields.js";
import { isGm, say, send, state, ui } from "/static/fight/store.js";
import { titled, Words } from "/static/fight/words.js";

const MOST_BOXES = 12; // The server asks again for any that are left.

/** What has been typed for each roll, which outlasts anything that comes between. */
const typed = reactive(/** @type {Record<string, string[]>} */ ({}));

const nameOfTheRoll = () => JSON.stringify([state.question?.who, state.question?.key, state.question?.dice]);

/** On the box for a die, or else on the question itself, where Enter does nothing. */
export function focusQuestion() {
  const root = document.querySelector(".fight-question");
  const boxes = [...(root?.querySelectorAll("input") ?? [])].filter((each) => each.closest(".fight-dice"));
  /** @type {HTMLElement | null} */ (boxes.find((each) => !each.value) ?? boxes[0] ?? root)?.focus();
}

/**
 * An option's number brings it the focus, and only Enter then takes it.
 * @param {string} digit
 */
export function focusOption(digit) {
  /** @type {HTMLElement | undefined} */ (document.querySelectorAll(".fight-answers button")[Number(digit) - 1])?.focus();
}

// After something done on this screen, or on a phone. A player's question leaves the GM's keys alone.
watch(
  () => ui.done,
  () => state.question && nextTick(focusQuestion),
);
watch(
  () => !isGm && state.question?.text,
  (asked) => {
    if (!asked) return;
    Object.assign(ui, { page: null, dialog: "" });
    nextTick(() => document.activeElement?.closest(".fight-question") || focusQuestion());
  },
);

const Dice = {
  setup() {
    const faces = computed(() => (typed[nameOfTheRoll()] ??= []));
    async function give() {
      const [name, given] = [nameOfTheRoll(), faces.value];
      typed[name] = [];
      if (!(await send({ kind: "answer", text: given.join(" ").trim(), typed: true }))) typed[name] = given;
    }
    /** @param {KeyboardEvent} event */
    function onward(event) {
      const box = /** @type {HTMLInputElement} */ (event.target);
      const later = box.closest("label")?.nextElementSibling?.querySelector("input");
      if (!later || !/^\d+$/.test(box.value)) return;
      event.preventDefault();
      later.focus();
    }
    const wanted = computed(() => state.question?.dice.slice(0, MOST_BOXES) ?? []);
    return { faces, wanted, give, onward, send, AS_TYPED };
  },
  template: `
<form class="fight-dice" @submit.prevent="give">
  <label v-for="(die, place) in wanted">d{{ die }}
    <input v-model="faces[place]" v-bind="AS_TYPED" inputmode="numeric" enterkeyhint="send" :required="!place"
      :aria-label="'d' + die + (wanted.length > 1 ? ', die ' + (place + 1) : '')" @keydown.space="onward">
  </label>
  <label v-if="!wanted.length" class="wide">Result <input v-model="faces[0]" v-bind="AS_TYPED" required></label>
  <button class="main">Enter</button>
  <button type="button" @click="send({ kind: 'answer', text: 'roll' })">Roll for me</button>
</form>`,
};

const Ruling = {
  components: { Search },
  setup: () => ({ roll: ref(""), state, send }),
  template: `
<form class="fight-ruling" @submit.prevent="roll && send({ kind: 'answer', text: 'check ' + roll })">
  <Search label="Or a roll to make" :has-typed="true" @mark="roll = $event"
    :options="state.question.checks.map((each) => ({ value: each, label: each, note: '' }))" />
  <button>Set the roll</button>
</form>`,
};

export const Question = {
  components: { Dice, Ruling, Words },
  setup: () => ({
    ...{ state, isGm, say, send, titled },
    // The computer's choice comes first.
    options: computed(() => {
      const { options = [], notes = [], advised } = state.question ?? {};
      const all = options.map((text, place) => ({ text, place, note: notes[place], isAdvised: place === advised }));
      return all.sort((a, b) => +b.isAdvised - +a.isAdvised);
    }),
  }),
  template: `
<section v-if="state.question" class="fight-question" aria-label="Question" tabindex="-1">
  <header>
    <p v-if="state.question.proposal" class="fight-proposal">{{ state.question.proposal }}</p>
    <p><b class="fight-asked">{{ state.question.who ?? "GM" }}</b>: <Words :text="state.question.text" /></p>
    <div v-if="isGm" class="buttons">
      <button @click="say('back')">Back</button>
      <button @click="say('cancel')">Cancel</button>
    </div>
    <button v-else-if="state.can_cancel" @click="send({ kind: 'cancel' })">Cancel</button>
  </header>
  <div v-if="options.length" class="fight-answers" :class="{ noted: options.some((each) => each.note) }">
    <button v-for="(each, place) in options" :key="each.text + each.place" :class="{ main: each.isAdvised }"
      @click="send({ kind: 'answer', option: each.place })">
      <kbd v-if="place < 9" aria-hidden="true">{{ place + 1 }}</kbd>
      <span><b>{{ titled(each.text) }}</b> <i v-if="each.isAdvised">the computer's choice</i> <small v-if="each.note">{{ each.note }}</small></span>
    </button>
  </div>
  <Dice v-if="state.question.kind === 'die'" />
  <Ruling v-if="state.question.kind === 'ruling'" />
</section>`,
};
