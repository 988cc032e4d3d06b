// Starts the game, and tells the player how that went.

// statusPanel returns the means to show progress and endings. A page may leave out any
// part of the panel.
function statusPanel() {
  const panel = document.getElementById("status") ?? document.body.appendChild(document.createElement("div"));
  const part = (tag) => panel.querySelector(tag) ?? panel.appendChild(document.createElement(tag));
  const bar = part("progress"), line = part("p"), details = part("pre");
  return {
    progress(share) { bar.value = share; },
    hide() { panel.hidden = true; },
    end(summary, reason = "") {
      line.textContent = summary;
      details.textContent = reason;
      bar.hidden = true;
      panel.hidden = false;
      panel.setAttribute("role", "alert");
      document.querySelector("canvas")?.remove();
    },
  };
}

function checkBrowser() {
  if (location.protocol === "file:") {
    throw new Error("A browser will not run it from a file. Put the folder on a web server, or run: cocos serve");
  }
  if (typeof WebAssembly !== "object") {
    throw new Error("This browser has no WebAssembly. Update it, or try another.");
  }
}

// recordStderr returns a function that gives the last thing that Go complained of.
function recordStderr() {
  const decoder = new TextDecoder(), write = fs.writeSync;
  let text = "";
  fs.writeSync = (fd, bytes) => {
    if (fd === 2) {
      text = (text + decoder.decode(bytes, { stream: true })).slice(-100_000);
    }
    return write.call(fs, fd, bytes);
  };
  return () => {
    const crash = text.search(/^(panic|fatal error): /m);
    const lines = text.slice(Math.max(crash, 0)).trim().split("\n");
    return (crash < 0 ? lines.slice(-5) : lines.slice(0, 12)).join("\n");
  };
}

async function start(site) {
  const status = statusPanel();
  try {
    checkBrowser();
    const go = new Go();
    const instance = await download(site, go.importObject, status.progress);
    keepOffline(site); // only now, so that the worker finds the program in the browser's cache
    const complaint = recordStderr();
    let exitCode = 0;
    go.exit = (code) => {
      exitCode = code;
      // The listeners and timers that Go leaves behind would throw.
      go._resume = () => {};
      go._scheduledTimeouts.clear();
    };
    serveFiles(site);
    followPixelRatio();
    keepTouches();
    keepSound();
    guardDrops();
    status.hide();
    await go.run(instance);
    if (exitCode === 0) {
      status.end("The game has ended. Reload to play again.");
      return;
    }
    const reason = complaint();
    console.error(reason);
    const noWebGL = !document.createElement("canvas").getContext("webgl2");
    status.end(noWebGL ? "The game needs WebGL 2. Turn on hardware acceleration, or try another browser." :
      "The game stopped with an error.", reason);
  } catch (error) {
    console.error(error);
    status.end("The game could not start.", error.message);
  }
}
