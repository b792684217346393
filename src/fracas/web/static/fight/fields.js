// A form's fields, one for each kind of thing that can be asked for.
import { computed, ref, watch } from "vue";
import { cast, choice, keyAt, placeOf, toggled } from "/static/fight/cast.js";
import { filled, GROUP, isListed, open } from "/static/fight/filling.js";
import { state } from "/static/fight/store.js";
import { matches, odds, titled } from "/static/fight/words.js";

/**
 * @typedef {{field: import("/static/fight/types.js").Field}} Props
 * @typedef {{value: string, label: string, note: string, also?: string}} Option
 */

const MOST_OFFERED = 80;
let searchesMade = 0;

/** Text that a phone leaves as it is typed. */
export const AS_TYPED = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };

const Flag = {
  props: ["field"],
  setup: () => ({ filled }),
  template: `<label class="check"><input v-model="filled.values[field.name]" type="checkbox">{{ field.label }}</label>`,
};

const Text = {
  props: ["field"],
  setup: () => ({ filled, AS_TYPED }),
  template: `
<label class="fight-field" :class="{ wide: field.kind === 'text' }">{{ field.label }}
  <input v-model="filled.values[field.name]" v-bind="AS_TYPED" :required="!field.optional"
    :placeholder="field.kind === 'square' ? 'Click the map' : ''">
</label>`,
};

const Stepper = {
  props: ["field"],
  /** @param {Props} props */
  setup: (props) => ({
    ...{ filled, state, AS_TYPED },
    /** @param {number} by */
    step(by) {
      const { name, kind } = props.field;
      const stepped = (Number.parseInt(filled.values[name]) || 0) + by;
      filled.values[name] = String(kind === "amount" ? Math.max(0, stepped) : stepped);
    },
  }),
  template: `
<div class="fight-field" :class="{ wide: field.kind === 'amount' }">
  <label :for="'field-' + field.name">{{ field.label }}</label>
  <div class="fight-stepper">
    <button type="button" tabindex="-1" aria-label="Less" data-repeats @click="step(-1)">−</button>
    <input :id="'field-' + field.name" v-model="filled.values[field.name]" v-bind="AS_TYPED" :required="!field.optional"
      :inputmode="field.kind === 'number' ? 'numeric' : 'text'" @keydown.up.prevent="step(1)" @keydown.down.prevent="step(-1)">
    <button type="button" tabindex="-1" aria-label="More" data-repeats @click="step(1)">+</button>
  </div>
  <small v-if="field.kind === 'amount'" class="muted">{{ state.how_to_damage }}</small>
</div>`,
};

const Listed = {
  props: ["field"],
  setup: () => ({ filled, titled }),
  template: `
<fieldset v-if="field.notes?.some(Boolean) && !field.optional" class="wide fight-options">
  <legend>{{ field.label }}</legend>
  <label v-for="(each, place) in field.choices" :key="each">
    <input v-model="filled.values[field.name]" type="radio" :name="field.name" :value="each">
    <span><b>{{ titled(each) }}</b> <small>{{ field.notes[place] }}</small></span>
  </label>
</fieldset>
<div v-else-if="field.choices.length" class="fight-field" :class="{ wide: field.notes?.some(Boolean) }">
  <label :for="'field-' + field.name">{{ field.label }}</label>
  <select :id="'field-' + field.name" v-model="filled.values[field.name]">
    <option v-if="field.optional" :value="undefined">As usual</option>
    <option v-for="(each, place) in field.choices" :value="each">{{ titled(each) + (field.notes?.[place] ? ": " + field.notes[place] : "") }}</option>
  </select>
</div>`,
};

/** A box to type in, over the options that fit what is typed. Its value is the one that is marked. */
export const Search = {
  props: ["label", "options", "required", "hasTyped"],
  emits: ["mark", "pick"],
  /**
   * @param {{options: Option[], hasTyped: boolean}} props With `hasTyped`, what is typed is an option too.
   * @param {import("vue").SetupContext} context
   */
  setup(props, { emit }) {
    const [typed, marked, list] = [ref(""), ref(-1), ref()];
    const found = computed(() => {
      const text = typed.value.trim();
      const isExact = (/** @type {Option} */ each) => each.label.toLowerCase() === text.toLowerCase();
      const rank = (/** @type {Option} */ each) => +isExact(each) + +matches(each.label, text);
      const fitting = props.options.filter((each) => matches(`${each.label} ${each.also ?? ""}`, text)).sort((a, b) => rank(b) - rank(a));
      const own = props.hasTyped && text && !fitting.some(isExact) ? [{ value: text, label: text, note: "as typed" }] : [];
      return [...fitting.slice(0, MOST_OFFERED), ...own];
    });
    watch(() => found.value[marked.value]?.value, (value) => emit("mark", value), { flush: "sync" });
    /** @param {number} by */
    function move(by) {
      marked.value = Math.max(0, Math.min(found.value.length - 1, marked.value + by));
      list.value.children[marked.value]?.scrollIntoView({ block: "nearest" });
    }
    /** @param {Option} option */
    function pick(option) {
      typed.value = option.label;
      marked.value = found.value.findIndex((each) => each.value === option.value);
      emit("pick", option.value);
    }
    watch(typed, (text) => (marked.value = text.trim() ? 0 : -1), { flush: "sync" });
    return { typed, marked, found, list, move, pick, AS_TYPED, id: `search-${searchesMade++}` };
  },
  template: `
<div class="fight-field wide">
  <label :for="id">{{ label }}</label>
  <input :id="id" v-model="typed" v-bind="AS_TYPED" role="combobox" aria-expanded="true" :aria-controls="id + '-list'"
    :aria-activedescendant="found[marked] ? id + '-' + marked : null" :aria-required="required" placeholder="Type, or pick one"
    @keydown.down.prevent="move(1)" @keydown.up.prevent="move(-1)">
  <div :id="id + '-list'" ref="list" class="fight-found" role="listbox" :aria-label="'Choices for ' + label" tabindex="-1">
    <div v-for="(each, place) in found" :id="id + '-' + place" :key="each.value" role="option" :aria-selected="place === marked"
      @mousedown.prevent @click="pick(each)"><b>{{ each.label }}</b> <small>{{ each.note }}</small></div>
  </div>
</div>`,
};

