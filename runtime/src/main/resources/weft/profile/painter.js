// Paints the timeline, at a cost that goes by the pixel and not by the span.

import { holeWords } from "./model.js";
import { fitBest, fitText } from "./surface.js";

export const AXIS = 20;
export const ROW = 26;

/** The line above a row that holds its name, on a canvas too narrow to have it at the left. */
export const CAPTION = 16;

const ROOMY_LABEL = 160;

/** The brush holds the canvas's pen and colours, the view, and the scene that Timeline laid out. */
export function paintTimeline(brush) {
  const { scene } = brush;
  paintAxis(brush);
  if (scene.frame.threads) paintHoles(brush);
  for (const row of scene.rows) paintRow(brush, row);
  if (scene.pause) paintPause(brush);
  if (scene.selected) paintArrows(brush);
}

function paintName({ pen, view }, name, y) {
  if (view.left > 0) fitText(pen, name, 0, y + ROW / 2, view.left - 8);
  else fitText(pen, name, 4, y - CAPTION / 2 + 2, view.right);
}

/** Frames the stretch that the collector's pause lies in. */
function paintPause(brush) {
  const { pen, colours, view, scene } = brush;
  const { pause, pauseY, height } = scene;
  pen.fillStyle = colours.pause;
  pen.strokeStyle = colours.pause;
  paintName(brush, "Collector", pauseY);
  view.eachVisible([pause], (_pause, x, width) => {
    pen.fillStyle = colours.pause;
    pen.fillRect(x, pauseY + 1, width, ROW - 2);
    pen.setLineDash([4, 3]);
    pen.strokeRect(x + 0.5, pauseY + 1.5, width - 1, height - pauseY - 3);
    pen.setLineDash([]);
    pen.fillStyle = colours.card;
    const wordings = [`a pause of about ${pause.millis} ms lies in here`, `pause of ${pause.millis} ms`, "pause"];
    fitBest(pen, wordings, x + 4, pauseY + ROW / 2, width - 8);
  });
}

function paintAxis(brush) {
  const { pen, colours, view, scene } = brush;
  const least = Math.max(1, 90 / view.scale);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * [1, 2, 5, 10].find((multiple) => power * multiple >= least);
  const origin = scene.frame.start;
  const [unit, name] = view.to - origin >= 1e6 ? [1e6, "ms"] : [1e3, "µs"];
  const digits = Math.max(0, -Math.floor(Math.log10(step / unit) + 1e-9));
  for (let tick = Math.ceil((view.from - origin) / step); tick * step <= view.to - origin; tick++) {
    const x = Math.round(view.x(origin + tick * step));
    pen.fillStyle = colours.line;
    pen.fillRect(x, 0, 1, scene.height);
    pen.fillStyle = colours.faint;
    const label = `${((tick * step) / unit).toFixed(digits)} ${name}`;
    if (x + 4 + pen.measureText(label).width <= view.right) pen.fillText(label, x + 4, AXIS / 2 - 2);
  }
  if (scene.frame === scene.capture.whole) {
    pen.fillStyle = colours.bar;
    view.eachVisible(scene.capture.frames, (_frame, x, width) => pen.fillRect(x, AXIS - 4, Math.max(1, width - 1), 2));
  }
}

/** Hatches the rows behind their spans, so what shows through is the idle time. */
function paintHoles(brush) {
  const { pen, colours, view, scene } = brush;
  const hatch = hatching(pen, colours);
  const rows = scene.rows.filter((row) => row.depth === 0 && row.thread.sharesWork);
  pen.fillStyle = colours.hole;
  const y = scene.holesY;
  paintName(brush, "Holes", y);
  // With more rows than the frame has threads, a gap in a row need not be a hole.
  view.eachVisible(rows.length > scene.frame.threads ? scene.holes : [scene.frame], (_stretch, x, width) => {
    pen.fillStyle = hatch;
    for (const row of rows) pen.fillRect(x, row.y + 1, width, ROW - 2);
  });
  view.eachVisible(scene.holes, (hole, x, width) => {
    // A whole pixel would make far too much of the moment between two tasks.
    if ((hole.end - hole.start) * view.scale < 0.5) return;
    pen.fillStyle = colours["hole-fill"];
    pen.fillRect(x, y + 1, Math.max(1, width - 1), ROW - 2);
    pen.fillStyle = colours.hole;
    pen.fillRect(x, y + ROW - 3, Math.max(1, width - 1), 2);
    const [before, span, after] = holeWords(hole);
    const name = span?.task.name ?? "";
    const wordings = [before + name + after, before + shortName(name) + after, hole.cause ? shortName(name) : "idle"];
    fitBest(pen, wordings, x + 4, y + ROW / 2, width - 8);
  });
}

