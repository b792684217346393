// The form that is open. Its values name combatants by key and choices by their words, so that
// they outlast any update from the server.
import { computed, reactive, shallowReactive, watch } from "vue";
import { choice, chosenPlace, keyAt, placeOf, toggled } from "/static/fight/cast.js";
import { act, ask, isGm, send, state, ui } from "/static/fight/store.js";
import { listed } from "/static/fight/words.js";

/**
 * @typedef {import("/static/fight/types.js").Field} Field
 * @typedef {import("/static/fight/types.js").Form} Form
 * @typedef {import("/static/fight/types.js").Marks} Marks
 * @typedef {import("/static/fight/types.js").Target} Target
 * @typedef {{question: string, yes: string, act: () => unknown, marks?: Marks}} Confirming
 */

export const GROUP = "combatants"; // A ruling's field for whom it is about. It is `choice.group`.

export const open = shallowReactive({
  form: /** @type {Form | null} */ (null),
  candidates: /** @type {import("/static/fight/types.js").Candidate[] | null} */ (null),
  marks: /** @type {Marks} */ ({}),
  creatures: /** @type {Record<string, string>} */ ({}),
  confirming: /** @type {Confirming | null} */ (null),
  count: 0, // Tells one opening from the next.
});

export const filled = reactive({
  values: /** @type {Record<string, any>} */ ({}),
  actor: /** @type {string | undefined} */ (undefined),
  dice: "",
  forced: false,
});

let isGroupOurs = false; // It is only the one chosen, put there for want of any other.

/** @param {string} name */
export const formCalled = (name) => [...state.actions, ...(state.forms ?? [])].find((each) => each.name === name);

/** @type {(name: string, values?: Record<string, any>) => void} */
export function openForm(name, values = {}) {
  const form = formCalled(name);
  if (!form) return;
  closeForm();
  const chosen = keyAt(chosenPlace.value);
  for (const field of form.fields.filter((each) => !each.optional)) {
    if (field.name === "combatant") values.combatant = choice.group[0] ?? chosen;
    isGroupOurs ||= field.name === GROUP && !choice.group.length;
  }
  if (isGroupOurs && chosen) choice.group = [chosen];
  Object.assign(filled, { values, actor: undefined, dice: "", forced: false });
  Object.assign(open, { form, count: open.count + 1 });
  fillGaps();
  ui.error = "";
  if (name === "add") ask({ kind: "creatures" }).then(({ found }) => (open.creatures = found ?? {}));
}

export function closeForm() {
  if (isGroupOurs) choice.group = [];
  isGroupOurs = false;
  Object.assign(open, { form: null, candidates: null, marks: {}, confirming: null });
}

/**
 * With nothing to fill in, the GM's is done at once. A player's waits, in case it was a slip.
 * @param {Form} form
 */
export function begin(form) {
  if (open.form?.name === form.name) closeForm();
  else if (isGm && !form.fields.length && state.actions.includes(form)) act(form.name);
  else openForm(form.name);
}

/** The ordinary attack's form, aimed at that one if it can be. */
export function openAttack(place = chosenPlace.value) {
  const target = state.targets[place] ?? state.targets.find((each) => each && !("weapon" in each.values)) ?? state.targets.find(Boolean);
  if (!target) return openForm("attack");
  const weapon = formCalled(target.action)?.fields.find((each) => each.name === "weapon")?.choices[target.values.weapon];
  openForm(target.action, { target: keyAt(target.values.target), weapon });
  // Until the preview comes, so that a key pressed at once finds them.
  open.candidates = state.targets
    .filter((each) => each?.title === target.title)
    .map((each) => ({ place: Number(each?.values.target), is_usual: true, chances: each?.chances }));
}

/** @param {number} place */
export function attack(place) {
  const target = state.targets[place];
  if (!isGm) openAttack(place);
  else if (target) send({ kind: "form", action: target.action, values: target.values });
}

/** @param {Field} field */
export const isListed = (field) => field.kind === "choice" || (field.kind === "phrase" && Boolean(open.form?.is_action));

/** What must be given starts as the first on its list. A target stays only while it is allowed. */
function fillGaps() {
  const { values } = filled;
  for (const field of open.form?.fields ?? []) {
    if (isListed(field) && !field.optional) values[field.name] ??= field.choices[0];
    if (field.name !== "target" || !open.candidates) continue;
    if (!open.candidates.some((each) => keyAt(each.place) === values.target)) values.target = undefined;
    if (!field.optional) values.target ??= keyAt(open.candidates.find((each) => each.is_usual)?.place ?? null);
  }
}

