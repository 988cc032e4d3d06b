"use strict";

(async () => {
  const status = document.getElementById("status");
  const say = (text) => {
    status.textContent = text;
    status.hidden = false;
    document.querySelector("canvas")?.remove();
  };
  try {
    const response = await fetch("game.wasm");
    if (!response.ok) {
      throw new Error(`game.wasm: ${response.status} ${response.statusText}`);
    }
    const go = new Go();
    let exitCode = 0;
    go.exit = (code) => { exitCode = code; };
    const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
    status.hidden = true;
    await go.run(instance);
    say(exitCode === 0 ? "The game has ended. Reload to play again." : "The game stopped with an error: see the browser's console.");
  } catch (error) {
    say(`The game could not start.\n${error.message}`);
  }
})();
