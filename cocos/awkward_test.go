package cocos_test

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/transition"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestAGameThatFailsToLaunchDoesNotQuit(t *testing.T) {
	d, _ := cocos.NewHeadlessDirector(cocos.App{
		OnLaunch: func(*cocos.Director) error { return errors.New("no art") },
		OnQuit:   func(*cocos.Director) { t.Error("OnQuit ran") },
	})
	if err := d.Update(); err == nil || !d.Ended() {
		t.Errorf("Update = %v and Ended = %v, want an error and true", err, d.Ended())
	}
}

func TestAPanicInOnQuitStillClosesTheDirector(t *testing.T) {
	p := newPlayhouse(t, cocos.App{OnQuit: func(*cocos.Director) { panic("oops") }})
	script := p.first.RunAction(action.Script(func(s *action.Actor) { s.Wait(9) }))
	p.Tick()
	testenv.Panics(t, p.Close, "oops")
	if !p.Ended() || script.Status() != action.Stopped {
		t.Errorf("Ended = %v and the script is %v, want true and cancelled", p.Ended(), script.Status())
	}
}

func TestACameraFollowsWhileAnOverlayLeaves(t *testing.T) {
	p, hero := newPlayhouse(t, cocos.App{}), node.New()
	p.first.AddChild(hero)
	p.first.Camera().Follow(hero, node.Follow{})
	p.PushOverlay(p.scene("O"))
	p.Tick()
	hero.RunAction(action.MoveBy(1, geom.V(60, 0)))
	p.WithTransition(transition.CrossFade(1)).PopScene()
	p.Advance(0.5)
	if got := p.first.Camera().Position(); got != hero.Position() || got.X == 0 {
		t.Errorf("the camera is at %v, and the moving hero at %v", got, hero.Position())
	}
}

// A scene's life, a letter for each event: any number of stays, each cleaned up only while
// it is not running, and the last one for certain.
var sceneLife = regexp.MustCompile(`^((efsx|c)*c)?$`)

func TestScenesLiveInOrderWhateverTheirCallbacksAsk(t *testing.T) {
	for seed := range uint64(300) {
		random, p := rand.New(rand.NewPCG(seed, 1)), newPlayhouse(t, cocos.App{})
		var scenes [4]*node.Scene
		var lives [len(scenes)]string
		asks := 0
		ask := func() {
			if asks == 0 {
				return
			}
			asks--
			if random.IntN(2) == 0 {
				p.WithTransition(transition.CrossFade(0.04))
			}
			scene, stack := scenes[random.IntN(len(scenes))], p.Scenes()
			switch choice := random.IntN(5); {
			case choice == 0:
				p.PopToRoot()
			case choice == 1 && len(stack) > 1:
				p.PopScene()
			case !slices.Contains(stack, scene):
				[]func(node.Scener){p.PushScene, p.PushOverlay, p.ReplaceScene}[choice%3](scene)
			}
		}
		for i := range scenes {
			s := node.NewScene()
			hear := func(event string) func() {
				return func() {
					lives[i] += event
					if event == "e" && s.Context().Err() != nil {
						t.Errorf("seed %d: scene %d entered with its context cancelled", seed, i)
					}
					if random.IntN(4) == 0 {
						ask()
					}
				}
			}
			s.OnEnter(hear("e"))
			s.OnEnterFinished(hear("f"))
			s.OnExitStarted(hear("s"))
			s.OnExit(hear("x"))
			s.OnCleanup(hear("c"))
			scenes[i] = s
		}
		for range 30 {
			asks = 5
			for range random.IntN(3) {
				ask()
			}
			p.Tick()
		}
		asks = 0
		p.Advance(0.2)
		for _, s := range p.Scenes() {
			if s.Context().Err() != nil {
				t.Errorf("seed %d: a stacked scene's context is cancelled", seed)
			}
		}
		asks = 5
		p.Close()
		for i, life := range lives {
			if !sceneLife.MatchString(life) {
				t.Fatalf("seed %d: scene %d heard %s", seed, i, life)
			}
		}
	}
}
