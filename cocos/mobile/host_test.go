package mobile_test

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/mobile"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/scheduler"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/storage"
)

// phone plays the native side.
type phone struct {
	mobile.Host
	t       *testing.T
	folder  string
	leaves  int
	tickets []int64
}

func (p *phone) Leave()                         { p.leaves++ }
func (p *phone) Call(ticket int64, _, _ string) { p.tickets = append(p.tickets, ticket) }

func (p *phone) tick(count int) {
	p.t.Helper()
	for range count {
		if err := p.Director().Update(); err != nil {
			p.t.Fatal(err)
		}
	}
}

func start(t *testing.T, app cocos.App) *phone {
	t.Helper()
	app.OnLaunch = func(d *cocos.Director) error {
		d.RunWithScene(node.NewScene())
		return nil
	}
	p := &phone{t: t, folder: t.TempDir()}
	if err := p.Start(app, p.folder, p); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Director().Close)
	p.tick(1)
	return p
}

func TestTenMinutesInTheBackgroundLeaveATimerWhereItWas(t *testing.T) {
	p := start(t, cocos.App{})
	ticks := 0
	var fired []float64
	p.Director().RunningScene().Schedule(scheduler.Timing{Interval: 1.5}, func(float64) { fired = append(fired, float64(ticks)/60) })
	p.tick(30)

	p.SetInBackground(true)
	p.tick(10 * 60 * 60)
	if err := p.Director().Step(600); err != nil {
		t.Fatal(err)
	}
	p.SetInBackground(false)
	for ticks = 1; ticks <= 5*60; ticks++ {
		p.tick(1)
	}
	if want := []float64{1, 2.5, 4}; !slices.EqualFunc(fired, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }) {
		t.Errorf("the timer fired %v seconds after the return, want %v", fired, want)
	}
}

func TestTheSaveIsInTheFolderWhenBackgroundReturns(t *testing.T) {
	p := start(t, cocos.App{})
	if err := storage.Set(p.Director().Storage(), "level", 5); err != nil {
		t.Fatal(err)
	}
	p.SetInBackground(true)
	if got := storage.Get(storage.New(storage.Options{Backend: storage.Dir(p.folder)}), "level", 0); got != 5 {
		t.Errorf("level = %d, want 5", got)
	}
}

func TestBackLeavesOnlyWhenThereIsNothingToClose(t *testing.T) {
	p := start(t, cocos.App{})
	p.Director().PushOverlay(node.NewScene())
	p.tick(1)
	p.Back()
	p.tick(1)
	if p.leaves != 0 || len(p.Director().Scenes()) != 1 {
		t.Fatalf("left %d times with %d scenes, want the overlay closed", p.leaves, len(p.Director().Scenes()))
	}

	d, newActivity := p.Director(), new(phone)
	if err := p.Start(cocos.App{}, p.folder, newActivity); err != nil || p.Director() != d {
		t.Fatalf("a second Start = %v, want the same game", err)
	}
	p.Back()
	p.tick(1)
	if p.leaves != 0 || newActivity.leaves != 1 {
		t.Errorf("the old activity left %d times and the new %d, want 0 and 1", p.leaves, newActivity.leaves)
	}
}

func TestInsetsReachTheScene(t *testing.T) {
	p := start(t, cocos.App{DesignSize: geom.Size{W: 100, H: 100}})
	p.SetSafeInsets(1, 2, 4, 8)
	p.tick(1)
	if p.Director().RunningScene().SafeRect() != geom.R(1, 8, 95, 90) {
		t.Errorf("SafeRect = %v", p.Director().RunningScene().SafeRect())
	}
}

func TestLowMemoryDropsWhatNoSceneShows(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewRGBA(image.Rect(0, 0, 4, 4))); err != nil {
		t.Fatal(err)
	}
	var spare *sprite.Sprite
	assets := fstest.MapFS{"shown.png": {Data: file.Bytes()}, "spare.png": {Data: file.Bytes()}, "unused.png": {Data: file.Bytes()}}
	p := start(t, cocos.App{Assets: assets, OnLowMemory: func(*cocos.Director) { spare.RemoveFromParent() }})
	d := p.Director()
	load := func(name string) *sprite.Sprite {
		tex, err := d.Textures().Load(name)
		if err != nil {
			t.Fatal(err)
		}
		return sprite.New(tex)
	}
	load("unused.png")
	spare = load("spare.png")
	d.RunningScene().AddChild(spare)
	d.RunningScene().AddChild(load("shown.png"))

	p.SetInBackground(true)
	p.WarnLowMemory()
	if got := d.Textures().Bytes(); got != 4*4*4 || !d.Textures().Remove("shown.png") {
		t.Errorf("%d bytes of textures are left, want only the one that is shown", got)
	}
}

func TestEachCallGetsItsOwnReplyOnce(t *testing.T) {
	p := start(t, cocos.App{})
	var got []string
	note := func(result string, err error) {
		if err != nil {
			result += err.Error()
		}
		got = append(got, result)
	}
	before, cancelBefore := context.WithCancel(t.Context())
	after, cancelAfter := context.WithCancel(t.Context())
	for _, ctx := range []context.Context{t.Context(), t.Context(), before, after} {
		p.Host.Call(ctx, "buy", "hat", note)
	}
	cancelBefore()
	p.Host.Call(before, "buy", "hat", note)
	p.Reply(p.tickets[1], "ignored", "no card")
	for _, ticket := range append(p.tickets, p.tickets[0], -1) {
		p.Reply(ticket, "sold", "")
	}
	cancelAfter()
	if len(got) != 0 || len(p.tickets) != 4 {
		t.Fatalf("before a tick there are replies %q to %d calls, want none to 4", got, len(p.tickets))
	}
	p.tick(2)
	if !slices.Equal(got, []string{"mobile: call buy: no card", "sold"}) {
		t.Errorf("replies = %q", got)
	}
}

func TestNativeCodeMayCallFromItsOwnThread(t *testing.T) {
	const rounds = 100
	warnings := 0
	p := start(t, cocos.App{OnLowMemory: func(*cocos.Director) { warnings++ }})
	p.Director().RunningScene().ScheduleUpdate(0, func(float64) { _ = warnings })
	var ui sync.WaitGroup
	ui.Go(func() {
		for i := range rounds {
			p.SetInBackground(i%2 == 0)
			p.SetSafeInsets(i, 0, 0, 0)
			p.WarnLowMemory()
			p.Back()
		}
	})
	p.tick(rounds)
	ui.Wait()
	p.tick(1)
	if warnings != rounds || p.leaves != rounds {
		t.Errorf("%d warnings and %d Backs arrived, want %d of each", warnings, p.leaves, rounds)
	}
}

func TestAHostThatHasNotStartedIgnoresThePhone(t *testing.T) {
	p := new(phone)
	if err := p.Start(cocos.App{}, "", p); err == nil || !strings.Contains(err.Error(), "save folder") {
		t.Errorf("Start with no folder = %v", err)
	}
	if err := p.Start(cocos.App{}, t.TempDir(), p); err == nil || !strings.Contains(err.Error(), "OnLaunch") {
		t.Errorf("Start with no OnLaunch = %v", err)
	}
	p.SetInBackground(true)
	p.SetSafeInsets(1, 1, 1, 1)
	p.WarnLowMemory()
	p.Back()
	p.Reply(1, "", "")
	if p.Director() != nil || p.leaves != 0 {
		t.Error("something started")
	}
}
