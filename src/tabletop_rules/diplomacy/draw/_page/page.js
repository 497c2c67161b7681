"use strict";

const element = (id) => document.getElementById(id);
const [pool, recipes] = JSON.parse(element("boards").textContent);
const reports = [...element("reports").querySelectorAll("section")];
const select = element("phase");
const slider = element("slider");
const switches = document.querySelectorAll(".moments button");
const last = reports.length - 1;
let shown = 0;

// A recipe lists runs of pieces in the pool: start, length, start, length and so on.
function board(recipe) {
  let text = "";
  for (let i = 0; i < recipe.length; i += 2) {
    text += pool.slice(recipe[i], recipe[i] + recipe[i + 1]).join("");
  }
  return new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
}

// A narrow screen shows the legend as text of the page, since in the picture it would be too small to read.
function legendEntry(drawn) {
  const figure = drawn.cloneNode(true);
  const words = figure.querySelector(":scope > text:last-child");
  const full = figure.querySelector(":scope > title") ?? words;
  const width = Number(words.getAttribute("x"));
  const icon = document.createElementNS(drawn.namespaceURI, "svg");
  icon.setAttribute("viewBox", `-4 -20 ${width + 2} 40`);
  icon.setAttribute("aria-hidden", "true");
  icon.style.width = `${(width + 2) * 0.6}px`;
  figure.removeAttribute("transform");
  words.remove();
  icon.append(figure);
  const entry = document.createElement("span");
  entry.append(icon, full.textContent);
  return entry;
}

function showBoard(svg) {
  const pane = element("board");
  const { scrollLeft, scrollTop } = pane;
  const map = svg.querySelector("svg");
  pane.style.setProperty("--map-shape", map.getAttribute("width") / map.getAttribute("height"));
  pane.style.setProperty("--map-units", map.viewBox.baseVal.width);
  pane.classList.toggle("large", map.viewBox.baseVal.width > map.getAttribute("width"));
  pane.replaceChildren(svg);
  pane.scrollTo(scrollLeft, scrollTop);
  element("key").replaceChildren(...[...svg.querySelectorAll(".legend > g")].map(legendEntry));
}

// Enlarges the map around a point of the window, or goes back to the whole map.
function zoom(x, y) {
  const pane = element("board");
  const before = pane.firstElementChild.getBoundingClientRect();
  if (!document.body.classList.toggle("enlarged")) return pane.scrollTo(0, 0);
  const scale = pane.firstElementChild.getBoundingClientRect().width / before.width;
  pane.scrollTo((x - before.left) * scale - pane.clientWidth / 2, (y - before.top) * scale - pane.clientHeight / 2);
}

// Shows a moment's better orders, or without a button those that were played.
function showBetter(button) {
  for (const other of switches) other.setAttribute("aria-pressed", other === button);
  showBoard(board(recipes[button?.dataset.board ?? shown]));
}

function show(index) {
  reports[shown].hidden = true;
  shown = index;
  reports[shown].hidden = false;
  element("reports").scrollTop = 0;
  for (const moments of document.querySelectorAll(".moments")) moments.hidden = moments.dataset.step != shown;
  showBetter(null);
  select.selectedIndex = slider.value = shown;
  slider.setAttribute("aria-valuetext", select.options[shown].text);
  // aria-disabled is used because a disabled button would lose the keyboard focus.
  for (const id of ["first", "previous"]) element(id).setAttribute("aria-disabled", shown === 0);
  for (const id of ["next", "last"]) element(id).setAttribute("aria-disabled", shown === last);
}

function go(index) {
  if (index < 0 || index > last || index === shown) return;
  show(index);
  try {
    history.replaceState(null, "", "#" + select.value);
  } catch {
    // A page inside a frame may have no address of its own.
  }
}

function followAddress() {
  const wanted = location.hash.slice(1).toUpperCase();
  const index = wanted === "END" ? last : [...select.options].findIndex((option) => option.value === wanted);
  show(Math.max(index, 0));
}

const steps = { first: () => 0, previous: () => shown - 1, next: () => shown + 1, last: () => last };
const keys = { Home: steps.first, ArrowLeft: steps.previous, ArrowRight: steps.next, End: steps.last };

for (const [id, step] of Object.entries(steps)) element(id).addEventListener("click", () => go(step()));
select.addEventListener("change", () => go(select.selectedIndex));
slider.addEventListener("input", () => go(slider.valueAsNumber));
element("board").addEventListener("click", (event) => {
  if (element("zoom").offsetParent || element("board").matches(".large")) zoom(event.clientX, event.clientY);
});
element("zoom").addEventListener("click", () => {
  const { left, top, width, height } = element("board").getBoundingClientRect();
  zoom(left + width / 2, top + height * 0.6);
});
for (const button of switches) {
  button.addEventListener("click", () => {
    showBetter(button.getAttribute("aria-pressed") === "true" ? null : button);
    element("board").scrollIntoView({ block: "nearest" });
  });
}
element("review")?.addEventListener("click", (event) => event.target.closest("a") && scrollTo(0, 0));
addEventListener("hashchange", followAddress);
addEventListener("keydown", (event) => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (event.target.closest?.("details div")) return; // The keys scroll the table.
  event.preventDefault();
  go(keys[event.key]());
});
followAddress();
