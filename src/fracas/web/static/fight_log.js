// The log, with its latest lines in view.
const AT_A_TIME = 80;

export default {
  props: ["lines"],
  data: () => ({ count: AT_A_TIME }),
  template: `
<section class="card" aria-label="Log">
  <h2>Log</h2>
  <div class="fight-log" tabindex="0">
    <div>
      <button v-if="first" @click="count += ${AT_A_TIME}">Show earlier lines</button>
      <p v-for="(line, place) in lines.slice(first)" :key="first + place" v-memo="[line]"
        :class="{ heading: line.startsWith('\\n'), detail: line.startsWith(' ') }">{{ line.trim() }}</p>
      <p v-if="!lines.length" class="muted">Nothing has happened yet.</p>
    </div>
  </div>
</section>`,
  computed: {
    first() {
      return Math.max(0, this.lines.length - this.count);
    },
  },
};
