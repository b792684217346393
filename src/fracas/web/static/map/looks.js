// How a combatant is told at a glance. The order and the map both draw this, so they always agree.

// A side is told by its shape as well as its color. Each is centered on 0, 0.
const SHAPES = [
  "M-.42 0a.42 .42 0 1 0 .84 0a.42 .42 0 1 0-.84 0z",
  "M-.3-.39h.6q.09 0 .09 .09v.6q0 .09-.09 .09h-.6q-.09 0-.09-.09v-.6q0-.09 .09-.09z",
  "M0-.48L.48 0L0 .48L-.48 0z",
  "M-.4-.38h.8v.5L0 .46L-.4 .12z",
];

/**
 * Ways to shorten a name, the best first: "Orc 12" is O12, "Orc Chief" OC, and "Brannoc" Br.
 * @param {string} name
 */
function shortenings(name) {
  const words = (name.match(/[\p{L}\p{N}]+/gu) ?? [name]).map((word) => [...word]);
  const last = words.at(-1)?.join("") ?? "";
  const number = words.length > 1 && /^\d+$/.test(last) ? words.pop()?.join("") : "";
  const [first, ...rest] = words.flat();
  const initials = words.map((word) => word[0]).slice(0, number && number.length > 1 ? 1 : 2);
  const usual = number || words.length > 1 ? initials : words[0].slice(0, 2);
  return [usual.join(""), ...rest.map((letter) => first + letter.toLowerCase())].map((each) => each + number);
}

/**
 * The letters on each token. No two are alike, and the order of the names makes no difference.
 * @param {string[]} names
 */
export function badgesOf(names) {
  const taken = new Set();
  const badges = names.map(() => "");
  const places = [...names.keys()].sort((a, b) => names[a].localeCompare(names[b]));
  for (const place of places) {
    const ways = shortenings(names[place]);
    let badge = ways.find((each) => !taken.has(each));
    for (let number = 2; !badge || taken.has(badge); number++) badge = ways[0] + number;
    taken.add((badges[place] = badge));
  }
  return badges;
}

/** A token's face, one unit across, for use inside a drawing. */
export const Face = {
  props: ["side", "badge", "state"],
  setup: () => ({ SHAPES }),
  template: `
<g :class="['map-side-' + side % 4, { 'map-fallen': state !== 'up' }]">
  <path class="map-body" :d="SHAPES[side % 4]" />
  <path v-if="state !== 'up'" class="map-cross"
    :d="state === 'dead' ? 'M-.45-.45L.45 .45M-.45 .45L.45-.45' : 'M-.45 .45L.45-.45'" />
  <text :font-size="[44, 44, 40, 29][badge.length] ?? 23" transform="scale(.01)">{{ badge }}</text>
</g>`,
};
