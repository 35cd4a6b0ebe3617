import { countText, firstEndingFrom, matches, neighbours, spansIn, timeText } from "./model.js";
import { fitBest, fitText, Surface } from "./surface.js";

const GUTTER = 130;
const AXIS = 20;
const ROW = 26;
const LANE_GAP = 4;
const NARROWEST_VIEW = 200;
const MOST_ARROWS = 50;
const ROOMY_LABEL = 160;

/** One lane a thread. Painting costs by the pixel, not by the span. */
export class Timeline {
  #capture;
  #surface;
  #frame;
  #holes = [];
  #rows = [];
  #height = 0;
  #from = 0;
  #to = 1;
  #query = "";
  #selected;

  constructor(canvas, capture, select) {
    this.#capture = capture;
    this.#surface = new Surface(
      canvas,
      (pen, colours) => this.#paint(pen, colours),
      (event) => this.#describe(event),
    );
    this.#listen(canvas, select);
  }

  show(frame) {
    this.#frame = frame;
    this.#holes = [...frame.holes].sort((a, b) => a.start - b.start);
    this.#layOut();
    this.search(this.#query);
    this.fit();
  }

  /** Dims what does not match, and returns the spans that do. */
  search(query) {
    this.#query = query;
    for (const row of this.#rows) {
      row.found = query ? row.spans.filter((span) => matches(span.task.name, query)) : [];
    }
    this.#surface.redraw();
    return this.#rows.flatMap((row) => row.found).sort((a, b) => a.start - b.start);
  }

  select(task) {
    this.#selected = task && {
      task,
      before: neighbours(task, "waits").slice(0, MOST_ARROWS),
      after: neighbours(task, "waiters").slice(0, MOST_ARROWS),
    };
    for (const row of this.#rows) row.selected = row.spans.filter((span) => span.task === task);
    this.#surface.redraw();
  }

  fit() {
    this.#view(this.#frame.start, this.#frame.end - this.#frame.start);
  }

  /** Moves the view only if a stretch is out of sight or too small to see. */
  reveal({ start, end }) {
    const isTiny = (end - start) * this.#scale < 4;
    if (isTiny || end < this.#from || start > this.#to) {
      const length = isTiny ? Math.max(10 * (end - start), NARROWEST_VIEW) : this.#to - this.#from;
      this.#view((start + end - length) / 2, length);
    }
  }

  /** Shows the lanes that worked, and enough idle ones to make up the frame's threads. */
  #layOut() {
    const frame = this.#frame;
    const critical = new Set(frame.path);
    const lanes = this.#capture.lanes.map((lane) => ({ lane, rows: lane.rows.map((row) => spansIn(row, frame)) }));
    let missing = frame.threads - lanes.filter(({ lane, rows }) => lane.sharesWork && rows[0].length).length;
    let y = AXIS + (frame.threads ? ROW + LANE_GAP : 0);
    this.#rows = [];
    for (const { lane, rows } of lanes) {
      if (rows[0].length === 0 && !(lane.sharesWork && missing-- > 0)) continue;
      rows.forEach((spans, depth) => {
        if (depth > 0 && spans.length === 0) return;
        const onPath = spans.filter((span) => critical.has(span));
        const failed = spans.filter((span) => span.task.state === "failed");
        this.#rows.push({ lane, depth, y, spans, onPath, failed, found: [], selected: [] });
        y += ROW;
      });
      y += LANE_GAP;
    }
    this.#height = y;
    this.#surface.height = y;
  }

  get #scale() {
    return (this.#surface.width - GUTTER) / (this.#to - this.#from);
  }

  #x(time) {
    return GUTTER + (time - this.#from) * this.#scale;
  }

  #time(x) {
    return this.#from + (x - GUTTER) / this.#scale;
  }

  #view(from, length) {
    const { start, end } = this.#frame;
    const shown = Math.max(1, Math.min(length, end - start));
    this.#from = Math.max(start, Math.min(from, end - shown));
    this.#to = this.#from + shown;
    this.#surface.redraw();
  }

  #zoom(factor, centre) {
    const before = this.#to - this.#from;
    const length = Math.max(NARROWEST_VIEW, before * factor);
    this.#view(centre - ((centre - this.#from) * length) / before, length);
  }

  #pan(pixels) {
    this.#view(this.#from + pixels / this.#scale, this.#to - this.#from);
  }

  #listen(canvas, select) {
    let dragged = 0;
    let lastX = 0;
    const onWheel = (event) => {
      event.preventDefault();
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
      if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) this.#pan(event.deltaX * unit);
      else this.#zoom(1.003 ** (event.deltaY * unit), this.#time(Math.max(GUTTER, event.offsetX)));
    };
    canvas.addEventListener("wheel", onWheel, { passive: false });
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      dragged = 0;
      lastX = event.clientX;
    });
    canvas.addEventListener("pointermove", (event) => {
      if (!canvas.hasPointerCapture(event.pointerId)) return;
      dragged += Math.abs(event.clientX - lastX);
      this.#pan(lastX - event.clientX);
      lastX = event.clientX;
    });
    canvas.addEventListener("click", (event) => {
      if (dragged > 4) return;
      const { span, hole } = this.#at(event);
      select(span ?? hole?.cause);
    });
    canvas.addEventListener("keydown", (event) => {
      const middle = (this.#from + this.#to) / 2;
      const action = {
        ArrowLeft: () => this.#pan(-100),
        ArrowRight: () => this.#pan(100),
        "+": () => this.#zoom(0.5, middle),
        "=": () => this.#zoom(0.5, middle),
        "-": () => this.#zoom(2, middle),
        0: () => this.fit(),
        Escape: () => select(undefined),
      }[event.key];
      if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
        event.preventDefault();
        action();
      }
    });
  }

  #at({ offsetX, offsetY }) {
    if (offsetX < GUTTER) return {};
    const time = this.#time(offsetX);
    const within = (stretches, slack) => {
      const stretch = stretches[firstEndingFrom(stretches, time - slack)];
      return stretch?.start <= time + slack ? stretch : undefined;
    };
    const spans = this.#rows.find((row) => offsetY >= row.y && offsetY < row.y + ROW)?.spans ?? [];
    return { span: within(spans, 0) ?? within(spans, 2 / this.#scale), hole: within(this.#holes, 0) };
  }

  #describe(event) {
    const { span, hole } = this.#at(event);
    if (span) return `${span.task.name}\n${timeText(span.end - span.start)} on ${span.queue}`;
    return (
      hole &&
      `Hole of ${timeText(hole.end - hole.start)}: ${countText(hole.idle, "thread")} idle for ${hole.waitingFor}`
    );
  }

  /** Calls back for each stretch in view, but for only one of those that lie within one pixel. */
  #eachVisible(stretches, paint) {
    const scale = this.#scale;
    const right = this.#surface.width;
    let index = firstEndingFrom(stretches, this.#from);
    while (index < stretches.length && stretches[index].start <= this.#to) {
      const stretch = stretches[index];
      const x = Math.max(GUTTER, GUTTER + (stretch.start - this.#from) * scale);
      const width = Math.min(right, GUTTER + (stretch.end - this.#from) * scale) - x;
      paint(stretch, width < 1 ? Math.floor(x) : x, Math.max(1, width));
      index++;
      if (width < 1) {
        index = Math.max(index, firstEndingFrom(stretches, this.#from + (Math.floor(x) + 1 - GUTTER) / scale));
      }
    }
  }

  #paint(pen, colours) {
    if (this.#surface.width <= GUTTER) return;
    this.#paintAxis(pen, colours);
    this.#paintHoles(pen, colours);
    for (const row of this.#rows) this.#paintRow(pen, colours, row);
    if (this.#selected) this.#paintArrows(pen, colours);
  }

  #paintAxis(pen, colours) {
    const least = Math.max(1, 90 / this.#scale);
    const power = 10 ** Math.floor(Math.log10(least));
    const step = power * [1, 2, 5, 10].find((multiple) => power * multiple >= least);
    const origin = this.#frame.start;
    const [unit, name] = this.#to - origin >= 1e6 ? [1e6, "ms"] : [1e3, "µs"];
    const digits = Math.max(0, -Math.floor(Math.log10(step / unit) + 1e-9));
    for (let tick = Math.ceil((this.#from - origin) / step); tick * step <= this.#to - origin; tick++) {
      const x = Math.round(this.#x(origin + tick * step));
      pen.fillStyle = colours.line;
      pen.fillRect(x, 0, 1, this.#height);
      pen.fillStyle = colours.faint;
      pen.fillText(`${((tick * step) / unit).toFixed(digits)} ${name}`, x + 4, AXIS / 2 - 2);
    }
    if (this.#frame === this.#capture.whole) {
      pen.fillStyle = colours.bar;
      this.#eachVisible(this.#capture.frames, (_frame, x, width) =>
        pen.fillRect(x, AXIS - 4, Math.max(1, width - 1), 2),
      );
    }
  }

  /** Hatches the lanes behind their spans, so what shows through is the idle time. */
  #paintHoles(pen, colours) {
    if (!this.#frame.threads) return;
    const hatch = hatching(pen, colours);
    const lanes = this.#rows.filter((row) => row.depth === 0 && row.lane.sharesWork);
    pen.fillStyle = colours.hole;
    pen.fillText("Holes", 0, AXIS + ROW / 2);
    // With more lanes than threads, a gap in a lane need not be a hole.
    this.#eachVisible(lanes.length > this.#frame.threads ? this.#holes : [this.#frame], (_stretch, x, width) => {
      pen.fillStyle = hatch;
      for (const row of lanes) pen.fillRect(x, row.y + 1, width, ROW - 2);
    });
    this.#eachVisible(this.#holes, (hole, x, width) => {
      // A whole pixel would make far too much of the moment between two tasks.
      if ((hole.end - hole.start) * this.#scale < 0.5) return;
      pen.fillStyle = colours["hole-fill"];
      pen.fillRect(x, AXIS + 1, Math.max(1, width - 1), ROW - 2);
      pen.fillStyle = colours.hole;
      pen.fillRect(x, AXIS + ROW - 3, Math.max(1, width - 1), 2);
      const name = shortName(hole.waitingFor);
      const wordings = [`${hole.idle} idle for ${hole.waitingFor}`, `${hole.idle} idle for ${name}`, name];
      fitBest(pen, wordings, x + 4, AXIS + ROW / 2, width - 8);
    });
  }

  #paintRow(pen, colours, row) {
    const top = row.y + 1;
    const height = ROW - 2;
    pen.fillStyle = colours.text;
    fitText(pen, row.depth === 0 ? row.lane.name : "  ↳ drained", 0, row.y + ROW / 2, GUTTER - 8);
    const mark = (spans, colour, thickness) => {
      pen.strokeStyle = colour;
      pen.lineWidth = thickness;
      const runs = [];
      this.#eachVisible(spans, ({ task }, x, width) => {
        const last = runs.at(-1);
        if (last?.task === task && x - last.right < 2) last.right = x + width;
        else runs.push({ task, left: x, right: x + width });
      });
      for (const { left, right } of runs) {
        pen.strokeRect(left + 0.5, top + 0.5, Math.max(0.5, right - left - 2), height - 1);
      }
      pen.lineWidth = 1;
    };
    this.#paintSpans(pen, colours, row.spans, top, height);
    mark(row.onPath, colours.text, 1);
    pen.fillStyle = colours.text;
    this.#eachVisible(row.onPath, (_span, x, width) => pen.fillRect(x, top + height - 4, Math.max(1, width - 1), 4));
    if (this.#query) {
      pen.fillStyle = colours.card;
      pen.globalAlpha = 0.75;
      pen.fillRect(GUTTER, row.y, this.#surface.width, ROW);
      pen.globalAlpha = 1;
      this.#paintSpans(pen, colours, row.found, top, height);
    }
    pen.fillStyle = colours.text;
    this.#eachVisible(row.failed, (_span, x, width) => pen.fillText("✕", x + (width > 16 ? 3 : -4), top + height / 2));
    mark(row.selected, colours.accent, 2.5);
  }

  /** Neighbours of one name that are too narrow for a label each share one, so that hue is never the only clue. */
  #paintSpans(pen, colours, spans, top, height) {
    const labels = [];
    this.#eachVisible(spans, ({ task }, x, width) => {
      const isOther = this.#frame.threads > 0 && task.frame !== this.#frame.number;
      pen.fillStyle = isOther ? colours.other : colourOf(task, colours);
      pen.fillRect(x, top, width, height);
      if (width > 6) {
        pen.fillStyle = colours.card;
        pen.fillRect(x + width - 1, top, 1, height);
      }
      if (isOther && width > 6) {
        pen.strokeStyle = colours.faint;
        pen.setLineDash([3, 3]);
        pen.strokeRect(x + 0.5, top + 0.5, width - 2, height - 1);
        pen.setLineDash([]);
      }
      const last = labels.at(-1);
      if (last?.name === task.name && x - last.right < 3 && Math.min(width, last.right - last.left) < ROOMY_LABEL) {
        last.right = x + width;
      } else {
        labels.push({ name: task.name, left: x + (task.state === "failed" ? 16 : 4), right: x + width });
      }
    });
    pen.fillStyle = colours.text;
    for (const { name, left, right } of labels) {
      fitBest(pen, [name, shortName(name)], left, top + height / 2, right - left - 4);
    }
  }

  #paintArrows(pen, colours) {
    const { task, before, after } = this.#selected;
    const middleOf = (span) =>
      this.#rows.find((row) => row.lane === span.lane && row.depth === span.depth)?.y + ROW / 2;
    const arrow = (first, second) => {
      const from = first.spans.reduce((last, span) => (span.end > last.end ? span : last), first.spans[0]);
      const to = from && second.spans.find((span) => span.start >= from.end);
      if (!to || Number.isNaN(middleOf(from) + middleOf(to))) return;
      const [x1, y1, x2, y2] = [this.#x(from.end), middleOf(from), this.#x(to.start), middleOf(to)];
      pen.stroke(new Path2D(`M${x1 - 4} ${y1}C${x1 + 24} ${y1} ${x2 - 28} ${y2} ${x2 - 4} ${y2}`));
      pen.fill(new Path2D(`M${x2 + 2} ${y2}l-9 -5v10z`));
    };
    pen.clip(new Path2D(`M${GUTTER} 0H${this.#surface.width}V${this.#height}H${GUTTER}Z`));
    pen.strokeStyle = colours.accent;
    pen.fillStyle = colours.accent;
    pen.lineWidth = 1.5;
    for (const other of before) arrow(other, task);
    for (const other of after) arrow(task, other);
  }
}

/** "World.sort" without its class, which many tasks share. */
function shortName(name) {
  return /^[A-Z][\w.]*\.([a-z]\w*)$/.exec(name)?.[1] ?? name;
}

/** A name has the same hue in every report. The holes' orange is left out. */
function colourOf(task, colours) {
  if (task.hue === undefined) {
    let hash = 0;
    for (const letter of task.name) hash = Math.imul(hash ^ letter.codePointAt(0), 16777619) >>> 0;
    task.hue = 50 + (hash % 283);
  }
  return `hsl(${task.hue} ${colours["span-saturation"]} ${colours["span-lightness"]})`;
}

function hatching(pen, colours) {
  const tile = Object.assign(document.createElement("canvas"), { width: 8, height: 8 });
  const tilePen = tile.getContext("2d");
  tilePen.fillStyle = colours["hole-fill"];
  tilePen.fillRect(0, 0, 8, 8);
  tilePen.strokeStyle = colours.hole;
  tilePen.globalAlpha = 0.55;
  tilePen.stroke(new Path2D("M-1 9L9 -1M-1 1L1 -1M7 9L9 7"));
  return pen.createPattern(tile, "repeat");
}
