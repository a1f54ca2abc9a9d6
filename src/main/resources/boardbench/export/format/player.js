"use strict";
// Shows steps that are already drawn. Each list item names, for each panel, the stored shapes that make up its picture.
const byId = id => document.getElementById(id);
const shapes = [...byId("shapes").content.firstElementChild.children];
const steps = [...byId("steps").children];
const panels = document.querySelectorAll("main svg[id]");
const lastIndex = steps.length - 1;
let current = 0;
let timer = null;

// Copies the shapes for a list of numbers and ranges, such as "0-5 9".
function copyShapes(ranges) {
  const copies = document.createDocumentFragment();
  for (const range of ranges.split(" ").filter(Boolean)) {
    const [first, last = first] = range.split("-").map(Number);
    for (let number = first; number <= last; number++) {
      copies.append(shapes[number].cloneNode(true));
    }
  }
  return copies;
}

function show(index) {
  current = Math.max(0, Math.min(lastIndex, index));
  const item = steps[current];
  const [link, caption] = item.children;
  panels.forEach(panel => panel.replaceChildren(copyShapes(item.dataset[panel.id])));
  byId("counter").textContent = link.textContent;
  byId("counter").setAttribute("href", link.getAttribute("href"));
  byId("caption").textContent = caption.textContent;
  byId("slider").value = current;
  byId("slider").setAttribute("aria-valuetext", link.textContent);
  ["first", "previous"].forEach(id => byId(id).setAttribute("aria-disabled", current === 0));
  ["next", "last"].forEach(id => byId(id).setAttribute("aria-disabled", current === lastIndex));
}

// Stops at a step, and puts the step in the address so that the address can be shared.
function stopAt(index) {
  clearTimeout(timer);
  timer = null;
  document.body.classList.remove("playing");
  show(index);
  try {
    history.replaceState(null, "", "#step=" + steps[current].dataset.step);
  } catch {
    // A sandboxed frame may not change its address. The links to the steps still work.
  }
}

function playFrom(index) {
  if (index >= lastIndex) {
    stopAt(lastIndex);
    return;
  }
  document.body.classList.add("playing");
  show(index);
  timer = setTimeout(() => playFrom(current + 1), 1000 / (document.body.dataset.speed * byId("rate").value));
}

// The index for an address such as "#step=7". If sampling left that step out, it is the next one.
function indexOf(hash) {
  const wanted = Number(/step=(\d+)/.exec(hash)?.[1] ?? 0);
  const index = steps.findIndex(item => Number(item.dataset.step) >= wanted);
  return index < 0 ? lastIndex : index;
}

const actions = {
  first: () => stopAt(0),
  previous: () => stopAt(current - 1),
  play: () => (timer === null ? playFrom(current === lastIndex ? 0 : current) : stopAt(current)),
  next: () => stopAt(current + 1),
  last: () => stopAt(lastIndex),
};
const keys = {
  Home: "first", ArrowLeft: "previous", PageUp: "previous", " ": "play", ArrowRight: "next", PageDown: "next", End: "last",
};

Object.entries(actions).forEach(([id, action]) => byId(id).addEventListener("click", action));
byId("slider").max = lastIndex;
byId("slider").addEventListener("input", event => stopAt(Number(event.target.value)));
addEventListener("hashchange", () => stopAt(indexOf(location.hash)));
addEventListener("click", event => {
  const link = event.target.closest("a[href]");
  if (link && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    stopAt(indexOf(link.getAttribute("href")));
    scrollTo(0, 0);
  }
});
addEventListener("keydown", event => {
  const modified = event.altKey || event.ctrlKey || event.metaKey;
  const controlUsesKey = event.target.matches?.(event.key === " " ? "button, select, summary" : "select");
  if (Object.hasOwn(keys, event.key) && !modified && !controlUsesKey) {
    event.preventDefault();
    actions[keys[event.key]]();
  }
});
show(indexOf(location.hash));
