// @ts-check
// What a player's own can do whoever's turn it is, at one tap for each choice.
import { titled } from "/static/fight_words.js";

/** @typedef {{ name: string, help: string, fields: { name: string, choices: string[] }[] }} Form */

/**
 * @param {number} actor A place among those in sight.
 * @param {Form} form
 * @param {number} choice A place among its first field's.
 */
function request(actor, form, choice) {
  return { kind: "form", action: form.name, actor, values: { [form.fields[0].name]: choice } };
}

export default {
  props: ["entry", "name"],
  emits: ["send"],
  template: `
<section v-for="form in entry.actions" :key="form.name" class="card fight-off-turn" :aria-label="titled(form.name) + ' for ' + name">
  <h2>{{ name }}</h2>
  <p class="muted">{{ form.help }}</p>
  <div class="buttons">
    <button v-for="(choice, place) in form.fields[0].choices" :key="choice"
      @click="$emit('send', request(entry.actor, form, place))">{{ titled(choice) }}</button>
  </div>
</section>`,
  methods: { request, titled },
};
