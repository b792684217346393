// The open question, for the GM or for the player whose it is.
import { titled } from "/static/fight_words.js";

export default {
  props: ["question", "isGm", "howToCheck"],
  emits: ["answer", "say"],
  data: () => ({ text: "" }),
  template: `
<section class="card fight-question" aria-label="Question">
  <h2>{{ question.who ? "For " + question.who : "For the GM" }}</h2>
  <p>{{ question.text.replaceAll("\`", "") }}</p>
  <p v-if="question.kind === 'outcome'" class="muted">Choose from the rulings below, or type a command.</p>
  <div class="buttons">
    <button v-for="(option, place) in question.options" class="main" @click="$emit('answer', { option: place })">{{ titled(option) }}</button>
  </div>
  <form v-if="question.kind === 'die'" class="fight-command" @submit.prevent="$emit('answer', { text })">
    <label>Dice <input v-model="text" required autocomplete="off"></label>
    <button class="main">Enter</button>
    <button type="button" @click="$emit('answer', { text: 'roll' })">Roll for me</button>
  </form>
  <form v-if="question.kind === 'ruling'" class="fight-command" @submit.prevent="$emit('answer', { text: 'check ' + text })">
    <label>Roll to make <input v-model="text" required autocomplete="off" :placeholder="howToCheck.replace('check ', '')"></label>
    <button>Set the roll</button>
  </form>
  <div v-if="isGm" class="buttons">
    <button @click="$emit('say', 'back')">Back</button>
    <button @click="$emit('say', 'cancel')">Cancel</button>
  </div>
</section>`,
  mounted() {
    // Unless someone is in the middle of typing.
    if (!document.activeElement.matches("input, select")) this.$el.querySelector("input, button")?.focus();
  },
  methods: { titled },
};
