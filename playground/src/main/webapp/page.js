// Hands the page's controls, pointer and keys to the Java in playground.wasm, and shows what it returns.
"use strict";

const LONGEST_FRAME_SECONDS = 0.1;
const NOTICE_MILLIS = 3000;
const TOOL_HINTS = {
  WALL: "Draw walls, which fill their cells.",
  MUD: "Draw mud, which costs four times as much as grass.",
  ROAD: "Draw roads, which cost half as much as grass.",
  LINK: "A link is a one-way portal that costs 1. Drag from its entrance to its exit.",
  THIN_WALL: "Draw thin walls between cells. They stop units and shots.",
  FENCE: "Draw fences between cells. They stop units but not shots, so try “Shoot the goal”.",
  ERASE: "The eraser removes everything on a cell and on its sides.",
};

const FINGER_HINT = "Hold or slide a finger on the map to lead the units.";

const byId = (id) => document.getElementById(id);
const form = byId("playground");
const board = byId("board");

let sandbox;
let isStale = true;
let noticeTimer;

function runPage(exports) {
  sandbox = exports;
  // The shorter side decides, so that a phone gets the same map whichever way it is held.
  sandbox.start(Math.min(innerWidth, innerHeight) < 500 ? "NARROW" : "WIDE");
  openAddress();
  listenToControls();
  listenToPointers();
  listenToKeys();
  // The canvases must be redrawn when their size changes, and after a zoom.
  new ResizeObserver(() => (isStale = true)).observe(board);
  on(window, "resize", () => {});
  on(window, "hashchange", openAddress);

  const saveAddress = addressSaver();
  let lastFrame = performance.now();
  (function frame(now) {
    const seconds = Math.max(0, Math.min((now - lastFrame) / 1000, LONGEST_FRAME_SECONDS));
    lastFrame = now;
    const hasMoved = sandbox.update(seconds);
    if (isStale) {
      showScene();
      saveAddress();
    }
    if (isStale || hasMoved) {
      showMotion();
    }
    isStale = false;
    requestAnimationFrame(frame);
  })(lastFrame);
}

// Listens for an event that may change the scene.
function on(target, type, handle) {
  target.addEventListener(type, (event) => {
    handle(event);
    isStale = true;
  });
}

function openAddress() {
  const problem = location.hash.length > 1 ? sandbox.openBookmark(location.hash.slice(1)) : "";
  showNotice(problem && `${problem} Here is a map to draw on instead.`);
}

// The address holds the scene, so that it survives a reload and can be passed on. Browsers refuse
// a page that rewrites it in every frame, so saving waits for the end of a drag or of a held key.
function addressSaver() {
  let saved = sandbox.bookmark();
  let isInGesture = false;
  on(board, "pointerdown", () => (isInGesture = true));
  on(window, "keydown", (event) => (isInGesture = event.repeat));
  for (const end of ["pointerup", "pointercancel", "keyup", "blur"]) {
    on(window, end, () => (isInGesture = false));
  }
  return () => {
    if (isInGesture) {
      return;
    }
    const bookmark = sandbox.bookmark();
    if (bookmark !== saved) {
      saved = bookmark;
      history.replaceState(null, "", `#${saved}`);
    }
  };
}

