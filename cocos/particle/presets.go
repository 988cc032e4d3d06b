package particle

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

const up, down = -90, 90

var glowing = render.Style{Blend: render.BlendAdd}

func shade(r, g, b, a float32) ColorRange {
	return ColorRange{Mean: render.Color{R: r, G: g, B: b, A: a}}
}

// Fire returns a steady flame about 100 points tall. Scale the emitter for another size.
func Fire() Config {
	return Config{
		Style: glowing, Rate: 140, Life: Range{0.85, 0.3},
		Area: geom.V(14, 4), Angle: Range{up, 14}, Speed: Range{55, 20}, Gravity: geom.V(0, 150), Radial: Range{-45, 20},
		StartSize: Range{42, 10}, EndSize: Range{10, 5},
		StartColor: shade(1, 0.42, 0.1, 0.5), EndColor: shade(0.9, 0.1, 0.02, 0.05),
	}
}

// Smoke returns a grey plume that rises about 200 points, widens and fades.
func Smoke() Config {
	return Config{
		Rate: 22, Life: Range{3.5, 0.8},
		Area: geom.V(8, 2), Angle: Range{up, 10}, Speed: Range{55, 12}, Gravity: geom.V(7, 0),
		StartSize: Range{26, 6}, EndSize: Range{100, 25},
		StartColor: shade(0.62, 0.63, 0.68, 0.4), EndColor: shade(0.45, 0.46, 0.52, 0),
	}
}

// Sparks returns a fountain of hot streaks that fall back, as from a grinder or a fuse.
func Sparks() Config {
	return Config{
		Style: glowing, Rate: 160, Life: Range{0.7, 0.35},
		Angle: Range{up, 38}, Speed: Range{260, 120}, Gravity: geom.V(0, -380), Drag: 0.8,
		StartSize: Range{6, 2}, EndSize: Range{1.5, 0.5}, Stretch: 3, Aligned: true,
		StartColor: shade(1, 0.95, 0.65, 1), EndColor: shade(1, 0.4, 0.08, 0.6),
	}
}

// Rain returns rain, already falling, over an area whose top edge has the emitter in its middle.
func Rain(area geom.Size) Config {
	const speed, variance = 750, 150
	return Config{
		Rate: area.W * 0.5, Life: Range{Mean: max(area.H, 1) / (speed - variance)}, Prewarm: area.H / (speed - variance),
		Area: geom.V(area.W/2+area.H*0.1, 0), Angle: Range{down + 5, 1}, Speed: Range{speed, variance},
		StartSize: Range{2.6, 0.8}, KeepSize: true, Stretch: 12, Aligned: true,
		StartColor: shade(0.7, 0.8, 1, 0.6), EndColor: shade(0.7, 0.8, 1, 0.45),
	}
}

// Snow returns snow, already falling, over an area whose top edge has the emitter in its middle.
func Snow(area geom.Size) Config {
	const speed, variance = 60, 20
	return Config{
		Rate: area.W * 0.06, Life: Range{Mean: max(area.H, 1) / (speed - variance)}, Prewarm: area.H / (speed - variance),
		Area: geom.V(area.W/2+area.H*0.1, 0), Angle: Range{down, 18}, Speed: Range{speed, variance},
		StartSize: Range{7, 4}, KeepSize: true,
		EndColor: shade(0.9, 0.95, 1, 0.6),
	}
}

// Explosion returns one ball of fire about 200 points across, which removes itself when done.
func Explosion() Config {
	return Config{
		Style: glowing, Bursts: []Burst{{0, 110}, {0.05, 50}}, RemoveOnFinish: true, Life: Range{0.65, 0.35},
		Area: geom.V(6, 6), Angle: Range{0, 180}, Speed: Range{230, 210}, Drag: 4.5, Gravity: geom.V(0, 60),
		StartSize: Range{46, 18}, EndSize: Range{20, 14},
		StartColor: shade(1, 0.55, 0.18, 0.75), EndColor: shade(0.8, 0.1, 0.02, 0),
	}
}
