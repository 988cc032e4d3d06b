// The sprite workload on PixiJS, Phaser and Gocos, in Chromium. Run it with make bench-browser.
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";

const n = 10000; // as in the comparison that Gocos runs

// Runs in the page. An engine gives add(), which makes a sprite, and render().
async function measure([name, n]) {
  const W = 800, H = 600, DT = 1 / 60, WARM_UP = 10, FRAMES = 30;
  const square = Object.assign(document.createElement("canvas"), { width: 8, height: 8 });
  Object.assign(square.getContext("2d"), { fillStyle: "white" }).fillRect(0, 0, 8, 8);

  const engines = {
    async pixi() {
      const app = new PIXI.Application();
      await app.init({ width: W, height: H, preference: "webgl", autoStart: false });
      document.body.append(app.canvas);
      const texture = PIXI.Texture.from(square);
      return { add: () => app.stage.addChild(new PIXI.Sprite({ texture, anchor: 0.5 })), render: () => app.render() };
    },
    async phaser() {
      // One texture unit: the default shader is many times slower under a software renderer.
      const scene = await new Promise((ready) =>
        new Phaser.Game({ type: Phaser.WEBGL, width: W, height: H, audio: { noAudio: true }, render: { maxTextures: 1 }, scene: { create() { ready(this); } } }));
      scene.textures.addCanvas("square", square);
      scene.game.loop.stop();
      return { add: () => scene.add.image(0, 0, "square"), render: () => scene.game.step(performance.now(), DT * 1000) };
    },
  };
  const engine = await engines[name]();

  let seed = 1;
  const rand = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  const movers = Array.from({ length: n }, () => ({
    x: rand() * W, y: rand() * H, vx: rand() * 200 - 100, vy: rand() * 200 - 100, angle: 0, spin: rand() * 6 - 3, sprite: engine.add(),
  }));

  const cpu = [], whole = [];
  for (let last = performance.now(); cpu.length < WARM_UP + FRAMES; ) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    for (const m of movers) {
      m.sprite.x = m.x += m.vx * DT;
      m.sprite.y = m.y += m.vy * DT;
      m.sprite.rotation = m.angle += m.spin * DT;
      if (m.x < 0 || m.x > W) m.vx = -m.vx;
      if (m.y < 0 || m.y > H) m.vy = -m.vy;
    }
    engine.render();
    cpu.push(performance.now() - start);
    whole.push(start - last);
    last = start;
  }
  const median = (all) => all.slice(WARM_UP).sort((a, b) => a - b)[FRAMES >> 1];
  return `${name} n=${n} cpu_ms=${median(cpu).toFixed(2)} frame_ms=${median(whole).toFixed(1)}`;
}

const browser = await chromium.launch({
  executablePath: execSync("command -v chromium").toString().trim(),
  args: ["--enable-unsafe-swiftshader", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
});
for (const [name, script] of [["pixi", "pixi.js/dist/pixi.min.js"], ["phaser", "phaser/dist/phaser.min.js"]]) {
  const page = await browser.newPage();
  await page.addScriptTag({ path: `node_modules/${script}` });
  console.log(await page.evaluate(measure, [name, n]));
  await page.close();
}

const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
page.on("console", (message) => message.type() === "log" && console.log(message.text()));
// The page and the program are handed over here, and nothing is fetched.
await page.route("**/*", (route) =>
  route.fulfill(route.request().url().endsWith(".wasm") ? { path: "compare.wasm" } : { contentType: "text/html", body: "<body>" }));
await page.goto("http://localhost/");
await page.addScriptTag({ path: `${execSync("go env GOROOT").toString().trim()}/lib/wasm/wasm_exec.js` });
await page.evaluate(async () => {
  const go = Object.assign(new Go(), { argv: ["compare", "-run", "fewer"] });
  const program = await WebAssembly.instantiate(await (await fetch("compare.wasm")).arrayBuffer(), go.importObject);
  await go.run(program.instance);
});
await browser.close();
