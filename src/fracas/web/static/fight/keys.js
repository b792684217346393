// The GM's keys. The list that ? shows, and the hints on buttons, come from this table.
import { choice, chosenPlace, moveChoice, togglePick } from "/static/fight/cast.js";
import { closeForm, next, open, openAttack, openForm } from "/static/fight/filling.js";
import { focusOption, focusQuestion } from "/static/fight/question.js";
import { act, repeat, say, state, ui } from "/static/fight/store.js";

/** @param {string} selector */
const focus = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();

/** @type {{key: string, shown?: string, does: string, run: () => unknown, repeats?: boolean}[]} */
export const KEYS = [
  { key: "n", does: "Begin, or end the turn", run: next },
  { key: "a", does: "Attack. Then a target's number, and Enter", run: () => openAttack() },
  { key: "t", does: "Have the computer take the turn", run: () => act("auto") },
  { key: "s", does: "Suggest a turn", run: () => say("suggest") },
  { key: "d", does: "Damage", run: () => openForm("damage") },
  { key: "h", does: "Heal", run: () => openForm("heal") },
  { key: "c", does: "Give a condition", run: () => openForm("condition") },
  { key: "e", does: "End a condition", run: () => openForm("clear") },
  { key: "+", does: "Add combatants", run: () => openForm("add") },
  { key: "f", does: "Find any action or ruling", run: () => (ui.dialog = "find") },
  { key: "u", does: "Undo", run: () => repeat("undo") },
  { key: "r", does: "Redo", run: () => repeat("redo") },
  { key: "arrowdown", shown: "↓", does: "Choose the next in the order", run: () => moveChoice(1), repeats: true },
  { key: "arrowup", shown: "↑", does: "Choose the one before", run: () => moveChoice(-1), repeats: true },
  { key: "x", does: "Put the one chosen in a group, or take it out", run: () => togglePick(chosenPlace.value) },
  { key: "q", does: "Go to the question. Dice, or an option's number, can be typed at once", run: focusQuestion },
  { key: "m", does: "Go to the map: arrows pick a square, Enter chooses, + and − zoom", run: () => focus(".map-pane") },
  { key: "/", does: "Type a command", run: () => focus(".fight-command input") },
  { key: "?", does: "This list", run: () => (ui.dialog = "keys") },
];

function escape() {
  if (open.confirming) open.confirming = null;
  else if (open.form) closeForm();
  else Object.assign(choice, { group: [], one: undefined });
  ui.error = "";
  /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const control = /** @type {HTMLElement} */ (event.target);
  if (!state.fight || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || control.closest("dialog")) return;
  if (event.key === "Escape") return escape();
  if (control.closest("input:not([type]), select, .fight-form")) return;
  if (/^\d$/.test(event.key) && state.question) return state.question.kind === "die" ? focusQuestion() : focusOption(event.key);
  const entry = KEYS.find((each) => each.key === event.key.toLowerCase());
  if (!entry || (event.repeat && !entry.repeats)) return;
  event.preventDefault();
  entry.run();
}

export const KeyList = {
  setup: () => ({ KEYS }),
  template: `
<dl class="fight-keys">
  <template v-for="each in KEYS"><dt><kbd>{{ each.shown ?? each.key }}</kbd></dt><dd>{{ each.does }}</dd></template>
  <dt><kbd>Esc</kbd></dt><dd>Close the form, or drop the group</dd>
</dl>`,
};
