package label_test

import (
	"image/color"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/internal/testkit/scenetest"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

// show runs a scene of 400×300 points that holds the nodes.
func show(tb testing.TB, nodes ...node.Noder) *cocostest.Game {
	return scenetest.Show(tb, cocos.App{DesignSize: geom.Size{W: 400, H: 300}, ClearColor: color.Black}, nodes...)
}

// at puts a node's top left corner at a point.
func at[N node.Noder](x, y float64, n N) N {
	n.AsNode().SetAnchor(geom.V(0, 1))
	n.AsNode().SetPosition(geom.V(x, y))
	return n
}
