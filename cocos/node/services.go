package node

import (
	"log/slog"

	"github.com/gocos/gocos/cocos/internal/must"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/scheduler"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/cocos/texture"
)

// Services is what a Director provides to the nodes of its scenes.
type Services struct {
	_ grow.Room

	Scheduler *scheduler.Scheduler
	Actions   *action.Manager
	Assets    *asset.Loader
	Textures  *texture.Cache
	Audio     *audio.Engine
	Input     *input.State
	Bus       *message.Bus
	Storage   *storage.Store
	Logger    *slog.Logger
	// Seed is what the game's random numbers start from, and what a recording keeps of them.
	Seed uint64

	shared map[any]any // by a nil pointer of each type
}

// Game is a Director, or a scene that has been given to one.
type Game interface{ Services() Services }

// NewServices returns services that are yet to be filled in, as a Director does.
func NewServices() Services { return Services{shared: map[any]any{}} }

// Shared returns a game's one value of a type, which is zero at first. A package keeps there what
// all of its nodes in one game share, under a type of its own.
func Shared[T any](game Game) *T {
	shared, key := game.Services().shared, (*T)(nil)
	must.Have("node: Shared", shared != nil, "game: a Director, or a scene that one has been given")
	value, ok := shared[key].(*T)
	if !ok {
		value = new(T)
		shared[key] = value
	}
	return value
}
