// What the one acting can do, what the GM can do to anyone, and the search for all the rest.
import { computed, ref } from "vue";
import { cast, choice, chosenPlace, colorOf } from "/static/fight/cast.js";
import { Search } from "/static/fight/fields.js";
import { attack, begin, open, openAttack, openForm } from "/static/fight/filling.js";
import { Badge, Health, targets } from "/static/fight/order.js";
import { act, isGm, say, send, state, ui } from "/static/fight/store.js";
import { odds, titled } from "/static/fight/words.js";

// Each has its form's name, its title and its key.
const COMMON = [
  ["damage", "Damage", "d"],
  ["heal", "Heal", "h"],
  ["condition", "Condition", "c"],
  ["hide", "Hide"],
  ["add", "Add", "+"],
];
// The table's own, which take no form.
const LINES = [
  ["reroll", "Reroll", "Have the last roll rolled again."],
  ["overrule", "Overrule", "Stop the last trait, regaining, recharge or hazard."],
  ["odds", "Odds", "Each side's chance from here."],
  ["help", "Help", "Every command that can be typed."],
];

export const Actions = {
  setup: () => ({ state, isGm, open, act, say, begin, openAttack }),
  template: `
<div v-if="state.actor !== null" class="buttons fight-actions" role="group" aria-label="Actions">
  <template v-if="!state.awaited || state.question?.kind === 'outcome'">
    <button v-for="each in state.actions" :key="each.name" :title="each.help" :aria-pressed="open.form?.name === each.name"
      @click="each.name === 'attack' && !open.form && state.targets.some((one) => one?.action === 'attack') ? openAttack() : begin(each)">{{ each.title }}</button>
  </template>
  <template v-if="isGm && !state.awaited">
    <button class="quiet" data-key="s" @click="say('suggest')">Suggest</button>
    <button class="quiet" data-key="t" @click="act('auto')">Computer's turn</button>
  </template>
  <slot />
</div>`,
};

export const Targets = {
  components: { Badge, Health },
  setup: () => ({ state, cast, targets, attack, colorOf, odds }),
  template: `
<div class="fight-tiles" role="group" aria-label="Targets">
  <template v-for="(target, place) in targets">
    <button v-if="target" :key="cast[place].key" @click="attack(place)">
      <Badge :side="colorOf(state.combatants[place])" :badge="cast[place].badge" state="up" />
      <b>{{ cast[place].name }}</b>
      <Health :row="state.combatants[place]" />
      <small>{{ target.title }}<template v-if="odds(target.chances)">: {{ odds(target.chances) }}</template></small>
    </button>
  </template>
</div>`,
};

export const Rulings = {
  setup: () => ({
    ...{ COMMON, open, openForm, state, ui },
    whom: computed(() => (choice.group.length > 1 ? `${choice.group.length} chosen` : (cast.value.find((each) => each.key === choice.group[0]) ?? cast.value[chosenPlace.value])?.name)),
  }),
  template: `
<div class="fight-rulings" role="group" aria-label="Rulings">
  <p class="muted">For {{ whom }}</p>
  <div class="buttons">
    <button v-for="[name, title, key] in COMMON" :data-key="key" :aria-pressed="open.form?.name === name" @click="openForm(name)">{{ title }}</button>
    <button v-if="'unseen' in state.fog" :aria-pressed="open.form?.name === 'fog'" @click="openForm('fog')">Fog</button>
    <button data-key="f" @click="ui.dialog = 'find'">Find…</button>
  </div>
</div>`,
};

export const Finder = {
  components: { Search },
  setup() {
    const forms = [...(state.forms ?? [])].sort((a, b) => a.title.localeCompare(b.title));
    const all = [...forms.map((each) => [each.name, each.title, each.help]), ...LINES];
    /** @param {string} [name] */
    function go(name) {
      if (!name) return;
      ui.dialog = "";
      // Closing a dialog takes the focus back to where it was, so the form opens after that.
      setTimeout(() => (LINES.some(([line]) => line === name) ? say(name) : openForm(name)));
    }
    return { marked: ref(), go, options: all.map(([value, label, note]) => ({ value, label, note, also: `${value} ${note}` })) };
  },
  template: `<form class="fight-finder" @submit.prevent="go(marked)"><Search label="Action or ruling" :options="options" @mark="marked = $event" @pick="go" /></form>`,
};

/** What a player's own can do whoever's turn it is, at one tap for each choice. */
export const OffTurn = {
  setup: () => ({ state, cast, send, titled }),
  template: `
<template v-for="entry in state.off_turn">
  <section v-for="form in entry.actions" :key="form.name" class="fight-off-turn" :aria-label="form.title + ' for ' + cast[entry.actor].name">
    <h2>{{ form.title }}<template v-if="state.off_turn.length > 1"> for {{ cast[entry.actor].name }}</template></h2>
    <button v-for="(each, place) in form.fields[0].choices" :key="each"
      @click="send({ kind: 'form', action: form.name, actor: entry.actor, values: { [form.fields[0].name]: place } })">
      {{ titled(each) }} <small>{{ form.fields[0].notes[place] }}</small>
    </button>
  </section>
</template>`,
};
