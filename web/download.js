// Downloads the game's program, in its gzipped form where the browser can unpack that.

async function download(site, importObject, onProgress) {
  const get = (name) => fetch(new URL(`${name}?v=${site.version}`, site.base)).catch(() => {
    throw new Error(`${name} could not be downloaded. Check the connection, and reload.`);
  });
  let name = site.gzipBytes && globalThis.DecompressionStream ? "game.wasm.gz" : "game.wasm";
  let response = await get(name);
  if (!response.ok && name !== "game.wasm") { // some servers refuse the kind of file
    name = "game.wasm";
    response = await get(name);
  }
  if (!response.ok) {
    throw new Error(`The server answered ${response.status} for ${name}. Upload the whole folder.`);
  }
  try {
    // Many servers give the wrong type.
    const wasm = new Response(await unpack(site, response.body, onProgress), { headers: { "Content-Type": "application/wasm" } });
    return (await WebAssembly.instantiateStreaming(wasm, importObject)).instance;
  } catch (error) {
    throw new Error(`${name} is damaged or cut short. Reload, or upload it again.\n${error.message}`);
  }
}

// unpack goes by the first byte and not by the headers. Some servers send a .gz file as an
// encoding, which the browser has then undone, and Content-Length is of no use either.
async function unpack(site, body, onProgress) {
  const reader = body.getReader();
  let chunk = await reader.read(), received = 0;
  const gzipped = chunk.value?.[0] === 0x1f;
  const counted = new ReadableStream({
    async pull(output) {
      if (received > 0) chunk = await reader.read();
      if (chunk.done) {
        output.close();
        return;
      }
      received += chunk.value.length;
      onProgress(Math.min(received / (gzipped ? site.gzipBytes : site.wasmBytes), 1));
      output.enqueue(chunk.value);
    },
  });
  return gzipped ? counted.pipeThrough(new DecompressionStream("gzip")) : counted;
}
