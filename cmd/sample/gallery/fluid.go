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

// fitWindow sets the design resolution that the scene on show wants. A fluid one fills the
// window, and is 480 points wide in an upright one.
func (g *gallery) fitWindow() {
	size, policy, window := designSize, cocos.ShowAll, g.FrameSize()
	switch aspect := float64(window.X) / float64(window.Y); {
	case !g.fluid:
	case aspect >= size.W/size.H:
		policy = cocos.FixedHeight
	case aspect >= 1:
		policy = cocos.FixedWidth
	default:
		size, policy = geom.Size{W: size.H, H: size.W}, cocos.FixedWidth
	}
	if wanted := (design{size, policy}); wanted != g.design {
		g.design = wanted
		g.SetDesignResolution(size, policy)
	}
}

type design struct {
	size   geom.Size
	policy cocos.Policy
}

func (g *gallery) setFluid(fluid bool) {
	g.fluid = fluid
	g.fitWindow()
}

// addFlow fills a page, below its title, with cards that scroll, in as many columns of a
// width as fit.
func (g *gallery) addFlow(page *node.Scene, cardWidth float64, cards ...node.Noder) *ui.ScrollView {
	const gap = 12
	g.setFluid(true)
	grid := ui.NewGrid(1, ui.Layout{Gap: geom.V(gap, gap), Padding: ui.Insets{Top: 6, Right: gap, Bottom: gap, Left: gap}, Align: ui.Stretch}, cards...)
	view := ui.NewScrollView(geom.Size{}, grid)
	view.SetName("flow")
	view.OnResize(func() {
		width := view.ContentSize().W
		grid.SetColumns(max(int((width-gap)/(cardWidth+gap)), 1))
		grid.SetContentSize(geom.Size{W: width})
	})
	ui.Pin(view, ui.Pinning{To: ui.AllEdges, Margin: ui.Insets{Top: 58}})
	page.AddChild(view)
	return view
}

// newCard returns a panel that holds a column.
func newCard(children ...node.Noder) *ui.Box {
	return ui.NewColumn(ui.Layout{Gap: geom.V(0, 6), Padding: ui.Pad(12), Panel: true}, children...)
}

// newCaption returns a line of small, quiet text.
func newCaption(text string) *label.Label { return label.New(text, label.Style{Size: 14, Color: mist}) }

// named gives a node a name, for tests to find it by.
func named[N node.Noder](name string, n N) N {
	n.AsNode().SetName(name)
	return n
}
