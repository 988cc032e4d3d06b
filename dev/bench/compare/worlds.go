package main

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/particle"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/dev/bench"
	"github.com/gocos/gocos/internal/testkit/tiledtest"
)

// particles keeps an emitter full, with every particle on the screen, of the baseline's size,
// moving, turning and changing colour. About 800 are born and die in each tick.
func particles() bench.Comparison {
	const n, life = 100_000, 2
	emit := func(radial float64) func(*node.Scene) {
		return func(scene *node.Scene) {
			e := particle.New(particle.Config{
				Frame: squares(1)[0].Frame(), Style: render.Style{Filter: render.FilterNearest},
				Max: n, Rate: 1.05 * n / life, Prewarm: 3 * life, Life: particle.Range{Mean: life, Variance: 0.5},
				Area: geom.V(bench.Width/2-100, bench.Height/2-100), Gravity: geom.V(0, -5),
				Angle: particle.Range{Variance: 180}, Speed: particle.Range{Mean: 20, Variance: 10},
				Radial: particle.Range{Mean: radial}, Tangential: particle.Range{Mean: radial},
				StartSize: particle.Range{Mean: bench.Side}, KeepSize: true, EndRotation: particle.Range{Variance: 360},
				EndColor: particle.ColorRange{Mean: color.NRGBA{R: 0xff, A: 0x40}},
			})
			e.SetPosition(geom.V(bench.Width/2, bench.Height/2))
			scene.AddChild(e)
		}
	}
	table := bench.Table("100,000 particles, against as many hand-batched sprites")
	return bench.Comparison{
		Contenders: []bench.Contender{bench.HandBatched(n), bench.Engine("gravity", emit(0)), bench.Engine("radial and tangential too", emit(-2))},
		Report: func(results []bench.Result) {
			table(results)
			fmt.Println("particles drawn:", results[1].Game.(bench.Directed).Stats().Vertices/4)
		},
	}
}

// tileMaps scrolls over the same cells in the middle of two maps.
func tileMaps() bench.Comparison {
	scroll := func(side int) bench.Contender {
		return bench.Engine(fmt.Sprintf("%d×%[1]d", side), func(scene *node.Scene) {
			m := tilemap.New(squareMap(side))
			scene.AddChild(m)
			middle, seconds := m.Bounds().Center(), 0.0
			scene.ScheduleUpdate(0, func(dt float64) {
				seconds += dt
				scene.Camera().SetPosition(middle.Add(geom.V(300, 0).Rotate(40 * seconds)))
			})
		})
	}
	return bench.Comparison{
		Contenders: []bench.Contender{scroll(200), scroll(2000)}, Turns: 10, Frames: 20,
		Report: bench.Table("A map of three full layers of 16-pixel tiles, scrolling"),
	}
}

func squareMap(side int) *tilemap.Data {
	var cells strings.Builder
	for i := range side * side {
		fmt.Fprint(&cells, 1+(3*(i%side-side/2)+17*(i/side-side/2))&63, ",")
	}
	data, err := tiledtest.Load(tiledtest.Files(
		"t.png", tiledtest.PNG(128, 128, func(x, y int) color.NRGBA { return color.NRGBA{uint8(2 * x), uint8(2 * y), 0x80, 0xff} }),
		"m.tmx", fmt.Sprintf(`<map width="%d" height="%[1]d" tilewidth="16" tileheight="16">
			<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="t.png"/></tileset>%s</map>`,
			side, strings.Repeat(`<layer><data encoding="csv">`+cells.String()+`</data></layer>`, 3)),
	), tilemap.Kind, "m.tmx")
	if err != nil {
		panic(err)
	}
	return data
}
