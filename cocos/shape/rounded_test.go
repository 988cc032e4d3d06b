package shape_test

import (
	"image/color"
	"math"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/shape"
)

func TestASmallCircleIsAQuadOrTwoAndItsEdgesFadeAcrossAPixel(t *testing.T) {
	for _, width := range []float64{0, 3} {
		center, style := geom.V(100.3, 90.6), shape.Style{Fill: color.Gray{Y: 102}}
		if width > 0 {
			style.Stroke, style.Width = color.White, width
		}
		circle := shape.NewCircle(10, style)
		circle.SetPosition(center)
		circle.SetRotation(25)
		circle.SetScaleXY(geom.V(-2, 2))
		g := stage(t, circle)
		g.Director().Draw(nil)
		if got := g.Director().Stats().Vertices; got > 8 {
			t.Errorf("it has %d vertices", got)
		}
		img := g.Screenshot()
		for i := range 200 * 200 {
			within := func(radius float64) float64 {
				return min(max(radius+0.5-center.Dist(geom.V(float64(i%200)+0.5, float64(i/200)+0.5)), 0), 1)
			}
			stroke := within(20) - within(20-2*width)
			if got, want := brightness(img, i%200, i/200), stroke+(1-stroke)*0.4*within(20-width); math.Abs(got-want) > 0.01 {
				t.Fatalf("with a stroke of %v, the pixel (%d, %d) is %.3f, want %.3f", width, i%200, i/200, got, want)
			}
		}
	}
}
