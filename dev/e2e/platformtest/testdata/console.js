// Sends the page's console and its uncaught errors to the test, in order.
{
  let sent = Promise.resolve();
  const send = (...words) => { sent = sent.then(() => fetch("/console", { method: "POST", body: words.join(" ") })); };
  console.log = console.warn = console.error = send;
  addEventListener("error", (event) => send("uncaught:", event.message));
  addEventListener("unhandledrejection", (event) => send("uncaught:", event.reason));
}
