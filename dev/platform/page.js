// Ebitengine sets up a page as any program starts. Under Node it gets one that does nothing:
// every property and every call of this object gives the object itself.
const inert = new Proxy(function () {}, {
  get: (_, name) => (name === Symbol.toPrimitive ? () => "" : inert),
  set: () => true,
  apply: () => inert,
});
globalThis.window = globalThis.document = inert;
globalThis.navigator ??= {};
globalThis.Document = class { get hidden() { return false; } };
