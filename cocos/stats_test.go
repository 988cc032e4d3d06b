package cocos_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// A real clock may not move at all in a tick, as on Windows.
func TestStatsTimeTheLatestTickAndFrame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const tick, frame = 3 * time.Millisecond, 2 * time.Millisecond
		p := newPlayhouse(t, cocos.App{})
		slow := node.New()
		node.SetDrawer(slow, drawerFunc(func(*render.Canvas, *render.Placement) { time.Sleep(frame) }))
		slow.ScheduleUpdate(0, func(float64) { time.Sleep(tick) })
		p.first.AddChild(slow)
		for range 2 {
			p.Tick()
			p.Draw(nil)
		}
		if s := p.Stats(); s.UpdateTime != tick || s.DrawTime != frame {
			t.Errorf("a tick took %v and a frame %v, want %v and %v", s.UpdateTime, s.DrawTime, tick, frame)
		}
	})
}
