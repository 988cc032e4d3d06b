package gallery

import (
	"fmt"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
)

var loadingBarSize = geom.Size{W: 560, H: 18}

// loadingScreen preloads a group of textures, a sheet and sounds, and shows its progress.
type loadingScreen struct {
	*node.Scene
	g        *gallery
	group    *asset.Group
	bar      *shape.Rounded
	status   *label.Label
	pictures *node.Node
}

func newLoading(g *gallery) (node.Scener, error) {
	l := &loadingScreen{Scene: newPage("Loading"), g: g, pictures: node.New()}
	l.pictures.SetName("pictures")
	l.AddChild(l.pictures)
	for _, fill := range []shape.Style{{Fill: slate}, {Fill: gold}} {
		l.bar = shape.NewRoundedRect(loadingBarSize, loadingBarSize.H/2, fill)
		l.bar.SetAnchor(geom.V(0, 0.5))
		l.bar.SetPosition(geom.V(120, 190))
		l.AddChild(l.bar)
	}
	l.status = addCaption(l, "", geom.V(400, 155))
	l.status.SetName("status")
	addRow(l, geom.V(400, 70), namedButton("Load again", l.start))
	l.OnEnter(l.start)
	l.OnCleanup(l.forget)
	return l, nil
}

// forget lets go of what was loaded, so that loading it again is real work.
func (l *loadingScreen) forget() {
	if l.group != nil {
		l.group.Release()
	}
	l.pictures.RemoveAllChildren()
	l.g.Textures().RemoveUnused()
}

func (l *loadingScreen) start() {
	l.forget()
	l.group = l.g.Assets().NewGroup()
	for i := range 64 {
		asset.Preload(l.group, texture.Kind, fmt.Sprintf("hello/small-%02d.png", i))
	}
	var views []*asset.Ref[*texture.Texture]
	for _, name := range largeImages {
		views = append(views, asset.Preload(l.group, texture.Kind, name))
	}
	asset.Preload(l.group, texture.SheetKind, "sheets/coco.json")
	asset.Preload(l.group, audio.MusicKind, "sounds/music.wav")
	fanfare := asset.Preload(l.group, audio.SoundKind, "sounds/win.wav")

	l.showProgress(l.group.Progress())
	l.group.OnProgress(l.showProgress)
	l.group.Start(l.Context(), func(err error) {
		if err != nil {
			l.status.SetText(err.Error())
			return
		}
		l.status.SetText(fmt.Sprintf("All %d files are loaded", l.group.Progress().Total))
		l.g.Audio().Play(fanfare.Value())
		for i, view := range views {
			l.reveal(view.Value(), i)
		}
	})
}

func (l *loadingScreen) showProgress(p asset.Progress) {
	l.bar.SetContentSize(geom.Size{W: loadingBarSize.W * p.Fraction(), H: loadingBarSize.H})
	l.status.SetText(fmt.Sprintf("%d of %d  %s", p.Done, p.Total, p.Name))
}

func (l *loadingScreen) reveal(view *texture.Texture, place int) {
	picture := sprite.New(view)
	picture.SetFilter(render.FilterMipmap)
	picture.SetContentSize(geom.Size{W: 104, H: 104})
	picture.SetPosition(geom.V(172+114*float64(place), 300))
	picture.SetOpacity(0)
	picture.RunAction(action.Sequence(action.Delay(0.08*float64(place)), action.FadeIn(0.3)))
	l.pictures.AddChild(picture)
}