function paintRow(brush, row) {
  const { pen, colours, view, scene } = brush;
  const top = row.y + 1;
  const height = ROW - 2;
  pen.fillStyle = colours.text;
  paintName(brush, row.depth === 0 ? row.thread.name : "  ↳ drained", row.y);
  const mark = (spans, colour, thickness) => {
    pen.strokeStyle = colour;
    pen.lineWidth = thickness;
    const runs = [];
    view.eachVisible(spans, ({ task }, x, width) => {
      const last = runs.at(-1);
      if (last?.task === task && x - last.right < 2) last.right = x + width;
      else runs.push({ task, left: x, right: x + width });
    });
    for (const { left, right } of runs) {
      pen.strokeRect(left + 0.5, top + 0.5, Math.max(0.5, right - left - 2), height - 1);
    }
    pen.lineWidth = 1;
  };
  paintSpans(brush, row.spans, top, height);
  mark(row.onPath, colours.text, 1);
  pen.fillStyle = colours.text;
  view.eachVisible(row.onPath, (_span, x, width) => pen.fillRect(x, top + height - 4, Math.max(1, width - 1), 4));
  if (scene.query) {
    pen.fillStyle = colours.card;
    pen.globalAlpha = 0.75;
    pen.fillRect(view.left, row.y, view.right, ROW);
    pen.globalAlpha = 1;
    paintSpans(brush, row.found, top, height);
  }
  pen.fillStyle = colours.text;
  view.eachVisible(row.failed, (_span, x, width) => pen.fillText("✕", x + (width > 16 ? 3 : -4), top + height / 2));
  mark(row.selected, colours.accent, 2.5);
}

/** Neighbours of one name that are too narrow for a label each share one, so that hue is never the only clue. */
function paintSpans(brush, spans, top, height) {
  const { pen, colours, view, scene } = brush;
  const labels = [];
  view.eachVisible(spans, ({ task }, x, width) => {
    const isOther = scene.frame.threads > 0 && task.frame !== scene.frame;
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

function paintArrows(brush) {
  const { pen, colours, view, scene } = brush;
  const { task, before, after } = scene.selected;
  const middleOf = (span) =>
    scene.rows.find((row) => row.thread === span.thread && row.depth === span.depth)?.y + ROW / 2;
  const arrow = (first, second) => {
    const from = first.spans.reduce((last, span) => (span.end > last.end ? span : last), first.spans[0]);
    const to = from && second.spans.find((span) => span.start >= from.end);
    if (!to || Number.isNaN(middleOf(from) + middleOf(to))) return;
    const [x1, y1, x2, y2] = [view.x(from.end), middleOf(from), view.x(to.start), middleOf(to)];
    pen.stroke(new Path2D(`M${x1 - 4} ${y1}C${x1 + 24} ${y1} ${x2 - 28} ${y2} ${x2 - 4} ${y2}`));
    pen.fill(new Path2D(`M${x2 + 2} ${y2}l-9 -5v10z`));
  };
  pen.clip(new Path2D(`M${view.left} 0H${view.right}V${scene.height}H${view.left}Z`));
  pen.strokeStyle = colours.accent;
  pen.fillStyle = colours.accent;
  pen.lineWidth = 1.5;
  for (const other of before) arrow(other, task);
  for (const other of after) arrow(task, other);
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
