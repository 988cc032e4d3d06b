package viewer

import (
	"fmt"
	"image/color"
	"math"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/tilemap"
)

func showMap(d *cocos.Director, name string, noObjects bool) (exhibit, error) {
	m, err := tilemap.Load(d.Assets(), name)
	if err != nil {
		return exhibit{}, err
	}
	markLayers(m, noObjects)
	// Any further out, a huge map would put too many tiles in view to stay lively.
	const leastCellSide, manyCells = 2.5, 200_000
	bounds, cell, leastZoom := m.Bounds(), m.CellSize(), 0.0
	if bounds.W*bounds.H/(cell.W*cell.H) > manyCells {
		leastZoom = leastCellSide / math.Sqrt(cell.W*cell.H)
	}
	return exhibit{Noder: m, bounds: bounds, background: m.Background(), leastZoom: leastZoom, describe: func(at geom.Vec) string {
		cell := m.CellAt(at)
		return fmt.Sprintf("cell %d, %d    point %.0f, %.0f", cell.X, cell.Y, at.X, at.Y)
	}}, nil
}

func markLayers(m *tilemap.Map, noObjects bool) {
	for layer := range m.Layers() {
		if objects, ok := layer.Self().(*tilemap.ObjectLayer); ok && noObjects {
			objects.SetVisible(false)
		} else if ok {
			markObjects(objects)
		}
	}
}

// markObjects shows the objects that a game would not see.
func markObjects(layer *tilemap.ObjectLayer) {
	marks := shape.NewDrawing()
	line := shape.Style{Stroke: color.NRGBA{0xff, 0xe0, 0x80, 0xff}}
	area := shape.Style{Stroke: line.Stroke, Fill: color.NRGBA{0xff, 0xe0, 0x80, 0x30}}
	for o := range layer.Objects() {
		switch points := o.Points(); {
		case !o.Visible() || o.Kind() == tilemap.TileObject:
		case o.Kind() == tilemap.TextObject:
			o.AddChild(textOf(o))
		case o.ContentSize() == geom.Size{}:
			marks.Circle(o.Position(), 4, area)
		case o.Kind() == tilemap.PolylineObject:
			marks.Polyline(points, line)
		default:
			marks.Polygon(points, area)
		}
	}
	layer.AddChild(marks)
}

func textOf(o *tilemap.Object) *label.Label {
	t, size := o.Text(), o.ContentSize()
	text := label.New(t.Text, label.Style{
		Size: t.Size, Color: t.Color, Width: size.W, Height: size.H, NoWrap: !t.Wrap,
		Align:  [...]label.Align{label.Left, label.Center, label.Right}[int(2*t.Align.X)],
		VAlign: [...]label.VAlign{label.Top, label.Middle, label.Bottom}[int(2*t.Align.Y)],
	})
	text.SetAnchor(geom.Vec{})
	return text
}
