// What cocos serve adds to the page: it reloads after a build, and shows compile errors.
(() => {
  const { build, events } = document.currentScript.dataset;
  const notice = Object.assign(document.createElement("pre"), { id: "cocos-notice", hidden: true });
  document.documentElement.append(notice);
  const common = "position: fixed; z-index: 9; margin: 0; font: 14px/1.5 ui-monospace, monospace; color: #fff;";

  new EventSource(events).onmessage = (event) => {
    const state = JSON.parse(event.data);
    if (state.build !== build) {
      location.reload();
      return;
    }
    notice.hidden = !state.building && !state.problem;
    notice.textContent = state.building ? "Building…" : state.problem;
    notice.style.cssText = common + (state.building ?
      "top: 0; right: 0; padding: .3em .8em; background: #2a3352;" :
      "inset: 0; padding: 2em; overflow: auto; white-space: pre-wrap; background: #3a1219f0;");
  };
})();
