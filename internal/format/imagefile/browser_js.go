package imagefile

import (
	"bytes"
	_ "embed" // for the worker
	"image"
	"syscall/js"
)

//go:embed worker.js
var workerSource string

// Go decodes a picture smaller than this sooner than a worker starts.
const fewestWorkerPixels = 512 * 512

// decodeInBrowser has the browser decode a large picture on another thread. It returns nil
// whenever that fails or might give other pixels than Go does, which is then left to decode
// the file or say what is wrong with it.
func decodeInBrowser(data []byte, format string, size image.Point, o Options) *image.RGBA {
	if o.Premultiplied || size.X*size.Y < fewestWorkerPixels || !isPlain(data, format) {
		return nil
	}
	pixels := askWorker(data, size)
	if !pixels.Truthy() {
		return nil
	}
	img := image.NewRGBA(image.Rectangle{Max: size})
	const band = 256 << 10
	for start := 0; start < len(img.Pix); start += band {
		o.Pace()
		js.CopyBytesToGo(img.Pix[start:], pixels.Call("subarray", start, start+band))
	}
	return img
}

// isPlain rules out what browsers treat in their own way: they show what there is of a
// truncated file, and in a PNG they heed animation and Exif.
func isPlain(data []byte, format string) bool {
	switch format {
	case "PNG":
		header, _, _ := bytes.Cut(data[:min(len(data), 1<<16)], []byte("IDAT"))
		return len(header) < 1<<16 && bytes.HasSuffix(data, []byte("IEND\xae\x42\x60\x82")) &&
			!bytes.Contains(header, []byte("acTL")) && !bytes.Contains(header, []byte("eXIf"))
	case "JPEG":
		return bytes.HasSuffix(data, []byte("\xff\xd9"))
	case "WebP":
		const flagsOffset, exifOrAnimated = 20, 8 | 2
		return !hasAt(data, 12, "VP8X") || data[flagsOffset]&exifOrAnimated == 0
	}
	return false
}

// askWorker returns a typed array of premultiplied pixels, or nothing. Each picture has a
// worker of its own, whose memory goes with it.
func askWorker(data []byte, size image.Point) (pixels js.Value) {
	defer func() { _ = recover() }() // a page may forbid workers, and JavaScript then throws
	global := js.Global()
	script := global.Get("Blob").New([]any{workerSource}, map[string]any{"type": "text/javascript"})
	url := global.Get("URL").Call("createObjectURL", script)
	defer global.Get("URL").Call("revokeObjectURL", url)
	worker := global.Get("Worker").New(url)

	answer := make(chan js.Value, 2)
	onAnswer := js.FuncOf(func(_ js.Value, event []js.Value) any {
		answer <- event[0].Get("data") // an error has none
		return nil
	})
	defer onAnswer.Release()
	defer worker.Call("terminate")
	for _, handler := range []string{"onmessage", "onmessageerror", "onerror"} {
		worker.Set(handler, onAnswer)
	}
	file := global.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(file, data)
	worker.Call("postMessage", map[string]any{"file": file, "width": size.X, "height": size.Y}, []any{file.Get("buffer")})
	return <-answer
}
