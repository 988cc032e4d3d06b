package gallery

import (
	"github.com/gocos/gocos/cocos/geom"
)

func (g *gallery) showMenu() error {
	const columns = 4
	scene := newPage("Gocos")
	for i, e := range exhibits() {
		at := geom.V(115+190*float64(i%columns), 385-74*float64(i/columns))
		button := namedButton(e.name, func() { g.goTo(func() error { return g.show(e) }) })
		button.SetPosition(at)
		scene.AddChild(button)
		addCaption(scene, e.about, at.Sub(geom.V(0, 33)))
	}
	g.ReplaceScene(scene)
	return nil
}
