// The page has every step already. This filters the tests, and shows a step's screens beside it.
"use strict";

/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
const all = (selector, root = document) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
const control = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const contentOf = (/** @type {HTMLElement} */ template) => /** @type {HTMLTemplateElement} */ (template).content;
const itemOf = (/** @type {HTMLElement} */ step) => /** @type {HTMLElement} */ (step.parentElement);

/** @param {string} id */
function copyOf(id) {
  return contentOf(all(`#${id}`)[0]).children[0].cloneNode(true);
}

// `frame` is "x y width height", in points.
/** @param {HTMLElement} picture @param {string} frame @param {string} kind */
function mark(picture, frame, kind) {
  const box = document.createElement("span");
  box.className = `mark ${kind}`;
  frame.split(" ").forEach((value, at) => box.style.setProperty(`--${"xywh"[at]}`, value));
  if (!picture.classList.contains("shot")) picture.append(box);
  return box;
}

/** @param {string} caption @param {string} number */
function figure(caption, number) {
  const figure = document.createElement("figure");
  figure.append(copyOf(`picture${number}`), document.createElement("figcaption"));
  all("figcaption", figure)[0].textContent = caption;
  return figure;
}

/** @param {HTMLElement} step */
function show(step) {
  const trace = /** @type {HTMLElement} */ (step.closest(".trace"));
  for (const other of all(".step", trace)) other.ariaCurrent = other === step ? "step" : null;
  const { before, after, touched, tree } = step.dataset;
  const [screens, facts] = [all(".screens", trace)[0], all(".facts", trace)[0]];
  screens.replaceChildren();
  if (before && (before !== after || touched)) screens.append(figure("Before", before));
  if (touched && screens.firstChild) mark(all(".picture", screens)[0], touched, "touched");
  if (after) screens.append(figure("After", after));
  facts.replaceChildren(contentOf(all("template", itemOf(step))[0]).cloneNode(true));
  if (tree) facts.append(copyOf(`tree${tree}`));
  for (const row of all("[data-frame]", facts)) {
    /** @type {HTMLElement | undefined} */
    let box;
    row.onmouseenter = () => (box = mark(all(".picture", screens).slice(-1)[0], row.dataset.frame ?? "", "pointed"));
    row.onmouseleave = () => box?.remove();
  }
}

/** @param {HTMLElement} test */
function open(test) {
  for (const trace of all(".trace", test)) {
    const steps = all(".step", trace);
    const chosen = all("[aria-current]", trace).at(0) ?? steps.findLast((step) => step.matches(".failed")) ?? steps.at(-1);
    if (chosen) show(chosen);
  }
}

function filter() {
  const words = control("filter").value.toLowerCase().split(/\s+/);
  const outcome = control("outcome").value;
  const tests = all(".test");
  for (const test of tests) {
    const text = (test.dataset.words ?? "").toLowerCase();
    test.hidden = !words.every((word) => text.includes(word)) || (outcome !== "" && test.dataset.outcome !== outcome);
  }
  all("#shown")[0].textContent = `${tests.filter((test) => !test.hidden).length} of ${tests.length}`;
}

for (const test of /** @type {HTMLDetailsElement[]} */ (all(".test"))) {
  test.addEventListener("toggle", () => test.open && open(test));
  if (test.open) open(test);
}
for (const step of all(".step")) {
  step.addEventListener("focus", () => show(step));
  step.addEventListener("click", () => show(step));
  step.addEventListener("keydown", (event) => {
    const item = itemOf(step);
    const next = { ArrowDown: item.nextElementSibling, ArrowUp: item.previousElementSibling }[event.key];
    if (!next) return;
    event.preventDefault();
    all(".step", next)[0].focus();
  });
}
control("filter").value = new URLSearchParams(location.search).get("filter") ?? "";
for (const id of ["filter", "outcome"]) control(id).addEventListener("input", filter);
filter();
