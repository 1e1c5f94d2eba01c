// Hands the page's controls and pointer to the Java in playground.wasm, and shows what it returns.
"use strict";

const form = document.getElementById("playground");
const canvas = document.getElementById("board");
const message = document.getElementById("message");
const LONGEST_FRAME_SECONDS = 0.1;

function run(sandbox) {
  const level = matchMedia("(max-width: 600px)").matches ? "NARROW" : "WIDE";
  let needsPaint = true;
  let lastFrame = performance.now();

  function on(target, type, handle) {
    target.addEventListener(type, (event) => {
      handle(event);
      needsPaint = true;
    });
  }

  function restore() {
    sandbox.open(level);
    new FormData(form).forEach((value, name) => sandbox.set(name, value));
    // A disabled control is left out of the form's data, but keeps its value for later.
    sandbox.set("solver", form.solver.value);
    sandbox.set("policy", form.policy.value);
  }

  function pointOf(event) {
    const box = canvas.getBoundingClientRect();
    const cellsPerPixel = sandbox.width() / box.width;
    return [(event.clientX - box.left) * cellsPerPixel, (event.clientY - box.top) * cellsPerPixel];
  }

  function paint() {
    canvas.style.setProperty("--aspect", sandbox.width() / sandbox.height());
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    const scale = canvas.width / sandbox.width();
    canvas.height = Math.round(sandbox.height() * scale);
    const context = canvas.getContext("2d");
    context.scale(scale, scale);
    sandbox.paint(context);
    showFigures(sandbox.figures());
    setText(document.getElementById("java"), sandbox.java());
  }

  function frame(now) {
    const seconds = Math.max(0, Math.min((now - lastFrame) / 1000, LONGEST_FRAME_SECONDS));
    lastFrame = now;
    if (sandbox.update(seconds) || needsPaint) {
      needsPaint = false;
      paint();
    }
    requestAnimationFrame(frame);
  }

  on(form, "change", ({ target }) => {
    sandbox.set(target.name, target.value);
    form.solver.disabled = form.show.value !== "PATH";
    form.policy.disabled = form.tiling.value !== "SQUARES";
  });
  on(document.getElementById("clear"), "click", () => sandbox.clear());
  on(document.getElementById("restore"), "click", restore);
  on(window, "resize", () => {});
  on(canvas, "pointerdown", (event) => {
    if (event.isPrimary && event.button === 0) {
      canvas.setPointerCapture(event.pointerId);
      sandbox.press(...pointOf(event));
    }
  });
  on(canvas, "lostpointercapture", (event) => event.isPrimary && sandbox.release());
  canvas.addEventListener("pointermove", (event) => {
    canvas.style.cursor = sandbox.isOnMarker(...pointOf(event)) ? "grab" : "";
    if (event.isPrimary && canvas.hasPointerCapture(event.pointerId)) {
      sandbox.dragTo(...pointOf(event));
      needsPaint = true;
    }
  });

  restore();
  message.hidden = true;
  form.hidden = false;
  frame(lastFrame);
}

// Writing the same text again would drop the reader's selection.
function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

function showFigures(namesAndValues) {
  const list = document.getElementById("figures");
  if (list.childElementCount * 2 !== namesAndValues.length) {
    list.innerHTML = "<div><dt></dt><dd></dd></div>".repeat(namesAndValues.length / 2);
  }
  list.querySelectorAll("dt, dd").forEach((element, i) => setText(element, namesAndValues[i]));
}

function fail(text) {
  message.textContent = text;
  message.hidden = false;
  form.hidden = true;
}

async function start() {
  try {
    run((await TeaVM.wasmGC.load("playground.wasm")).exports);
  } catch (error) {
    fail(
      "This browser cannot run the playground. It needs WebAssembly with garbage collection, " +
        `and the page must come from a web server, not from a file. (${error.message})`,
    );
  }
}

window.addEventListener("error", (event) => fail(`The playground has stopped: ${event.message}`));
start();
