// The lists under the timeline. Names are users' text, so they only ever become text nodes.

import { countText, neighbours, timeText } from "./model.js";

const MOST_ITEMS = 100;
const MOST_HOLES = 20;

export function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

export function link(text, action) {
  const button = Object.assign(element("button", text), { type: "button", className: "link" });
  button.addEventListener("click", action);
  return button;
}

function hint(text) {
  return Object.assign(element("p", text), { className: "hint" });
}

function list(items, describe, whenEmpty, count = items.length) {
  if (items.length === 0) return hint(whenEmpty);
  const shown = items.slice(0, MOST_ITEMS).map((item) => element("li", ...describe(item)));
  const rest = count - shown.length;
  return element("ul", ...shown, ...(rest > 0 ? [element("li", `and ${rest} more`)] : []));
}

function totalTime(task) {
  return task.spans.reduce((sum, span) => sum + span.end - span.start, 0);
}

export function adviceLine({ before, name, after }, pickName) {
  return element("p", before, name === undefined ? "" : link(name, () => pickName(name)), after);
}

export function holesPanel(frame, pickHole) {
  const describe = (hole) => [
    `${timeText(hole.end - hole.start)}, ${countText(hole.idle, "thread")} idle for `,
    link(hole.waitingFor, () => pickHole(hole)),
  ];
  const whenEmpty = frame.threads ? "No thread was idle." : "Holes belong to a frame.";
  return list(frame.holes.slice(0, MOST_HOLES), describe, whenEmpty, frame.holeCount);
}

export function pathPanel(frame, pickSpan) {
  const steps = [];
  for (const span of frame.path) {
    if (steps.at(-1)?.span.task !== span.task) steps.push({ span, time: 0 });
    steps.at(-1).time += span.end - span.start;
  }
  const describe = ({ span, time }) => [
    link(span.task.name, () => pickSpan(span)),
    ` ${timeText(time)}${span.task.kind === "loop" ? " (its longest batch)" : ""}`,
  ];
  return list(steps, describe, frame.threads ? "No task ran." : "A critical path belongs to a frame.");
}

export function detailsPanel(task, span, pickTask) {
  if (!task) return hint("Click a task to see what it waited for, and what waited for it.");
  const describe = (other) => {
    if (other.kind === "frame") return [`frame ${other.frame}`];
    if (other.kind === "unknown") return ["something that was not recorded"];
    const note = other.state === "done" ? timeText(totalTime(other)) : other.state;
    return [
      link(other.name, () => pickTask(other)),
      ` ${note}`,
      other.frame === task.frame ? "" : `, frame ${other.frame}`,
    ];
  };
  const group = (id, title, tasks) =>
    Object.assign(element("div", element("h3", title), list(tasks, describe, "nothing")), { id });
  const facts = [`frame ${task.frame}`, task.state];
  if (span) facts.unshift(`${timeText(span.end - span.start)} on ${span.lane.name}`, `queue ${span.queue}`);
  if (task.spans.length > 1) {
    facts.push(`${timeText(totalTime(task))} in ${task.spans.length} spans`);
  }
  const children = task.children.filter((child) => child.kind !== "join");
  return element(
    "div",
    element("strong", task.name),
    element("p", facts.join(", ")),
    group("waits", "Waited for", neighbours(task, "waits")),
    group("waiters", "Waited for by", neighbours(task, "waiters")),
    ...(["task", "loop"].includes(task.parent?.kind) ? [group("parent", "Pushed by", [task.parent])] : []),
    ...(children.length ? [group("children", "Children", children)] : []),
  );
}
