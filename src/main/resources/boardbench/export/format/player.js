"use strict";
// Shows steps that are already drawn. Each list item names, for each panel, the stored shapes that make up its picture.
const byId = id => document.getElementById(id);
const shapes = [...byId("shapes").content.firstElementChild.children];
const boards = [...byId("steps").children];
const panels = document.querySelectorAll("main svg[id]");
let board = 0;
let steps = [];
let lastIndex = 0;
let current = 0;
let timer = null;

// Draws a list of numbers and ranges, such as "0-5 9". A shape that is already in its place stays there.
function draw(panel, ranges = "") {
  let node = panel.firstChild;
  for (const range of ranges.split(" ").filter(Boolean)) {
    const [first, last = first] = range.split("-").map(Number);
    for (let number = first; number <= last; number++) {
      const next = node?.nextSibling;
      if (node?.shapeNumber !== number) {
        const copy = Object.assign(shapes[number].cloneNode(true), { shapeNumber: number });
        node ? node.replaceWith(copy) : panel.append(copy);
      }
      node = next;
    }
  }
  while (node) {
    const next = node.nextSibling;
    node.remove();
    node = next;
  }
}

function selectBoard(index) {
  board = Math.max(0, Math.min(boards.length - 1, index));
  const [, notice, list] = boards[board].children;
  steps = [...list.children];
  lastIndex = steps.length - 1;
  for (const panel of panels) {
    panel.style.display = list.dataset[panel.id] ? "" : "none";
    panel.setAttribute("viewBox", list.dataset[panel.id] ?? "0 0 1 1");
  }
  document.querySelectorAll("article").forEach((analysis, at) => (analysis.hidden = at !== board));
  byId("notice").textContent = notice.textContent;
  byId("slider").max = lastIndex;
  byId("boards").selectedIndex = board;
}

function show(index) {
  current = Math.max(0, Math.min(lastIndex, index));
  const item = steps[current];
  const [link, caption] = item.children;
  panels.forEach(panel => draw(panel, item.dataset[panel.id]));
  byId("counter").textContent = link.textContent;
  byId("counter").setAttribute("href", link.getAttribute("href"));
  byId("caption").textContent = caption.textContent;
  byId("slider").value = current;
  byId("slider").setAttribute("aria-valuetext", link.textContent);
  byId("first").setAttribute("aria-disabled", current === 0);
  byId("previous").setAttribute("aria-disabled", current === 0 && board === 0);
  byId("next").setAttribute("aria-disabled", current === lastIndex && board === boards.length - 1);
  byId("last").setAttribute("aria-disabled", current === lastIndex);
}

// Stops at a step, and puts the step in the address so that the address can be shared.
function stopAt(index) {
  clearTimeout(timer);
  timer = null;
  document.body.classList.remove("playing");
  show(index);
  try {
    history.replaceState(null, "", byId("counter").getAttribute("href"));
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

// Goes one step on or back, which at the end of a board leads to its neighbour.
function move(by) {
  if (steps[current + by] || !boards[board + by]) {
    stopAt(current + by);
  } else {
    selectBoard(board + by);
    stopAt(by > 0 ? 0 : lastIndex);
  }
}

// Selects the board of an address such as "#board=2&step=7", and returns the index of its step. If sampling left that
// step out, it is the next one.
function follow(hash) {
  selectBoard(Number(/board=(\d+)/.exec(hash)?.[1] ?? 1) - 1);
  const wanted = Number(/step=(\d+)/.exec(hash)?.[1] ?? 0);
  const index = steps.findIndex(item => Number(item.dataset.step) >= wanted);
  return index < 0 ? lastIndex : index;
}

const actions = {
  first: () => stopAt(0),
  previous: () => move(-1),
  play: () => (timer === null ? playFrom(current === lastIndex ? 0 : current) : stopAt(current)),
  next: () => move(1),
  last: () => stopAt(lastIndex),
};
const keys = {
  Home: "first", ArrowLeft: "previous", PageUp: "previous", " ": "play", ArrowRight: "next", PageDown: "next", End: "last",
};

Object.entries(actions).forEach(([id, action]) => byId(id).addEventListener("click", action));
byId("boards").append(...boards.map(each => new Option(each.firstChild.textContent)));
byId("boards").hidden = boards.length === 1;
byId("boards").addEventListener("change", event => stopAt(follow("board=" + (event.target.selectedIndex + 1))));
byId("slider").addEventListener("input", event => stopAt(Number(event.target.value)));
addEventListener("hashchange", () => stopAt(follow(location.hash)));
addEventListener("click", event => {
  const link = event.target.closest("a[href]");
  if (link && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    stopAt(follow(link.getAttribute("href")));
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
show(follow(location.hash));
