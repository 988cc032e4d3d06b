package game

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

func TestAStrayTabLeavesTheKeysToTheHero(t *testing.T) {
	p, l := startLevel(t, 1)
	p.TapKey(input.KeyTab)
	p.PressKey(input.KeyArrowRight)
	p.TapKey(input.KeySpace)
	p.Advance(0.3)
	if p.scene() != "level" || l.hero.body.Velocity().X != runSpeed || p.heard("jump") != 1 {
		t.Errorf("in the scene %s the hero's velocity is %v, after %d jumps", p.scene(), l.hero.body.Velocity(), p.heard("jump"))
	}
}

func TestPullingOutAPadPausesIfItWasInUse(t *testing.T) {
	p, _ := startLevel(t, 1)
	p.ConnectPad(0, "idle")
	p.DisconnectPad(0)
	p.Advance(0.5)
	if p.scene() != "level" {
		t.Fatalf("an idle pad leads to the scene %s", p.scene())
	}
	p.PressPad(0, input.PadRight)
	p.DisconnectPad(0)
	p.waitFor("pause")
}

// flail presses keys at random, mostly towards the goal, and checks that the hero stays in the map.
func flail(p *player, l *level, random *rand.Rand, seconds int) {
	p.t.Helper()
	chances := []struct {
		key    input.Key
		chance float64
	}{{input.KeyArrowRight, 0.7}, {input.KeyArrowLeft, 0.2}, {input.KeySpace, 0.5}, {input.KeyR, 0.4}}
	for range 4 * seconds {
		for _, c := range chances {
			p.hold(c.key, random.Float64() < c.chance)
		}
		p.Advance(0.25)
		if at := l.hero.Position(); !l.island.Bounds().Contains(at) || at.Y < cell(0, 0).Y {
			p.t.Fatalf("the hero has left the map, at %v", at)
		}
	}
	for _, c := range chances {
		p.hold(c.key, false)
	}
}

func TestAfterAnyPlayARewindBringsEveryDrifterBack(t *testing.T) {
	for _, number := range []int{2, 3} {
		p, l := startLevel(t, number)
		homes := map[*node.Node]geom.Vec{}
		for raft := range l.rafts.Children() {
			if raft := raft.AsNode(); raft.Name() == "drifter" {
				homes[raft] = raft.Position()
			}
		}
		random := rand.New(rand.NewPCG(1, uint64(number)))
		for flag := range l.island.ObjectsOfClass("flag") {
			put(l, flag.Position())
			flail(p, l, random, 4)
			p.until("the hero to be back", func() bool { return l.hero.playing })
		}
		put(l, l.island.Object("start").Position())
		p.hold(input.KeyR, true)
		p.Advance(4)
		for raft, home := range homes {
			if raft.Position().Dist(home) > 0.01 {
				t.Errorf("in level %d the raft of %v is at %v", number, home, raft.Position())
			}
		}
	}
}

func TestTheTouchControlsOfAnUprightPhoneAreBelowThePlay(t *testing.T) {
	p, l := startLevel(t, 1)
	p.Resize(320, 680)
	p.SetSafeInsets(geom.Insets{Top: 44, Bottom: 30})
	p.Tap(l.VisibleRect().Center())
	put(l, cell(46, 4)) // the lowest ground
	p.Advance(2)
	controls := find[*ui.Box](p, "touch controls").WorldBoundingBox()
	if feet := l.Camera().WorldToScreen(l.hero.Position()); feet.Y < controls.Max().Y+64 {
		t.Errorf("the hero is at %v, and the controls at %v", feet, controls)
	}
}

func TestASignKeepsItsWordsOnANarrowScreen(t *testing.T) {
	p, l := startLevel(t, 2)
	p.Resize(320, 680)
	put(l, cell(24, 9)) // past the sign about gulls
	p.Advance(1)
	shown := 0
	for bubble := range node.All[*ui.Box](l.island) {
		if box, view := bubble.WorldBoundingBox(), l.Camera().VisibleRect(); bubble.Opacity() > 0 {
			shown++
			if box.X < view.X {
				t.Errorf("the words are at %v, and the view is %v", box, view)
			}
		}
	}
	if shown != 1 {
		t.Errorf("%d signs show, want 1", shown)
	}
}

func TestTheViewStaysOnTheIslandInAWindowOfAnyShape(t *testing.T) {
	p, l := startLevel(t, 2)
	for _, size := range [][2]int{{3840, 200}, {100, 900}, {1, 1}, {7680, 4320}} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			p.Resize(size[0], size[1])
			p.Advance(1)
			view, island := l.Camera().VisibleRect().Inset(0.01), l.island.Bounds()
			if view.X < 0 || view.Y < 0 || view.Max().X > island.W || !view.Contains(l.hero.Position()) {
				t.Errorf("the view is %v, of an island of %v with the hero at %v", view, island, l.hero.Position())
			}
		})
	}
}

func TestTheCameraKeepsUpWithAFall(t *testing.T) {
	p, l := startLevel(t, 2)
	put(l, cell(131, 23)) // on the highest cliff
	p.Advance(1)
	p.hold(input.KeyArrowLeft, true)
	lowest := l.VisibleRect().H
	p.until("the foot of the cliff", func() bool {
		lowest = min(lowest, l.Camera().WorldToScreen(l.hero.Position()).Y)
		return l.hero.body.IsOnFloor() && l.hero.Position().Y < cell(0, 17).Y
	})
	if lowest < 100 {
		t.Errorf("the hero comes within %.0f points of the bottom of the screen", lowest)
	}
}

func TestOnATouchScreenARewindOutlastsAPauseButNotARestart(t *testing.T) {
	p, l := startLevel(t, 3)
	p.Tap(l.VisibleRect().Center())
	p.Tap(p.placeOf("rewind"))
	for _, choice := range []string{"Resume", "Restart"} {
		p.Tap(p.placeOf("pause"))
		p.waitFor("pause")
		p.Tap(p.placeOf(choice))
		p.Advance(1)
		if on := p.level().rafts.TimeScale() < 0; on != (choice == "Resume") || p.heard("rewind") != 2 {
			t.Errorf("after %s the rewind is on: %v, and has begun %d times", choice, on, p.heard("rewind"))
		}
	}
}
