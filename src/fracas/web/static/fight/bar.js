// The top of every screen: whose turn it is, who is awaited, and the timer.
import { computed, onUnmounted, ref } from "vue";
import { isGm, now, state } from "/static/fight/store.js";

export const isMyTurn = computed(() => !isGm && state.actor !== null && state.actor !== undefined);

function standing() {
  const { round, turn, over, winner, escaped, decided, ended_by, can_go_on } = state;
  if (can_go_on) return "More have come, so the fight goes on.";
  if (over) return `The fight is over: ${winner ? `${winner} won` : escaped ? "an escape" : "no one won"}.`;
  if (!round) return "The fight hasn't begun.";
  if (decided) return `Round ${round} · ${ended_by ? `“${ended_by}” is decided` : "One side is left"}: end the turn to finish`;
  if (isMyTurn.value) return `Round ${round} · Your turn, ${turn}`;
  return turn ? `Round ${round} · ${turn}'s turn` : `Round ${round}`;
}

const Timer = {
  setup() {
    const time = ref(now());
    const ticking = setInterval(() => (time.value = now()), 250);
    onUnmounted(() => clearInterval(ticking));
    const left = computed(() => Math.ceil(state.turn_seconds - Math.max(0, time.value - state.turn_began)));
    const shown = computed(() => {
      const seconds = Math.abs(left.value);
      return `${left.value < 0 ? "+" : ""}${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    });
    return { left, shown };
  },
  template: `<span class="fight-timer" :class="{ late: left <= 0 }" role="timer" aria-label="Time for this turn">{{ shown }}</span>`,
};

export const Now = {
  components: { Timer },
  setup: () => ({ state, isGm, standing }),
  template: `
<div class="fight-standing">
  <h1 class="fight-now" aria-live="polite">{{ standing() }}</h1>
  <Timer v-if="state.turn_seconds && state.turn" />
  <p v-if="state.awaited && (isGm || !state.question)" class="fight-awaited">
    Waiting for {{ isGm && state.awaited === "the GM" ? "you" : state.awaited }}
  </p>
</div>`,
};
