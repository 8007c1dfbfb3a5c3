// Each request names the screen that it was made on, so a click never lands on a later one.
"use strict";

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Frame
 * @typedef {{words: string, role: string, depth: number, visible: boolean, frame?: Frame, locator?: string,
 *   step?: string}} Widget
 * @typedef {{turn: number, steps: string[], notice?: string, error?: string,
 *   screen: {picture: string, name?: string, widgets: Widget[]}}} State
 */

const token = new URLSearchParams(location.search).get("token");
const the = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const control = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (the(id));
const TAKES_TEXT = ["field", "secure-field", "search-field", "text-view", "slider", "picker", "date-picker"];

/** @type {State} */
let state = { turn: 0, steps: [], screen: { picture: "", widgets: [] } };
let isChecking = false;
/** @type {number | undefined} */
let entering;
let requests = Promise.resolve();

/** @param {object} command */
function send(command) {
  const body = JSON.stringify({ turn: state.turn, command });
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  requests = requests.then(async () => {
    try {
      const response = await fetch("/command", { method: "POST", headers, body });
      if (!response.ok) throw new Error(await response.text());
      show(await response.json());
    } catch (error) {
      the("error").textContent = `cydios record did not answer: ${/** @type {Error} */ (error).message}`;
    }
  });
}

/** @param {string} tag @param {string} text */
function element(tag, text) {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}

/** @param {State} next */
function show(next) {
  state = next;
  the("picture").innerHTML = state.screen.picture;
  the("screen").textContent = state.screen.name ?? "A screen with no name";
  the("steps").replaceChildren(...state.steps.map((step) => element("li", step)));
  the("widgets").replaceChildren(...state.screen.widgets.map(row));
  the("notice").textContent = state.notice ?? "";
  the("error").textContent = state.error ?? "";
  control("undo").disabled = state.steps.length === 0;
  the("entry").hidden = true;
  the("pointed").textContent = "";
}

/** @param {Widget} widget @param {number} at */
function row(widget, at) {
  const button = element("button", widget.words);
  button.style.setProperty("--depth", String(widget.depth));
  button.onmouseenter = button.onfocus = () => point(at);
  button.onclick = (event) => choose(at, event.shiftKey);
  return button;
}

/** @param {number | undefined} at */
function point(at) {
  const [picture, widget] = [the("picture").firstElementChild, state.screen.widgets[at ?? -1]];
  picture?.querySelector(".mark")?.remove();
  the("pointed").textContent = widget ? (widget.locator ?? "Nothing singles this out") : "";
  if (!picture || !widget?.visible || !widget.frame) return;
  const box = element("span", "");
  box.className = "mark pointed";
  const { x, y, width, height } = widget.frame;
  [x, y, width, height].forEach((value, place) => box.style.setProperty(`--${"xywh"[place]}`, String(value)));
  picture.append(box);
}

// The smallest widget under the pointer. To act, a control comes before the words on it.
/** @param {MouseEvent} event */
function widgetAt(event) {
  const picture = the("picture").firstElementChild;
  if (!(picture instanceof HTMLElement)) return undefined;
  const bounds = picture.getBoundingClientRect();
  const scale = Number(picture.style.getPropertyValue("--width")) / bounds.width;
  const [x, y] = [(event.clientX - bounds.left) * scale, (event.clientY - bounds.top) * scale];
  const isUnder = (/** @type {Widget} */ { visible, frame }) =>
    visible && frame && x >= frame.x && x < frame.x + frame.width && y >= frame.y && y < frame.y + frame.height;
  const { widgets } = state.screen;
  const area = (/** @type {number} */ at) => (widgets[at].frame?.width ?? 0) * (widgets[at].frame?.height ?? 0);
  const under = [...widgets.keys()].filter((at) => isUnder(widgets[at])).sort((a, b) => area(a) - area(b) || b - a);
  const acts = (/** @type {number} */ at) => widgets[at].step && !widgets[at].step.startsWith("see ");
  return (isChecking || event.shiftKey ? undefined : under.find(acts)) ?? under[0];
}

/** @param {number | undefined} at @param {boolean} withShift */
function choose(at, withShift) {
  const widget = state.screen.widgets[at ?? -1];
  if (!widget) return;
  if (isChecking || withShift) {
    send({ do: "check", widget: at });
  } else if (TAKES_TEXT.includes(widget.role)) {
    entering = at;
    the("entry").hidden = false;
    the("entry").children[0].textContent = widget.words;
    control("text").type = widget.role === "secure-field" ? "password" : "text";
    control("text").value = "";
    the("text").focus();
  } else {
    send({ do: "use", widget: at });
  }
}

the("picture").onmousemove = (event) => point(widgetAt(event));
the("picture").onmouseleave = () => point(undefined);
the("picture").onclick = (event) => choose(widgetAt(event), event.shiftKey);
the("entry").onsubmit = (event) => {
  event.preventDefault();
  send({ do: "enter", widget: entering, text: control("text").value, submit: event.submitter === the("submit") });
};
the("save").onsubmit = (event) => {
  event.preventDefault();
  send({ do: "save", name: control("name").value });
};
the("undo").onclick = () => send({ do: "undo" });
for (const id of ["act", "check"]) {
  the(id).onclick = () => {
    isChecking = id === "check";
    the("act").ariaPressed = String(!isChecking);
    the("check").ariaPressed = String(isChecking);
  };
}
for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-do]"))) {
  button.onclick = () => send({ ...button.dataset });
}
send({ do: "look" });
