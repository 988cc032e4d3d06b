package main

import (
	"image"
	"image/color"
	"maps"
	"slices"

	"github.com/gocos/gocos/internal/testkit/asetest"
)

const rangerSide = 32

// The layers of the ranger, from the back.
const (
	shadowLayer = iota
	bodyGroup
	legsLayer
	figureLayer
	gearGroup
	hatGroup
	shadeLayer
	capLayer
	swordLayer
	panelLayer
)

var rangerLayers = []asetest.Layer{
	shadowLayer: {Name: "shadow", Transparency: 175},
	bodyGroup:   {Name: "body", Kind: asetest.Group},
	legsLayer:   {Name: "legs", Depth: 1},
	figureLayer: {Name: "figure", Depth: 1},
	gearGroup:   {Name: "gear", Kind: asetest.Group},
	hatGroup:    {Name: "hat", Kind: asetest.Group, Depth: 1},
	shadeLayer:  {Name: "shade", Depth: 2, Blend: asetest.Multiply},
	capLayer:    {Name: "cap", Depth: 2},
	swordLayer:  {Name: "sword", Depth: 1},
	panelLayer:  {Name: "panel"},
}

// rangerPose is one frame of the ranger.
type rangerPose struct {
	milliseconds int
	legs         int         // an index of the facing's legs
	lean         image.Point // how far all but the legs move
	sword        swordPose
	footfall     bool
}

// rangerFile collects the frames, and the tags and slice keys that count them.
type rangerFile struct {
	frames  []asetest.Frame
	tags    []asetest.Tag
	hitKeys []asetest.Key
}

// asepriteScene writes a top-down character, with a panel for its name in the last frame.
func asepriteScene() {
	var f rangerFile
	dip := image.Pt(0, 1)
	for _, way := range rangerFacings {
		f.addTag("idle_"+way.name, 0, way,
			rangerPose{milliseconds: 500, sword: way.carried},
			rangerPose{milliseconds: 400, sword: way.carried, lean: dip})
		f.addTag("walk_"+way.name, 0, way,
			rangerPose{milliseconds: 140, sword: way.carried, legs: 1, lean: dip, footfall: true},
			rangerPose{milliseconds: 120, sword: way.carried},
			rangerPose{milliseconds: 140, sword: way.carried, legs: 2, lean: dip, footfall: true},
			rangerPose{milliseconds: 120, sword: way.carried})
		f.hitKeys = append(f.hitKeys, asetest.Key{Frame: len(f.frames) + 1, Bounds: way.reach}, asetest.Key{Frame: len(f.frames) + 3})
		f.addTag("attack_"+way.name, 1, way,
			rangerPose{milliseconds: 120, sword: way.raised},
			rangerPose{milliseconds: 80, sword: way.swung, legs: 1, lean: way.lunge},
			rangerPose{milliseconds: 160, sword: way.thrust, legs: 1, lean: way.lunge})
	}
	last := len(f.frames)
	f.frames = append(f.frames, asetest.Frame{Milliseconds: 100, Chunks: []asetest.Chunk{
		pixelCel(asetest.Cel{Layer: panelLayer, At: image.Pt(10, 10)}, rangerPanel),
	}})

	head := []asetest.Chunk{asetest.Palette(0, rangerPalette()...), asetest.Text("Robin")}
	for _, layer := range rangerLayers {
		head = append(head, layer.Chunk())
	}
	head = append(head,
		asetest.Tags(f.tags...),
		asetest.Slice("pivot", asetest.Key{Bounds: image.Rect(12, 22, 20, 26), Pivot: new(image.Pt(4, 3))}),
		asetest.Slice("hitbox", f.hitKeys...),
		asetest.Slice("panel", asetest.Key{Frame: last, Bounds: image.Rect(10, 10, 22, 22), Center: image.Rect(5, 5, 7, 7)}))
	f.frames[0].Chunks = append(head, f.frames[0].Chunks...)
	write("aseprite/hero.aseprite", asetest.File{Size: image.Pt(rangerSide, rangerSide), Flags: asetest.UUIDs, Frames: f.frames}.Bytes())
}

func (f *rangerFile) addTag(name string, repeat int, way facing, poses ...rangerPose) {
	f.tags = append(f.tags, asetest.Tag{Name: name, From: len(f.frames), To: len(f.frames) + len(poses) - 1, Repeat: repeat})
	for _, p := range poses {
		shadow := asetest.Cel{Layer: shadowLayer, At: image.Pt(10, 23)}
		chunks := []asetest.Chunk{shadow.Link(0)}
		if len(f.frames) == 0 {
			chunks[0] = pixelCel(shadow, rangerShadow)
		}
		chunks = append(chunks, pixelCel(asetest.Cel{Layer: legsLayer, At: image.Pt(10, 21)}, way.legs[p.legs]))
		if p.footfall {
			chunks = append(chunks, asetest.Text("step"))
		}
		sword := asetest.Cel{Layer: swordLayer, At: p.sword.at.Add(p.lean)}
		if p.sword.behind {
			sword.ZIndex = bodyGroup - swordLayer
		}
		chunks = append(chunks,
			pixelCel(asetest.Cel{Layer: figureLayer, At: image.Pt(10, 7).Add(p.lean)}, way.figure),
			pixelCel(asetest.Cel{Layer: shadeLayer, At: image.Pt(11, 11).Add(p.lean)}, rangerShade),
			pixelCel(asetest.Cel{Layer: capLayer, At: image.Pt(9, 3).Add(p.lean)}, rangerCap),
			pixelCel(sword, p.sword.rows))
		f.frames = append(f.frames, asetest.Frame{Milliseconds: p.milliseconds, Chunks: chunks})
	}
}

// pixelCel turns rows of the letters of rangerInks into a cel.
func pixelCel(cel asetest.Cel, rows []string) asetest.Chunk {
	picture := image.NewNRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, letter := range row {
			picture.SetNRGBA(x, y, rangerInks[letter])
		}
	}
	return cel.Pixels(len(rows[0]), len(rows), picture.Pix...)
}

func rangerPalette() []color.NRGBA {
	var colors []color.NRGBA
	for _, letter := range slices.Sorted(maps.Keys(rangerInks)) {
		colors = append(colors, rangerInks[letter])
	}
	return colors
}
