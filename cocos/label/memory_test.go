package label_test

import (
	"bytes"
	"runtime"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/gocos/gocos/cocos/label"
)

func heapBytes() int64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return int64(memory.HeapAlloc)
}

func TestAFontThatWasDrawnIsCollectedOnceDropped(t *testing.T) {
	g := show(t)
	drawNewFont := func() {
		font, err := label.ParseFont(goregular.TTF)
		if err != nil {
			t.Fatal(err)
		}
		l := at(10, 100, label.New("i", label.Style{Font: font}))
		g.Director().RunningScene().AddChild(l)
		g.Director().Draw(nil)
		l.RemoveFromParent()
	}
	drawNewFont()
	before := heapBytes()
	for range 20 {
		drawNewFont()
	}
	if kept := heapBytes() - before; kept > 2*int64(len(goregular.TTF)) {
		t.Errorf("20 dropped fonts keep %d bytes", kept)
	}
}

func TestLowMemoryDropsTheCachedGlyphs(t *testing.T) {
	l := at(0, 300, label.New("WM", label.Style{Size: 100}))
	g := show(t, l)
	g.Director().Draw(nil)
	before := heapBytes()
	for size := 100.0; size < 200; size++ {
		l.SetStyle(label.Style{Size: size})
		g.Director().Draw(nil)
	}
	full := heapBytes() - before
	g.Director().WarnLowMemory()
	if kept := heapBytes() - before; kept > full/10 {
		t.Errorf("%d of %d bytes are kept", kept, full)
	}
}

func TestTextLooksTheSameAfterLowMemory(t *testing.T) {
	g := show(t, at(10, 100, label.New("Still here", label.Style{})))
	before := g.Screenshot()
	g.Director().WarnLowMemory()
	if !bytes.Equal(g.Screenshot().Pix, before.Pix) {
		t.Error("the picture changed")
	}
}
