const NAMES = { try: "Improvise", pickup: "Pick up" };

export const titled = (word) => NAMES[word] ?? word.charAt(0).toUpperCase() + word.slice(1);

// Never rounded to a certainty that it isn't.
export function percent(chance) {
  if (chance > 0 && chance < 0.0005) return "<0.1%";
  if (chance < 1 && chance >= 0.9995) return ">99.9%";
  return `${Number((chance * 100).toFixed(1))}%`;
}
