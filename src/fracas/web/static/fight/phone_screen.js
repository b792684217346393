// A player's screen. Their health, their question and the last result are always in view.
import { computed, ref, watch } from "vue";
import { Actions, OffTurn } from "/static/fight/actions.js";
import { isMyTurn, Now } from "/static/fight/bar.js";
import { cast, colorOf, wounds } from "/static/fight/cast.js";
import { next, open } from "/static/fight/filling.js";
import { Filling } from "/static/fight/form.js";
import { ThemeButton } from "/static/fight/gm_screen.js";
import { Ground } from "/static/fight/ground.js";
import { Latest, Log, Notices } from "/static/fight/log.js";
import { Badge, Health, Order, Scenario, tagsOf } from "/static/fight/order.js";
import { Question } from "/static/fight/question.js";
import { send, state } from "/static/fight/store.js";
import { Strips } from "/static/fight/strips.js";

const BUZZ_MS = 200;

const Mine = {
  components: { Badge, Health },
  setup: () => ({ state, cast, colorOf, tagsOf, wounds, send }),
  template: `
<section class="fight-mine" aria-label="Yours">
  <p v-if="!state.mine.length" class="fight-said">You have no one in this fight. The GM can give you someone, under Phones.</p>
  <button v-for="place in state.mine" :key="cast[place].key" title="Show the sheet" @click="send({ kind: 'sheet', who: place })"
    :class="{ wounded: wounds.has(cast[place].key), fallen: state.combatants[place].state !== 'up' }">
    <Badge :side="colorOf(state.combatants[place])" :badge="cast[place].badge" :state="state.combatants[place].state" />
    <b class="fight-name">{{ cast[place].name }}</b>
    <b v-if="wounds.has(cast[place].key)" class="fight-wound" aria-hidden="true">{{ wounds.get(cast[place].key) }}</b>
    <Health :row="state.combatants[place]" />
    <small>
      <strong>{{ tagsOf(state.combatants[place]).join(", ") }}</strong>
      {{ [state.combatants[place].status, ...(state.combatants[place].abilities ?? []).map((each) => each.text)].filter(Boolean).join(", ") }}
    </small>
  </button>
</section>`,
};

const More = {
  components: { ThemeButton },
  setup: () => ({ state, send }),
  template: `
<h2>{{ state.name }}</h2>
<label v-if="state.real_dice !== null" class="check">
  <input type="checkbox" :checked="state.real_dice" @click.prevent="send({ kind: 'dice', real: !state.real_dice })">
  I roll my own dice
</label>
<p><ThemeButton /> Light or dark</p>`,
};

export const PhoneScreen = {
  components: { Actions, Filling, Ground, Latest, Log, Mine, More, Notices, Now, OffTurn, Order, Question, Scenario, Strips },
  setup() {
    const tabs = computed(() => [state.ground && "Map", "Order", state.strips && "Ranges", "Log", "More"].filter(Boolean));
    const wanted = ref("");
    // A browser allows it only once the page has been touched.
    watch(isMyTurn, (isNow) => isNow && navigator.userActivation?.hasBeenActive && navigator.vibrate?.(BUZZ_MS));
    const tab = computed(() => (tabs.value.includes(wanted.value) ? wanted.value : tabs.value[0]));
    return { state, open, tabs, tab, wanted, isMyTurn, next, send };
  },
  template: `
<header class="fight-top" :class="{ yours: isMyTurn }"><Now /></header>
<main>
  <Mine />
  <Latest />
  <Notices />
  <Question />
  <div id="panel" class="fight-panel" role="tabpanel" :aria-label="tab" tabindex="0">
    <Ground v-if="tab === 'Map'" />
    <template v-else-if="tab === 'Order'"><Order /><Scenario /></template>
    <template v-else-if="tab === 'Ranges'"><Strips /><p v-if="!state.panels.length" class="muted">Nothing is known yet.</p></template>
    <Log v-else-if="tab === 'Log'" />
    <More v-else />
  </div>
  <template v-if="!state.question">
    <div v-if="open.form || open.confirming" class="fight-filling"><Filling /></div>
    <template v-else>
      <OffTurn />
      <Actions>
        <button v-if="state.can_cancel" @click="send({ kind: 'cancel' })">Cancel</button>
        <button class="main" :disabled="!!state.awaited" @click="next">End turn</button>
      </Actions>
    </template>
  </template>
  <div class="fight-tabs" role="tablist">
    <button v-for="each in tabs" role="tab" aria-controls="panel" :aria-selected="each === tab" @click="wanted = each">{{ each }}</button>
  </div>
</main>`,
};
