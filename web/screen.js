// Makes up for what Ebitengine misses about the screen.

const touchEvents = ["touchstart", "touchmove", "touchend"];

// followPixelRatio keeps the canvas at the screen's real resolution after a zoom, or a
// move to another monitor. Ebitengine reads the ratio only once, so the body is stretched
// by the change, scaled back to fit, and pointer positions are stretched to match.
function followPixelRatio() {
  const firstRatio = devicePixelRatio;
  let stretch = 1;
  globalThis.gocosPixelRatio = firstRatio;
  const follow = () => {
    stretch = devicePixelRatio / firstRatio;
    globalThis.gocosPixelRatio = devicePixelRatio;
    const size = `${100 * stretch}%`;
    Object.assign(document.body.style, {
      width: size, height: size, transformOrigin: "0 0", transform: stretch === 1 ? "" : `scale(${1 / stretch})`,
    });
  };
  // Ebitengine sizes its canvas by the body on a resize, so the body must be right before that.
  addEventListener("resize", follow);
  // Browsers differ in which event tells of a change, if any does.
  const watch = () => {
    if (devicePixelRatio / firstRatio !== stretch) dispatchEvent(new Event("resize"));
    requestAnimationFrame(watch);
  };
  watch();

  const move = (point) => Object.defineProperties(point, {
    clientX: { value: point.pageX * stretch, configurable: true },
    clientY: { value: point.pageY * stretch, configurable: true },
  });
  for (const type of ["mousedown", "mousemove", "mouseup", "wheel", ...touchEvents]) {
    addEventListener(type, (event) => {
      if (stretch !== 1) Array.from(event.targetTouches ?? [event]).forEach(move);
    }, { capture: true, passive: true });
  }
}

// keepTouches mends two gaps in how Ebitengine reads touches: it sees only the fingers
// that are down during a tick, so it loses a quick tap, and it ignores touchcancel.
function keepTouches() {
  const ticksWorth = 40; // milliseconds
  let seen = Promise.resolve(), waiting = 0, fingers;
  const frame = () => new Promise(requestAnimationFrame);
  const lift = (canvas) => canvas.dispatchEvent(Object.assign(new Event("touchend", { bubbles: true }), { targetTouches: fingers }));

  for (const type of [...touchEvents, "touchcancel"]) {
    addEventListener(type, (event) => {
      if (!event.isTrusted || !(event.target instanceof HTMLCanvasElement)) return;
      fingers = event.targetTouches;
      if (type === "touchstart") {
        waiting++;
        const aTickLater = new Promise((resolve) => setTimeout(resolve, ticksWorth));
        seen = Promise.all([aTickLater, frame().then(frame)]).then(() => waiting--);
      } else if (type === "touchcancel" || (type === "touchend" && waiting > 0)) {
        event.stopPropagation();
        if (event.cancelable) event.preventDefault();
        const canvas = event.target;
        seen.then(() => lift(canvas));
      }
    }, { capture: true, passive: false });
  }
}
