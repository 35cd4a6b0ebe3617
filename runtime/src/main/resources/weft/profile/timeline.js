import { firstEndingFrom, holeWords, lengthOf, matches, neighbours, spansIn, timeText } from "./model.js";
import { AXIS, CAPTION, paintTimeline, ROW } from "./painter.js";
import { Surface } from "./surface.js";
import { View } from "./view.js";

const THREAD_GAP = 4;
const MOST_ARROWS = 50;

/** Lays a frame out as a row for each thread, and finds what lies under the pointer. */
export class Timeline {
  #surface;

  /** All that the painter needs besides the view. */
  #scene;

  constructor(canvas, capture, select) {
    this.#scene = { capture, query: "", rows: [] };
    this.#surface = new Surface(
      canvas,
      (pen, colours) => paintTimeline({ pen, colours, view: this.view, scene: this.#scene }),
      (event) => this.#describe(event),
    );
    this.view = new View(this.#surface);
    addEventListener("resize", () => this.#placeRows());
    canvas.addEventListener("click", (event) => {
      if (this.view.wasDragged) return;
      const { span, hole } = this.#at(event);
      select(span ?? hole?.cause);
    });
    canvas.addEventListener("keydown", (event) => {
      if (event.key === "Escape") select(undefined);
    });
  }

  show(frame) {
    const scene = this.#scene;
    scene.frame = frame;
    scene.holes = [...frame.holes].sort((a, b) => a.start - b.start);
    scene.pause = frame.pause?.start === undefined ? undefined : frame.pause;
    scene.rows = rowsOf(scene.capture.threads, frame);
    this.#placeRows();
    this.highlight(scene.query);
    this.view.show(frame);
  }

  /** Dims the spans that do not match. */
  highlight(query) {
    this.#scene.query = query;
    for (const row of this.#scene.rows) {
      row.found = query ? row.spans.filter((span) => matches(span.task.name, query)) : [];
    }
    this.#surface.redraw();
  }

  select(task) {
    this.#scene.selected = task && {
      task,
      before: neighbours(task, "waits").slice(0, MOST_ARROWS),
      after: neighbours(task, "waiters").slice(0, MOST_ARROWS),
    };
    for (const row of this.#scene.rows) row.selected = row.spans.filter((span) => span.task === task);
    this.#surface.redraw();
  }

  #placeRows() {
    const scene = this.#scene;
    const caption = this.view.left > 0 ? 0 : CAPTION;
    let bottom = AXIS - THREAD_GAP;
    const place = (gap) => {
      bottom += gap + caption + ROW;
      return bottom - ROW;
    };
    if (scene.pause) scene.pauseY = place(THREAD_GAP);
    if (scene.frame.threads) scene.holesY = place(THREAD_GAP);
    for (const row of scene.rows) row.y = place(row.depth === 0 ? THREAD_GAP : 0);
    scene.height = bottom + THREAD_GAP;
    this.#surface.height = scene.height;
  }

  #at({ offsetX, offsetY }) {
    const { rows, holes, pause, pauseY } = this.#scene;
    if (offsetX < this.view.left) return {};
    const time = this.view.time(offsetX);
    const isOver = (y) => offsetY >= y && offsetY < y + ROW;
    const within = (stretches, slack) => {
      const stretch = stretches[firstEndingFrom(stretches, time - slack)];
      return stretch?.start <= time + slack ? stretch : undefined;
    };
    if (pause && isOver(pauseY)) return { pause: within([pause], 0) };
    const spans = rows.find((row) => isOver(row.y))?.spans ?? [];
    return { span: within(spans, 0) ?? within(spans, 2 / this.view.scale), hole: within(holes, 0) };
  }

  #describe(event) {
    const { span, hole, pause } = this.#at(event);
    if (span) return `${span.task.name}\n${timeText(lengthOf(span))} on the queue ${span.queue}`;
    if (pause) return `The collector paused all threads for about ${pause.millis} ms, somewhere in this stretch.`;
    if (!hole) return "";
    const [before, named, after] = holeWords(hole);
    return `Hole of ${timeText(lengthOf(hole))}: ${before}${named?.task.name ?? ""}${after}`;
  }
}

/** The rows of the threads that worked, and of enough idle ones to make up the frame's threads. */
function rowsOf(threads, frame) {
  const critical = new Set(frame.path);
  const all = threads.map((thread) => ({ thread, depths: thread.rows.map((row) => spansIn(row, frame)) }));
  let missing = frame.threads - all.filter(({ thread, depths }) => thread.sharesWork && depths[0].length).length;
  const rows = [];
  for (const { thread, depths } of all) {
    if (depths[0].length === 0 && !(thread.sharesWork && missing-- > 0)) continue;
    depths.forEach((spans, depth) => {
      if (depth > 0 && spans.length === 0) return;
      const onPath = spans.filter((span) => critical.has(span));
      const failed = spans.filter((span) => span.task.state === "failed");
      rows.push({ thread, depth, spans, onPath, failed, found: [], selected: [] });
    });
  }
  return rows;
}
