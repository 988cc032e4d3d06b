// Decodes one picture file to premultiplied RGBA, or answers null.
"use strict";

onmessage = async ({ data: { file, width, height } }) => {
  try {
    dropExif(file);
    const bitmap = await createImageBitmap(new Blob([file]), { colorSpaceConversion: "none" });
    if (bitmap.width !== width || bitmap.height !== height || !canvasIsHonest()) throw new Error();
    const canvas = newCanvas(width, height);
    canvas.drawImage(bitmap, 0, 0);
    const pixels = canvas.getImageData(0, 0, width, height).data;
    let drawn = 0;
    for (let i = 0; i < pixels.length; i += 4) {
      const alpha = pixels[i + 3];
      drawn |= alpha;
      if (alpha !== 255) {
        // The array rounds to the nearest.
        pixels[i] *= alpha / 255;
        pixels[i + 1] *= alpha / 255;
        pixels[i + 2] *= alpha / 255;
      }
    }
    if (!drawn) throw new Error(); // a phone leaves a canvas blank if it is too large
    postMessage(pixels, [pixels.buffer]);
  } catch {
    postMessage(null);
  }
};

function newCanvas(width, height) {
  return new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
}

// Against fingerprinting, some browsers add noise to what is read from a canvas.
function canvasIsHonest() {
  const side = 64, canvas = newCanvas(side, side), known = new ImageData(side, side);
  known.data.forEach((_, i) => { known.data[i] = i % 4 === 3 ? 255 : i * 7 % 251; });
  canvas.putImageData(known, 0, 0);
  return canvas.getImageData(0, 0, side, side).data.every((value, i) => value === known.data[i]);
}

// A browser turns a JPEG as its Exif says, and the other platforms do not.
function dropExif(file) {
  const startOfScan = 0xda, exif = 0xe1, comment = 0xfe;
  if (file[0] !== 0xff) return;
  for (let at = 2; file[at] === 0xff && file[at + 1] !== startOfScan; at += 2 + (file[at + 2] << 8 | file[at + 3])) {
    if (file[at + 1] === exif) file[at + 1] = comment;
  }
}