/** @param {Field} field */
function asSent(field) {
  const value = field.name === GROUP ? choice.group : filled.values[field.name];
  if (value === undefined) return undefined;
  if (field.kind === "combatant") return placeOf(value);
  if (field.kind === "combatants") return value.map(placeOf).filter(Number.isInteger);
  if (field.kind === "signed") return /^\d/.test(value) && Number(value) ? `+${value}` : value;
  return isListed(field) ? field.choices.indexOf(value) : value;
}

/** It is text so that an equal request changes nothing. */
const request = computed(() => {
  if (!open.form) return "";
  const values = Object.fromEntries(open.form.fields.map((field) => [field.name, asSent(field)]));
  return JSON.stringify({ action: open.form.name, values, actor: placeOf(filled.actor), forced: filled.forced });
});

async function preview() {
  const asked = request.value;
  if (!asked) return;
  const { form, candidates, marks, error } = await ask({ kind: "preview", ...JSON.parse(asked) });
  if (error || asked !== request.value) return;
  Object.assign(open, { form: form ?? open.form, marks, candidates: candidates === undefined ? open.candidates : candidates });
  fillGaps();
}

watch([request, () => open.count, () => state.revision], preview);

// An action is for the one who was acting.
watch(
  () => `${state.fight} ${state.round} ${keyAt(state.actor ?? null)}`,
  () => (open.form?.is_action || !isGm || !state.fight) && closeForm(),
);

export function submit() {
  const [form, count] = [open.form, open.count];
  if (!form) return;
  const isAboutTheGroup = form.fields.some((each) => each.name === GROUP);
  const go = async () => {
    open.confirming = null;
    const isDone = await send({ kind: "form", ...JSON.parse(request.value), dice: filled.dice });
    if (!isDone || open.count !== count) return;
    if (isAboutTheGroup) choice.group = [];
    closeForm();
  };
  const names = choice.group.map((key) => key.replace(/^\d+ /, ""));
  if (!form.warning) go();
  else open.confirming = { question: `${form.title}: ${listed(names)}? ${form.warning}`, yes: form.title, act: go };
}

/** @param {string} kind */
const fieldOf = (kind) => open.form?.fields.find((each) => each.kind === kind);

/**
 * A click on a square. Of a square and a target, the one that was clicked last is meant.
 * @param {number[]} square
 */
export function takeSquare(square) {
  const field = fieldOf("square");
  if (!field) return;
  filled.values[field.name] = square.join(" ");
  if (open.form?.fields.some((each) => each.name === "target" && each.optional)) filled.values.target = undefined;
}

/**
 * A click on a combatant, on the map or in the order.
 * @param {number} place
 */
export function takeCombatant(place) {
  const key = /** @type {string} */ (keyAt(place));
  const field = open.form?.fields.find((each) => each.kind.startsWith("combatant"));
  const square = fieldOf("square");
  if (!field) return takeSquare(state.combatants[place].at ?? []);
  if (field.name === GROUP) choice.group = isGroupOurs ? [key] : toggled(choice.group, key);
  else if (field.kind === "combatant") filled.values[field.name] = key;
  else filled.values[field.name] = toggled(filled.values[field.name] ?? [], key);
  isGroupOurs = false;
  if (square?.optional) filled.values[square.name] = undefined;
}

export function next() {
  if (!state.round) return act("start");
  if (isGm || !state.targets.some(Boolean)) return act("next");
  closeForm();
  open.confirming = { question: "You can still attack. End your turn anyway?", yes: "End turn", act: () => act("next") };
}

/** @param {number[]} square */
export function clickSquare(square) {
  if (open.form) return takeSquare(square);
  if (state.actor === null) return;
  const step = () => send({ kind: "step", square });
  if (isGm) step();
  else open.confirming = { question: `Move to ${square.join(" ")}?`, yes: "Move here", act: step, marks: { chosen: [square] } };
}

/** @param {number} place */
export function clickCombatant(place) {
  if (open.form) takeCombatant(place);
  else if (isGm) choice.one = keyAt(place);
  else if (state.targets[place] && !state.awaited) openAttack(place);
  else if ("full_health" in state.combatants[place]) send({ kind: "sheet", who: place });
}
