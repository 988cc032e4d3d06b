package gallery

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

func (g *gallery) showMenu() error {
	const width = 184
	g.begin(menuName)
	var entries []node.Noder
	for _, e := range exhibits() {
		button := namedButton(e.name, func() { g.goTo(func() error { return g.show(e) }) })
		about := label.New(e.about, label.Style{Size: 14, Color: mist, Width: width, Height: 17, NoWrap: true, Align: label.Center, Overflow: label.Shrink})
		button.SetContentSize(geom.Size{W: width})
		entries = append(entries, ui.NewColumn(ui.Layout{Gap: geom.V(0, 6)}, button, about))
	}
	scene := newPage("Gocos")
	scene.SetName(menuName)
	scene.OnDismiss(func() { g.back() })
	g.addFlow(scene, width, entries...).Focus()
	g.replace(scene)
	return nil
}
