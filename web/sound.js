// Makes up for what Ebitengine misses about sound.

// keepSound resumes sound that the system has stopped, as Safari does for a screen lock or a
// call. It may take a gesture, and Oto stops listening for those once the first has come.
function keepSound() {
  if (!globalThis.AudioContext) return;
  globalThis.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      const resume = () => {
        if (document.hidden || this.state === "running" || this.state === "closed") return;
        this.resume().catch(() => {}); // the next gesture tries again
      };
      for (const type of ["touchend", "mouseup", "keyup", "visibilitychange", "pageshow", "focus"]) {
        addEventListener(type, resume, { capture: true, passive: true });
      }
    }
  };
}
