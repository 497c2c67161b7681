// Shows the HTML that Python sends, and reports clicks. It knows no rule of the game.

// Replaces only what differs, so that the browser need not lay out and paint the whole map again.
function patch(element, wanted) {
  const present = [...element.childNodes];
  const nodes = [...wanted.childNodes];
  nodes.forEach((node, index) => {
    const old = present[index];
    if (!old) element.append(node);
    else if (old.isEqualNode(node)) return;
    else if (old.cloneNode().isEqualNode(node.cloneNode())) patch(old, node);
    else old.replaceWith(node);
  });
  for (const old of present.slice(nodes.length)) old.remove();
}

function render({ model, el }) {
  el.innerHTML = model.get("_frame");
  const root = el.firstElementChild;
  const entry = root.querySelector("textarea");
  const shown = {};
  let byKeyboard = false;

  const find = (selector) => root.querySelector(selector);
  const report = (element, ...more) => model.send([...JSON.parse(element.dataset.do), ...more]);

  function show() {
    const focused = root.getRootNode().activeElement;
    const hadFocus = root.contains(focused) && focused !== entry;
    let next = null;
    for (const [name, html] of Object.entries({ ...model.get("_panes"), picture: model.get("_picture") })) {
      if (shown[name] === html) continue;
      const pane = find(`[data-pane=${name}]`);
      const template = document.createElement("template");
      template.innerHTML = shown[name] = html;
      patch(pane, template.content);
      next ??= pane.querySelector("[data-next]");
      if (name === "tabs") requestAnimationFrame(() => find("[data-pane=content]").scrollTo(0, 0));
      if (name === "lines" || name === "orders") requestAnimationFrame(() => reveal(pane));
    }
    if (hadFocus) refocus(focused, next);
  }

  // Scrolls the pane alone to its current item. scrollIntoView would also scroll the notebook.
  function reveal(pane) {
    const item = pane.querySelector("[aria-current]");
    if (!item) return;
    const lowest = item.offsetTop + item.offsetHeight - pane.clientHeight;
    pane.scrollTop = Math.min(item.offsetTop, Math.max(pane.scrollTop, lowest));
  }

  // The keyboard goes on to the next choice. Otherwise the focus stays with a button that was replaced.
  function refocus(focused, next) {
    const name = (element) => element.dataset.do?.replace(/^\["resolve".*/, "resolve");
    const same = () => [...root.querySelectorAll("[data-do]:enabled")].find((it) => name(it) === name(focused));
    const target = (byKeyboard && next) || (focused.isConnected ? focused : same()) || root;
    target.focus({ preventScroll: !byKeyboard || target === root });
  }

  // An arrow or a name may lie over what was meant, so look through them.
  function reportPlace({ clientX, clientY }) {
    for (const element of root.getRootNode().elementsFromPoint(clientX, clientY)) {
      const data = element.closest("[data-unit], [data-center], [data-province]")?.dataset;
      if (data) return model.send(data.unit ? ["token", data.unit] : ["place", data.center ?? data.province]);
    }
    model.send(["cancel"]);
  }

  root.addEventListener("click", (event) => {
    byKeyboard = event.detail === 0;
    const control = event.target.closest("[data-do]") ?? event.target.closest(".choice")?.querySelector("[data-do]");
    if (control && !control.matches("select")) report(control);
    else if (event.target.closest(".map")) reportPlace(event);
  });

  root.addEventListener("change", ({ target }) => {
    if (target.matches("select")) report(target, target.value);
  });

  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.stopPropagation();
    if (event.target === entry) {
      // The Enter that ends a Japanese conversion sends nothing. Safari marks it only by the code 229.
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
      event.preventDefault();
      if (entry.value.trim()) model.send(["type", entry.value]);
    } else if (!event.target.matches("select")) {
      const key = event.key === "Backspace" ? "Delete" : event.key;
      const control = [...root.querySelectorAll("[data-key]")].find((it) => it.dataset.key === key);
      if (!control) return;
      event.preventDefault();
      control.click();
    }
  });

  function clearEntry({ accepted }) {
    if (entry.value === accepted) entry.value = "";
  }

  model.on("change:_panes", show);
  model.on("change:_picture", show);
  model.on("msg:custom", clearEntry);
  show();
}

export default { render };
