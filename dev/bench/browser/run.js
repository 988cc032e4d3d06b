// The sprite workload on PixiJS, Phaser, Gocos and bare Ebitengine, in Chromium. Each has a page of its
// own, and they take turns, so that whatever else the machine does weighs on all alike.
// Run it with make bench-browser.
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";

const SPRITES = 10000, WARM_UP = 30, TURNS = 6, SETTLING = 2, FRAMES = 8;

// Runs in the page. Frames come only during a turn, which times all that the engine does in each.
function installTurns() {
  const request = window.requestAnimationFrame.bind(window);
  let waiting = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.takeTurn = async (frames) => {
    const samples = [];
    for (let last = performance.now(); samples.length < frames; ) {
      const time = await new Promise(request), callbacks = waiting, start = performance.now();
      waiting = [];
      callbacks.forEach((callback) => callback(time));
      if (callbacks.length > 0) samples.push({ cpu: performance.now() - start, game: window.gameMilliseconds, whole: start - last });
      last = start;
    }
    return samples;
  };
}

// Runs in the page. An engine gives add(), which makes a sprite, and render().
async function startScripted([name, n]) {
  const W = 800, H = 600, DT = 1 / 60;
  const square = Object.assign(document.createElement("canvas"), { width: 8, height: 8 });
  Object.assign(square.getContext("2d"), { fillStyle: "white" }).fillRect(0, 0, 8, 8);

  const engines = {
    async PixiJS() {
      const app = new PIXI.Application();
      await app.init({ width: W, height: H, preference: "webgl", autoStart: false });
      document.body.append(app.canvas);
      const texture = PIXI.Texture.from(square);
      return { add: () => app.stage.addChild(new PIXI.Sprite({ texture, anchor: 0.5 })), render: () => app.render() };
    },
    async Phaser() {
      // One texture unit: the default shader is many times slower under a software renderer.
      let scene;
      new Phaser.Game({ type: Phaser.WEBGL, width: W, height: H, banner: false, audio: { noAudio: true }, render: { maxTextures: 1 }, scene: { create() { scene = this; } } });
      while (!scene) await window.takeTurn(1);
      scene.textures.addCanvas("square", square);
      scene.game.loop.stop();
      scene.game.loop.raf.callback = () => {};
      return { add: () => scene.add.image(0, 0, "square"), render: () => scene.game.step(performance.now(), DT * 1000) };
    },
  };
  const engine = await engines[name]();

  let seed = 1;
  const rand = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  const movers = Array.from({ length: n }, () => ({
    x: rand() * W, y: rand() * H, vx: rand() * 200 - 100, vy: rand() * 200 - 100, angle: 0, spin: rand() * 6 - 3, sprite: engine.add(),
  }));
  requestAnimationFrame(function frame() {
    for (const m of movers) {
      m.sprite.x = m.x += m.vx * DT;
      m.sprite.y = m.y += m.vy * DT;
      m.sprite.rotation = m.angle += m.spin * DT;
      if (m.x < 0 || m.x > W) m.vx = -m.vx;
      if (m.y < 0 || m.y > H) m.vy = -m.vy;
    }
    engine.render();
    requestAnimationFrame(frame);
  });
}

async function startGo([name, n]) {
  const go = Object.assign(new Go(), { argv: [name, String(n)] });
  const program = await WebAssembly.instantiateStreaming(fetch("sprites.wasm"), go.importObject);
  go.run(program.instance);
}

const goScript = `${execSync("go env GOROOT").toString().trim()}/lib/wasm/wasm_exec.js`;
const contenders = [
  { name: "PixiJS", script: "node_modules/pixi.js/dist/pixi.min.js", start: startScripted },
  { name: "Phaser", script: "node_modules/phaser/dist/phaser.min.js", start: startScripted },
  { name: "Gocos", script: goScript, start: startGo },
  { name: "hand-batched Ebitengine", script: goScript, start: startGo },
];

const browser = await chromium.launch({
  executablePath: execSync("command -v chromium").toString().trim(),
  args: ["--enable-unsafe-swiftshader", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
});
for (const c of contenders) {
  c.page = await browser.newPage({ viewport: { width: 800, height: 600 } });
  c.page.on("pageerror", (error) => { throw error; });
  // The page and the program are handed over here, and nothing is fetched. The headers make the clock finer.
  const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
  await c.page.route("**/*", (route) => route.fulfill(route.request().url().endsWith(".wasm")
    ? { path: "sprites.wasm", contentType: "application/wasm" }
    : { headers, contentType: "text/html", body: "<body style='margin: 0'>" }));
  await c.page.goto("http://localhost/");
  await c.page.evaluate(installTurns);
  await c.page.addScriptTag({ path: c.script });
  await c.page.evaluate(c.start, [c.name, SPRITES]);
  await c.page.evaluate((frames) => window.takeTurn(frames), WARM_UP);
  c.samples = [];
}
for (let turn = 0; turn < TURNS; turn++) {
  for (const c of contenders) {
    c.samples.push(...(await c.page.evaluate((frames) => window.takeTurn(frames), SETTLING + FRAMES)).slice(SETTLING));
  }
}
await browser.close();

const quantile = (c, key, q) => c.samples.map((s) => s[key]).sort((a, b) => a - b)[Math.floor(q * c.samples.length)];
const fastest = Math.min(...contenders.slice(0, 2).map((c) => quantile(c, "cpu", 0.5)));
console.log(`${SPRITES} sprites of one texture, moving and rotating, in milliseconds`);
console.table(Object.fromEntries(contenders.map((c) => [c.name, {
  "frame callback": quantile(c, "cpu", 0.5).toFixed(2),
  quartiles: `${quantile(c, "cpu", 0.25).toFixed(2)}-${quantile(c, "cpu", 0.75).toFixed(2)}`,
  "to the faster peer": (quantile(c, "cpu", 0.5) / fastest).toFixed(2),
  "in Update and Draw": quantile(c, "game", 0.5)?.toFixed(2) ?? "",
  "whole frame": quantile(c, "whole", 0.5).toFixed(1),
}])));
