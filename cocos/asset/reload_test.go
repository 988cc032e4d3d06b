package asset_test

import (
	"errors"
	"runtime"
	"testing"
	"testing/synctest"

	"github.com/gocos/gocos/cocos/asset"
)

func updatingWorld(t *testing.T, files ...string) *world {
	w := newWorld(t, asset.Options{Workers: 2}, files...)
	w.kind.Update = func(current, fresh *note) { *current = *fresh }
	return w
}

func (w *world) save(name, content string) {
	w.write(name + "=" + content)
	w.Reload(name)
	w.drain()
}

func TestReloadUpdatesValuesInUseAndThoseThatNeedThem(t *testing.T) {
	w := updatingWorld(t, "map=m @image", "image=old +part", "part=1", "other")
	level := w.load(t, "map")
	w.save("image", "new +part")
	first := level.text
	w.save("part", "2")
	second := level.text
	w.save("map", "m @other")
	wantList(t, "texts", []string{first, second, level.text}, "mnew1 mnew2 mother")
	asset.Remove(w.Loader, w.kind, "image")
	wantList(t, "cache without what it needed before", w.cached(), "map other")
	w.removeAll()
	if asset.Bytes(w.Loader, w.kind) != 0 {
		t.Errorf("%d bytes are still counted", asset.Bytes(w.Loader, w.kind))
	}
}

func TestABadReloadKeepsTheOldValue(t *testing.T) {
	w := updatingWorld(t, "a=old", "b=@a")
	a := w.load(t, "b").needs[0]
	for _, content := range []string{"bad", "panic", "@b"} {
		w.save("a", content)
		wantList(t, "after saving "+content, []string{a.text}, "old")
	}
	wantError(t, errors.New(w.log.String()), "keeping the old one", "a bad word", "in a circle")
	w.save("a", "new")
	wantList(t, "once mended", []string{a.text}, "new")
}

func TestWithoutUpdateOnlyLaterLoadsSeeAReload(t *testing.T) {
	w := newWorld(t, asset.Options{}, "a=old")
	before := w.load(t, "a")
	w.save("a", "new")
	wantList(t, "texts", []string{before.text, w.load(t, "a").text}, "old new")
}

func TestAReloadWaitsForDecodersThatMayReadTheValue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := updatingWorld(t, "a=old", "reader=@a @slow", "slow")
		a := w.load(t, "a")
		resume := w.holdUp("slow")
		w.ask(t.Context(), "reader")
		w.write("a=new")
		w.Reload("a")
		w.tick()
		wantList(t, "during the decode", []string{a.text}, "old")
		resume()
		w.drain()
		wantList(t, "afterwards", []string{a.text, w.load(t, "reader").text}, "new newslow")
	})
}

func TestFollowersHearOfReloadsUntilCollected(t *testing.T) {
	w := updatingWorld(t, "a=old")
	w.load(t, "a")
	hear := func(n *note) { w.got = append(w.got, n.text) }
	kept := &note{text: "kept"}
	asset.OnReload(w.Loader, &note{text: "dropped"}, hear)
	asset.OnReload(w.Loader, kept, hear)
	runtime.GC()
	w.save("a", "new")
	wantList(t, "followers", w.got, "kept")
	runtime.KeepAlive(kept)
}
