const COLOURS =
  "card text faint line accent bar hole hole-fill failed pause other span-saturation span-lightness".split(" ");
const SCREEN_MARGIN = 4;

/** A canvas that paints at most once a screen refresh, sharply, in the page's current colours. */
export class Surface {
  #paint;
  #pending = false;

  constructor(canvas, paint, describe) {
    this.canvas = canvas;
    this.#paint = paint;
    new ResizeObserver(() => this.redraw()).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.redraw());
    canvas.addEventListener("pointermove", (event) => showTooltip(event, event.buttons ? "" : describe(event)));
    addEventListener("scroll", (event) => showTooltip(event, ""));
    canvas.addEventListener("pointerleave", (event) => showTooltip(event, ""));
  }

  get width() {
    return this.canvas.clientWidth;
  }

  set height(pixels) {
    this.canvas.style.height = `${pixels}px`;
  }

  redraw() {
    if (this.#pending) return;
    this.#pending = true;
    requestAnimationFrame(() => {
      this.#pending = false;
      const { canvas } = this;
      canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
      canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
      const style = getComputedStyle(canvas);
      const pen = canvas.getContext("2d");
      pen.scale(devicePixelRatio, devicePixelRatio);
      pen.font = `12px ${style.fontFamily}`;
      pen.textBaseline = "middle";
      this.#paint(pen, Object.fromEntries(COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)])));
    });
  }
}

/** Writes as much of a text as fits. */
export function fitText(pen, text, x, y, room) {
  if (room < 24) return;
  let shown = text.slice(0, room / 3);
  let width = pen.measureText(shown).width;
  for (let length = shown.length; width > room && length > 1; ) {
    length = Math.min(length - 1, Math.floor((length * room) / width));
    shown = `${text.slice(0, length)}…`;
    width = pen.measureText(shown).width;
  }
  pen.fillText(shown, x, y);
}

/** Writes the first of some wordings that fits, or as much of the last as does. */
export function fitBest(pen, wordings, x, y, room) {
  if (room < 24) return;
  fitText(pen, wordings.find((text) => pen.measureText(text).width <= room) ?? wordings.at(-1), x, y, room);
}

function showTooltip(event, text) {
  const tooltip = document.getElementById("tooltip");
  tooltip.hidden = !text;
  if (!text) return;
  tooltip.textContent = text;
  // Measured at the left, where the edge of the screen does not narrow it.
  tooltip.style.left = "0";
  const { offsetWidth, offsetHeight } = tooltip;
  const { clientWidth, clientHeight } = document.documentElement;
  const fitsBelow = event.clientY + 16 + offsetHeight + SCREEN_MARGIN <= clientHeight;
  const top = fitsBelow ? event.clientY + 16 : event.clientY - 8 - offsetHeight;
  const left = Math.min(event.clientX + 12, clientWidth - offsetWidth - SCREEN_MARGIN);
  tooltip.style.left = `${Math.max(SCREEN_MARGIN, left)}px`;
  tooltip.style.top = `${Math.max(SCREEN_MARGIN, top)}px`;
}
