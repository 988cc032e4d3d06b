//go:build !js

package webtest_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/dev/browsertest"
	"github.com/gocos/gocos/internal/format/imagefile"
)

// largePictures returns a PNG with every level of alpha, and a JPEG that its Exif says to turn.
func largePictures(t *testing.T) (pngFile, jpegFile []byte) {
	faded, opaque := image.NewNRGBA(image.Rect(0, 0, 512, 512)), image.NewNRGBA(image.Rect(0, 0, 512, 512))
	for i := range 512 * 512 {
		x, y := i%512, i/512
		faded.SetNRGBA(x, y, color.NRGBA{uint8(x), uint8(x / 2), uint8(255 - x), uint8(y)})
		opaque.SetNRGBA(x, y, color.NRGBA{uint8(x / 2), uint8(y / 2), 99, 255})
	}
	var a, b bytes.Buffer
	if err := png.Encode(&a, faded); err != nil {
		t.Fatal(err)
	}
	if err := jpeg.Encode(&b, opaque, &jpeg.Options{Quality: 95}); err != nil {
		t.Fatal(err)
	}
	const upsideDown = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x03\x00\x00\x00\x00\x00\x00"
	return a.Bytes(), slices.Insert(b.Bytes(), 2, []byte(upsideDown)...)
}

func arrayOf(data []byte) string {
	return fmt.Sprintf("Uint8Array.from(atob(%q), c => c.charCodeAt())", base64.StdEncoding.EncodeToString(data))
}

func TestTheBrowserDecodesToThePixelsThatGoDoes(t *testing.T) {
	tab := openProbe(t)
	pngFile, jpegFile := largePictures(t)
	check := func(name string, file []byte, tolerance, workerAnswers int) {
		want, err := imagefile.Decode(file)
		if err != nil {
			t.Fatal(err)
		}
		got := browsertest.Eval[[2]int](tab, fmt.Sprintf(`(async (file, want) => {
			globalThis.answers = 0;
			const got = await probe.decode(file);
			return [want.reduce((most, value, i) => Math.max(most, Math.abs(value - got[i])), 0), answers];
		})(%s, %s)`, arrayOf(file), arrayOf(want.Pix)))
		if got[0] > tolerance || got[1] != workerAnswers {
			t.Errorf("%s: off by up to %d, with %d pictures from a worker; want at most %d, and %d", name, got[0], got[1], tolerance, workerAnswers)
		}
	}
	browsertest.Eval[bool](tab, `!!(Worker = class extends Worker {
		constructor(url) { super(url); this.addEventListener("message", event => answers += !!event.data) }
	})`)
	check("PNG", pngFile, 0, 1)
	check("JPEG", jpegFile, 4, 1)
	for _, file := range [][]byte{pngFile, jpegFile} {
		if got := browsertest.Eval[string](tab, "probe.decode("+arrayOf(file[:len(file)/2])+")"); !strings.Contains(got, "picture: ") {
			t.Errorf("half a file gave %.80q, want an error", got)
		}
	}
	checkNoErrors(t, tab)

	browsertest.Eval[bool](tab, `!!document.head.appendChild(Object.assign(document.createElement("meta"),
		{httpEquiv: "Content-Security-Policy", content: "worker-src 'none'"}))`)
	check("with workers forbidden", pngFile, 0, 0)
	browsertest.Eval[bool](tab, "!(Worker = undefined)")
	check("with no workers", jpegFile, 0, 0)
}
