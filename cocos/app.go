package cocos

import (
	"errors"
	"fmt"
	"image/color"
	"io/fs"
	"log/slog"
	"math"
	"math/rand/v2"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/storage"
)

// App describes a game. Only OnLaunch is required. Its callbacks never run at the same
// time as a tick or as each other.
type App struct {
	// Title is that of the window.
	Title string
	// ID names the game's saves, as in [storage.ForApp], so never change it after a
	// release. Empty means the title.
	ID string
	// DesignSize is the screen that the game is laid out for, in points. Zero makes a
	// point a device-independent pixel, and the screen whatever size the window is.
	DesignSize geom.Size
	// Policy says how the design size fits a window of another shape.
	Policy Policy
	// Filter is how pictures are sampled unless they or their nodes say otherwise. Zero is smooth.
	// [render.FilterPixel] keeps pixel art sharp, while text has the display's resolution.
	Filter render.Filter
	// Window is used by [Run] alone.
	Window Window
	// ClearColor lies behind every scene. With nil, the screen is black under [Run],
	// and an embedded Director draws over what its host drew.
	ClearColor color.Color
	// AnimationInterval is the seconds that a tick lasts. Zero means 1/60.
	AnimationInterval float64
	// Interpolate draws nodes and cameras part of the way between their last two ticks, so
	// that motion is smooth on a display that is faster than the ticks. The picture is then
	// up to a tick late. Call SkipInterpolation on what teleports. The host of an embedded
	// Director must Update it once a frame, as ebiten.SetTPS(ebiten.SyncWithFPS) does.
	Interpolate bool
	// BackgroundOnUnfocus makes losing the focus count as going to the background.
	BackgroundOnUnfocus bool
	// ShowStats draws the [Stats] over the game.
	ShowStats bool
	// Record names a file to record the play in, for [Replay]. It is written when the game
	// ends or a tick panics, and by [Director.SaveRecording]. A browser downloads it.
	Record string
	// Seed chooses the numbers of package random. Nil means new ones for each play, but always
	// the same for a headless game. A recording keeps the seed, and [Replay] uses that.
	Seed *uint64

	// Assets holds the game's files: a folder, an embed.FS, a zip file. The relative path of an
	// [os.DirFS] is looked for beside the program, and then in the working folder.
	Assets fs.FS
	// SearchPaths are folders of Assets to look in, in order, before its root.
	SearchPaths []string
	// Variants names the files made for other scales. Nil means @2x, @3x and @4x.
	Variants []asset.Variant
	// Storage gives the version of the game's saves and how to migrate them. Its Backend
	// is for a test, or for a place of your own.
	Storage storage.Options
	// Logger hears of what goes wrong without stopping the game. Nil means [slog.Default].
	Logger *slog.Logger

	// OnLaunch runs in the first tick, when sizes are known, and sets the first scene
	// going. An error ends the game.
	OnLaunch func(*Director) error
	// OnBackground runs when the game is minimised, or its tab or app is hidden. It
	// gets no ticks and makes no sound until OnForeground, and may never come back.
	OnBackground func(*Director)
	// OnForeground runs when the game comes back. No game time has passed.
	OnForeground func(*Director)
	// OnBack runs when [Director.Back] finds no dialog or overlay to close, and reports
	// whether it dealt with it. If not, a phone leaves the game.
	OnBack func(*Director) (handled bool)
	// OnLowMemory runs when a phone is short of memory, in the background too. The unused
	// textures are dropped after it.
	OnLowMemory func(*Director)
	// OnSaveFailure runs when saving begins to fail, as on a full disk, so that the game can tell
	// the player. The old save is whole, and the store keeps trying.
	OnSaveFailure func(*Director, error)
	// OnQuit runs once as the game ends, before its scenes exit. It does not if OnLaunch
	// failed, so it never sees, or saves, a game that is half set up.
	OnQuit func(*Director)
}

// Window describes a desktop window. A browser or a phone ignores it.
type Window struct {
	_ grow.Room

	// Size is in device-independent pixels. Zero means the design size, or 800×600,
	// made smaller if the monitor is, and larger by a whole number for pixel art.
	Size geom.Size
	// Fixed keeps the player from resizing it.
	Fixed bool
	// Fullscreen starts the game on the whole screen.
	Fullscreen bool
}

const defaultInterval = 1.0 / 60

func (app *App) seed(headless bool) uint64 {
	switch {
	case app.Seed != nil:
		return *app.Seed
	case headless:
		return 0
	}
	return rand.Uint64()
}

func (app *App) check() error {
	var problems []error
	if app.OnLaunch == nil {
		problems = append(problems, errors.New("OnLaunch is nil; set it to a function that calls RunWithScene"))
	}
	if app.AnimationInterval != 0 {
		problems = append(problems, checkInterval(app.AnimationInterval))
	}
	if app.Storage.Version < 0 {
		problems = append(problems, fmt.Errorf("Storage.Version is %d; count from 0", app.Storage.Version))
	}
	problems = append(problems, checkDesign(app.DesignSize, app.Policy), checkSize("Window.Size", app.Window.Size))
	if err := errors.Join(problems...); err != nil {
		return fmt.Errorf("cocos: App: %w", err)
	}
	return nil
}

func checkInterval(seconds float64) error {
	if !(seconds >= 1.0/10_000 && seconds <= 60) {
		return fmt.Errorf("the animation interval is %v; give the seconds of one tick, from 0.0001 to 60, such as 1.0/60", seconds)
	}
	return nil
}

func checkDesign(size geom.Size, policy Policy) error {
	if policy > PixelArt {
		return fmt.Errorf("%d is not a resolution policy; use one of the constants, such as ShowAll", policy)
	}
	const longestPixelArtSide = 4096
	if policy == PixelArt && (size.W != math.Trunc(size.W) || size.H != math.Trunc(size.H) ||
		min(size.W, size.H) < 1 || max(size.W, size.H) > longestPixelArtSide) {
		return fmt.Errorf("the design size is %v×%v; PixelArt needs whole numbers from 1 to %d", size.W, size.H, longestPixelArtSide)
	}
	return checkSize("the design size", size)
}

func checkSize(what string, size geom.Size) error {
	if size != (geom.Size{}) && (size.Rect().Empty() || !size.Vec().IsFinite()) {
		return fmt.Errorf("%s is %v×%v; give a finite width and height above zero, or leave both out", what, size.W, size.H)
	}
	return nil
}
