package cocos

import (
	"cmp"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/desktop"
	"github.com/gocos/gocos/cocos/internal/host"
	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/scheduler"
	"github.com/gocos/gocos/cocos/texture"
)

// Director runs one game. It is an [ebiten.Game], and a process may have many. Unless a
// method says otherwise, it belongs to the game goroutine.
type Director struct {
	app      App
	services node.Services
	headless bool

	stack   sceneStack
	view    view
	life    lifecycle
	pace    pace
	picture picture
	meter   meter
	input   *input.Driver
	sound   audio.Driver
	insets  atomic.Pointer[geom.Insets]

	feed       feed      // the outermost
	recorder   *recorder // nil unless the App asks for one
	inspection inspection
	extensions extensions

	lock         gameLock
	shuttingDown atomic.Bool
	saveFailure  atomic.Pointer[error] // from the goroutine that saves, for the next tick
	// ownsProcess says that the process ends with the game, so every store is its to flush.
	ownsProcess bool
}

var _ interface {
	ebiten.Game
	ebiten.LayoutFer
} = (*Director)(nil)

// NewDirector returns a Director to use inside an Ebitengine game of your own. Call its
// Update and Draw from yours, and [Director.Close] when you are done with it. It leaves
// the window and the tick rate alone.
func NewDirector(app App) (*Director, error) { return newDirector(app, false, nil) }

// NewHeadlessDirector returns a Director that reads no window, device or wall clock, and
// touches the GPU only if it is told to Draw. Each Update is one tick, and loads arrive
// on fixed ticks, so the game repeats exactly. Package cocostest is built on it.
func NewHeadlessDirector(app App) (*Director, error) { return newDirector(app, true, nil) }

func newDirector(app App, headless bool, player *player) (*Director, error) {
	if err := app.check(); err != nil {
		return nil, err
	}
	if !headless {
		app.Assets = desktop.BesideProgram(app.Assets)
	}
	d := &Director{app: app, headless: headless}
	d.feed = liveFeed{d}
	d.lock.held = make(chan struct{}, 1)
	if app.Record != "" {
		if err := trySaving(app.Record); err != nil {
			return nil, fmt.Errorf("cocos: the App's Record cannot be written: %w; name a file in a folder of your own", err)
		}
	}
	d.pace.interval = cmp.Or(app.AnimationInterval, defaultInterval)
	d.view = newView(app.DesignSize, app.Policy)
	d.meter.shown = app.ShowStats

	d.services = node.NewServices()
	s := &d.services
	s.Logger = cmp.Or(app.Logger, slog.Default())
	s.Seed = app.seed(headless)
	s.Scheduler = scheduler.New()
	s.Actions = action.NewManager(s.Scheduler)
	s.Assets = asset.NewLoader(asset.Options{
		FS: app.Assets, SearchPaths: app.SearchPaths, Variants: app.Variants, Logger: s.Logger, FinishBytes: uploadBudget,
	})
	s.Textures = texture.NewCache(host.Key{}, s.Assets, d.upload, d.stack.images)
	s.Audio, d.sound = audio.NewEngine(host.Key{}, s.Assets, s.Logger, headless)
	s.Bus = message.New(d.busOptions())
	s.Input, d.input = input.NewState(host.Key{}, s.Bus, s.Logger, d.inputOpen, d.VisibleRect, d.routeInput)
	s.Input.Observe(func(input.Event) { d.markDirtyIf(true) })

	saves := d.saveBackend()
	if player != nil {
		player.feed, player.director, d.feed = d.feed, d, player
		d.routeThroughFeed()
		d.extensions.replaying = true
	}
	if app.Record != "" {
		saves = d.startRecording(!headless || (player != nil && player.timed), saves)
	}
	s.Storage = d.newStore(saves)
	return d, nil
}

func (d *Director) busOptions() message.Options {
	options := message.Options{Manual: d.headless, OnPanic: func(p message.Panic) {
		d.services.Logger.Error("a message listener panicked", "type", p.Type, "panic", p.Value, "stack", p.Stack)
	}}
	if d.headless {
		options.Now = func() time.Time { return time.Unix(0, d.pace.nanoseconds.Load()).UTC() }
	}
	return options
}

func (d *Director) upload(img *render.Image, maxBytes int) (done bool) {
	// Before Ebitengine runs it would only queue the pixels. Drawing sends them anyway.
	if d.headless || ebiten.MaxImageSize() == 0 {
		return true
	}
	return d.picture.canvas.Upload(img, maxBytes)
}

// Services returns what the Director hands to each of its scenes.
func (d *Director) Services() node.Services { return d.services }

// Scheduler returns the scheduler, whose Post any goroutine may call.
func (d *Director) Scheduler() *scheduler.Scheduler { return d.services.Scheduler }

// Actions returns the action manager, for animating objects that are not nodes.
func (d *Director) Actions() *action.Manager { return d.services.Actions }

// Assets returns the loader of the App's files.
func (d *Director) Assets() *asset.Loader { return d.services.Assets }

// Textures returns the texture cache.
func (d *Director) Textures() *texture.Cache { return d.services.Textures }

// Audio returns the sound engine.
func (d *Director) Audio() *audio.Engine { return d.services.Audio }

// Input returns the state of the keys, pointers and pads.
func (d *Director) Input() *input.State { return d.services.Input }

// Bus returns the message bus, which any goroutine may post on.
func (d *Director) Bus() *message.Bus { return d.services.Bus }

// Logger returns the App's logger.
func (d *Director) Logger() *slog.Logger { return d.services.Logger }
