// The page has every step already. This filters the tests, and shows a step's screens beside it.
"use strict";

const all = (selector, root = document) => [...root.querySelectorAll(selector)];

function copyOf(id) {
  return document.getElementById(id).content.firstElementChild.cloneNode(true);
}

// `frame` is "x y width height", in points.
function mark(picture, frame, kind) {
  const box = document.createElement("span");
  box.className = `mark ${kind}`;
  frame.split(" ").forEach((value, at) => box.style.setProperty(`--${"xywh"[at]}`, value));
  if (!picture.classList.contains("shot")) picture.append(box);
  return box;
}

function figure(caption, number) {
  const figure = document.createElement("figure");
  figure.append(copyOf(`picture${number}`), document.createElement("figcaption"));
  figure.lastChild.textContent = caption;
  return figure;
}

function show(step) {
  const trace = step.closest(".trace");
  for (const other of all(".step", trace)) other.ariaCurrent = other === step ? "step" : null;
  const { before, after, touched, tree } = step.dataset;
  const [screens, facts] = [trace.querySelector(".screens"), trace.querySelector(".facts")];
  screens.replaceChildren();
  if (before && (before !== after || touched)) screens.append(figure("Before", before));
  if (touched && screens.firstChild) mark(screens.querySelector(".picture"), touched, "touched");
  if (after) screens.append(figure("After", after));
  facts.replaceChildren(step.parentElement.querySelector("template").content.cloneNode(true));
  if (tree) facts.append(copyOf(`tree${tree}`));
  for (const row of all("[data-frame]", facts)) {
    let box;
    row.onmouseenter = () => (box = mark(all(".picture", screens).at(-1), row.dataset.frame, "pointed"));
    row.onmouseleave = () => box.remove();
  }
}

function open(test) {
  for (const trace of all(".trace", test)) {
    const steps = all(".step", trace);
    const chosen = trace.querySelector("[aria-current]") ?? steps.findLast((step) => step.matches(".failed")) ?? steps.at(-1);
    if (chosen) show(chosen);
  }
}

function filter() {
  const words = document.getElementById("filter").value.toLowerCase().split(/\s+/);
  const outcome = document.getElementById("outcome").value;
  const tests = all(".test");
  for (const test of tests) {
    const text = test.dataset.words.toLowerCase();
    test.hidden = !words.every((word) => text.includes(word)) || (outcome !== "" && test.dataset.outcome !== outcome);
  }
  document.getElementById("shown").textContent = `${tests.filter((test) => !test.hidden).length} of ${tests.length}`;
}

for (const test of all(".test")) {
  test.addEventListener("toggle", () => test.open && open(test));
  if (test.open) open(test);
}
for (const step of all(".step")) {
  step.addEventListener("focus", () => show(step));
  step.addEventListener("click", () => show(step));
  step.addEventListener("keydown", (event) => {
    const item = step.parentElement;
    const next = { ArrowDown: item.nextElementSibling, ArrowUp: item.previousElementSibling }[event.key];
    if (!next) return;
    event.preventDefault();
    next.firstElementChild.focus();
  });
}
document.getElementById("filter").value = new URLSearchParams(location.search).get("filter") ?? "";
for (const id of ["filter", "outcome"]) document.getElementById(id).addEventListener("input", filter);
filter();
