// One side of the listing. Its lines start as runs of plain text, which the browser can search, and get an element for
// each piece only as they come near the screen. That is what lets a long file open at once.

const LINES_IN_RUN = 25;

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

class Pane {
  // `side` is the field of a link that holds its range in this pane.
  constructor(side, { pieces, styles }, links) {
    this.side = side;
    this.view = document.getElementById(side);
    this.pieces = pieces;
    this.styles = styles;
    this.spans = new Map();
    this.marks = [];
    this.marked = [];
    this.lineStarts = [0];
    pieces.forEach((piece, index) => {
      if (piece === "\n" || index === pieces.length - 1) this.lineStarts.push(index + 1);
    });
    this.#index(links.filter((link) => link[side].end > link[side].begin));
    this.#addRuns();
  }

  #index(links) {
    const size = (link) => link[this.side].end - link[this.side].begin;
    // Constructs nest, so the smallest are painted last.
    const outermostFirst = links.reverse().sort((a, b) => size(b) - size(a));
    this.tokenAt = new Array(this.pieces.length).fill(null);
    this.constructAt = new Array(this.pieces.length).fill(null);
    for (const link of outermostFirst) {
      const { begin, end } = link[this.side];
      (link.explanation ? this.constructAt : this.tokenAt).fill(link, begin, end);
    }
  }

  #addRuns() {
    const observer = new IntersectionObserver(
      (entries) => entries.forEach((entry) => entry.isIntersecting && this.#fill(Number(entry.target.dataset.run))),
      { root: this.view, rootMargin: "100% 0px" },
    );
    this.runs = [];
    for (let first = 0; first < this.lineCount; first += LINES_IN_RUN) {
      const end = Math.min(first + LINES_IN_RUN, this.lineCount);
      const text = this.pieces.slice(this.lineStarts[first], this.lineStarts[end]).join("");
      const run = element("div", { className: "run plain" }, text);
      run.style.setProperty("--lines", end - first);
      run.dataset.run = this.runs.length;
      this.runs.push(run);
      this.view.append(run);
      observer.observe(run);
    }
    this.#fill(0);
  }

  get lineCount() {
    return this.lineStarts.length - 1;
  }

  lineOf(piece) {
    return this.lineStarts.findLastIndex((start) => start <= piece);
  }

  #fill(number) {
    const run = this.runs[number];
    if (!run?.classList.contains("plain")) return;
    const lines = [];
    for (let line = number * LINES_IN_RUN; line < Math.min((number + 1) * LINES_IN_RUN, this.lineCount); line++) {
      const row = element("div", { className: "line" });
      row.dataset.number = line + 1;
      for (let piece = this.lineStarts[line]; piece < this.lineStarts[line + 1]; piece++) {
        const span = element("span", { piece }, this.pieces[piece]);
        if (this.styles[piece] !== ".") span.className = this.styles[piece];
        this.spans.set(piece, span);
        row.append(span);
      }
      lines.push(row);
    }
    run.classList.remove("plain");
    run.replaceChildren(...lines);
    this.mark(this.marks);
  }

  // Replaces the marks. Each is a range of pieces and the class that they get.
  mark(marks) {
    for (const span of this.marked) span.classList.remove("lit", "token");
    this.marks = marks;
    this.marked = [];
    for (const { begin, end, name } of marks) {
      for (let piece = begin; piece < end; piece++) {
        const span = this.spans.get(piece);
        if (!span) continue;
        span.classList.add(name);
        this.marked.push(span);
      }
    }
  }

  // Scrolls only this pane, and only if the piece is out of sight.
  reveal(piece) {
    const run = Math.floor(this.lineOf(piece) / LINES_IN_RUN);
    for (const near of [run - 1, run, run + 1]) this.#fill(near);
    const target = this.spans.get(piece).getBoundingClientRect();
    const view = this.view.getBoundingClientRect();
    if (target.top < view.top || target.bottom + 2 * target.height > view.bottom) {
      this.view.scrollTop += target.top - view.top - view.height / 3;
    }
  }

  #isBlank(piece) {
    return this.pieces[piece].trim() === "";
  }

  // Where the next stretch of one construct begins, going by `direction` from `piece`.
  nextConstruct(piece, direction) {
    for (let next = piece + direction; next >= 0 && next < this.pieces.length; next += direction) {
      if (!this.constructAt[next] || this.#isBlank(next)) continue;
      let before = next - 1;
      while (before >= 0 && this.#isBlank(before)) before--;
      if (this.constructAt[before] !== this.constructAt[next]) return next;
    }
    return piece;
  }

  // The first linked piece of the nearest line that has one.
  nextLine(piece, direction) {
    for (let line = this.lineOf(piece) + direction; line >= 0 && line < this.lineCount; line += direction) {
      for (let next = this.lineStarts[line]; next < this.lineStarts[line + 1]; next++) {
        if ((this.constructAt[next] || this.tokenAt[next]) && !this.#isBlank(next)) return next;
      }
    }
    return piece;
  }
}

