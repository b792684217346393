// The shared screen. No one can scroll it, so each part shrinks to fit, and a long one is paged.
import { computed, onMounted, onUnmounted, ref, watch } from "vue";
import { Now } from "/static/fight/bar.js";
import { wounds } from "/static/fight/cast.js";
import { Ground } from "/static/fight/ground.js";
import { Latest } from "/static/fight/log.js";
import { Order, Scenario } from "/static/fight/order.js";
import { state } from "/static/fight/store.js";
import { Strips } from "/static/fight/strips.js";

const MOST_ROWS = 36;
const ROWS_BEFORE = 4; // Of the one acting, when there are too many for all.
const ONE_COLUMN = 14;
const FEW = 8;
const STRIPS_A_PAGE = 8; // Half as many beside a map, which also leaves room for only a few lines.
const LINES_BESIDE_A_MAP = 5;
const PAGE_MS = 8000;
const EARLIER_LINES = 6;
const [LEAST, HALVINGS] = [0.2, 6];

const page = ref(0);

/** Its contents are as large as will fit, up to the size that the styles give. */
const Fitted = {
  setup() {
    const box = ref();
    function fit() {
      const inner = box.value.firstElementChild;
      /** @param {number} size */
      const fitsAt = (size) => {
        inner.style.fontSize = `${size}em`;
        return inner.offsetHeight <= box.value.clientHeight && inner.scrollWidth <= box.value.clientWidth;
      };
      if (fitsAt(1)) return;
      let size = LEAST;
      for (let step = (1 - LEAST) / 2, left = HALVINGS; left--; step /= 2) if (fitsAt(size + step)) size += step;
      fitsAt(size);
    }
    const observer = new ResizeObserver(fit);
    onMounted(() => observer.observe(box.value));
    onUnmounted(() => observer.disconnect());
    watch([() => state.revision, wounds, page], fit, { flush: "post" });
    return { box };
  },
  template: `<div class="panel fight-fitted"><div ref="box"><div><slot /></div></div></div>`,
};

function places() {
  const count = state.combatants.length;
  const first = count > MOST_ROWS ? (state.acting ?? 0) - ROWS_BEFORE + count : 0;
  return Array.from({ length: Math.min(count, MOST_ROWS) }, (_, place) => (first + place) % count);
}

export const TvScreen = {
  components: { Fitted, Ground, Latest, Now, Order, Scenario, Strips },
  setup() {
    const paging = setInterval(() => page.value++, PAGE_MS);
    onUnmounted(() => clearInterval(paging));
    return {
      ...{ state, ONE_COLUMN, FEW, LINES_BESIDE_A_MAP },
      places: computed(places),
      strips: computed(() => {
        const [all, count] = [state.strips ?? [], STRIPS_A_PAGE / (state.ground ? 2 : 1)];
        const first = (page.value % Math.ceil(all.length / count)) * count;
        return all.slice(first, first + count);
      }),
      earlier: computed(() => state.log.slice(0, state.latest[0]?.number ?? 0).slice(-EARLIER_LINES)),
    };
  },
  template: `
<header class="fight-top"><Now /><span class="fight-title muted">{{ state.name }}</span></header>
<main :class="{ crowded: places.length > ONE_COLUMN, few: places.length <= FEW }">
  <Fitted class="fight-order">
    <Order :places="places" />
    <p v-if="state.combatants.length > places.length" class="muted">And {{ state.combatants.length - places.length }} more.</p>
    <Scenario />
  </Fitted>
  <div class="fight-middle">
    <div v-if="state.ground" class="panel fight-ground"><Ground /></div>
    <Fitted v-if="state.panels?.length" class="fight-lore"><Strips :only="strips" /></Fitted>
    <Fitted>
      <template v-if="!state.ground"><p v-for="line in earlier" class="muted fight-earlier">{{ line.trim() }}</p></template>
      <Latest :most="state.ground ? LINES_BESIDE_A_MAP : Infinity" />
    </Fitted>
  </div>
</main>`,
};
