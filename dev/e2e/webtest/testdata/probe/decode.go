//go:build js

package main

import (
	"bytes"
	"image/png"
	"syscall/js"

	"github.com/gocos/gocos/internal/format/imagefile"
)

func toGo(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// decode returns a file's pixels as the engine sees them, or the error.
func decode(file js.Value) any {
	img, err := imagefile.DecodeWith(toGo(file), imagefile.Options{Pace: func() {}})
	if err != nil {
		return err.Error()
	}
	pixels := js.Global().Get("Uint8Array").New(len(img.Pix))
	js.CopyBytesToJS(pixels, img.Pix)
	return pixels
}

// decodePlainly is what a goroutine does with no help.
func decodePlainly(file js.Value) any {
	_, err := png.Decode(bytes.NewReader(toGo(file)))
	return err == nil
}
