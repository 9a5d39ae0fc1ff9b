// Changes the page to match new HTML in place, so that focus, typed text and open panels stay.

// The scripts set these, and no frame has them.
const OURS = ["style", "open", "data-guarded", "aria-busy"];

/** @param {Element} target @param {string} html */
export function morph(target, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(target, template.content);
}

/** @param {Node} target @param {Node} source */
function morphChildren(target, source) {
  const wanted = [...source.childNodes];
  wanted.forEach((node, place) => {
    const here = target.childNodes[place];
    const match = [...target.childNodes].slice(place, idOf(node) ? undefined : place + 1).find((old) => isSame(old, node));
    if (!match) {
      target.insertBefore(node, here ?? null);
      return;
    }
    // Moving a node would take its focus, so those before it make way.
    while (target.childNodes[place] !== match) target.childNodes[place].remove();
    update(match, node);
  });
  while (target.childNodes.length > wanted.length) target.lastChild?.remove();
}

/** @param {Node} node */
function idOf(node) {
  return node instanceof Element ? node.getAttribute("id") : null;
}

/** @param {Node} old @param {Node} node */
function isSame(old, node) {
  return old.nodeName === node.nodeName && idOf(old) === idOf(node);
}

/** @param {Node} old @param {Node} node */
function update(old, node) {
  if (!(old instanceof Element && node instanceof Element)) {
    if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    return;
  }
  if (node.hasAttribute("data-keep")) return;
  // A choice follows the server when that changes it, and otherwise stays as the reader left it.
  if (old instanceof HTMLInputElement && old.defaultChecked !== node.hasAttribute("checked")) old.checked = !old.defaultChecked;
  if (old instanceof HTMLOptionElement && !old.defaultSelected && node.hasAttribute("selected")) old.selected = true;
  for (const name of old.getAttributeNames()) {
    const isOurs = OURS.includes(name) || (name === "aria-disabled" && old.hasAttribute("data-guarded"));
    if (!isOurs && !node.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, node);
}
