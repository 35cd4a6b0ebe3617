import { timeText } from "./model.js";
import { Surface } from "./surface.js";

const STRIP_HEIGHT = 64;
const STRIP_LEFT = 70;
const MARKER_HEIGHT = 8;
const WIDEST_BAR = 32;

/** A bar for each frame, as tall as the frame was long. */
export class Strip {
  #frames;
  #surface;
  #picked;
  #top;

  constructor(canvas, capture, pick) {
    this.#frames = capture.frames;
    // One stall would flatten every other bar, so the scale ends at four times the median.
    const longest = capture.frames.reduce((most, frame) => Math.max(most, frame.end - frame.start), 1);
    this.#top = Math.min(longest, 4 * (capture.median.end - capture.median.start) || 1);
    this.#surface = new Surface(
      canvas,
      (pen, colours) => this.#paint(pen, colours),
      (event) => {
        const frame = this.#frameAt(event.offsetX);
        return frame && `Frame ${frame.number}: ${timeText(frame.end - frame.start)}`;
      },
    );
    this.#surface.height = STRIP_HEIGHT + MARKER_HEIGHT;
    canvas.addEventListener("click", (event) => pick(this.#frameAt(event.offsetX)));
    canvas.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (step) pick(this.#frames[this.#frames.indexOf(this.#picked) + step]);
    });
  }

  show(frame) {
    this.#picked = frame;
    this.#surface.redraw();
  }

  get #pitch() {
    return Math.min(WIDEST_BAR, (this.#surface.width - STRIP_LEFT) / this.#frames.length);
  }

  /** Where frames share a pixel, the longest is the one that shows. */
  #frameAt(x) {
    if (x < STRIP_LEFT) return undefined;
    const first = Math.floor((x - STRIP_LEFT) / this.#pitch);
    const under = this.#frames.slice(first, first + Math.ceil(1 / this.#pitch));
    return under.sort((a, b) => b.end - b.start - (a.end - a.start))[0];
  }

  #paint(pen, colours) {
    const pitch = this.#pitch;
    const width = Math.max(1, pitch >= 3 ? pitch - 1 : pitch);
    pen.fillStyle = colours.faint;
    pen.fillText(timeText(this.#top), 0, 7);
    pen.fillText("0", 0, STRIP_HEIGHT - 6);
    this.#frames.forEach((frame, index) => {
      const x = STRIP_LEFT + index * pitch;
      const height = Math.max(1, Math.min(1, (frame.end - frame.start) / this.#top) * STRIP_HEIGHT);
      pen.fillStyle = frame === this.#picked ? colours.accent : colours.bar;
      pen.globalAlpha = 0.35;
      pen.fillRect(x, STRIP_HEIGHT, width, -height);
      pen.globalAlpha = 1;
      pen.fillRect(x, STRIP_HEIGHT, width, -height * frame.utilisation);
      if (frame === this.#picked) {
        const middle = x + width / 2;
        const bottom = STRIP_HEIGHT + MARKER_HEIGHT;
        pen.fill(new Path2D(`M${middle} ${STRIP_HEIGHT + 1}L${middle + 6} ${bottom}H${middle - 6}Z`));
      }
      if (frame.end - frame.start > this.#top) {
        pen.fillStyle = colours.text;
        pen.fillRect(x, 0, width, 3);
      }
    });
  }
}
