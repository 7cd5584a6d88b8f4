// The class diagram, and the tables that lay out an object or a block.

function svg(tag, attributes, ...children) {
  const made = document.createElementNS(document.querySelector("svg").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// One row for each ancestor, the root at the top: its class, then its metaclass. An instance stands by the last.
function drawAncestry(ancestry) {
  const CHARACTER = 7.3, HEIGHT = 40, GAP = 40, ROW = 70, TOP = 52, INSTANCE = 72;
  const width = Math.max(96, 20 + CHARACTER * Math.max(...ancestry.map((name) => name.length)));
  const classX = 1 + INSTANCE + GAP, metaX = classX + width + GAP, right = metaX + width;
  const size = { width: right + 44, height: TOP + (ancestry.length - 1) * ROW + HEIGHT + 2 };
  const diagram = svg("svg", { class: "diagram", role: "img", viewBox: `0 0 ${size.width} ${size.height}`, ...size });
  const spoken = [];

  const box = (x, y, boxWidth, name, role, isOwn) =>
    diagram.append(
      svg("g", { class: isOwn ? "own" : "", "data-box": `${name} ${role}` },
        svg("rect", { x, y, width: boxWidth, height: HEIGHT, rx: 5 }),
        svg("text", { x: x + boxWidth / 2, y: y + 17 }, role === "instance" ? "self" : name),
        svg("text", { x: x + boxWidth / 2, y: y + 32, class: "role" }, role)));
  const label = (x, y, kind, text = kind) => diagram.append(svg("text", { x, y, class: `role ${kind}` }, text));
  const arrow = (kind, from, to, d) => {
    spoken.push(`The ${kind} of the ${from} is ${to === "nil" ? to : `the ${to}`}.`);
    diagram.append(
      svg("path", { class: `arrow ${kind}`, d, "data-from": from, "data-to": to }, svg("title", {}, spoken.at(-1))));
  };

  const root = ancestry[0];
  ancestry.forEach((name, row) => {
    const y = TOP + row * ROW, middle = y + HEIGHT / 2, isLast = row === ancestry.length - 1;
    const [itself, meta] = [`${name} class`, `${name} metaclass`];
    box(classX, y, width, name, "class", isLast);
    box(metaX, y, width, name, "metaclass", isLast);
    arrow("isa", itself, meta, `M${classX + width} ${middle}H${metaX}`);
    if (row > 0) {
      const above = ancestry[row - 1], rise = `${y}V${y - ROW + HEIGHT}`;
      arrow("superclass", itself, `${above} class`, `M${classX + width / 2} ${rise}`);
      arrow("superclass", meta, `${above} metaclass`, `M${metaX + width / 2} ${rise}`);
      arrow("isa", meta, `${root} metaclass`, `M${right} ${middle}h36V${TOP + 32}H${right}`);
    } else {
      arrow("superclass", itself, "nil", `M${classX + width / 2 - 20} ${y}V20`);
      label(classX + width / 2 - 20, 14, "", "nil");
      arrow("superclass", meta, itself, `M${metaX + width / 2} ${y}v-24H${classX + width - 20}V${y}`);
      label((metaX + width / 2 + classX + width - 20) / 2, y - 30, "superclass");
      arrow("isa", meta, meta, `M${right} ${y + 14}h20v-36h-40V${y}`);
    }
    if (isLast) {
      box(1, y, INSTANCE, name, "instance", true);
      arrow("isa", `${name} instance`, itself, `M${1 + INSTANCE} ${middle}H${classX}`);
      label(classX - GAP / 2 - 2, middle - 7, "isa");
    }
  });
  diagram.setAttribute("aria-label", spoken.join(" "));
  return diagram;
}

// Offsets and sizes come in bits, for the sake of bit-fields. In C++ a block is a lambda, and only the C++ compiler
// knows where its captures go.
function drawLayout({ fields, size, isLambda }, what) {
  const place = (bits) => (bits % 8 ? `${Math.floor(bits / 8)}, bit ${bits % 8}` : `${bits / 8}`);
  const length = (bits) => (bits % 8 ? `${bits} bit${bits === 1 ? "" : "s"}` : `${bits / 8}`);
  const row = (className, tag, cells) => element("tr", { className }, ...cells.map((text) => element(tag, {}, text)));
  const rows = [];
  let end = 0;
  const padTo = (offset) => {
    if (offset > end && !isLambda) rows.push(row("padding", "td", [place(end), length(offset - end), "", "", "padding"]));
  };
  for (const field of fields) {
    padTo(field.offset);
    const where = isLambda && field.isOwn ? ["?", "?"] : [place(field.offset), length(field.size)];
    const cells = [...where, field.name, field.type, field.note];
    rows.push(row(field.isOwn ? "own" : "", "td", cells));
    end = field.offset + field.size;
  }
  padTo(size);
  return element("table", {},
    element("caption", {}, isLambda ? "The C++ compiler places the captures" : `${what} takes ${size / 8} bytes`),
    element("thead", {}, row("", "th", ["Offset", "Size", "Name", "Type", "Note"])),
    element("tbody", {}, ...rows));
}

function drawCard(title, line, showLine, ...contents) {
  const link = line ? [element("button", { onclick: () => showLine(line) }, `line ${line}`)] : [];
  return element("article", { className: "card" }, element("h3", {}, title, ...link), ...contents);
}

function drawClass(shape, showLine) {
  return drawCard(shape.ancestry.at(-1), shape.line, showLine, drawAncestry(shape.ancestry),
    drawLayout(shape, "An instance"));
}

function drawBlock(shape, showLine) {
  return drawCard(`^ in ${shape.owner}`, shape.line, showLine, element("p", {}, `Its function ${shape.signature}.`),
    drawLayout(shape, "The block"));
}

