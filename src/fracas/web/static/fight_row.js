// One combatant in the turn order. It is redrawn only when its own props change.
import { percent } from "/static/fight_words.js";

export default {
  props: ["row", "place", "side", "active", "mine", "target", "isFar", "chance", "canLook", "isOnALine"],
  emits: ["attack", "sheet"],
  template: `
<li class="fight-row" :class="{ active, fallen: row.state !== 'up' }" :aria-current="active"
  :style="{ '--side': 'var(--side-' + (side % 4) + ')' }">
  <div class="fight-who">
    <span v-if="active" class="fight-pointer" aria-hidden="true">▶</span>
    <button v-if="isKnown && canLook" class="fight-name link" title="Show the sheet" @click="$emit('sheet', place)">{{ row.name }}</button>
    <span v-else class="fight-name">{{ row.name }}</span>
    <span class="muted">{{ about }}</span>
  </div>
  <div class="fight-health">
    <template v-if="isKnown">
      <span class="fight-bar-of-health" aria-hidden="true"><span :class="level" :style="{ width: share * 100 + '%' }"></span></span>
      <span>{{ row.health }}/{{ row.full_health }}<template v-if="row.state !== 'up'">, {{ row.state }}</template></span>
    </template>
    <span v-else>{{ row.health }}</span>
  </div>
  <button v-if="target" class="fight-attack" :aria-label="'Attack ' + row.name + odds" @click="$emit('attack', place)">
    Attack<small v-if="isFar">out of range</small><small v-else-if="chance != null">{{ percent(chance) }}</small>
  </button>
  <div v-if="row.state !== 'dead' && (row.status || tags.length)" class="fight-details">
    <span class="muted">{{ row.status }}</span>
    <span v-for="tag in tags" class="fight-tag">{{ tag }}</span>
  </div>
</li>`,
  computed: {
    isKnown() {
      return "full_health" in this.row;
    },
    share() {
      return Math.max(0, Math.min(1, this.row.health / this.row.full_health));
    },
    level() {
      return this.share > 0.5 ? "good" : this.share > 0.25 ? "warn" : "bad";
    },
    about() {
      const { side, initiative, at } = this.row;
      const place = this.isOnALine && at && `square ${at[0]}`;
      return [this.mine && "yours", side, initiative != null && `initiative ${initiative}`, place].filter(Boolean).join(" · ");
    },
    tags() {
      const { conditions, situation = [], abilities = [], marks = [] } = this.row;
      return [...conditions, ...situation, ...abilities.map((each) => each.text), ...marks];
    },
    odds() {
      if (this.isFar) return ", out of range";
      return this.chance == null ? "" : `, ${percent(this.chance)} to hit`;
    },
  },
  watch: {
    // No one can scroll a TV.
    active: { handler: "keepInView", flush: "post" },
  },
  mounted() {
    this.$nextTick(this.keepInView);
  },
  methods: {
    percent,
    keepInView() {
      if (this.active && !this.canLook) this.$el.scrollIntoView({ block: "center" });
    },
  },
};
