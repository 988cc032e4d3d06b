package gallery

import (
	"fmt"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/label/sysfont"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/ui"
)

const widgetsWidth = 356

// newWidgets shows a settings page, and beside it the widgets that one seldom has.
func newWidgets(g *gallery) (node.Scener, error) {
	coco, err := g.Textures().Load("coco.png")
	if err != nil {
		return nil, err
	}
	page := newPage("Widgets")
	settings := newSettings()
	others := ui.NewColumn(ui.Layout{Gap: geom.V(0, 12), Align: ui.Stretch},
		newCard(ui.NewRow(ui.Layout{Gap: geom.V(12, 0)}, newLongList(), newPages(coco))),
		newCard(newPlayground(g.Input(), coco)))
	g.addFlow(page, widgetsWidth+24, settings, others).SetTheme(ui.Theme{Font: anyNameFont(), FontSize: 17, Radius: 8})
	settings.volume.Focus()
	return page, nil
}

// anyNameFont has whatever a player can type, if the system has a font for it.
func anyNameFont() *label.Font { return label.DefaultFont().WithFallback(sysfont.Fallback()) }

func newLongList() node.Noder {
	caption := named("chosen", newCaption("100,000 rows"))
	list := ui.NewList(geom.Size{W: 160, H: 168}, ui.Rows[*label.Label]{
		Count: 100_000, Height: 32,
		New:      func() *label.Label { return label.New("", label.Style{Size: 17, Width: 150, Align: label.Center}) },
		Bind:     func(row *label.Label, index int) { row.SetText(fmt.Sprint("Level ", index+1)) },
		OnSelect: func(index int) { caption.SetText(fmt.Sprint("You chose level ", index+1)) },
	})
	return ui.NewColumn(ui.Layout{Gap: geom.V(0, 6)}, caption, named("list", list))
}

func newPages(coco *texture.Texture) node.Noder {
	var pages []node.Noder
	for i, name := range []string{"Swipe me", "And again", "The end"} {
		picture := sprite.New(coco)
		picture.SetScale(96 / coco.Size().H)
		picture.SetRotation(-15 * float64(i))
		pages = append(pages, ui.NewColumn(ui.Layout{Gap: geom.V(0, 4), Padding: geom.Insets{Bottom: 14}}, picture, label.New(name, label.Style{Size: 17})))
	}
	view := ui.NewPageView(geom.Size{W: 184, H: 168}, pages, nil)
	return ui.NewColumn(ui.Layout{Gap: geom.V(0, 6)}, newCaption("Pages"), named("pages", view))
}

// newPlayground returns a hero that reads named controls, between the widgets that feed them.
func newPlayground(in *input.State, coco *texture.Texture) node.Noder {
	const speed = 160
	yard, hero := node.New(), named("hero", sprite.New(coco))
	yard.SetContentSize(geom.Size{W: 160, H: 128})
	yard.AddChild(hero)
	area := yard.ContentSize().Rect().Inset(26)
	hero.SetScale(52 / coco.Size().H)
	hero.SetPosition(area.Center())
	move, spin := in.Control("widgets move"), in.Control("widgets spin")
	key := input.FromKey
	move.BindVector(key(input.KeyA), key(input.KeyD), key(input.KeyS), key(input.KeyW))
	move.BindAxis(input.FromPad(input.PadLeftShoulder), input.FromPad(input.PadRightShoulder)) // the sticks move the focus
	spin.Bind(key(input.KeyE), input.FromPad(input.PadNorth))
	hero.ScheduleUpdate(0, func(dt float64) {
		p := hero.Position().Add(move.Vector().Mul(speed * dt))
		hero.SetPosition(geom.V(min(max(p.X, area.X), area.Max().X), min(max(p.Y, area.Y), area.Max().Y)))
		if spin.JustPressed() {
			hero.RunAction(action.RotateBy(0.4, 360))
		}
	})
	row := ui.NewRow(ui.Layout{Gap: geom.V(8, 0)}, named("stick", ui.NewStick(move.Name())), yard, named("spin", ui.NewControlButton(spin.Name(), "Spin")))
	return ui.NewColumn(ui.Layout{Gap: geom.V(0, 6)}, newCaption("Also W, A, S, D and E, or shoulders and north"), row)
}
