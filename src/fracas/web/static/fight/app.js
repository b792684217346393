// The fight screens. They hold no rule and no secret: they draw the state that the server sends.
import { createApp } from "vue";
import { Blocks, Dialog } from "/static/fight/dialog.js";
import { GmScreen, Pages } from "/static/fight/gm_screen.js";
import { PhoneScreen } from "/static/fight/phone_screen.js";
import { isGm, state, ui, viewer } from "/static/fight/store.js";
import { TvScreen } from "/static/fight/tv_screen.js";

/** @type {Record<string, object>} */
const SCREENS = { gm: GmScreen, seat: PhoneScreen, tv: TvScreen };

/**
 * By the second click, another button may be under the pointer.
 * @param {MouseEvent} event
 */
function dropDoubleClick(event) {
  if (event.detail < 2 || !(/** @type {Element} */ (event.target).closest("button:not([data-repeats]), svg"))) return;
  event.stopPropagation();
  event.preventDefault();
}

createApp({
  components: { Blocks, Dialog, Pages, Screen: SCREENS[String(viewer)] },
  setup: () => ({ state, ui, isGm, viewer, dropDoubleClick }),
  template: `
<div class="fight" :class="'for-' + viewer" :data-revision="state.revision" @click.capture="dropDoubleClick">
  <p v-if="ui.isCutOff" class="fight-cut-off" role="alert">Cut off from the table. This may be out of date. Trying again…</p>
  <Screen v-if="state.fight" />
  <main v-else-if="state.sheets?.length" class="fight-between" tabindex="0">
    <h1>Between fights</h1>
    <section v-for="sheet in state.sheets" class="panel">
      <h2>{{ sheet.title }}</h2>
      <Blocks :blocks="sheet.blocks" />
      <p v-if="sheet.notice" class="muted">{{ sheet.notice }}</p>
    </section>
  </main>
  <main v-else class="card stack notice">
    <h1 v-if="state.fight === undefined">Connecting…</h1>
    <h1 v-else>{{ isGm ? "No fight is open" : "Waiting for the GM to start a fight" }}</h1>
    <template v-if="isGm && state.fight === 0"><p>{{ state.fault || "Start or resume one from Home." }}</p><Pages /></template>
  </main>
  <Dialog v-if="ui.page" :title="ui.page.title" @close="ui.page = null">
    <Blocks :blocks="ui.page.blocks" />
    <p v-if="ui.page.notice" class="muted">{{ ui.page.notice }}</p>
  </Dialog>
</div>`,
}).mount("#app");