const Picker = {
  components: { Search },
  props: ["field"],
  /** @param {Props} props */
  setup: (props) => ({
    filled,
    options: computed(() => {
      const { name, choices, notes } = props.field;
      const own = choices.map((each, place) => ({ value: each, label: each, note: notes?.[place] ?? "" }));
      if (open.form?.name !== "add" || name !== "what") return own;
      const others = Object.entries(open.creatures).filter(([each]) => !choices.includes(each));
      return [...own, ...others.map(([each, file]) => ({ value: `${file}:${each}`, label: each, note: file }))];
    }),
  }),
  template: `<Search :label="field.label" :options="options" :required="!field.optional" :has-typed="true" @mark="filled.values[field.name] = $event" />`,
};

/** Those whom a digit picks, in order. */
export const usualTargets = computed(() => open.candidates?.filter((each) => each.is_usual) ?? []);

const Targets = {
  props: ["field"],
  setup: () => ({
    ...{ filled, cast, keyAt, odds, usualTargets, open },
    others: computed(() => open.candidates?.filter((each) => !each.is_usual) ?? []),
  }),
  template: `
<fieldset class="wide fight-options fight-targets">
  <legend>{{ field.label }}</legend>
  <label v-for="(each, place) in usualTargets" :key="keyAt(each.place)">
    <input v-model="filled.values.target" type="radio" name="target" :value="keyAt(each.place)">
    <kbd v-if="place < 9" aria-hidden="true">{{ place + 1 }}</kbd>
    <b>{{ cast[each.place]?.name }}</b> <small>{{ odds(each.chances) }}</small>
  </label>
  <p v-if="open.candidates && !usualTargets.length" class="muted">No one can be reached that way.</p>
  <select v-if="others.length || field.optional" aria-label="Another target" @change="filled.values.target = $event.target.value || undefined"
    :value="others.some((each) => keyAt(each.place) === filled.values.target) ? filled.values.target : ''">
    <option value="">{{ field.optional ? "No one, or someone else…" : "Someone else…" }}</option>
    <option v-for="each in others" :value="keyAt(each.place)">{{ cast[each.place]?.name }} {{ odds(each.chances) }}</option>
  </select>
</fieldset>`,
};

const One = {
  props: ["field"],
  setup: () => ({ filled, cast }),
  template: `
<div class="fight-field">
  <label :for="'field-' + field.name">{{ field.label }}</label>
  <select :id="'field-' + field.name" v-model="filled.values[field.name]" :required="!field.optional">
    <option v-if="field.optional" :value="undefined">No one</option>
    <option v-for="each in cast" :value="each.key">{{ each.name }}</option>
  </select>
</div>`,
};

const Several = {
  props: ["field"],
  /** @param {Props} props */
  setup(props) {
    const { name } = props.field;
    const keys = computed({
      get: () => (name === GROUP ? choice.group : (filled.values[name] ?? [])),
      set: (now) => (name === GROUP ? (choice.group = now) : (filled.values[name] = now)),
    });
    // Those who saved are some of the group. Any other list begins empty, and is added to.
    const shown = computed(() => (name === "saved" ? choice.group : keys.value).flatMap((/** @type {string} */ key) => cast.value[placeOf(key) ?? -1] ?? []));
    if (name === "saved") watch(shown, () => (keys.value = keys.value.filter((/** @type {string} */ key) => choice.group.includes(key))));
    return { keys, shown, cast, toggled };
  },
  template: `
<fieldset class="wide fight-chips">
  <legend>{{ field.label }}</legend>
  <label v-for="each in shown" :key="each.key">
    <input type="checkbox" :checked="keys.includes(each.key)" @change="keys = toggled(keys, each.key)">{{ each.name }}
  </label>
  <select v-if="field.name !== 'saved'" :aria-label="'Add to: ' + field.label"
    @change="keys = toggled(keys, $event.target.value); $event.target.value = ''">
    <option value="">Add…</option>
    <option v-for="each in cast.filter((one) => !keys.includes(one.key))" :key="each.key" :value="each.key">{{ each.name }}</option>
  </select>
</fieldset>`,
};

/** @type {Record<string, object>} */
const BY_KIND = { flag: Flag, number: Stepper, amount: Stepper, signed: Stepper, combatant: One, combatants: Several };

/** @param {Props["field"]} field */
export function componentFor(field) {
  if (field.name === "target" && open.form?.is_action) return Targets;
  if (isListed(field)) return Listed;
  return BY_KIND[field.kind] ?? (field.has_picker || field.choices.length ? Picker : Text);
}
