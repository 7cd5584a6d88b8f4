// Ties the two panes together. Mapping.h describes the data.

const MOST_EXPLANATIONS = 3;

const data = JSON.parse(document.getElementById("data").textContent);
const links = data.links.map(([sourceBegin, sourceEnd, codeBegin, codeEnd, explanation]) => ({
  source: { begin: sourceBegin, end: sourceEnd },
  code: { begin: codeBegin, end: codeEnd },
  explanation: data.explanations[explanation],
}));
const source = new Pane("source", data.source, links);
const code = new Pane("code", data.code, links);

// One stretch of source may become several things: a block is a literal, a struct and a function.
const keyOf = (link) => `${link.source.begin}-${link.source.end}`;
const bySource = new Map();
for (const link of links) {
  if (!link.explanation || link.source.end === 0) continue;
  if (!bySource.has(keyOf(link))) bySource.set(keyOf(link), []);
  bySource.get(keyOf(link)).push(link);
}

const otherThan = (pane) => (pane === source ? code : source);

function explain(constructs) {
  const explanations = [...new Set(constructs.map((link) => link.explanation))].slice(0, MOST_EXPLANATIONS);
  if (explanations.length === 0) explanations.push(["plain C", "Copied as it was written."]);
  document.getElementById("explanation").replaceChildren(
    ...explanations.map(([title, sentence]) => element("p", {}, element("b", {}, title), " ", sentence)));
}

function point(pane, piece) {
  const token = pane.tokenAt[piece], construct = pane.constructAt[piece];
  if (!token && !construct) return;
  const constructs = construct ? [construct, ...(bySource.get(keyOf(construct)) ?? [])] : [];
  for (const each of [source, code]) {
    const marks = constructs.map((link) => ({ ...link[each.side], name: "lit" }));
    each.mark(token ? [...marks, { ...token[each.side], name: "token" }] : marks);
  }
  explain(constructs);

  const other = otherThan(pane), counterpart = (token ?? construct)[other.side];
  pane.cursor = piece;
  if (counterpart.end > counterpart.begin) {
    other.cursor = counterpart.begin;
    other.reveal(counterpart.begin);
  }
}

function moveTo(pane, piece) {
  if (piece < 0) return;
  point(pane, piece);
  pane.reveal(piece);
}

function onKey(pane, event) {
  const actions = {
    ArrowRight: () => moveTo(pane, pane.nextConstruct(pane.cursor, 1)),
    ArrowLeft: () => moveTo(pane, pane.nextConstruct(pane.cursor, -1)),
    ArrowDown: () => moveTo(pane, pane.nextLine(pane.cursor, 1)),
    ArrowUp: () => moveTo(pane, pane.nextLine(pane.cursor, -1)),
    Enter: () => otherThan(pane).view.focus(),
  };
  if (!actions[event.key] || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  actions[event.key]();
}

function showLine(line) {
  document.getElementById("listing").scrollIntoView();
  source.view.focus();
  moveTo(source, source.nextLine(source.lineStarts[line - 1] - 1, 1));
}

for (const pane of [source, code]) {
  pane.cursor = -1;
  // Not pointerover, which also fires when a key scrolls text under a resting pointer.
  for (const type of ["pointermove", "click"]) {
    pane.view.addEventListener(type, ({ target: { piece } }) => {
      if (piece === undefined || pane.pieces[piece].trim() === "") return;
      if (type === "click" || piece !== pane.pointedAt) point(pane, piece);
      pane.pointedAt = piece;
    });
  }
  pane.view.addEventListener("pointerleave", () => (pane.pointedAt = undefined));
  pane.view.addEventListener("keydown", (event) => onKey(pane, event));
}

document.title = `${data.file} – unbracket`;
document.getElementById("file").textContent = data.file;
document.getElementById("code-name").textContent = data.language;
for (const notice of document.querySelectorAll(".guessed")) notice.hidden = !data.isGuessed;
for (const [id, draw] of [["classes", drawClass], ["blocks", drawBlock]]) {
  const section = document.getElementById(id);
  section.hidden = document.querySelector(`a[href="#${id}"]`).hidden = data[id].length === 0;
  for (const shape of data[id]) section.querySelector(".cards").append(draw(shape, showLine));
}
