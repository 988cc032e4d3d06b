package gallery

import (
	"fmt"
	"image"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
	"github.com/gocos/gocos/cocos/window"
)

// windowPage works the window, and puts back what would trouble the other scenes.
type windowPage struct {
	*node.Scene
	g           *gallery
	w           *window.Window
	place, news *label.Label
	veto        event.Handle
}

func newWindow(g *gallery) (node.Scener, error) {
	coco, err := g.Textures().Load("coco.png")
	if err != nil {
		return nil, err
	}
	icon, err := window.LoadIcon(g.Assets(), "coco.png")
	if err != nil {
		return nil, err
	}
	w := window.Of(g.Director)
	p := &windowPage{Scene: newPage("The window"), g: g, w: w}
	p.place = named("place", addCaption(p, "", geom.V(400, 390)))
	p.news = named("news", addCaption(p, "Drop a file here", geom.V(400, 50)))
	p.showPlace()

	addRow(p, geom.V(400, 340),
		namedButton("Small", func() { w.SetSize(geom.Size{W: 600, H: 360}) }),
		namedButton("Large", func() { w.SetSize(geom.Size{W: 1200, H: 720}) }),
		namedButton("Corner", func() { w.SetPosition(image.Pt(40, 60)) }),
		namedButton("Next monitor", func() { w.SetMonitor((w.Monitor() + 1) % max(len(w.Monitors()), 1)) }),
		namedButton("Full screen", func() { g.SetFullscreen(!g.Fullscreen()) }),
	)
	cursor := func(text string, c window.Cursor) node.Noder { return namedButton(text, func() { w.SetCursor(c) }) }
	addRow(p, geom.V(400, 265),
		cursor("Arrow", window.Cursor{}),
		cursor("Crosshair", window.Cursor{Shape: window.Crosshair}),
		cursor("Coco", window.Cursor{Picture: coco.Frame(), HotSpot: geom.V(coco.Size().W/2, 0)}),
		namedButton("Capture for 3 s", func() {
			w.CaptureMouse(true)
			p.ScheduleOnce(3, func() { w.CaptureMouse(false) })
		}),
	)
	addRow(p, geom.V(400, 190),
		namedButton("Title and icon", func() {
			w.SetTitle("Coco was here")
			w.SetIcon(icon)
		}),
		namedButton("Shake", func() {
			w.Rumble(window.Rumble{Pad: input.AnyPad, Seconds: 0.3, Strong: 1, Weak: 0.5})
			w.Vibrate(window.Vibration{Seconds: 0.3, Strength: 1})
		}),
		namedButton("Open a link", p.openLink),
	)
	addRow(p, geom.V(400, 115),
		named("no vsync", ui.NewCheckbox("No vsync", func(on bool) { w.SetVsync(!on) })),
		named("cap", ui.NewCheckbox("20 frames a second", p.setCapped)),
		named("veto", ui.NewCheckbox("Ask before closing", p.setVeto)),
	)

	p.OnCleanup(w.OnChange(p.showPlace).Cancel)
	p.OnCleanup(w.OnDrop(p.showDrop).Cancel)
	p.OnCleanup(p.restore)
	return p, nil
}

func (p *windowPage) showPlace() {
	size, at := p.w.Size(), p.w.Position()
	text := fmt.Sprintf("%.0f × %.0f at %d, %d on monitor %d of %d", size.W, size.H, at.X, at.Y, p.w.Monitor()+1, len(p.w.Monitors()))
	if p.g.Fullscreen() {
		text = "Full screen"
	}
	p.place.SetText(text)
}

func (p *windowPage) showDrop(drop window.Drop) {
	first := drop.Files[0]
	if first.Err != nil {
		p.news.SetText(first.Err.Error())
		return
	}
	p.news.SetText(fmt.Sprintf("%s has %d bytes (file 1 of %d)", first.Name, len(first.Data), len(drop.Files)))
}

func (p *windowPage) openLink() {
	if err := p.w.OpenLink("https://ebitengine.org/"); err != nil {
		p.news.SetText(err.Error())
	}
}

func (p *windowPage) setCapped(capped bool) {
	if capped {
		p.w.SetFrameCap(20)
	} else {
		p.w.SetFrameCap(0)
	}
}

func (p *windowPage) setVeto(on bool) {
	p.veto.Cancel()
	if on {
		question := ui.NewMessage("Leave already?", "A game would offer to save here.",
			ui.Choice{Text: "Quit", Do: p.g.End}, ui.Choice{Text: "Stay"})
		p.veto = p.w.VetoClose(func() { question.Show(p) })
	}
}

func (p *windowPage) restore() {
	p.setVeto(false)
	p.setCapped(false)
	p.w.SetVsync(true)
	p.w.SetCursor(window.Cursor{})
	p.w.CaptureMouse(false)
}
