package cocos_test

import (
	"image/color"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/transition"
	"github.com/gocos/gocos/cocos/ui"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// playhouse is a Director whose nodes log their lives.
type playhouse struct {
	*cocostest.Game
	*cocos.Director
	t     *testing.T
	first *node.Scene
	log   []string
}

// newPlayhouse runs the scene A in an app, on 100 by 100 points unless that says otherwise.
func newPlayhouse(t *testing.T, app cocos.App) *playhouse {
	p := &playhouse{t: t}
	p.first = p.scene("A")
	if app.DesignSize == (geom.Size{}) {
		app.DesignSize = geom.Size{W: 100, H: 100}
	}
	app.OnLaunch = func(d *cocos.Director) error {
		d.RunWithScene(p.first)
		return nil
	}
	p.Game = cocostest.New(t, app)
	p.Director, p.log = p.Game.Director(), nil
	return p
}

func (p *playhouse) note(what string) func() { return func() { p.log = append(p.log, what) } }

func (p *playhouse) watch(n *node.Node, name string) *node.Node {
	n.SetName(name)
	n.OnEnter(p.note(name + ".enter"))
	n.OnEnterFinished(p.note(name + ".entered"))
	n.OnExitStarted(p.note(name + ".leaving"))
	n.OnExit(p.note(name + ".exit"))
	n.OnCleanup(p.note(name + ".cleanup"))
	return n
}

func (p *playhouse) scene(name string) *node.Scene {
	scene := node.NewScene()
	p.watch(scene.AsNode(), name)
	return scene
}

// expect checks what has been logged since it was last called.
func (p *playhouse) expect(want string) {
	p.t.Helper()
	if got := strings.Join(p.log, " "); got != want {
		p.t.Errorf("log = %q\n   want %q", got, want)
	}
	p.log = nil
}

func (p *playhouse) afterTick(want string) {
	p.t.Helper()
	p.Tick()
	p.expect(want)
}

var halfSecondFade = transition.Fade(0.5, color.Black)

func TestPopToRoot(t *testing.T) {
	p := newPlayhouse(t, cocos.App{})
	p.PushScene(p.scene("B"))
	p.afterTick("A.leaving A.exit B.enter B.entered")
	p.PushScene(p.scene("C"))
	p.afterTick("B.leaving B.exit C.enter C.entered")
	p.PopToRoot()
	p.afterTick("B.cleanup C.leaving C.exit C.cleanup A.enter A.entered")
}

func TestAChildAddedWhileFadingInHearsTheEndOnce(t *testing.T) {
	p := newPlayhouse(t, cocos.App{})
	b := p.scene("B")
	b.OnEnter(func() { b.AddChild(p.watch(node.New(), "x")) })
	p.WithTransition(halfSecondFade).ReplaceScene(b)
	p.afterTick("A.leaving B.enter x.enter")
	b.AddChild(p.watch(node.New(), "y"))
	p.Advance(29.0 / 60)
	p.expect("y.enter")
	p.afterTick("A.exit B.entered x.entered y.entered A.cleanup")
}

func TestASecondTapDuringATransitionIsIgnored(t *testing.T) {
	p := newPlayhouse(t, cocos.App{})
	middle, clicks := geom.V(50, 50), 0
	var addButton func(*node.Scene) *node.Scene
	addButton = func(scene *node.Scene) *node.Scene {
		button := ui.NewButton("Go", func() {
			clicks++
			p.WithTransition(halfSecondFade).PushScene(addButton(node.NewScene()))
		})
		button.SetPosition(middle)
		scene.AddChild(button)
		return scene
	}
	addButton(p.first)
	want := func(count int) {
		t.Helper()
		p.Advance(1)
		if clicks != count || len(p.Scenes()) != count+1 {
			t.Errorf("%d clicks and %d scenes, want %d and %d", clicks, len(p.Scenes()), count, count+1)
		}
	}
	p.Click(middle)
	p.Advance(0.1)
	p.Click(middle)
	want(1)
	for _, phase := range []input.Phase{input.Down, input.Up, input.Down, input.Up} {
		p.Input().Send(input.Event{Kind: input.KindPointer, Pointer: input.Pointer{Phase: phase, Position: middle}})
	}
	want(2)
}

func TestAnEnterCallbackAddsASibling(t *testing.T) {
	p := newPlayhouse(t, cocos.App{})
	parent := node.New()
	for _, name := range []string{"a", "b", "c"} {
		parent.AddChild(p.watch(node.New(), name))
	}
	parent.ChildByName("a").AsNode().OnEnter(func() { parent.AddChild(p.watch(node.New(), "d")) })
	p.first.AddChild(parent)
	p.expect("a.enter d.enter b.enter c.enter a.entered b.entered c.entered d.entered")
}

func TestTransitionsForPushAndPopRunWhileTheGameStandsStill(t *testing.T) {
	p := newPlayhouse(t, cocos.App{})
	p.Scheduler().SetTimeScale(0)
	p.Pause()
	p.WithTransition(halfSecondFade).PushScene(p.scene("B"))
	p.afterTick("A.leaving B.enter")
	if !p.InTransition() || p.RunningScene().Name() != "B" {
		t.Error("B should be running, in a transition")
	}
	p.Advance(0.5)
	p.expect("A.exit B.entered")
	p.WithTransition(halfSecondFade).PopScene()
	p.afterTick("B.leaving A.enter")
	p.Advance(0.5)
	p.expect("B.exit A.entered B.cleanup")
}

func TestAChangeDuringATransitionCutsItShort(t *testing.T) {
	for want, change := range map[string]func(*playhouse){
		"A.exit B.entered B.leaving B.exit B.cleanup A.enter A.entered": func(p *playhouse) { p.PopScene() },
		"A.exit B.entered B.leaving C.enter":                            func(p *playhouse) { p.WithTransition(halfSecondFade).ReplaceScene(p.scene("C")) },
		"A.exit B.entered B.leaving B.exit B.cleanup A.cleanup":         func(p *playhouse) { p.End() },
		"A.exit B.entered A.cleanup B.leaving B.exit B.cleanup":         func(p *playhouse) { p.PopToLevel(0) },
	} {
		p := newPlayhouse(t, cocos.App{})
		p.WithTransition(halfSecondFade).PushScene(p.scene("B"))
		p.afterTick("A.leaving B.enter")
		change(p)
		p.afterTick(want)
	}
}

func TestATransitionIsForOneTickOnly(t *testing.T) {
	p := newPlayhouse(t, cocos.App{})
	p.WithTransition(halfSecondFade)
	p.Tick()
	p.PushScene(p.scene("B"))
	p.afterTick("A.leaving A.exit B.enter B.entered")
}

func TestASceneMayReplaceItself(t *testing.T) {
	p := newPlayhouse(t, cocos.App{})
	before := p.first.Context()
	p.WithTransition(halfSecondFade).ReplaceScene(p.first)
	p.afterTick("A.leaving A.exit A.cleanup A.enter A.entered")
	if before.Err() == nil || p.first.Context().Err() != nil {
		t.Error("the old context must end, and a new one begin")
	}
	testenv.Panics(t, func() { p.PushScene(p.first) }, "on the stack already")
	testenv.Panics(t, func() { p.RunWithScene(node.NewScene()) }, "ReplaceScene")
}

func TestASceneContextLastsWhileItIsStacked(t *testing.T) {
	p := newPlayhouse(t, cocos.App{})
	p.PushScene(node.NewScene())
	p.Tick()
	if p.first.Context().Err() != nil {
		t.Error("covering the scene ended its context")
	}
	p.Close()
	if p.first.Context().Err() == nil {
		t.Error("the context outlived the scene")
	}
}

func TestAnOverlayHoldsTheSceneBeneathAndKeepsItsPresses(t *testing.T) {
	p := newPlayhouse(t, cocos.App{})
	p.first.ScheduleUpdate(0, func(float64) { p.note("A.update")() })
	p.first.OnPointer(func(e *node.PointerEvent) {
		p.note(map[input.Phase]string{input.Down: "A.down", input.Move: "A.move", input.Up: "A.up", input.Cancel: "A.cancel"}[e.Phase])()
	})
	overlay := p.scene("O")
	overlay.OnPointer(func(e *node.PointerEvent) {
		e.Pass()
		if e.Phase == input.Down {
			p.PopScene()
		}
	})
	at := geom.V(5, 5)

	p.Press(at)
	p.expect("A.down A.update")
	p.PushOverlay(overlay)
	p.afterTick("A.update A.cancel O.enter O.entered")
	p.Release(at)
	p.afterTick("")

	p.PushScene(p.scene("B"))
	p.afterTick("O.leaving O.exit A.leaving A.exit B.enter B.entered")
	p.PopScene()
	p.afterTick("B.leaving B.exit B.cleanup A.enter A.entered O.enter O.entered")
	p.afterTick("")

	p.Click(at)
	p.expect("O.leaving O.exit O.cleanup A.update")
}
