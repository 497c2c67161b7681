"use strict";

const element = (id) => document.getElementById(id);
const [pool, recipes] = JSON.parse(element("boards").textContent);
const reports = [...element("reports").children];
const select = element("phase");
const slider = element("slider");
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

function show(index) {
  reports[shown].hidden = true;
  shown = index;
  reports[shown].hidden = false;
  element("reports").scrollTop = 0;
  element("board").replaceChildren(board(recipes[shown]));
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
addEventListener("hashchange", followAddress);
addEventListener("keydown", (event) => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(keys[event.key]());
});
followAddress();
