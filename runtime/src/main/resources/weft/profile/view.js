import { firstEndingFrom } from "./model.js";

const GUTTER = 130;
const NARROW_CANVAS = 600;
const NARROWEST_VIEW = 200;
const LONGEST_CLICK = 4;

/** The stretch of time that the timeline shows, and the gestures that move it. */
export class View {
  #surface;
  #bounds = { start: 0, end: 1 };
  #pointers = new Map();
  #dragged = 0;
  from = 0;
  to = 1;

  constructor(surface) {
    this.#surface = surface;
    const { canvas } = surface;
    canvas.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
    canvas.addEventListener("keydown", (event) => this.#onKey(event));
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      canvas.setPointerCapture(event.pointerId);
      if (this.#pointers.size === 0) this.#dragged = 0;
      this.#pointers.set(event.pointerId, event.offsetX);
    });
    canvas.addEventListener("pointermove", (event) => this.#onMove(event));
    for (const type of ["pointerup", "pointercancel"]) {
      canvas.addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    }
  }

  /** Whether the last press moved the view, and so was no click. */
  get wasDragged() {
    return this.#dragged > LONGEST_CLICK;
  }

  /** Where time begins. A narrow canvas has no room for names at its left. */
  get left() {
    return this.#surface.width < NARROW_CANVAS ? 0 : GUTTER;
  }

  get right() {
    return this.#surface.width;
  }

  /** Pixels a nanosecond. */
  get scale() {
    return (this.right - this.left) / (this.to - this.from);
  }

  x(time) {
    return this.left + (time - this.from) * this.scale;
  }

  time(x) {
    return this.from + (x - this.left) / this.scale;
  }

  show(bounds) {
    this.#bounds = bounds;
    this.fit();
  }

  fit() {
    this.#moveTo(this.#bounds.start, this.#bounds.end - this.#bounds.start);
  }

  zoom(factor, centre = (this.from + this.to) / 2) {
    const before = this.to - this.from;
    const length = Math.max(NARROWEST_VIEW, before * factor);
    this.#moveTo(centre - ((centre - this.from) * length) / before, length);
  }

  /** Moves only if a stretch is out of sight, too small to see or too long to see whole. */
  reveal({ start, end }) {
    const shown = this.to - this.from;
    const isTiny = (end - start) * this.scale < 4;
    if (isTiny || end - start > shown || end < this.from || start > this.to) {
      const length = isTiny ? Math.max(10 * (end - start), NARROWEST_VIEW) : Math.max(shown, 1.5 * (end - start));
      this.#moveTo((start + end - length) / 2, length);
    }
  }

  /** Calls back for each stretch in view, but for only one of those that lie within one pixel. */
  eachVisible(stretches, paint) {
    const { left, right, scale, from, to } = this;
    let index = firstEndingFrom(stretches, from);
    while (index < stretches.length && stretches[index].start <= to) {
      const stretch = stretches[index];
      const x = Math.max(left, left + (stretch.start - from) * scale);
      const width = Math.min(right, left + (stretch.end - from) * scale) - x;
      paint(stretch, width < 1 ? Math.floor(x) : x, Math.max(1, width));
      index++;
      if (width < 1) index = Math.max(index, firstEndingFrom(stretches, from + (Math.floor(x) + 1 - left) / scale));
    }
  }

  #moveTo(from, length) {
    const { start, end } = this.#bounds;
    const shown = Math.max(1, Math.min(length, end - start));
    this.from = Math.max(start, Math.min(from, end - shown));
    this.to = this.from + shown;
    this.#surface.redraw();
  }

  #pan(pixels) {
    this.#moveTo(this.from + pixels / this.scale, this.to - this.from);
  }

  /** The plain wheel is left to the page. A pinch on a touchpad comes as the wheel with Ctrl. */
  #onWheel(event) {
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
    if (event.ctrlKey || event.metaKey) {
      this.zoom(1.003 ** (event.deltaY * unit), this.time(Math.max(this.left, event.offsetX)));
    } else if (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      this.#pan((event.deltaX || event.deltaY) * unit);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** One pointer pans. Of two, the one that moves zooms about the other. */
  #onMove({ pointerId, offsetX }) {
    const before = this.#pointers.get(pointerId);
    if (before === undefined) return;
    this.#dragged += Math.abs(offsetX - before);
    this.#pointers.set(pointerId, offsetX);
    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    const apart = (x) => Math.max(20, Math.abs(x - other));
    if (other === undefined) this.#pan(before - offsetX);
    else this.zoom(apart(before) / apart(offsetX), this.time(other));
  }

  #onKey(event) {
    const action = {
      ArrowLeft: () => this.#pan(-100),
      ArrowRight: () => this.#pan(100),
      "+": () => this.zoom(0.5),
      "=": () => this.zoom(0.5),
      "-": () => this.zoom(2),
      0: () => this.fit(),
    }[event.key];
    if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  }
}
