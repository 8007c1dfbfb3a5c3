// The page of `cydios model --format html`. The app's texts only ever become text nodes.

/**
 * @typedef {{id: string, title: ?string, parent: ?string, by: ?string, path: string[],
 *   noPath: ?string, widgets: string[]}} AppScreen
 * @typedef {{from: ?string, to: string, kind: string, text: ?string, caveats: string[],
 *   evidence: string[]}} Transition
 * @typedef {{from: ?string, api: string, reason: string}} Unresolved
 * @typedef {{screen: AppScreen, x: number, y: number, width: number, shape: SVGElement,
 *   link?: SVGElement}} Box
 */

const HEIGHT = 38;
const ROW = 46;
const GAP = 38;
const MARGIN = 20;

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {{app: {name: string, id: string, version: ?string}, notes: string[], screens: AppScreen[],
 *   transitions: Transition[], unresolved: Unresolved[]}} */
const model = JSON.parse(byId("data").textContent ?? "");
const forward = model.transitions.filter((transition) => transition.kind !== "back");
const [treeLayer, otherLayer, boxLayer] = [shape("g", {}), shape("g", {}), shape("g", {})];

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** @type {Map<string, Box>} */
const boxes = new Map();

/**
 * @param {string} tag
 * @param {string} style
 * @param {(Node | string)[]} children
 */
function element(tag, style, children) {
  const made = document.createElement(tag);
  made.className = style;
  for (const child of children) made.append(child);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {string} id */
const address = (id) => `#${encodeURIComponent(id)}`;

/** @param {string} id */
function shortName(id) {
  const name = id.replace(/(?<=\w{3})ViewController(?=@|$)/g, "");
  return name.length > 36 ? `${name.slice(0, 35)}…` : name;
}

/** @param {AppScreen} screen */
function widthOf(screen) {
  const measure = (/** @type {string} */ font, /** @type {string} */ text) => {
    ruler.font = `${font} system-ui, sans-serif`;
    return ruler.measureText(text).width;
  };
  return 22 + Math.max(measure("600 13px", shortName(screen.id)), measure("11.5px", screen.by ?? "no path"));
}

/** Each screen stands right of the one before it on its shortest path. Those with none go below. */
function layOut() {
  const reached = model.screens.filter((screen) => !screen.noPath);
  const children = Map.groupBy(reached, (screen) => screen.parent);
  const pending = (children.get(null) ?? []).map((screen) => ({ screen, depth: 0 })).reverse();
  const placed = [];
  /** @type {number[]} */
  const widths = [];
  let row = 0;
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { screen, depth } = next;
    const below = children.get(screen.id) ?? [];
    placed.push({ screen, depth, row });
    widths[depth] = Math.max(widths[depth] ?? 0, widthOf(screen));
    for (const screen of below.toReversed()) pending.push({ screen, depth: depth + 1 });
    if (below.length === 0) row += 1;
  }
  const lefts = [MARGIN];
  for (const [depth, width] of widths.entries()) lefts.push(lefts[depth] + width + GAP);
  for (const { screen, depth, row } of placed) addBox(screen, lefts[depth], row, widths[depth]);

  const right = Math.max(lefts[widths.length], 900);
  let x = MARGIN;
  row += 0.5;
  for (const screen of model.screens.filter((screen) => screen.noPath)) {
    if (x + widthOf(screen) > right) [x, row] = [MARGIN, row + 1];
    addBox(screen, x, row, widthOf(screen));
    x += widthOf(screen) + 12;
  }
  byId("graph").setAttribute("width", String(right + MARGIN));
  byId("graph").setAttribute("height", String((row + 1) * ROW + 2 * MARGIN));
}

/**
 * @param {AppScreen} screen
 * @param {number} x
 * @param {number} row
 * @param {number} width
 */
function addBox(screen, x, row, width) {
  const y = MARGIN + row * ROW;
  const drawn = shape(
    "a",
    { href: address(screen.id), class: screen.noPath ? "screen lost" : "screen" },
    shape("title", {}, screen.id),
    shape("rect", { x, y, width, height: HEIGHT, rx: 7 }),
    shape("text", { x: x + 10, y: y + 16 }, shortName(screen.id)),
    shape("text", { x: x + 10, y: y + 31, class: "faint" }, screen.by ?? "no path"),
  );
  const parent = boxes.get(screen.parent ?? "");
  const middle = HEIGHT / 2;
  const elbow = parent && `M${parent.x + parent.width} ${parent.y + middle}H${x - GAP / 2}V${y + middle}H${x}`;
  const link = elbow ? shape("path", { d: elbow }) : undefined;
  boxes.set(screen.id, { screen, x, y, width, shape: drawn, link });
  boxLayer.append(drawn);
  if (link) treeLayer.append(link);
}

/**
 * @param {Transition} transition
 * @param {string} style
 */
