// Loads playground.wasm and hands it to page.js, or says why it cannot.
"use strict";

// This is the smallest module that declares a struct. It is valid only in WebAssembly with garbage collection.
const MODULE_WITH_STRUCT = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0]);

function fail(text) {
  document.getElementById("message").textContent = text;
  document.getElementById("splash").hidden = false;
  document.getElementById("playground").hidden = true;
}

async function download() {
  const hasStyle = getComputedStyle(document.body).getPropertyValue("--ink") !== "";
  if (!window.TeaVM || !window.runPage || !hasStyle) {
    throw new Error("a part of the page is missing");
  }
  const response = await fetch("playground.wasm");
  if (!response.ok) {
    throw new Error(`the server answered ${response.status}`);
  }
  return response.arrayBuffer();
}

async function load() {
  if (!window.WebAssembly?.validate(MODULE_WITH_STRUCT)) {
    return fail("This browser cannot run the playground. It needs WebAssembly with garbage collection.");
  }
  if (location.protocol === "file:") {
    return fail("The playground must come from a web server, not from a file.");
  }
  let bytes;
  try {
    bytes = await download();
  } catch (error) {
    return fail(`The download failed (${error.message}). Check the connection, and reload.`);
  }
  let module;
  try {
    module = await TeaVM.wasmGC.load(bytes);
  } catch (error) {
    return fail(`The download is damaged, or needs a newer browser. Try a reload. (${error.message})`);
  }
  document.getElementById("splash").hidden = true;
  document.getElementById("playground").hidden = false;
  runPage(module.exports);
}

window.addEventListener("error", (event) => fail(`The playground has stopped: ${event.message}`));
load().catch((error) => fail(`The playground has stopped: ${error.message}`));
