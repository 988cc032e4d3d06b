package quest

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/cmd/sample/assets"
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/cocos/ui"
)

// player is the game under test, with what a person at it can do.
type player struct {
	*cocostest.Game
	t    *testing.T
	held []input.Key
}

func TestMain(m *testing.M) { cocostest.Main(m) }

// alone returns the game with no gallery round it, which saves on a disk.
func alone(disk *storage.Memory) cocos.App {
	return cocos.App{
		DesignSize: geom.Size{W: 800, H: 480}, Assets: assets.FS(), Storage: storage.Options{Backend: disk},
		OnLaunch: func(d *cocos.Director) error {
			title, err := New(d, func() {})
			if err == nil {
				d.RunWithScene(title)
			}
			return err
		},
	}
}

func launch(t *testing.T, app cocos.App) *player {
	t.Helper()
	p := &player{Game: cocostest.New(t, app), t: t}
	p.waitFor("title")
	return p
}

// startAt plays a saved game that is in a level, with some items in the bag.
func startAt(t *testing.T, level string, items ...string) (*player, *level) {
	t.Helper()
	saved := newProgress()
	saved.Level = level
	copy(saved.Bag[:], items)
	disk := new(storage.Memory)
	store := storage.New(storage.Options{Backend: disk})
	if err := errors.Join(storage.Set(store, slotKey(0), saved), store.Flush()); err != nil {
		t.Fatal(err)
	}
	p := launch(t, alone(disk))
	p.click(slotKey(0))
	p.waitFor("level")
	return p, p.level()
}

func (p *player) scene() string {
	return strings.TrimPrefix(p.Director().RunningScene().Name(), "quest/")
}

func (p *player) level() *level { return p.Director().Scenes()[0].Self().(*level) }

// until runs ticks until a condition holds, and fails if that takes too long.
func (p *player) until(what string, done func() bool) {
	p.t.Helper()
	for ticks := 0; !done(); ticks++ {
		p.Tick()
		if ticks > 240*60 {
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

func middle(n node.Noder) geom.Vec { return n.AsNode().WorldBoundingBox().Center() }

func (p *player) placeOf(name string) geom.Vec {
	p.t.Helper()
	return middle(find[node.Noder](p, name))
}

func (p *player) click(name string) {
	p.t.Helper()
	p.Click(p.placeOf(name))
	p.Advance(0.4)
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

func (p *player) speech() *label.Label { return find[*ui.Text](p, "speech").Label() }

func (p *player) listen() {
	p.t.Helper()
	p.waitFor("talk")
	p.until("the end of a speech", func() bool { return p.speech().Revealed() == p.speech().Len() })
}

// answer hears each speech out, and gives a reply.
func (p *player) answer(replies ...string) {
	p.t.Helper()
	for _, text := range replies {
		p.listen()
		p.click(text)
	}
}

// beside puts the hero in front of a thing.
func (p *player) beside(name string) {
	p.level().hero.body.Teleport(find[node.Noder](p, name).AsNode().Position().Add(geom.V(-17, 0)))
	p.Advance(0.1)
}

func (p *player) heard(name string) bool {
	return slices.ContainsFunc(p.Director().Audio().Played(), func(played audio.Playback) bool { return played.Path == "quest/"+name+".wav" })
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s = %v, want %v", what, got, wanted)
	}
}
