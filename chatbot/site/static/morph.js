// Changes the page to match new HTML in place, so that focus, typed text and open panels stay.

export function morph(target, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(target, template.content);
}

function morphChildren(target, source) {
  const wanted = [...source.childNodes];
  wanted.forEach((node, place) => {
    const here = target.childNodes[place];
    const match = [...target.childNodes].slice(place, node.id ? undefined : place + 1).find((old) => isSame(old, node));
    if (!match) {
      target.insertBefore(node, here ?? null);
      return;
    }
    // Moving a node would take its focus, so those before it make way.
    while (target.childNodes[place] !== match) target.childNodes[place].remove();
    update(match, node);
  });
  while (target.childNodes.length > wanted.length) target.lastChild.remove();
}

function isSame(old, node) {
  return old.nodeName === node.nodeName && old.id === node.id;
}

function update(old, node) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    return;
  }
  if (node.hasAttribute("data-keep")) return;
  for (const name of old.getAttributeNames()) {
    if (name !== "style" && !node.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, node);
}
