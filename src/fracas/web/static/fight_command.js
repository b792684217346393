// The GM's command line. It keeps its own text, so that typing redraws nothing else.
export default {
  emits: ["line"],
  data: () => ({ line: "" }),
  template: `
<form class="fight-command" @submit.prevent="send">
  <label>Command <input ref="box" v-model="line" autocomplete="off" autocapitalize="off"
    autocorrect="off" spellcheck="false"
    aria-keyshortcuts="/" placeholder="attack Orc 2 dice 10 7, or help"></label>
  <button>Do</button>
</form>`,
  methods: {
    focus() {
      this.$refs.box.focus();
    },
    send() {
      const line = this.line;
      if (!line.trim()) return;
      this.line = "";
      // A line that is refused comes back, to be put right.
      this.$emit("line", line, () => (this.line ||= line));
    },
  },
};
