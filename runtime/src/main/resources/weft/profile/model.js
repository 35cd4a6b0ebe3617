// The capture as linked objects. ReportData.java writes the arrays that are unpacked here.

export function readCapture(data) {
  const text = (index) => data.texts[index];
  const tasks = data.tasks.map(([name, kind, state, frame]) => ({
    name: text(name),
    kind: text(kind),
    state: text(state),
    frame,
    spans: [],
    waiters: [],
    children: [],
  }));
  data.tasks.forEach(([, , , , parent, waits], index) => {
    const task = tasks[index];
    task.parent = tasks[parent];
    task.parent?.children.push(task);
    task.waits = waits.map((awaited) => tasks[awaited]);
    for (const awaited of task.waits) awaited.waiters.push(task);
  });

  // A lane has a row for each depth of nesting, so the spans of a row never overlap.
  const lanes = data.lanes.map(([name, sharesWork]) => ({ name, sharesWork, rows: [[]] }));
  const spans = data.spans.map(([task, lane, depth, queue, start, length]) => ({
    task: tasks[task],
    lane: lanes[lane],
    depth,
    queue: text(queue),
    start,
    end: start + length,
  }));
  for (const span of spans) {
    span.lane.rows[span.depth] ??= [];
    span.lane.rows[span.depth].push(span);
    span.task.spans.push(span);
  }
  for (const task of tasks) task.spans.sort((a, b) => a.start - b.start);

  const frames = data.frames.map(
    ([number, start, end, threads, utilisation, lost, pathLength, path, holeCount, holes]) => ({
      number,
      start,
      end,
      threads,
      utilisation,
      lost,
      pathLength,
      path: path.map((span) => spans[span]),
      holeCount,
      holes: holes.map(([from, length, idle, waitingFor, cause]) => ({
        start: from,
        end: from + length,
        idle,
        waitingFor: text(waitingFor),
        cause: spans[cause],
      })),
    }),
  );

  const readTimes = (rows, outside) =>
    rows.map(([name, count, total, median, p99, idle, failed, skipped]) => {
      return { name: text(name), count, total, median, p99, idle, failed, skipped, outside };
    });

  return {
    headlines: data.headlines,
    advice: data.advice.map(([before, name, after]) => ({ before, name: text(name), after })),
    dropped: data.dropped,
    lanes,
    tasks,
    frames,
    median: frames[data.medianFrame],
    whole: { start: 0, end: data.end, threads: 0, path: [], holes: [] },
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

/** The tasks on one side ("waits" or "waiters") of a task, looking through joins. */
export function neighbours(task, side) {
  const found = new Set(task[side]);
  for (const other of found) {
    if (other.kind === "join") for (const next of other[side]) found.add(next);
  }
  return [...found].filter((other) => other.kind !== "join");
}

export function matches(name, query) {
  return name.toLowerCase().includes(query.toLowerCase());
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
