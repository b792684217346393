// Pans and zooms the map by wheel, touch and buttons. At its smallest, all of it is in view.
import { onMounted, onUnmounted, ref } from "vue";
import Panzoom from "/static/vendor/panzoom.js";

const MOST = 12;
const STEP = 1.6;
const SLOP_PIXELS = 6; // A press that wanders no further is a click.

/** @param {import("vue").Ref<HTMLElement>} sheet What is zoomed. It fills its parent. */
export function useZoom(sheet) {
  const scale = ref(1);
  /** @type {ReturnType<typeof Panzoom>} */
  let panzoom;
  /** @type {PointerEvent | null} */
  let pressed = null;
  let hasWandered = false;

  // Panzoom measures the sheet as it stands but draws it a frame late, so we draw at once.
  function draw() {
    const { x, y } = panzoom.getPan();
    scale.value = panzoom.getScale();
    sheet.value?.style.setProperty("transform", `scale(${scale.value}) translate(${x}px, ${y}px)`);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!pressed) return;
    hasWandered ||= Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) > SLOP_PIXELS;
    panzoom.handleMove(event);
    draw();
  }

  /** @param {PointerEvent} event */
  function release(event) {
    pressed = null;
    panzoom.handleUp(event);
  }

  const listening = new AbortController();
  onMounted(() => {
    const ours = { noBind: true, cursor: "", touchAction: "", handleStartEvent() {}, setTransform: draw };
    panzoom = Panzoom(sheet.value, { ...ours, contain: "outside", minScale: 1, maxScale: MOST, step: 0.6 });
    addEventListener("pointermove", move, listening);
    addEventListener("pointerup", release, listening);
    addEventListener("pointercancel", release, listening);
  });
  onUnmounted(() => listening.abort());

  return {
    scale,
    hasWandered: () => hasWandered,
    /**
     * @param {PointerEvent} event
     * @param {boolean} pans
     */
    press(event, pans) {
      hasWandered = !event.isPrimary;
      pressed = pans ? event : null;
      if (pans) panzoom.handleDown(event);
    },
    /** @param {WheelEvent} event */
    wheel(event) {
      // When there is nothing left to zoom out of, the page may scroll.
      if (event.deltaY < 0 || scale.value > 1.01) panzoom.zoomWithWheel(event);
      draw();
    },
    /** @param {number} steps */
    by(steps) {
      panzoom.zoom(scale.value * STEP ** steps, { animate: false });
      draw();
    },
    fit: () => panzoom.reset({ animate: false }),
    /**
     * Pans only if the point is near the edge of the view, or past it.
     * @param {DOMPoint} point On the screen.
     */
    show({ x, y }) {
      const view = /** @type {HTMLElement} */ (sheet.value.parentElement).getBoundingClientRect();
      const [across, down] = [view.x + view.width / 2 - x, view.y + view.height / 2 - y];
      if (Math.abs(across) < view.width * 0.4 && Math.abs(down) < view.height * 0.4) return;
      panzoom.pan(across / scale.value, down / scale.value, { relative: true });
      draw();
    },
  };
}
