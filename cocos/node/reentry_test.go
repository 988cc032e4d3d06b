package node_test

import (
	"runtime"
	"testing"
	"time"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

func TestASubtreeAddedBackInOnCleanupHasOnlyItsNewActions(t *testing.T) {
	_, scene := runScene(t)
	enemy := node.New()
	rotor := node.AddAt(enemy, node.New(), geom.Vec{})
	var spin action.Run
	rotor.OnEnter(func() { spin = rotor.RunAction(action.RotateBy(1, 90)) })
	respawn := enemy.OnCleanup(func() { scene.AddChild(enemy) })
	defer respawn.Cancel()
	scene.AddChild(enemy)
	enemy.RemoveFromParent()
	if rotor.ActionCount() != 1 || spin.Status() != action.Running {
		t.Errorf("it has %d actions, and the newest is %v", rotor.ActionCount(), spin.Status())
	}
}

func TestOverlappingBlinksEndAsTheFirstBegan(t *testing.T) {
	for _, visible := range []bool{true, false} {
		for _, wait := range []float64{0.05, 0.15} {
			g, scene := runScene(t)
			hero := node.AddAt(scene, node.New(), geom.Vec{})
			hero.SetVisible(visible)
			hero.RunAction(action.Blink(1, 5))
			g.Advance(wait)
			hero.RunAction(action.Blink(0.3, 2))
			g.Advance(wait)
			scene.RunAction(action.Targeted(action.Blink(1, 5), hero))
			g.Advance(2)
			if hero.Visible() != visible {
				t.Errorf("with %v s between them, visible went from %v to %v", wait, visible, hero.Visible())
			}
		}
	}
}

func TestTheScriptOfADroppedNodeEndsAndThatOfAKeptOneGoesOn(t *testing.T) {
	g, scene := runScene(t)
	ticks, ended := 0, 0
	patrol := action.RepeatForever(action.Sequence(action.Delay(0.01), action.Script(func(a *action.Actor) {
		defer func() { ended++ }()
		for {
			a.WaitTick()
			ticks++
		}
	})))
	for range 10 {
		node.AddAt(scene, node.New(), geom.Vec{}).RunAction(patrol)
	}
	kept := node.AddAt(scene, node.New(), geom.Vec{})
	kept.RunAction(patrol)
	g.Advance(0.1)
	for child := range scene.Children() {
		child.AsNode().Detach()
	}
	for turn := 0; ended < 10 && turn < 1000; turn++ {
		runtime.GC()
		time.Sleep(time.Millisecond)
		g.Tick()
	}
	ticks = 0
	scene.AddChild(kept)
	g.Tick()
	if ended != 10 || ticks != 1 {
		t.Errorf("%d scripts ended and %d went on, want 10 and 1", ended, ticks)
	}
}

func TestEveryListenerGetsItsReleaseAfterOnePanics(t *testing.T) {
	g, scene := runScene(t)
	held := 0
	for range 5 {
		node.AddAt(scene, node.New(), geom.Vec{}).OnKey(func(e *node.KeyEvent) {
			if e.Pressed {
				held++
				return
			}
			held--
			panic("a bug in the game")
		})
	}
	defer func() {
		if recover() == nil || held != 0 {
			t.Errorf("%d listeners still hold the key", held)
		}
	}()
	g.TapKey(input.KeyA)
}
