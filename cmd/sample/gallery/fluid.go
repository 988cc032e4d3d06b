package gallery

import (
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

// Most scenes are composed for this size, and get bars in a window of another shape.
var designSize = geom.Size{W: 800, H: 480}

// setFluid says whether the scene to come fills a window of any shape. One that does is 480
// points on its shorter side.
func (g *gallery) setFluid(fluid bool) {
	if fluid {
		g.SetDesignResolution(geom.Size{W: designSize.H, H: designSize.H}, cocos.Expand)
	} else {
		g.SetDesignResolution(designSize, cocos.ShowAll)
	}
}

// addFlow fills a page, below its title, with cards that scroll, in as many columns of a
// width as fit.
func (g *gallery) addFlow(page *node.Scene, cardWidth float64, cards ...node.Noder) *ui.ScrollView {
	const gap = 12
	g.setFluid(true)
	grid := ui.NewGrid(1, ui.Layout{Gap: geom.V(gap, gap), Padding: geom.Insets{Top: 6, Right: gap, Bottom: gap, Left: gap}, Align: ui.Stretch}, cards...)
	view := ui.NewScrollView(geom.Size{}, grid)
	view.SetName("flow")
	view.OnResize(func() {
		width := view.ContentSize().W
		grid.SetColumns(max(int((width-gap)/(cardWidth+gap)), 1))
		grid.SetContentSize(geom.Size{W: width})
	})
	ui.Pin(view, ui.Pinning{To: ui.AllEdges, Margin: geom.Insets{Top: 58}})
	page.AddChild(view)
	return view
}

// newCard returns a panel that holds a column.
func newCard(children ...node.Noder) *ui.Box {
	return ui.NewColumn(ui.Layout{Gap: geom.V(0, 6), Padding: geom.EvenInsets(12), Panel: true}, children...)
}

// newCaption returns a line of small, quiet text.
func newCaption(text string) *label.Label { return label.New(text, label.Style{Size: 14, Color: mist}) }

// named gives a node a name, for tests to find it by.
func named[N node.Noder](name string, n N) N {
	n.AsNode().SetName(name)
	return n
}
