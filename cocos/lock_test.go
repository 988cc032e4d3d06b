package cocos_test

import (
	"slices"
	"testing"
	"testing/synctest"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestAHostsCallsWorkFromInsideCallbacks(t *testing.T) {
	for name, schedule := range map[string]func(d *cocos.Director, f func()){
		"a timer": func(d *cocos.Director, f func()) { d.Scheduler().ScheduleOnce(0, f) },
		"a script": func(d *cocos.Director, f func()) {
			d.RunningScene().RunAction(action.Script(func(*action.Actor) { f() }))
		},
		"a goroutine that a timer waits for": func(d *cocos.Director, f func()) {
			d.Scheduler().ScheduleOnce(0, func() {
				done := make(chan struct{})
				go func() {
					defer close(done)
					f()
				}()
				<-done
			})
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			var events []string
			g, d := startOnPhone(t, cocos.App{
				OnLowMemory:  func(*cocos.Director) { events = append(events, "low memory") },
				OnBackground: func(*cocos.Director) { events = append(events, "background") },
			})
			schedule(d, func() {
				d.WarnLowMemory()
				d.SetInBackground(true)
				events = append(events, "returned")
			})
			g.Tick()
			if want := []string{"returned", "low memory", "background"}; !slices.Equal(events, want) {
				t.Errorf("from %s: %q, want %q", name, events, want)
			}
		})
	}
}

func TestCallbacksThatUndoEachOtherDoNotHang(t *testing.T) {
	changes := 0
	undo := func(d *cocos.Director) {
		changes++
		d.SetInBackground(!d.InBackground())
	}
	g, d := startOnPhone(t, cocos.App{OnBackground: undo, OnForeground: undo})
	d.SetInBackground(true)
	g.Tick()
	if changes < 2 || changes > 4 {
		t.Errorf("the game changed state %d times in a tick", changes)
	}
}

func TestSteppingFromAnAppCallbackPanics(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, d := startOnPhone(t, cocos.App{OnBackground: func(d *cocos.Director) { _ = d.Step(0) }})
		testenv.Panics(t, func() { d.SetInBackground(true) }, "inside one of the Director's own callbacks")
	})
}