function drawCurve(transition, style) {
  const [from, to] = [boxes.get(transition.from ?? ""), boxes.get(transition.to)];
  if (!from || !to || from === to || to.screen.parent === from.screen.id) return;
  const [leavesRight, entersLeft] = [to.x >= from.x, to.x > from.x];
  const [x1, y1] = [from.x + (leavesRight ? from.width : 0), from.y + HEIGHT / 2 + 6];
  const [x2, y2] = [to.x + (entersLeft ? 0 : to.width), to.y + HEIGHT / 2 + 6];
  const [bend1, bend2] = [x1 + (leavesRight ? GAP : -GAP), x2 + (entersLeft ? -GAP : GAP)];
  otherLayer.append(shape("path", { d: `M${x1} ${y1}C${bend1} ${y1} ${bend2} ${y2} ${x2} ${y2}`, class: style }));
}

/**
 * @param {string} heading
 * @param {string} style
 * @param {Node} body
 */
const section = (heading, style, body) => (body.hasChildNodes() ? [element("h3", style, [heading]), body] : []);

/**
 * @param {string} tag
 * @param {string[]} texts
 */
const list = (tag, texts) => element(tag, "", texts.map((text) => element("li", "", [text])));

/**
 * @param {Transition[]} transitions
 * @param {"from" | "to"} end
 */
function transitionList(transitions, end) {
  const entries = transitions.map((transition) => {
    const id = transition[end];
    const link = element(id === null ? "span" : "a", "", [id === null ? "launch" : shortName(id)]);
    if (id !== null) link.setAttribute("href", address(id));
    const notes = element("span", "faint", [` ${[transition.kind, ...transition.caveats].join(", ")}`]);
    const summary = element("summary", "", [link, transition.text === null ? "" : ` “${transition.text}”`, notes]);
    return element("details", "", [summary, list("ul", transition.evidence)]);
  });
  return element("div", "", entries);
}

/** @param {?string} id */
function unresolvedFrom(id) {
  const calls = model.unresolved.filter((call) => call.from === id);
  return section("Not resolved", "", list("ul", calls.map((call) => `${call.api}: ${call.reason}`)));
}

/** @param {AppScreen} screen */
function describe(screen) {
  return [
    element("h2", "", [screen.id]),
    element("p", "faint", [screen.title ? `Titled “${screen.title}”` : ""]),
    element("p", "", [screen.noPath ? `No path: ${screen.noPath}.` : ""]),
    ...section("Shortest path", "on-path", list("ol", screen.path)),
    ...section("Leads to", "out", transitionList(model.transitions.filter((it) => it.from === screen.id), "to")),
    ...section("Reached from", "in", transitionList(forward.filter((it) => it.to === screen.id), "from")),
    ...unresolvedFrom(screen.id),
    ...section("Widgets", "", list("ul", screen.widgets)),
  ];
}

function overview() {
  return [
    element("p", "", ["Each screen hangs from the one before it on its shortest path, and says which widget leads to it."]),
    element("p", "", ["Choose one for its other transitions, their evidence, and its widgets."]),
    ...section("Not seen", "", list("ul", model.notes)),
    ...unresolvedFrom(null),
  ];
}

/** The address names the chosen screen, so that it can be linked to. */
function showChoice() {
  const chosen = [...boxes.values()].find((box) => address(box.screen.id) === location.hash);
  for (const marked of document.querySelectorAll("svg .on-path")) marked.classList.remove("on-path", "chosen");
  for (let box = chosen; box; box = boxes.get(box.screen.parent ?? "")) {
    box.shape.classList.add("on-path");
    box.link?.classList.add("on-path");
    if (box.link) treeLayer.append(box.link);
  }
  otherLayer.replaceChildren();
  for (const transition of forward) {
    if (transition.from === chosen?.screen.id) drawCurve(transition, "out");
    else if (transition.to === chosen?.screen.id) drawCurve(transition, "in");
    else if (byId("all").checked) drawCurve(transition, "other");
  }
  chosen?.shape.classList.add("chosen");
  chosen?.shape.scrollIntoView({ block: "nearest", inline: "nearest" });
  byId("panel").replaceChildren(...(chosen ? describe(chosen.screen) : overview()));
}

function search() {
  const plain = (/** @type {string} */ text) => text.normalize().toLowerCase();
  const query = plain(byId("search").value.trim());
  const found = [...boxes.values()].filter(({ screen, shape }) => {
    const matches = [screen.id, screen.title ?? "", ...screen.widgets].some((text) => plain(text).includes(query));
    shape.classList.toggle("dim", !matches);
    return matches;
  });
  const totals = `${boxes.size} screens, ${forward.length} transitions`;
  byId("count").textContent = query ? `${found.length} of ${boxes.size} screens match` : totals;
  found[0]?.shape.scrollIntoView({ block: "nearest", inline: "nearest" });
  return found.find(({ screen }) => plain(screen.id).includes(query)) ?? found[0];
}

document.title = byId("name").textContent = `${model.app.name || model.app.id} ${model.app.version ?? ""}`;
byId("graph").append(otherLayer, treeLayer, boxLayer);
byId("search").value = new URLSearchParams(location.search).get("search") ?? "";
byId("search").addEventListener("input", search);
byId("search").addEventListener("keydown", (event) => {
  const best = event.key === "Enter" && search();
  if (best) location.hash = address(best.screen.id);
});
byId("all").addEventListener("change", showChoice);
addEventListener("hashchange", showChoice);
layOut();
search();
showChoice();
