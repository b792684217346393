import { h } from "vue";

/** @param {string} word */
export const titled = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/**
 * Never rounded to a certainty that it isn't.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > 0 && chance < 0.0005) return "<0.1%";
  if (chance < 1 && chance >= 0.9995) return ">99.9%";
  return `${Number((chance * 100).toFixed(1))}%`;
}

/**
 * Such as "50% to hit, 30% if parried".
 * @param {import("/static/fight/types.js").Chances} chances
 */
export const odds = (chances = {}) =>
  Object.entries(chances)
    .map(([words, chance]) => `${percent(chance)} ${words}`)
    .join(", ");

/**
 * Whether each word that was typed begins a word of the text.
 * @type {(text: string, typed: string) => boolean}
 */
export function matches(text, typed) {
  const wordsOf = (/** @type {string} */ each) => each.toLowerCase().split(/[\s_-]+/);
  return wordsOf(typed).every((start) => wordsOf(text).some((word) => word.startsWith(start)));
}

/**
 * The server's words, with what it has in backticks set as code.
 * @param {{text: string}} props
 */
export const Words = ({ text }) => text.split("`").map((part, place) => (place % 2 ? h("code", part) : part));
Words.props = ["text"];
