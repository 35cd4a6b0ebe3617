// Ties the parts of the page together.

import { countText, readCapture, timeText } from "./model.js";
import { adviceLine, detailsPanel, element, holesPanel, pathPanel } from "./panels.js";
import { Strip } from "./strip.js";
import { TimesTable } from "./table.js";
import { Timeline } from "./timeline.js";

function startReport() {
  const part = (id) => document.getElementById(id);
  const capture = readCapture(JSON.parse(part("data").textContent));
  const { frames } = capture;
  const strip = frames.length > 0 ? new Strip(part("strip"), capture, showFrame) : undefined;
  const timeline = new Timeline(part("timeline"), capture, (span) => select(span?.task, span));
  const table = new TimesTable(part("times"), part("more"), capture.times, pickName);
  let current;
  let found = [];
  let foundIndex = -1;

  function showFrame(frame) {
    if (!frame) return;
    current = frame;
    const index = frames.indexOf(frame);
    part("title").textContent = index < 0 ? "Whole capture" : `Frame ${frame.number}`;
    part("facts").textContent = factsOf(frame);
    part("previous").disabled = index <= 0;
    part("next").disabled = index === frames.length - 1;
    part("holes").replaceChildren(holesPanel(frame, pickHole));
    part("path").replaceChildren(pathPanel(frame, pickSpan));
    strip?.show(frame);
    timeline.show(frame);
    select(undefined);
    search();
  }

  function select(task, span) {
    timeline.select(task);
    part("details").replaceChildren(detailsPanel(task, span, pickTask));
  }

  function pickSpan(span) {
    if (span.end < current.start || span.start > current.end) {
      showFrame(frames.find((frame) => frame.number === span.task.frame) ?? capture.whole);
    }
    timeline.reveal(span);
    select(span.task, span);
  }

  function pickTask(task) {
    if (task.spans.length > 0) pickSpan(task.spans[0]);
    else select(task);
  }

  function pickHole(hole) {
    timeline.reveal(hole);
    select(hole.cause?.task, hole.cause);
  }

  /** Of this frame's spans of that name, the one that closes the longest hole, or else the first. */
  function blamed(name) {
    const closing = current.holes.find((hole) => hole.waitingFor === name)?.cause;
    return closing ?? capture.tasks.find((task) => hasName(task, name) && task.frame === current.number)?.spans[0];
  }

  function pickName(name) {
    pickTask(blamed(name)?.task ?? capture.tasks.find((task) => hasName(task, name)));
    part("timeline").scrollIntoView({ block: "nearest" });
  }

  function search() {
    const query = part("search").value;
    found = timeline.search(query);
    foundIndex = -1;
    table.search(query);
    part("matches").textContent = query ? `${countText(found.length, "span")} found` : "";
  }

  function showLinkedFrame() {
    const linked = frames.find((frame) => location.hash === `#frame=${frame.number}`);
    showFrame(linked ?? capture.median ?? capture.whole);
    const advised = blamed(capture.advice.find(({ name }) => name !== undefined)?.name);
    select(advised?.task, advised);
  }

  const clicks = {
    previous: () => showFrame(frames[frames.indexOf(current) - 1]),
    next: () => showFrame(frames[frames.indexOf(current) + 1]),
    longest: () => showFrame(frames.reduce((a, b) => (b.end - b.start > a.end - a.start ? b : a))),
    everything: () => showFrame(capture.whole),
    fit: () => timeline.fit(),
  };
  for (const [id, action] of Object.entries(clicks)) part(id).addEventListener("click", action);
  part("search").addEventListener("input", search);
  part("search").addEventListener("keydown", (event) => {
    if (event.key === "Enter" && found.length > 0) {
      foundIndex = (foundIndex + 1) % found.length;
      pickSpan(found[foundIndex]);
    }
  });
  addEventListener("hashchange", showLinkedFrame);

  part("headlines").append(...capture.headlines.map((line) => element("li", line)));
  part("advice").append(...capture.advice.map((advice) => adviceLine(advice, pickName)));
  part("advice").hidden = capture.advice.length === 0;
  part("dropped").textContent = capture.dropped;
  part("dropped").hidden = !capture.dropped;
  part("frames").hidden = frames.length === 0;
  showLinkedFrame();
}

function hasName(task, name) {
  return task.name === name && ["task", "loop"].includes(task.kind);
}

function factsOf(frame) {
  const facts = [timeText(frame.end - frame.start)];
  if (frame.threads) {
    facts.push(`${Math.round(100 * frame.utilisation)}% of ${countText(frame.threads, "thread")} busy`);
    facts.push(`critical path ${timeText(frame.pathLength)}`);
  }
  if (frame.lost) facts.push(`incomplete: ${countText(frame.lost, "event")} dropped`);
  return facts.join(" · ");
}

startReport();
