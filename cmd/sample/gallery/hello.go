package gallery

import (
	"errors"
	"fmt"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/ui"
)

// The side of a cell of the grid that the images land on.
const gridStep = 32

var largeImages = []string{"hello/dawn.png", "hello/noon.jpg", "hello/dusk.png", "hello/night.jpg", "hello/mist.jpg"}

// hello loads images in the background while a label keeps pulsing.
type hello struct {
	*node.Scene
	textures *texture.Cache
	status   *label.Label
	// These count the images.
	pending, shown int
}

func newHello(g *gallery) (node.Scener, error) {
	h := &hello{Scene: newPage("Hello, Gocos"), textures: g.Textures()}
	splashArt, err1 := h.textures.Load("splash.png")
	normal, err2 := h.textures.Load("hello/close.png")
	pressed, err3 := h.textures.Load("hello/close-pressed.png")
	if err := errors.Join(err1, err2, err3); err != nil {
		return nil, err
	}

	splash := sprite.New(splashArt)
	splash.SetPosition(geom.V(128, 272))
	h.AddChild(splash)

	closeButton := ui.NewImageButton(normal.Frame(), pressed.Frame(), g.End)
	closeButton.SetName("close")
	menu := ui.NewMenu(closeButton)
	addCaption(menu, "Quit", geom.V(-44, 0))
	h.OnAreaChange(func() { menu.SetPosition(h.SafeRect().Inset(36).At(1, 0)) })
	h.AddChild(menu)

	loading := label.New("Loading...", label.Style{Size: 20})
	loading.SetName("loading")
	loading.SetColor(gold)
	loading.SetPosition(geom.V(400, 64))
	pulse := action.ScaleBy(0.3, 2)
	loading.RunAction(action.RepeatForever(action.Sequence(pulse, action.Reverse(pulse))))
	h.AddChild(loading)
	h.status = loading

	h.ScheduleOnce(1, h.loadImages)
	return h, nil
}

func (h *hello) loadImages() {
	for i := range 64 {
		h.loadOnto(fmt.Sprintf("hello/small-%02d.png", i), 8+i%16, 11-i/16, 1)
	}
	for i, name := range largeImages {
		h.loadOnto(name, 8+3*i, 4, 3)
	}
}

// loadOnto shows an image on a square of grid cells when it arrives. The scene's context
// drops the request if the player leaves first.
func (h *hello) loadOnto(name string, column, row, cells int) {
	h.pending++
	h.textures.LoadAsync(h.Context(), name, func(tex *texture.Texture, err error) {
		defer h.count(err == nil)
		if err != nil {
			h.Services().Logger.Error("cannot show an image", "error", err)
			return
		}
		image := sprite.New(tex)
		image.SetName(name)
		image.SetAnchor(geom.Vec{})
		image.SetPosition(geom.V(float64(column), float64(row)).Mul(gridStep))
		image.SetScale(float64(cells) * gridStep / tex.Size().W)
		if cells > 1 {
			image.SetFilter(render.FilterMipmap)
		}
		h.AddChild(image)
	})
}

func (h *hello) count(shown bool) {
	h.pending--
	if shown {
		h.shown++
	}
	if h.pending == 0 {
		h.status.SetText(fmt.Sprintf("Loaded %d images", h.shown))
	}
}
