// The lists under the timeline. Names are users' text, so they only ever become text nodes.

import { holeWords, isRun, lengthOf, neighbours, timeText, totalTime } from "./model.js";

const MOST_ITEMS = 100;
const MOST_HOLES = 20;

/** This many steps of the critical path in a row are folded up, if each is below this share of it. */
const FEWEST_FOLDED = 3;
const SHORT_STEP = 0.01;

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

/** A sentence's parts are plain text and a task's name by turns. */
export function sentence(parts, pickName) {
  return parts.map((part, index) => (index % 2 ? link(part, () => pickName(part)) : part));
}

/** How a frame compares with the median one, and why. */
export function explanationPanel(frame, median, pickName) {
  const ratio = lengthOf(frame) / lengthOf(median);
  let lead = `${ratio.toFixed(1)} times as long as the median frame.`;
  if (frame === median) lead = "This is the median frame.";
  else if (Number.isNaN(ratio) || Math.abs(ratio - 1) < 0.05) lead = "About as long as the median frame.";
  return [element("b", lead), ...frame.explanation.map((parts) => element("span", ...sentence(parts, pickName)))];
}

export function holesPanel(frame, pickHole) {
  const describe = (hole) => {
    const pick = () => pickHole(hole);
    const [before, span, after] = holeWords(hole);
    const words = span ? [before, link(span.task.name, pick), after] : [link(before, pick)];
    return [`${timeText(lengthOf(hole))}: `, ...words];
  };
  const whenEmpty = frame.threads ? "No thread was idle." : "Holes belong to a frame.";
  return list(frame.holes.slice(0, MOST_HOLES), describe, whenEmpty, frame.holeCount);
}

export function pathPanel(frame, pickSpan) {
  const steps = [];
  for (const span of frame.path) {
    if (steps.at(-1)?.span.task !== span.task) steps.push({ span, time: 0 });
    steps.at(-1).time += lengthOf(span);
  }
  const describe = ({ span, time }) => {
    const resource = frame.pathConflicts.get(span.task);
    return [
      link(span.task.name, () => pickSpan(span)),
      ` ${timeText(time)}${span.task.kind === "loop" ? " (its longest batch)" : ""}`,
      resource ? reason(`waits only because of ${resource}`) : "",
    ];
  };
  const describeGroup = (group) => {
    if (group.length === 1) return describe(group[0]);
    const time = timeText(group.reduce((sum, step) => sum + step.time, 0));
    return [element("details", element("summary", `${group.length} short tasks, ${time}`), list(group, describe))];
  };
  const groups = foldSteps(steps, (step) => step.time < SHORT_STEP * frame.pathLength);
  return list(groups, describeGroup, frame.threads ? "No task ran." : "A critical path belongs to a frame.");
}

/** Returns groups of steps: a run of short ones, or one by itself. */
function foldSteps(steps, isShort) {
  const groups = [];
  for (const step of steps) {
    const last = groups.at(-1);
    if (last && isShort(last[0]) && isShort(step)) last.push(step);
    else groups.push([step]);
  }
  return groups.flatMap((group) => (group.length < FEWEST_FOLDED ? group.map((step) => [step]) : [group]));
}

/** Stands in for the details: `missing` is the name of a selected task that this frame lacks. */
export function noDetailsPanel(missing) {
  if (missing === undefined) return hint("Click a task to see what it waited for, and what waited for it.");
  return element("p", element("strong", missing), " did not run in this frame.");
}

export function detailsPanel(task, span, usual, pickTask) {
  const describe = (other) => {
    if (other.kind === "frame") return [other.frame ? `frame ${other.frame.number}` : "work outside these frames"];
    if (other.kind === "unknown") return ["something that was not recorded"];
    const note = other.state === "done" ? timeText(totalTime(other)) : other.state;
    return [
      link(other.name, () => pickTask(other)),
      ` ${note}`,
      other.frame === task.frame ? "" : `, ${placeOf(other)}`,
    ];
  };
  const group = (id, title, tasks, describeOne = describe) =>
    Object.assign(element("div", element("h3", title), list(tasks, describeOne, "nothing")), { id });
  const side = (id, title) => {
    const declared = new Set(neighbours(task, id, ["join"]));
    return group(id, title, neighbours(task, id), (other) => {
      const resource = id === "waits" ? task.conflicts?.get(other) : other.conflicts?.get(task);
      if (resource) return [...describe(other), reason(`conflict over ${resource}`)];
      return [...describe(other), declared.has(other) ? "" : reason("through an await of the frame's owner")];
    });
  };
  const children = task.children.filter(isRun);
  const groups = [
    side("waits", "Waited for"),
    side("waiters", "Waited for by"),
    ...(task.parent && isRun(task.parent) ? [group("parent", "Pushed by", [task.parent])] : []),
    ...(children.length ? [group("children", "Children", children)] : []),
  ];
  return element(
    "div",
    element("strong", task.name),
    element("p", factsOfTask(task, span, usual).join(" · ")),
    Object.assign(element("div", ...groups), { className: "groups" }),
  );
}

function factsOfTask(task, span, usual) {
  if (!span) return [task.state, placeOf(task)];
  const time = timeText(totalTime(task));
  const facts = task.spans.length > 1 ? [`${time} in ${task.spans.length} spans`] : [`${time} on ${span.thread.name}`];
  if (usual !== undefined) facts.push(`median ${timeText(usual)}`);
  if (task.spans.length > 1) facts.push(`this one ${timeText(lengthOf(span))} on ${span.thread.name}`);
  return [...facts, `queue ${span.queue}`, placeOf(task), task.state];
}

function placeOf(task) {
  return task.frame ? `frame ${task.frame.number}` : "outside these frames";
}

function reason(text) {
  return Object.assign(element("div", text), { className: "hint reason" });
}
