package loading

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/internal/host"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/format/imagefile"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// level returns 64 small PNG files, and three PNG and two JPEG files of 2048×2048.
func level(b *testing.B) fstest.MapFS {
	files, random := fstest.MapFS{}, rand.New(rand.NewPCG(1, 2))
	for i := range 69 {
		side := 32
		if i >= 64 {
			side = 2048
		}
		picture := image.NewNRGBA(image.Rect(0, 0, side, side))
		for y := range side {
			for x := range side {
				picture.SetNRGBA(x, y, color.NRGBA{uint8(x/8 + i), uint8(y / 8), uint8((x^y)/16 + random.IntN(4)), uint8(255 - y/64)})
			}
		}
		var file bytes.Buffer
		encode := func() error { return png.Encode(&file, picture) }
		if i == 65 || i == 67 {
			encode = func() error { return jpeg.Encode(&file, picture, nil) }
		}
		if err := encode(); err != nil {
			b.Fatal(err)
		}
		files[fmt.Sprintf("%02d", i)] = &fstest.MapFile{Data: file.Bytes()}
	}
	return files
}

// BenchmarkLevel reports the median of each figure over its rounds.
func BenchmarkLevel(b *testing.B) {
	if plays == nil {
		testenv.Missing(b, "a display")
	}
	files := level(b)
	check := func(_ *texture.Texture, err error) {
		if err != nil {
			b.Error(err)
		}
	}
	var canvas render.Canvas
	figures := map[string][]float64{}
	note := func(unit string, d time.Duration) { figures[unit] = append(figures[unit], d.Seconds()*1000) }
	for b.Loop() {
		idle := settle()
		note("idle-frame-ms", median(idle))
		note("idle-worst-ms", slices.Max(idle))

		start := time.Now()
		for _, file := range files {
			_, err := imagefile.Decode(file.Data)
			check(nil, err)
		}
		decoding := time.Since(start)
		note("decode-only-ms", decoding)

		async := load(files, &canvas, func(c *texture.Cache, name string) { c.LoadAsync(b.Context(), name, check) })
		note("async-worst-ms", async.worst)
		note("async-worst-other-ms", async.worstOther)
		note("async-load-ms", async.whole)
		figures["async/decode"] = append(figures["async/decode"], async.whole.Seconds()/decoding.Seconds())

		note("sync-worst-ms", load(files, &canvas, func(c *texture.Cache, name string) { check(c.Load(name)) }).worst)
	}
	// A game's first load finds no GPU memory to use again, and is what a player sees.
	b.ReportMetric(figures["async-worst-ms"][0], "async-worst-first-ms")
	b.ReportMetric(0, "ns/op")
	for unit, values := range figures {
		b.ReportMetric(median(values), unit)
	}
}

type result struct {
	whole, worst time.Duration
	worstOther   time.Duration // of the frames in which the driver makes no large texture
}

// load requests every file in one frame, and plays until all are delivered.
func load(files fstest.MapFS, canvas *render.Canvas, request func(*texture.Cache, string)) result {
	loader := asset.NewLoader(asset.Options{FS: files})
	defer loader.Close()
	frame, made, making := -1, map[*render.Image]bool{}, map[int]bool{}
	cache := texture.NewCache(host.Key{}, loader, func(img *render.Image, maxBytes int) bool {
		if img.Size().X == 2048 && !made[img] {
			made[img], making[frame] = true, true
		}
		return canvas.Upload(img, maxBytes)
	}, nil)
	settle()
	var start time.Time
	frames := frameTimes(func() bool {
		frame++
		if frame == 0 {
			start = time.Now()
			for _, name := range slices.Sorted(maps.Keys(files)) {
				request(cache, name)
			}
		}
		loader.Deliver(2 * time.Millisecond)
		return loader.Pending() > 0
	})
	r := result{whole: time.Since(start), worst: slices.Max(frames)}
	for i, d := range frames {
		if !making[i] {
			r.worstOther = max(r.worstOther, d)
		}
	}
	return r
}

// settle frees the last round's textures, and returns the times of half a second of
// idle frames.
func settle() []time.Duration {
	runtime.GC()
	n := 0
	return frameTimes(func() bool { n++; return n < 40 })[10:]
}

func median[T float64 | time.Duration](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
