//go:build !js

package webtest_test

import (
	"io/fs"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/gocos/gocos/cmd/sample/assets"
	"github.com/gocos/gocos/dev/browsertest"
)

// BenchmarkLongestStall gives the longest task on the game's thread, in milliseconds, over
// all its rounds: while hello loads, in its frames once it has, and while the largest of
// its pictures is decoded alone, with and without workers, and by a plain goroutine.
func BenchmarkLongestStall(b *testing.B) {
	measure := func(name string, round func(*testing.B, *browsertest.Tab) (work func())) {
		b.Run(name, func(b *testing.B) {
			var worst browsertest.Stall
			// The drawing that tests switch off to save time counts here.
			tab := browsertest.Open(b, chromedp.Flag("disable-gpu-rasterization", false), chromedp.Flag("webgl-antialiasing-mode", false))
			for b.Loop() {
				stall := tab.LongestStall(round(b, tab))
				worst.Wall, worst.Processor = max(worst.Wall, stall.Wall), max(worst.Processor, stall.Processor)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(worst.Wall.Seconds()*1000, "wall-ms")
			b.ReportMetric(worst.Processor.Seconds()*1000, "cpu-ms")
		})
	}
	mark := func(tab *browsertest.Tab) { browsertest.Eval[chromedp.Void](tab, `performance.mark("measure")`) }

	measure("hello-loading", func(b *testing.B, tab *browsertest.Tab) func() {
		url, _ := serve(b, sample)
		// Loading starts at tick 60, and a frame has at most 5.
		tab.Prepare(`(async () => {
			for (let frames = 0; frames < 8; frames += ` + running + `) await new Promise(requestAnimationFrame);
			performance.mark("measure");
		})()`)
		return func() {
			tab.Go(url + "?scene=hello")
			tab.WaitFor(running)
			waitForPicture(tab, helloOnDesktop(b), helloImages)
		}
	})
	measure("hello-loaded", func(b *testing.B, tab *browsertest.Tab) func() {
		url, _ := serve(b, sample)
		tab.Go(url + "?scene=hello")
		waitForPicture(tab, helloOnDesktop(b), helloImages)
		return func() {
			mark(tab)
			tab.Frames(30)
		}
	})
	for _, way := range [][2]string{
		{"decoding", "probe.decode(file)"},
		{"decoding-with-no-worker", "Worker = undefined, probe.decode(file)"},
		{"plain-goroutine", "probe.decodePlainly(file)"},
	} {
		measure(way[0], func(b *testing.B, tab *browsertest.Tab) func() {
			file, err := fs.ReadFile(assets.FS(), "hello/dawn.png")
			if err != nil {
				b.Fatal(err)
			}
			url, _ := serve(b, probe)
			tab.Go(url)
			tab.WaitFor(probeRuns)
			browsertest.Eval[bool](tab, "!!(globalThis.file = "+arrayOf(file)+")")
			return func() {
				mark(tab)
				browsertest.Eval[bool](tab, "new Promise(next => setTimeout(next)).then(() => ("+way[1]+")).then(Boolean)")
			}
		})
	}
}
