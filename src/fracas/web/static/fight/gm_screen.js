// The GM's screen. The page never scrolls, and its panels do.
import { onUnmounted, ref } from "vue";
import { Actions, Finder, Rulings, Targets } from "/static/fight/actions.js";
import { Now } from "/static/fight/bar.js";
import { cast } from "/static/fight/cast.js";
import { Chart, Spark } from "/static/fight/chart.js";
import { Dialog } from "/static/fight/dialog.js";
import { AS_TYPED } from "/static/fight/fields.js";
import { next, open } from "/static/fight/filling.js";
import { Filling } from "/static/fight/form.js";
import { Ground } from "/static/fight/ground.js";
import { KeyList, onKey } from "/static/fight/keys.js";
import { Latest, Log, Notices } from "/static/fight/log.js";
import { Order, Scenario } from "/static/fight/order.js";
import { Question } from "/static/fight/question.js";
import { StatBlock } from "/static/fight/stat_block.js";
import { repeat, send, state, ui } from "/static/fight/store.js";
import { Strips } from "/static/fight/strips.js";

const TIMERS = { 0: "No timer", 30: "30 s a turn", 60: "1 min a turn", 120: "2 min a turn", 180: "3 min a turn" };

export const ThemeButton = {
  template: `<button class="quiet" title="Switch between light and dark" aria-label="Switch between light and dark" onclick="fracasTheme.toggle()">◐</button>`,
};

const home = location.pathname.replace(/\/fight\/?$/, "");

export const Pages = {
  setup: () => ({ home }),
  template: `<nav aria-label="Pages"><a :href="home">Home</a><a :href="home + '/party'">Party</a><a :href="home + '/phones'">Phones</a></nav>`,
};

const Command = {
  setup() {
    const line = ref("");
    async function give() {
      const typed = line.value;
      line.value = "";
      // A line that is refused comes back, to be put right.
      if (typed.trim() && !(await send({ kind: "line", line: typed, typed: true }))) line.value ||= typed;
    }
    return { line, give, AS_TYPED };
  },
  template: `
<form class="fight-command" @submit.prevent="give">
  <input v-model="line" v-bind="AS_TYPED" aria-label="Command" placeholder="/  Type any command, such as: attack Orc 2 dice 10 7">
</form>`,
};

const Foot = {
  components: { Command, Pages, ThemeButton },
  setup: () => ({ state, ui, send, TIMERS }),
  template: `
<footer class="fight-foot">
  <Pages />
  <Command />
  <p v-if="state.shuts_phones_out" class="fight-shut-out" role="status">
    Phones are shut out. <button @click="send({ kind: 'phones' })">Let phones join</button>
  </p>
  <select aria-label="Turn timer" :value="state.turn_seconds" @change="send({ kind: 'timer', seconds: +$event.target.value }); $event.target.blur()">
    <option v-for="(words, seconds) in TIMERS" :value="seconds">{{ words }}</option>
  </select>
  <button class="quiet" data-key="?" @click="ui.dialog = 'keys'">Keys</button>
  <ThemeButton />
</footer>`,
};

const Top = {
  components: { Now, Spark },
  setup: () => ({ state, repeat, next, settle: () => location.assign(`${home}/settle`) }),
  template: `
<header class="fight-top">
  <Now />
  <span class="fight-title muted">{{ state.name }}</span>
  <div class="buttons">
    <button :disabled="!state.can_undo" data-key="u" data-repeats @click="repeat('undo')">Undo</button>
    <button :disabled="!state.can_redo" data-key="r" data-repeats @click="repeat('redo')">Redo</button>
    <button v-if="!state.over || state.can_go_on" class="main" :disabled="!!state.awaited" data-key="n" @click="next">
      {{ state.can_go_on ? "Go on" : state.round ? "End turn" : "Begin" }}
    </button>
    <button v-if="state.over" :class="{ main: !state.can_go_on }" :disabled="!!state.awaited" @click="settle">Settle the party</button>
  </div>
  <Spark />
</header>`,
};

export const GmScreen = {
  components: {
    ...{ Actions, Chart, Dialog, Filling, Finder, Foot, Ground, KeyList, Latest, Log, Notices, Order },
    ...{ Question, Rulings, Scenario, StatBlock, Strips, Targets, Top },
  },
  setup() {
    addEventListener("keydown", onKey);
    onUnmounted(() => removeEventListener("keydown", onKey));
    return { state, ui, open, cast };
  },
  template: `
<Top />
<main class="fight-columns">
  <section class="fight-left panel" aria-label="Turn order">
    <div class="fight-order"><Order /></div>
    <div class="fight-scenario" tabindex="0"><Scenario /></div>
    <Rulings />
  </section>
  <div class="fight-middle" :class="{ mapless: !state.ground }">
    <section class="fight-ground panel" aria-label="The one acting">
      <Actions />
      <Ground v-if="state.ground" />
      <div v-if="!state.ground || state.panels?.length" class="fight-mapless" tabindex="0">
        <Targets v-if="!state.ground" />
        <Strips />
      </div>
    </section>
    <Notices />
    <Latest class="panel" />
    <Question />
  </div>
  <div class="fight-right">
    <div v-if="open.form || open.confirming" class="fight-filling panel"><Filling /></div>
    <StatBlock v-else />
    <Log class="panel" />
  </div>
</main>
<Foot />
<Dialog v-if="ui.dialog === 'find'" title="Find" @close="ui.dialog = ''"><Finder /></Dialog>
<Dialog v-if="ui.dialog === 'keys'" title="Keys" @close="ui.dialog = ''"><KeyList /></Dialog>
<Dialog v-if="ui.dialog === 'chart'" title="Chance of winning" @close="ui.dialog = ''"><Chart /><p class="muted">{{ state.notice }}</p></Dialog>`,
};
