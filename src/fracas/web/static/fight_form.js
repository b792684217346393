// The form for any action or ruling, drawn from its description.
import { percent, titled } from "/static/fight_words.js";

const USUAL_EXTRAS = ["weapon", "target", "square"];

export default {
  props: ["form", "names", "chances", "isGm", "acting"],
  emits: ["change", "send", "close"],
  data() {
    const groups = this.form.fields.filter((each) => each.kind === "combatants");
    const values = Object.fromEntries(groups.map((each) => [each.name, []]));
    return { values, actor: this.acting, dice: "", forced: false, more: this.form.off_turn };
  },
  template: `
<form class="fight-form" :aria-label="titled(form.name)" @submit.prevent="$emit('send', filled)">
  <p class="muted wide">{{ form.help.replaceAll("\`", "") }}</p>
  <template v-for="field in shown" :key="field.name">
    <label v-if="field.kind === 'flag'" class="check"><input v-model="values[field.name]" type="checkbox">{{ field.label }}</label>
    <fieldset v-else-if="field.kind === 'combatants'" class="wide">
      <legend>{{ field.label }}</legend>
      <label v-for="(name, place) in names" class="check"><input v-model="values[field.name]" type="checkbox" :value="place">{{ name }}</label>
    </fieldset>
    <div v-else :class="{ wide: field.kind === 'text' }">
      <label :for="'field-' + field.name">{{ field.label }}</label>
      <select v-if="options(field)" :id="'field-' + field.name" v-model="values[field.name]" :required="!field.optional">
        <option v-if="field.optional" :value="undefined">(as usual)</option>
        <option v-for="(option, place) in options(field)" :value="place">{{ option }}</option>
      </select>
      <template v-else>
        <input :id="'field-' + field.name" v-model="values[field.name]" :required="!field.optional" autocomplete="off"
          :list="'choices-' + field.name" :placeholder="field.kind === 'square' ? 'X Y, or click the map' : ''">
        <datalist :id="'choices-' + field.name"><option v-for="choice in field.choices" :value="choice" /></datalist>
      </template>
    </div>
  </template>
  <template v-if="isGm && more">
    <div v-if="acting != null">
      <label for="form-actor">Acting</label>
      <select id="form-actor" v-model="actor"><option v-for="(name, place) in names" :value="place">{{ name }}</option></select>
    </div>
    <div v-if="!form.fields.some((each) => each.kind === 'text')">
      <label for="form-dice">Dice rolled</label>
      <input id="form-dice" v-model="dice" autocomplete="off" placeholder="10 7, or total 21">
    </div>
    <label class="check"><input v-model="forced" type="checkbox">Even if the rules forbid it</label>
  </template>
  <div class="buttons wide">
    <button class="main">Do it</button>
    <button v-if="!more && (isGm || shown.length < form.fields.length)" type="button" @click="more = true">More options</button>
    <button type="button" @click="$emit('close')">Close</button>
  </div>
</form>`,
  computed: {
    shown() {
      const isLong = this.form.fields.length > 5 && this.acting != null && !this.more;
      return this.form.fields.filter((each) => !isLong || !each.optional || USUAL_EXTRAS.includes(each.name));
    },
    filled() {
      return { values: { ...this.values }, actor: this.actor, dice: this.dice, forced: this.forced };
    },
  },
  watch: {
    filled: {
      handler(filled) {
        this.$emit("change", filled);
      },
      immediate: true,
    },
    actor() {
      // Another's weapons and spells are another list.
      for (const each of this.form.fields) if (each.kind === "choice") delete this.values[each.name];
    },
  },
  mounted() {
    this.$el.querySelector("input, select, button").focus();
  },
  methods: {
    titled,
    options(field) {
      const isPrepared = field.kind === "phrase" && field.choices.length && this.acting != null;
      if (field.kind === "choice" || isPrepared) return field.choices;
      if (field.kind !== "combatant") return null;
      const chance = (place) => (this.chances?.[place] == null ? "" : ` (${percent(this.chances[place])} to hit)`);
      return this.names.map((name, place) => name + chance(place));
    },
    // Each says whether the form had a use for what was clicked on the map.
    takeSquare(x, y) {
      const field = this.form.fields.find((each) => each.kind === "square");
      if (field) this.values[field.name] = `${x} ${y}`;
      return Boolean(field);
    },
    takeCombatant(place, at) {
      const field = this.form.fields.find((each) => each.kind.startsWith("combatant"));
      if (!field) return this.takeSquare(...at);
      const group = this.values[field.name];
      if (field.kind === "combatant") this.values[field.name] = place;
      else this.values[field.name] = group.includes(place) ? group.filter((each) => each !== place) : [...group, place];
      return true;
    },
  },
};
