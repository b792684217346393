// The fight screen. It holds no rule and no secret: it draws the state that the server sends.
import BattleMap from "/static/battle_map.js";
import ActionForm from "/static/fight_form.js";
import Chart from "/static/fight_chart.js";
import Command from "/static/fight_command.js";
import Log from "/static/fight_log.js";
import OffTurn from "/static/fight_off_turn.js";
import Page from "/static/fight_page.js";
import Question from "/static/fight_question.js";
import Row from "/static/fight_row.js";
import Strips from "/static/fight_strips.js";
import { titled } from "/static/fight_words.js";

// The same request again within this time is a bounce, and is sent as of the first one's revision.
const BOUNCE_MS = 300;
const frozen = Object.freeze; // Keeps Vue from watching inside what is only ever replaced.

export default {
  components: { ActionForm, BattleMap, Chart, Command, Log, OffTurn, Page, Question, Row, Strips },
  props: { viewer: String },
  emits: ["request"],
  data: () => ({ state: null, form: null, preview: {}, said: "", error: "", page: null }),
  template: `
<div class="fight" :class="'for-' + viewer" :data-revision="state?.revision" @click.capture="dropDoubleClick">
  <p v-if="!state" class="card muted">Connecting…</p>
  <p v-else-if="!state.fight" class="card">
    {{ state.fault || (isGm ? "No fight is open. Start or resume one from Home." : "Waiting for the GM to start a fight.") }}
  </p>
  <template v-else>
    <header class="fight-bar">
      <div class="fight-title">
        <h1>{{ state.name }}</h1>
        <p class="fight-now" aria-live="polite">{{ now }}</p>
      </div>
      <div class="buttons">
        <template v-if="isGm">
          <button :disabled="!state.can_undo" aria-keyshortcuts="u" data-repeats @click="repeat('undo')">Undo</button>
          <button aria-keyshortcuts="r" data-repeats @click="repeat('redo')">Redo</button>
          <button v-if="!state.round" class="main" aria-keyshortcuts="n" @click="next">Begin</button>
        </template>
        <button v-if="hasTurn" class="main" :disabled="state.waiting" aria-keyshortcuts="n" @click="next">End turn</button>
      </div>
      <p class="fight-latest muted" aria-hidden="true">{{ latest }}</p>
      <p v-if="error" class="fight-error" role="alert">{{ error }}</p>
      <p v-if="said" class="fight-said" role="status">{{ said }}</p>
    </header>

    <div class="fight-columns">
      <div class="fight-column">
        <Question v-if="state.question" :key="state.revision" :question="state.question" :is-gm="isGm"
          :how-to-check="state.how_to_check" @answer="answer" @say="say" />
        <p v-else-if="state.waiting" class="card muted fight-waiting">Waiting for someone else to answer.</p>

        <section v-if="hasTurn || isGm" class="card fight-actions" aria-label="Actions">
          <h2>{{ hasTurn ? names[state.actor] + " can" : "The GM can" }}</h2>
          <div class="buttons">
            <button v-for="each in state.actions" :key="each.name" :title="each.help"
              :aria-pressed="form?.name === each.name" @click="choose(each)">{{ titled(each.name) }}</button>
            <template v-if="isGm">
              <button v-if="hasTurn" @click="say('suggest')">Suggest</button>
              <button v-if="hasTurn" @click="say('auto')">Computer's turn</button>
              <button @click="say('reroll')">Reroll</button>
              <button title="Stop the last trait, regaining, recharge or hazard" @click="say('overrule')">Overrule</button>
              <select aria-label="Rulings" @change="chooseRuling">
                <option value="">Rulings…</option>
                <option v-for="each in rulings" :key="each.name" :value="each.name">{{ titled(each.name) }}</option>
              </select>
            </template>
          </div>
          <ActionForm v-if="form" ref="form" :key="form.name" :form="preview.form ?? form" :names="names"
            :chances="preview.chances" :is-gm="isGm" :acting="form.is_action ? state.actor : null"
            @change="look" @send="sendForm" @close="closeForm" />
          <Command v-if="isGm" ref="line" @line="type" />
          <p v-if="isGm" class="muted fight-keys">Keys: A to a target, N ends the turn, U undoes, R redoes, / to the command.</p>
        </section>

        <OffTurn v-for="entry in state.off_turn" :key="entry.actor" :entry="entry" :name="names[entry.actor]" @send="send($event)" />

        <section v-if="state.notes" class="card" aria-label="Notes">
          <h2>Notes on {{ state.turn }}</h2>
          <p class="fight-notes">{{ state.notes }}</p>
        </section>
        <section v-if="state.goals.length" class="card" aria-label="Goals">
          <h2>Goals</h2>
          <p v-for="goal in state.goals">{{ goal.text }}</p>
        </section>

        <section class="card" aria-label="Turn order">
          <h2>Turn order</h2>
          <ol class="fight-rows">
            <Row v-for="(row, place) in state.combatants" :key="place" :row="row" :place="place"
              :side="state.sides.indexOf(row.side)" :active="place === state.acting" :mine="state.mine.includes(place)"
              :target="isTarget(place)" :is-far="state.targets[place]?.is_far" :chance="state.targets[place]?.chance"
              :can-look="viewer !== 'tv'" :is-on-a-line="!state.ground"
              @attack="attack" @sheet="sheet" />
          </ol>
          <p v-for="wave in state.waves" class="muted">To come: {{ wave.text }}</p>
          <p v-if="state.absent?.length" class="muted">Absent: {{ state.absent.join(", ") }}</p>
          <label v-if="state.real_dice !== null" class="check">
            <input type="checkbox" :checked="state.real_dice" @click.prevent="send({ kind: 'dice', real: !state.real_dice })">
            I roll my own dice
          </label>
        </section>
      </div>

      <div class="fight-column">
        <section v-if="state.ground" class="card fight-map">
          <BattleMap :ground="state.ground" :terrain="state.terrain" :tokens="tokens" :marks="marks" @square="square" @token="token" />
        </section>
        <Strips v-if="state.strips?.length || state.loot?.length" :strips="state.strips" :loot="state.loot" />
        <template v-else><pre v-for="panel in state.panels" class="card fight-panel">{{ panel }}</pre></template>
        <Log :lines="state.log" />
        <Chart v-if="state.chart" :chart="state.chart" :is-over="state.over" :sides="state.sides" />
        <p v-if="state.notice" class="muted">{{ state.notice }}</p>
      </div>
    </div>
    <Page v-if="page" :page="page" @close="page = null" />
  </template>
</div>`,

  computed: {
    isGm() {
      return this.viewer === "gm";
    },
    hasTurn() {
      return this.state.actor !== null;
    },
    now() {
      const { round, turn, over, winner, escaped, decided, ended_by } = this.state;
      if (over) return `The fight is over: ${winner ? `${winner} won` : escaped ? "an escape" : "no one won"}.`;
      if (!round) return "The fight hasn't begun.";
      if (decided) return `Round ${round}. ${ended_by ? `“${ended_by}” is decided` : "One side is left"}: end the turn to finish.`;
      if (!turn) return `Round ${round}.`;
      return `Round ${round}: ${turn}'s turn.` + (this.hasTurn && !this.isGm ? " Over to you." : "");
    },
    // On a phone the log is out of sight.
    latest() {
      return this.state.log.slice(-2).map((line) => line.trim()).join("\n");
    },
    names() {
      const { combatants, waves = [], absent = [] } = this.state;
      return [...combatants.map((each) => each.name), ...waves.flatMap((each) => each.names), ...absent];
    },
    rulings() {
      return [...this.state.rulings].sort((a, b) => a.name.localeCompare(b.name));
    },
    tokens() {
      const sides = new Map(this.state.combatants.map((each) => [each.name, this.state.sides.indexOf(each.side)]));
      return this.state.tokens.map((each) => ({ ...each, side: sides.get(each.name) ?? each.side }));
    },
    marks() {
      return { ...this.state.marks, blast: this.preview.blast ?? [] };
    },
  },

  mounted() {
    this.number = 0;
    this.pending = new Map();
    this.presses = [];
    document.addEventListener("keydown", this.key);
  },
  unmounted() {
    document.removeEventListener("keydown", this.key);
  },

  methods: {
    titled,

    // Called by the server.
    load(state) {
      this.presses = []; // After a break in the connection, their replies may never come.
      if (state.fight !== this.state?.fight) Object.assign(this, { form: null, preview: {}, said: "", page: null });
      this.show(state);
    },
    patch({ set, rows, log }) {
      const state = { ...this.state, ...set };
      for (const key in rows) state[key] = Object.assign([...state[key]], Object.fromEntries(rows[key]));
      if (log) state.log = state.log.slice(0, log.kept).concat(log.lines);
      this.show(state);
    },
    replied(number, reply) {
      const then = this.pending.get(number);
      this.pending.delete(number);
      then?.(reply);
    },

    show(state) {
      // A form names combatants by their places, and an action is for the one who was acting.
      const cast = (each) => JSON.stringify([each?.combatants?.map((row) => row.name), each?.waves?.flatMap((wave) => wave.names), each?.absent]);
      const isStale = this.form && (cast(state) !== cast(this.state) || (!this.form.isRuling && state.actor !== this.state.actor));
      if (isStale) this.closeForm();
      this.state = frozen(state);
    },
    ask(request, then, revision = this.state.revision) {
      this.pending.set(++this.number, then);
      this.$emit("request", { ...request, number: this.number, fight: this.state.fight, revision });
    },
    send(request, done, refused) {
      const text = JSON.stringify(request);
      const isBounce = !request.typed && this.last?.text === text && performance.now() - this.last.at < BOUNCE_MS;
      if (!isBounce) this.last = { text, at: performance.now(), revision: this.state.revision };
      const then = ({ error, lines, page }) => {
        Object.assign(this, { error: error ?? "", said: lines?.join("\n") ?? "", page: page ?? null });
        (error ? refused : done)?.();
      };
      this.ask(request, then, this.last.revision);
    },
    dropDoubleClick(event) {
      // By the second click, another button may be under the pointer.
      if (event.detail > 1 && event.target.closest("button:not([data-repeats]), svg")) {
        event.stopPropagation();
        event.preventDefault();
      }
    },

    say(line) {
      this.send({ kind: "line", line });
    },
    // Every press counts, and each waits for the one before, so that it is sent as of its outcome.
    repeat(line) {
      const presses = this.presses;
      const sendFirst = () => this.send({ kind: "line", line: presses[0], typed: true }, sendNext, () => presses.splice(0));
      const sendNext = () => presses.shift() && presses.length && sendFirst();
      if (presses.push(line) === 1) sendFirst();
    },
    type(line, refused) {
      this.send({ kind: "line", line, typed: true }, null, refused);
    },
    next() {
      if (this.state.round) this.send({ kind: "form", action: "next", values: {} });
      else if (this.isGm) this.say("start");
    },
    answer(answer) {
      this.send({ kind: "answer", ...answer, typed: "text" in answer });
    },
    sheet(who) {
      this.send({ kind: "sheet", who });
    },
    isTarget(place) {
      return Boolean(this.state.targets[place]) && (!this.state.waiting || this.state.question?.kind === "outcome");
    },
    attack(target) {
      this.send({ kind: "form", action: "attack", values: { target } });
    },

    choose(form) {
      this.preview = {};
      if (form.fields.length || this.isGm) this.form = this.form?.name === form.name ? null : form;
      else this.send({ kind: "form", action: form.name, values: {} }, this.closeForm);
    },
    chooseRuling(event) {
      const ruling = this.state.rulings.find((each) => each.name === event.target.value);
      event.target.value = "";
      if (ruling) Object.assign(this, { preview: {}, form: { ...ruling, isRuling: true } });
    },
    look(filled) {
      const form = this.form;
      this.ask({ kind: "preview", action: form.name, ...filled }, (reply) => {
        if (this.form === form) this.preview = frozen(reply);
      });
    },
    sendForm(filled) {
      this.send({ kind: "form", action: this.form.name, ...filled }, this.closeForm);
    },
    closeForm() {
      Object.assign(this, { form: null, preview: {} });
    },

    square({ x, y }) {
      if (this.$refs.form?.takeSquare(x, y)) return;
      if (this.hasTurn) this.send({ kind: "step", square: [x, y] });
    },
    token({ name, at }) {
      // Two may share a disguise.
      const place = this.state.combatants.findIndex((each) => each.name === name && String(each.at) === String(at));
      const row = this.state.combatants[place];
      if (!row || this.$refs.form?.takeCombatant(place, row.at)) return;
      if (this.isTarget(place)) this.attack(place);
      else if ("full_health" in row && this.viewer !== "tv") this.sheet(place);
    },
    key(event) {
      const isTyping = event.target.closest?.("input, select, textarea, dialog");
      if (event.key === "Escape" && isTyping) event.target.blur();
      if (!this.isGm || !this.state?.fight || isTyping || event.repeat) return;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const act = {
        a: this.focusNextTarget,
        n: this.next,
        u: () => this.repeat("undo"),
        r: () => this.repeat("redo"),
        "/": () => this.$refs.line.focus(),
      }[event.key.toLowerCase()];
      if (!act) return;
      event.preventDefault();
      act();
    },
    focusNextTarget() {
      const targets = [...this.$el.querySelectorAll(".fight-attack")];
      targets[(targets.indexOf(document.activeElement) + 1) % targets.length]?.focus();
    },
  },
};
