import { matches, timeText } from "./model.js";
import { element, link } from "./panels.js";

const MOST_ROWS = 500;
const COLUMNS = [
  { key: "name", title: "Task" },
  { key: "count", title: "Count", format: String },
  { key: "total", title: "Total", format: timeText },
  { key: "median", title: "Median", format: timeText },
  { key: "p99", title: "p99", format: timeText },
  { key: "idle", title: "Idle behind", format: timeText },
  { key: "failed", title: "Failed", format: String },
  { key: "skipped", title: "Skipped", format: String },
];

/** Each task name's times, sorted by any column. `pick` gets a row, and a state if its count was clicked. */
export class TimesTable {
  #table;
  #more;
  #rows;
  #pick;
  #query = "";
  #key;
  #ascending;

  constructor(table, more, rows, pick) {
    this.#table = table;
    this.#more = more;
    this.#rows = rows;
    this.#pick = pick;
    const heading = ({ key, title }) =>
      element(
        "th",
        link(title, () => this.#sortBy(key)),
      );
    table.tHead.append(element("tr", ...COLUMNS.map(heading)));
    this.#sortBy(rows.some((row) => row.idle > 0) ? "idle" : "total");
  }

  search(query) {
    this.#query = query;
    this.#render();
  }

  #sortBy(key) {
    this.#ascending = key === this.#key ? !this.#ascending : key === "name";
    this.#key = key;
    const direction = this.#ascending ? 1 : -1;
    this.#rows.sort((a, b) => direction * (key === "name" ? a.name.localeCompare(b.name) : a[key] - b[key]));
    COLUMNS.forEach((column, index) => {
      const order = this.#ascending ? "ascending" : "descending";
      this.#table.tHead.rows[0].cells[index].setAttribute("aria-sort", column.key === key ? order : "none");
    });
    this.#render();
  }

  #render() {
    const rows = this.#rows.filter((row) => matches(row.name, this.#query));
    const most = rows.reduce((found, row) => Math.max(found, row[this.#key]), 1);
    const cell = (row, { key, format }) => {
      if (key === "name") {
        const name = link(row.name, () => this.#pick(row));
        return element("td", name, row.outside ? " (outside these frames)" : "");
      }
      const text = format(row[key]);
      const leadsToRuns = (key === "failed" || key === "skipped") && row[key] > 0;
      const figure = element("td", leadsToRuns ? link(text, () => this.#pick(row, key)) : text);
      if (key === this.#key) {
        figure.className = "sorted";
        figure.style.setProperty("--share", `${(100 * row[key]) / most}%`);
      }
      return figure;
    };
    const shown = rows.slice(0, MOST_ROWS).map((row) => element("tr", ...COLUMNS.map((column) => cell(row, column))));
    this.#table.tBodies[0].replaceChildren(...shown);
    this.#more.textContent =
      rows.length > MOST_ROWS ? `${rows.length - MOST_ROWS} more: sort or search to see them.` : "";
  }
}
