import { lengthOf, timeText } from "./model.js";
import { Surface } from "./surface.js";

const STRIP_HEIGHT = 64;
const STRIP_LEFT = 60;
const FLAG_HEIGHT = 14;
const FLAG_REACH = 6;
const MARKER_HEIGHT = 8;
const WIDEST_BAR = 32;

/** A bar for each frame, as tall as the frame was long, under a flag if it failed or the collector paused it. */
export class Strip {
  #frames;
  #surface;
  #picked;
  #top;

  constructor(canvas, capture, { jump, step }) {
    this.#frames = capture.frames;
    // One stall would flatten every other bar, so the scale ends at four times the median.
    const longest = Math.max(lengthOf(capture.longest), 1);
    this.#top = Math.min(longest, 4 * lengthOf(capture.median) || 1);
    this.#surface = new Surface(
      canvas,
      (pen, colours) => this.#paint(pen, colours),
      (event) => {
        const frame = this.#frameAt(event.offsetX, event.offsetY);
        if (!frame) return "";
        const flags = `${frame.failed ? "\nA task failed" : ""}${frame.pause ? "\nThe collector paused it" : ""}`;
        return `Frame ${frame.number}: ${timeText(lengthOf(frame))}${flags}`;
      },
    );
    this.#surface.height = FLAG_HEIGHT + STRIP_HEIGHT + MARKER_HEIGHT;
    canvas.addEventListener("click", (event) => {
      const frame = this.#frameAt(event.offsetX, event.offsetY);
      if (frame) jump(frame);
    });
    canvas.addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (by && !event.altKey && !event.metaKey) step(by);
    });
  }

  show(frame) {
    this.#picked = frame;
    this.#surface.redraw();
  }

  get #pitch() {
    return Math.min(WIDEST_BAR, (this.#surface.width - STRIP_LEFT - FLAG_REACH) / this.#frames.length);
  }

  /** Where frames share a pixel, the longest is the one that shows. */
  #frameAt(x, y) {
    // A flag is wider than a narrow bar.
    const isNear = (index) => Math.abs(STRIP_LEFT + (index + 0.5) * this.#pitch - x) <= FLAG_REACH;
    const flagged =
      y < FLAG_HEIGHT ? this.#frames.filter((frame, index) => (frame.failed || frame.pause) && isNear(index)) : [];
    if (flagged.length > 0) return flagged.find((frame) => frame.failed) ?? flagged[0];
    if (x < STRIP_LEFT) return undefined;
    const first = Math.floor((x - STRIP_LEFT) / this.#pitch);
    const under = this.#frames.slice(first, first + Math.ceil(1 / this.#pitch));
    return under.sort((a, b) => lengthOf(b) - lengthOf(a))[0];
  }

  #paint(pen, colours) {
    const pitch = this.#pitch;
    const width = Math.max(1, pitch >= 3 ? pitch - 1 : pitch);
    pen.translate(0, FLAG_HEIGHT);
    pen.fillStyle = colours.faint;
    pen.fillText(timeText(this.#top), 0, 7);
    pen.fillText("0", 0, STRIP_HEIGHT - 6);
    this.#frames.forEach((frame, index) => {
      const x = STRIP_LEFT + index * pitch;
      const height = Math.max(1, Math.min(1, lengthOf(frame) / this.#top) * STRIP_HEIGHT);
      pen.fillStyle = frame.failed ? colours.failed : colours.bar;
      if (frame === this.#picked) pen.fillStyle = colours.accent;
      pen.globalAlpha = 0.35;
      pen.fillRect(x, STRIP_HEIGHT, width, -height);
      pen.globalAlpha = 1;
      pen.fillRect(x, STRIP_HEIGHT, width, -height * frame.utilisation);
      if (frame === this.#picked) {
        const middle = x + width / 2;
        const bottom = STRIP_HEIGHT + MARKER_HEIGHT;
        pen.fill(new Path2D(`M${middle} ${STRIP_HEIGHT + 1}L${middle + 6} ${bottom}H${middle - 6}Z`));
      }
      if (lengthOf(frame) > this.#top) {
        pen.fillStyle = colours.text;
        pen.fillRect(x, 0, width, 3);
      }
    });
    pen.textAlign = "center";
    this.#paintFlags(pen, "◆", colours.pause, (frame) => frame.pause && !frame.failed);
    this.#paintFlags(pen, "✕", colours.failed, (frame) => frame.failed);
  }

  #paintFlags(pen, sign, colour, isFlagged) {
    const pitch = this.#pitch;
    pen.fillStyle = colour;
    this.#frames.forEach((frame, index) => {
      if (isFlagged(frame)) pen.fillText(sign, STRIP_LEFT + (index + 0.5) * pitch, -FLAG_HEIGHT / 2);
    });
  }
}
