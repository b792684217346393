// What is known of each enemy's range, roll by roll, and any loot.
const MARKS = { hits: ["●", "hit"], misses: ["×", "missed"], out_of_date: ["?", "missed before it widened"] };

export default {
  props: ["strips", "loot"],
  data: () => ({ MARKS }),
  template: `
<section v-if="strips.length" class="card" aria-label="Hit Ranges">
  <h2>Hit Ranges, as far as they are known</h2>
  <p class="muted">{{ Object.values(MARKS).map((each) => each.join(" ")).join(", ") }}</p>
  <figure v-for="strip in strips" class="fight-strip">
    <figcaption>{{ strip.name }}</figcaption>
    <div role="img" :aria-label="spoken(strip)">
      <span v-for="(mark, roll) in marks(strip)" :class="mark"><small>{{ roll }}</small>{{ MARKS[mark]?.[0] }}</span>
    </div>
  </figure>
</section>
<section v-if="loot.length" class="card" aria-label="Loot">
  <h2>Loot</h2>
  <p v-for="share in loot">{{ share.owner }}: {{ share.item || "a find" }} ({{ share.rarity }})</p>
</section>`,
  methods: {
    marks: (strip) => Array.from({ length: 100 }, (_, roll) => Object.keys(MARKS).find((key) => strip[key].includes(roll))),
    spoken: (strip) => Object.entries(MARKS).map(([key, [, word]]) => `${word}: ${strip[key].join(", ") || "none"}`).join("; "),
  },
};
