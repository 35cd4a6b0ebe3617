import { countText, isIn, matches, startOf } from "./model.js";

/** The runs of the whole capture whose names match a query, in order of time. */
export class Search {
  #runs;
  #found = [];
  query = "";

  constructor(runs) {
    this.#runs = runs;
  }

  get isEmpty() {
    return this.#found.length === 0;
  }

  find(typed) {
    this.query = typed.trim();
    this.#found = this.query ? this.#runs.filter((run) => matches(run.name, this.query)) : [];
  }

  /** Returns the match after (1) or before (-1) the selected task, or else the nearest to the frame. */
  step(direction, selected, frame) {
    return nextRun(this.#found, direction, selected, frame);
  }

  status(selected, frame) {
    if (!this.query) return "";
    if (this.isEmpty) return "No task has that name";
    const index = this.#found.indexOf(selected);
    const count = index < 0 ? countText(this.#found.length, "run") : `${index + 1} of ${this.#found.length}`;
    if (!frame.threads) return count;
    return `${count}, ${this.#found.filter((run) => isIn(run, frame)).length || "none"} in this frame`;
  }
}

/** Steps through runs that are in order of time, from the selected one or from a frame. It wraps round. */
export function nextRun(runs, direction, selected, frame) {
  const index = runs.indexOf(selected);
  if (index >= 0) return runs.at((index + direction) % runs.length);
  if (direction > 0) return runs.find((run) => isIn(run, frame) || startOf(run) > frame.start) ?? runs[0];
  return runs.findLast((run) => isIn(run, frame) || startOf(run) < frame.end) ?? runs.at(-1);
}
