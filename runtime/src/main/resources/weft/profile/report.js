// Ties the parts of the page together: it knows which frame is on show, and which task is selected.

import { readAddress, writeAddress } from "./address.js";
import { countText, holeWords, isIn, lengthOf, overlaps, readCapture, timeText, totalTime } from "./model.js";
import {
  detailsPanel,
  element,
  explanationPanel,
  holesPanel,
  link,
  noDetailsPanel,
  pathPanel,
  sentence,
} from "./panels.js";
import { nextRun, Search } from "./search.js";
import { Strip } from "./strip.js";
import { TimesTable } from "./table.js";
import { Timeline } from "./timeline.js";

/** A frame is a spike from this many times the median on. */
const SPIKE = 1.5;

const part = (id) => document.getElementById(id);

class Report {
  #capture;
  #strip;
  #timeline;
  #table;
  #search;
  #frame;
  #selected;

  /** What to select in the next frame: a name, which of its runs, and whether the user chose it. */
  #followed;

  constructor(capture) {
    this.#capture = capture;
    if (capture.frames.length > 0) {
      const actions = { jump: (frame) => this.#jumpTo(frame), step: (by) => this.#step(by) };
      this.#strip = new Strip(part("strip"), capture, actions);
    }
    this.#timeline = new Timeline(part("timeline"), capture, (span) => this.#select(span?.task, span));
    this.#table = new TimesTable(part("times"), part("more"), capture.times, (row, state) => this.#pickRow(row, state));
    this.#search = new Search(capture.runs);
  }

  start() {
    this.#fillHeader();
    this.#listen();
    this.#followAddress();
    // A browser may restore the box's text on a reload.
    this.#find();
  }

  #fillHeader() {
    const { headlines, advice, dropped, frames, median, longest } = this.#capture;
    part("headlines").append(...headlines.map((line) => element("li", line)));
    part("advice").append(...advice.map((parts) => element("p", ...sentence(parts, (name) => this.#pickName(name)))));
    if (longest && lengthOf(longest) > SPIKE * lengthOf(median)) {
      const times = `took ${timeText(lengthOf(longest))}, and the median frame ${timeText(lengthOf(median))}`;
      const why = link("See why", () => {
        this.#showLongest();
        scrollToFrame();
      });
      part("advice").append(element("p", `Frame ${longest.number} ${times}. `, why));
    }
    part("advice").hidden = part("advice").children.length === 0;
    part("dropped").textContent = dropped;
    part("dropped").hidden = !dropped;
    part("frames").hidden = frames.length === 0;
  }

  #listen() {
    const clicks = {
      previous: () => this.#step(-1),
      next: () => this.#step(1),
      longest: () => this.#showLongest(),
      everything: () => this.#goTo(this.#capture.whole),
      "zoom-in": () => this.#timeline.view.zoom(0.5),
      "zoom-out": () => this.#timeline.view.zoom(2),
      fit: () => this.#timeline.view.fit(),
      "previous-match": () => this.#stepSearch(-1),
      "next-match": () => this.#stepSearch(1),
    };
    for (const [id, action] of Object.entries(clicks)) part(id).addEventListener("click", action);
    part("search").addEventListener("input", () => this.#find());
    part("search").addEventListener("keydown", (event) => {
      if (event.key === "Enter") this.#stepSearch(event.shiftKey ? -1 : 1);
    });
    addEventListener("hashchange", () => this.#followAddress());
  }

  #followAddress() {
    const { advice, median, whole } = this.#capture;
    const { frame, note } = readAddress(this.#capture);
    const advised = advice.find((parts) => parts.length > 1)?.[1];
    if (advised !== undefined) this.#followed ??= { name: advised };
    this.#show(frame ?? median ?? whole, note);
    this.#selectCulprit();
  }

  #show(frame, note = "") {
    const { frames, median } = this.#capture;
    const index = frames.indexOf(frame);
    this.#frame = frame;
    part("note").textContent = note;
    part("note").hidden = !note;
    part("title").textContent = index < 0 ? "Whole capture" : `Frame ${frame.number}`;
    part("facts").textContent = factsOfFrame(frame);
    part("previous").disabled = index <= 0;
    part("next").disabled = index === frames.length - 1;
    part("why").hidden = index < 0;
    if (index >= 0) part("why").replaceChildren(...explanationPanel(frame, median, (name) => this.#pickName(name)));
    part("holes").replaceChildren(holesPanel(frame, (hole) => this.#pickHole(hole)));
    part("path").replaceChildren(pathPanel(frame, (span) => this.#pickSpan(span)));
    this.#strip?.show(frame);
    this.#timeline.show(frame);
    this.#showDetails(this.#followedRun());
  }

  #goTo(frame) {
    this.#show(frame);
    writeAddress(frame);
  }

  #step(by) {
    const { frames } = this.#capture;
    const frame = frames[frames.indexOf(this.#frame) + by];
    if (frame) this.#goTo(frame);
  }

  #jumpTo(frame) {
    this.#goTo(frame);
    this.#selectCulprit();
  }

  #showLongest() {
    if (this.#followed) this.#followed.byUser = false;
    this.#jumpTo(this.#capture.longest);
  }

  /** Selects the task that made the frame slow, unless the user follows another. */
  #selectCulprit() {
    if (this.#followed?.byUser) return;
    const { culprit, threads } = this.#frame;
    const isSpike = threads > 0 && lengthOf(this.#frame) > SPIKE * lengthOf(this.#capture.median);
    // Where no task is to blame for a spike, none should look as if it were.
    if (culprit || isSpike) this.#select(culprit?.task, culprit, false);
  }

  /** The frame's own runs of a name; failing those, others that took up a thread during it. */
  #runsHere(name) {
    const runs = this.#capture.runs.filter((run) => run.name === name && isIn(run, this.#frame));
    const own = runs.filter((run) => run.frame === this.#frame);
    return own.length > 0 ? own : runs;
  }

  #followedRun() {
    if (!this.#followed) return undefined;
    const { name, place } = this.#followed;
    const runs = this.#runsHere(name);
    if (runs.includes(this.#selected)) return this.#selected;
    return runs[place] ?? mostTelling(runs);
  }

  #select(task, span, byUser = true) {
    this.#followed = task && { name: task.name, place: this.#runsHere(task.name).indexOf(task), byUser };
    this.#showDetails(task, span);
  }

  #showDetails(task, span = task && longestSpan(task)) {
    this.#selected = task;
    this.#timeline.select(task);
    const times = this.#capture.times.find((row) => row.name === task?.name && row.outside === !task.frame);
    const usual = times?.count > 1 ? times.median : undefined;
    part("details").replaceChildren(
      task ? detailsPanel(task, span, usual, (other) => this.#pickTask(other)) : noDetailsPanel(this.#followed?.name),
    );
    this.#showMatches();
  }

  #pickSpan(span) {
    if (span.task.frame !== this.#frame && !overlaps(span, this.#frame))
      this.#goTo(span.task.frame ?? this.#capture.whole);
    this.#timeline.view.reveal(span);
    this.#select(span.task, span);
  }

  #pickTask(task) {
    if (!task) return;
    if (task.frame && task.frame !== this.#frame && this.#frame.threads) this.#goTo(task.frame);
    if (task.spans.length > 0) this.#pickSpan(longestSpan(task));
    else this.#select(task);
  }

  #pickHole(hole) {
    this.#timeline.view.reveal(hole);
    const [, span] = holeWords(hole);
    this.#select(span?.task, span);
  }

  /** Selects a run of that name: in this frame if it has one, and else in the next that does. */
  #pickName(name, outside) {
    const wanted = (run) => run.name === name && (outside === undefined || outside === !run.frame);
    const here = mostTelling(this.#runsHere(name).filter(wanted));
    if (here?.spans.length > 0) this.#pickSpan(longestSpan(here, this.#frame));
    else this.#pickTask(here ?? nextRun(this.#capture.runs.filter(wanted), 1, undefined, this.#frame));
    scrollToFrame();
  }

  /** A click on a row's name, or on its count of runs in some state, which steps through those. */
  #pickRow({ name, outside }, state) {
    if (!state) {
      this.#pickName(name, outside);
      return;
    }
    const runs = this.#capture.runs.filter((run) => run.name === name && run.state === state && outside === !run.frame);
    const run = nextRun(runs, 1, this.#selected, this.#frame);
    if (run.frame) this.#goTo(run.frame);
    this.#pickTask(run);
    scrollToFrame();
  }

  #find() {
    this.#search.find(part("search").value);
    this.#timeline.highlight(this.#search.query);
    this.#table.search(this.#search.query);
    this.#showMatches();
  }

  #stepSearch(direction) {
    const run = this.#search.step(direction, this.#selected, this.#frame);
    if (!run) return;
    this.#pickTask(run);
    part("timeline").parentElement.scrollIntoView({ block: "nearest" });
  }

  #showMatches() {
    part("matches").textContent = this.#search.status(this.#selected, this.#frame);
    part("previous-match").disabled = this.#search.isEmpty;
    part("next-match").disabled = this.#search.isEmpty;
  }
}

function scrollToFrame() {
  const frame = part("frame");
  frame.scrollIntoView({ block: frame.offsetHeight > innerHeight ? "start" : "nearest" });
}

/** Of some runs, one that failed, or else the longest. */
function mostTelling(runs) {
  const longer = (a, b) => (totalTime(b) > totalTime(a) ? b : a);
  return runs.find((run) => run.state === "failed") ?? runs.reduce(longer, runs[0]);
}

/** A task's longest span, of those within a frame if it has any there. */
function longestSpan(task, frame) {
  const within = frame ? task.spans.filter((span) => overlaps(span, frame)) : [];
  const spans = within.length > 0 ? within : task.spans;
  return spans.reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a), spans[0]);
}

function factsOfFrame(frame) {
  const facts = [timeText(lengthOf(frame))];
  if (frame.threads) {
    facts.push(`${Math.round(100 * frame.utilisation)}% of ${countText(frame.threads, "thread")} busy`);
    facts.push(`critical path ${timeText(frame.pathLength)}`);
  }
  if (frame.lost) facts.push(`incomplete: ${countText(frame.lost, "event")} dropped`);
  return facts.join(" · ");
}

new Report(readCapture(JSON.parse(part("data").textContent))).start();
