package ui_test

import (
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
	"github.com/gocos/gocos/internal/testkit/scenetest"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

// show runs a scene of 800×480 points that holds the nodes.
func show(tb testing.TB, nodes ...node.Noder) *cocostest.Game {
	return scenetest.Show(tb, cocos.App{DesignSize: geom.Size{W: 800, H: 480}, Policy: cocos.FixedHeight}, nodes...)
}

func at[N node.Noder](x, y float64, n N) N {
	n.AsNode().SetPosition(geom.V(x, y))
	return n
}

func bounds(n node.Noder) geom.Rect { return n.AsNode().WorldBoundingBox() }
func center(n node.Noder) geom.Vec  { return bounds(n).Center() }

func block(w, h float64) *node.Node {
	n := node.New()
	n.SetContentSize(geom.Size{W: w, H: h})
	return n
}

// counter is a button that counts its clicks.
type counter struct {
	*ui.Button
	clicks int
}

func newCounter() *counter {
	c := new(counter)
	c.Button = ui.NewButton("Go", func() { c.clicks++ })
	return c
}

func counters(count int) (all []*counter, nodes []node.Noder) {
	for range count {
		c := newCounter()
		all, nodes = append(all, c), append(nodes, c)
	}
	return all, nodes
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s = %v, want %v", what, got, wanted)
	}
}