function listenToControls() {
  on(form, "change", ({ target }) => {
    showNotice("");
    sandbox.set(target.name, target.type === "checkbox" ? String(target.checked) : target.value);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  on(byId("undo"), "click", () => sandbox.undo());
  on(byId("redo"), "click", () => sandbox.redo());
  on(byId("clear"), "click", () => sandbox.clear());
  on(byId("restore"), "click", () => sandbox.set("map", form.elements.map.value));
  byId("share").addEventListener("click", () => {
    history.replaceState(null, "", `#${sandbox.bookmark()}`);
    copy(location.href, "The link is copied.", "Copy the link from the address bar.");
  });
  byId("copy").addEventListener("click", () => {
    getSelection().selectAllChildren(byId("java"));
    copy(sandbox.java(), "The program is copied.", "The program is selected: copy it from there.");
  });
}

async function copy(text, done, refused) {
  let notice = done;
  try {
    await navigator.clipboard.writeText(text);
    getSelection().removeAllRanges();
  } catch {
    notice = refused;
  }
  showNotice(notice);
  noticeTimer = setTimeout(() => showNotice(""), NOTICE_MILLIS);
}

function listenToPointers() {
  const pointOf = (event) => {
    const box = board.getBoundingClientRect();
    const cellsPerPixel = sandbox.width() / box.width;
    return [(event.clientX - box.left) * cellsPerPixel, (event.clientY - box.top) * cellsPerPixel];
  };
  on(board, "pointerdown", (event) => {
    if (event.isPrimary && event.button === 0) {
      showNotice("");
      board.setPointerCapture(event.pointerId);
      sandbox.press(...pointOf(event), event.pointerType === "touch");
    }
  });
  // A second finger, wherever it lands, means a pinch, so the first finger's stroke is taken back.
  on(window, "pointerdown", (event) => event.isPrimary || sandbox.cancel());
  on(board, "pointercancel", () => sandbox.cancel());
  on(board, "lostpointercapture", (event) => event.isPrimary && sandbox.release());
  board.addEventListener("pointerleave", () => sandbox.leave());
  board.addEventListener("pointermove", (event) => {
    if (event.isPrimary) {
      board.style.cursor = sandbox.isOnMarker(...pointOf(event)) ? "grab" : "";
      isStale = sandbox.moveTo(...pointOf(event)) || isStale;
    }
  });
}

function listenToKeys() {
  on(board, "keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const isHeld = event.repeat && (event.key === " " || event.key === "Enter");
    if (isHeld || sandbox.keyDown(event.key, event.shiftKey)) {
      event.preventDefault();
      showNotice("");
      board.classList.add("keyed");
    }
  });
  on(board, "keyup", (event) => sandbox.keyUp(event.key));
  on(board, "focus", () => board.classList.toggle("keyed", board.matches(":focus-visible")));
  on(board, "pointerdown", () => board.classList.remove("keyed"));
  on(board, "blur", () => {
    board.classList.remove("keyed");
    sandbox.release();
    sandbox.leave();
  });
  on(document, "keydown", (event) => {
    const key = event.key.toLowerCase();
    if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
      event.preventDefault();
      if (key === "y" || event.shiftKey) {
        sandbox.redo();
      } else {
        sandbox.undo();
      }
    }
  });
}

// Updates the parts of the page that change only when the visitor acts.
function showScene() {
  const controls = form.elements;
  for (const [name, value] of pairs(sandbox.settings())) {
    if (controls[name].type === "checkbox") {
      controls[name].checked = value === "true";
    } else if (controls[name].value !== value) {
      controls[name].value = value;
    }
  }
  const show = controls.show.value;
  controls.solver.disabled = controls.straight.disabled = show !== "PATH";
  controls.shoot.disabled = show !== "PATH" && show !== "FIELD";
  byId("undo").disabled = !sandbox.canUndo();
  byId("redo").disabled = !sandbox.canRedo();
  const leadsByFinger = show === "CHASE" && matchMedia("(pointer: coarse)").matches;
  setText(byId("tool-hint"), leadsByFinger ? FINGER_HINT : TOOL_HINTS[controls.tool.value]);
  byId("marker-hint").hidden = controls.tool.value === "LINK";
  setText(byId("cursor"), `${sandbox.cursor()}.`);
  setText(byId("java"), sandbox.java());
  form.style.setProperty("--aspect", sandbox.width() / sandbox.height());
  sandbox.paintMap(blank(byId("still")));
}

function showMotion() {
  sandbox.paintUnits(blank(byId("moving")), board.classList.contains("keyed"));
  const figures = sandbox.figures();
  const list = byId("figures");
  if (list.childElementCount * 2 !== figures.length) {
    list.innerHTML = "<div><dt></dt><dd></dd></div>".repeat(figures.length / 2);
  }
  list.querySelectorAll("dt, dd").forEach((element, i) => setText(element, figures[i]));
  setText(byId("note"), sandbox.note());
}

function showNotice(text) {
  clearTimeout(noticeTimer);
  byId("notice").hidden = !text;
  byId("notice").textContent = text;
}

// Empties a canvas, and returns a context on which a cell is 1 wide.
function blank(canvas) {
  canvas.width = Math.round(board.clientWidth * devicePixelRatio);
  const scale = canvas.width / sandbox.width();
  canvas.height = Math.round(sandbox.height() * scale);
  const context = canvas.getContext("2d");
  context.scale(scale, scale);
  return context;
}

// Writing the same text again would drop the reader's selection.
function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

function* pairs(namesAndValues) {
  for (let i = 0; i < namesAndValues.length; i += 2) {
    yield [namesAndValues[i], namesAndValues[i + 1]];
  }
}
