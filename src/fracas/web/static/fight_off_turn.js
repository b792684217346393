// What a player's own can do whoever's turn it is, at one tap for each choice.
import { titled } from "/static/fight_words.js";

export default {
  props: ["entry", "name"],
  emits: ["send"],
  template: `
<section v-for="form in entry.actions" :key="form.name" class="card fight-off-turn" :aria-label="titled(form.name) + ' for ' + name">
  <h2>{{ name }}</h2>
  <p class="muted">{{ form.help }}</p>
  <div class="buttons">
    <button v-for="(choice, place) in form.fields[0].choices" :key="choice"
      @click="$emit('send', { kind: 'form', action: form.name, actor: entry.actor, values: { [form.fields[0].name]: place } })">{{ titled(choice) }}</button>
  </div>
</section>`,
  methods: { titled },
};
