// The capture as linked objects. ReportData.java writes the arrays that are unpacked here.

export function readCapture(data) {
  const text = (index) => data.texts[index];
  const tasks = data.tasks.map(([name, kind, state]) => ({
    name: text(name),
    kind: text(kind),
    state: text(state),
    spans: [],
    waiters: [],
    children: [],
  }));
  const readConflicts = (rows) => new Map(rows.map(([task, resource]) => [tasks[task], text(resource)]));
  data.tasks.forEach(([, , , , parent, waits, conflicts], index) => {
    const task = tasks[index];
    task.parent = tasks[parent];
    task.parent?.children.push(task);
    task.conflicts = conflicts.length > 0 ? readConflicts(conflicts) : undefined;
    task.waits = waits.map((awaited) => tasks[awaited]);
    for (const awaited of task.waits) awaited.waiters.push(task);
  });

  // A thread has a row for each depth of nesting, so the spans of a row never overlap.
  const threads = data.threads.map(([name, sharesWork]) => ({ name, sharesWork, rows: [[]] }));
  const spans = data.spans.map(([task, thread, depth, queue, start, length]) => ({
    task: tasks[task],
    thread: threads[thread],
    depth,
    queue: text(queue),
    start,
    end: start + length,
  }));
  for (const span of spans) {
    span.thread.rows[span.depth] ??= [];
    span.thread.rows[span.depth].push(span);
    span.task.spans.push(span);
  }
  for (const task of tasks) task.spans.sort((a, b) => a.start - b.start);

  const readHole = ([start, length, idle, cause, started, isEmpty]) => {
    return { start, end: start + length, idle, cause: spans[cause], started: spans[started], isEmpty };
  };
  const frames = data.frames.map((row) => {
    const [number, start, end, threadCount, utilisation, lost, pathLength, path, holeCount, holes, ...rest] = row;
    const [conflicts, explanation, culprit, [pauseCount, pauseMillis, pauseStart, pauseEnd]] = rest;
    return {
      number,
      start,
      end,
      threads: threadCount,
      utilisation,
      lost,
      pathLength,
      path: path.map((span) => spans[span]),
      pathConflicts: readConflicts(conflicts),
      holeCount,
      holes: holes.map(readHole),
      explanation,
      culprit: spans[culprit],
      pause: pauseCount > 0 ? { millis: pauseMillis, start: pauseStart, end: pauseEnd } : undefined,
    };
  });

  // Detached work, and a frame that the capture lacks, leave a task with no frame.
  const byNumber = new Map(frames.map((frame) => [frame.number, frame]));
  data.tasks.forEach(([, , , number], index) => {
    tasks[index].frame = byNumber.get(number);
  });
  const runs = tasks.filter((task) => isRun(task) && (task.frame || task.spans.length > 0));
  runs.sort((a, b) => startOf(a) - startOf(b));
  for (const run of runs) {
    if (run.frame && run.state === "failed") run.frame.failed = true;
  }

  const readTimes = (rows, outside) =>
    rows.map(([name, count, total, median, p99, idle, failed, skipped]) => {
      return { name: text(name), count, total, median, p99, idle, failed, skipped, outside };
    });

  return {
    headlines: data.headlines,
    advice: data.advice,
    dropped: data.dropped,
    threads,
    runs,
    frames,
    median: frames[data.medianFrame],
    longest: frames.reduce((a, b) => (lengthOf(b) >= lengthOf(a) ? b : a), frames[0]),
    whole: { start: 0, end: data.end, threads: 0, path: [], holes: [], explanation: [] },
    times: [...readTimes(data.times, false), ...readTimes(data.outsideTimes, true)],
  };
}

/** The index of the first of some ordered, disjoint stretches that ends at or after a time. */
export function firstEndingFrom(stretches, time) {
  let low = 0;
  let high = stretches.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (stretches[middle].end < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The spans of a row that touch a frame. */
export function spansIn(row, frame) {
  const next = firstEndingFrom(row, frame.end);
  return row.slice(firstEndingFrom(row, frame.start), row[next]?.start <= frame.end ? next + 1 : next);
}

/** Whether it is a user's task, and no join or stand-in. */
export function isRun(task) {
  return task.kind === "task" || task.kind === "loop";
}

/** A task that was skipped is placed at the end of its frame. */
export function startOf(run) {
  return run.spans[0]?.start ?? run.frame.end;
}

export function lengthOf({ start, end }) {
  return end - start;
}

export function totalTime(task) {
  return task.spans.reduce((sum, span) => sum + lengthOf(span), 0);
}

/** Whether a run is one of a frame's, or took up a thread during it. */
export function isIn(run, frame) {
  return run.frame === frame || !frame.threads || run.spans.some((span) => overlaps(span, frame));
}

export function overlaps(a, b) {
  return a.start < b.end && a.end > b.start;
}

/** The tasks on one side ("waits" or "waiters") of a task, looking through some kinds of join. */
export function neighbours(task, side, through = ["join", "await"]) {
  const found = new Set(task[side]);
  for (const other of found) {
    if (through.includes(other.kind)) for (const next of other[side]) found.add(next);
  }
  return [...found].filter((other) => !through.includes(other.kind));
}

export function matches(name, query) {
  return name.toLowerCase().includes(query.toLowerCase());
}

/** A hole in words: the text before a task's name, the span of that task if any, and the text after. */
export function holeWords({ idle, cause, started, isEmpty }) {
  const threads = `${countText(idle, "thread")} idle`;
  if (cause) return [`${threads}, waiting for `, cause, ""];
  if (isEmpty) return [`${threads}, no task running`, undefined, ""];
  return started ? [`${threads} until `, started, " began"] : [`${threads} until the frame ended`, undefined, ""];
}

export function timeText(nanos) {
  const size = Math.abs(nanos);
  if (size >= 1e9) return `${(nanos / 1e9).toFixed(2)} s`;
  if (size >= 1e6) return `${(nanos / 1e6).toFixed(2)} ms`;
  if (size >= 1e3) return `${(nanos / 1e3).toFixed(1)} µs`;
  return size === 0 ? "0" : `${Math.round(nanos)} ns`;
}

export function countText(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
