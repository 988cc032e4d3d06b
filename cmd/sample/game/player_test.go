package game

import (
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/storage"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

// player is the game under test, with what a person at it can do.
type player struct {
	*cocostest.Game
	t    *testing.T
	held []input.Key
}

// launch starts a game, and waits for its title.
func launch(t *testing.T, app cocos.App) *player {
	t.Helper()
	p := &player{Game: cocostest.New(t, app), t: t}
	p.waitFor("title")
	return p
}

// launchOn is launch with a disk that outlasts the game.
func launchOn(t *testing.T, disk *storage.Memory) *player {
	t.Helper()
	app := App()
	app.Storage.Backend = disk
	return launch(t, app)
}

// startLevel goes straight to a level, counted from 1.
func startLevel(t *testing.T, number int) (*player, *level) {
	t.Helper()
	p := launch(t, App())
	p.choose("Play")
	p.waitFor("levels")
	p.choose(levels[0].name)
	p.waitFor("level")
	p.level().game.play(number - 1)
	p.Tick()
	p.waitFor("level")
	return p, p.level()
}

func (p *player) scene() string {
	return strings.TrimPrefix(p.Director().RunningScene().Name(), "game/")
}

func (p *player) level() *level {
	h, _ := node.Find[*hero](p.Director().Scenes()[0], "hero")
	return h.level
}

// until runs ticks until a condition holds, and fails if that takes too long.
func (p *player) until(what string, done func() bool) {
	p.t.Helper()
	for ticks := 0; !done(); ticks++ {
		p.Tick()
		if ticks > 20*60 {
			p.t.Fatalf("waited in vain for %s, in the scene %s", what, p.scene())
		}
	}
}

func (p *player) waitFor(scene string) {
	p.t.Helper()
	p.until("the scene "+scene, func() bool { return p.scene() == scene && !p.Director().Input().Suspended() })
}

func find[T any](p *player, name string) T {
	p.t.Helper()
	found, ok := node.Find[T](p.Director().RunningScene(), name)
	if !ok {
		p.t.Fatalf("the scene %s has no %T named %q", p.scene(), found, name)
	}
	return found
}

func (p *player) placeOf(name string) geom.Vec {
	p.t.Helper()
	return find[node.Noder](p, name).AsNode().WorldBoundingBox().Center()
}

// choose clicks on the widget of a name.
func (p *player) choose(name string) {
	p.t.Helper()
	p.Click(p.placeOf(name))
}

// hold presses or lets go of a key in the next tick.
func (p *player) hold(key input.Key, down bool) {
	if down == slices.Contains(p.held, key) {
		return
	}
	p.held = slices.DeleteFunc(p.held, func(k input.Key) bool { return k == key })
	if down {
		p.held = append(p.held, key)
	}
	p.Director().Input().Send(input.Event{Kind: input.KindKey, Key: input.KeyEvent{Key: key, Pressed: down}})
}

// heard counts the plays of a sound.
func (p *player) heard(name string) (times int) {
	for _, played := range p.Director().Audio().Played() {
		if played.Path == "game/"+name+".wav" {
			times++
		}
	}
	return times
}

// cell returns the middle of a cell's bottom edge. A level starts on the ground at row 4.
func cell(column, row float64) geom.Vec { return geom.V(32*column+16, 32*(row+8)) }
