// Package pixel is a theme for pixel art, with a font of its own. It suits a design size of about
// 320×180:
//
//	ui.SetTheme(d, pixel.Theme())
package pixel

import (
	"image"
	"image/color"
	"maps"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/ui"
)

var (
	ink, night, slate, steel = render.Hex(0x14121f), render.Hex(0x262442), render.Hex(0x3d3b63), render.Hex(0x8486b0)
	pine, leaf, lime, sprout = render.Hex(0x1d5c4d), render.Hex(0x2f8f5b), render.Hex(0x5cc46c), render.Hex(0xb0ec8c)
	chalk, gold              = render.Hex(0xf4f1e3), render.Hex(0xffcd55)
)

// Theme returns the theme, in maps of its own that a game may change.
func Theme() ui.Theme {
	raised := func(light, face, dark color.Color) *texture.Frame {
		return draw(".aaaa. abbbba acccca acccca adddda .aaaa.", ink, light, face, dark)
	}
	sunken := func(rim color.Color) *texture.Frame {
		return draw(".aaaa. abbbba acccca acccca acccca .aaaa.", rim, ink, night)
	}
	two := geom.EvenInsets(2)
	plate := func(padding geom.Insets, normal, hovered, pressed *texture.Frame) ui.Looks {
		return ui.Looks{
			ui.Normal:  {Frame: normal, Borders: two, Padding: padding, Text: label.Style{Shadow: label.Shadow{Offset: geom.V(0, -1), Color: ink}}},
			ui.Hovered: {Frame: hovered},
			ui.Pressed: {Frame: pressed},
		}
	}
	green := plate(sides(6, 6), raised(lime, leaf, pine), raised(sprout, lime, leaf), raised(pine, pine, leaf))
	grey := func(padding geom.Insets) ui.Looks {
		return plate(padding, raised(steel, slate, night), raised(chalk, steel, slate), raised(night, night, slate))
	}
	well := func(size geom.Size, padding geom.Insets) ui.Looks {
		return ui.Looks{ui.Normal: {Frame: sunken(slate), Borders: two, Size: size, Padding: padding}, ui.Hovered: {Frame: sunken(steel)}}
	}
	box := func(rim, fill color.Color, padding geom.Insets) ui.Looks {
		frame := draw(".aaaaa. abbbbba abcccba abcccba abcccba abbbbba .aaaaa.", ink, rim, fill)
		return ui.Looks{ui.Normal: {Frame: frame, Borders: geom.EvenInsets(3), Padding: padding}}
	}
	mark := func(rows string, colors ...color.Color) ui.Looks {
		return ui.Looks{ui.Normal: {Frame: draw(rows, colors...)}}
	}
	const disc = "..aaaaa.. .abbbbba. abbbbbbba abbbbbbba abbbbbbba abbbbbbba abbbbbbba .abbbbba. ..aaaaa.."
	corners := draw("aaa.aaa a.....a a.....a ....... a.....a a.....a aaa.aaa", gold)

	return ui.Theme{
		Font: Font(), FontSize: em, Height: 15, Radius: -1, Pixelated: true,
		Text: chalk, Accent: leaf, OnAccent: chalk, Surface: slate, Panel: night, Focus: gold,
		Parts: map[ui.Part]ui.Looks{
			ui.PartButton: green, ui.PartTabOn: maps.Clone(green), ui.PartControlButton: maps.Clone(green),
			ui.PartTab: grey(sides(6, 6)), ui.PartToggle: grey(sides(10, 10)), ui.PartDropdown: grey(sides(5, 13)),
			ui.PartPanel:   box(steel, night, geom.EvenInsets(6)),
			ui.PartPopup:   box(steel, night, two),
			ui.PartTooltip: box(gold, ink, geom.Insets{Left: 5, Right: 4, Top: 2, Bottom: 2}),
			ui.PartField:   well(geom.Size{}, geom.Insets{Left: 4, Right: 4, Top: 2, Bottom: 2}),
			ui.PartSlot:    well(geom.Size{W: 20, H: 20}, two),
			ui.PartStick:   well(geom.Size{}, geom.Insets{}),

			ui.PartCheckbox: well(geom.Size{W: 11, H: 11}, sides(0, 4)),
			ui.PartTick:     mark("......a .....aa a...aa. aa.aa.. .aaa...", lime),
			ui.PartRadio:    {ui.Normal: {Frame: draw(disc, slate, ink), Padding: sides(0, 4)}, ui.Hovered: {Frame: draw(disc, steel, ink)}},
			ui.PartDot:      mark(".aaa. aaaaa aaaaa aaaaa .aaa.", lime),

			ui.PartTrack:     well(geom.Size{H: 5}, geom.Insets{}),
			ui.PartTrackOn:   {ui.Normal: {Frame: raised(lime, leaf, leaf), Borders: two}},
			ui.PartKnob:      {ui.Normal: {Frame: raised(chalk, steel, slate), Borders: two, Size: geom.Size{W: 7, H: 11}}, ui.Hovered: {Frame: raised(chalk, chalk, steel)}},
			ui.PartStickKnob: {ui.Normal: {Frame: raised(lime, leaf, pine), Borders: two, Size: geom.Size{W: 17, H: 17}}},
			ui.PartProgress:  well(geom.Size{H: 7}, geom.EvenInsets(1)),
			ui.PartBar:       {ui.Normal: {Frame: draw("a b c", lime, leaf, pine), Borders: geom.Insets{Top: 1, Bottom: 1}}},

			ui.PartArrowLeft:  mark("..a .aa aaa .aa ..a", chalk),
			ui.PartArrowRight: mark("a.. aa. aaa aa. a..", chalk),
			ui.PartArrowDown:  mark("aaaaa .aaa. ..a..", chalk),
			ui.PartPageDot:    mark(".a. aaa .a.", slate),
			ui.PartPageDotOn:  mark(".a. aaa .a.", chalk),
			ui.PartScrollBar:  {ui.Normal: {Fill: steel}},
			ui.PartSelection:  {ui.Normal: {Fill: pine}},

			ui.PartFocus:      {ui.Normal: {Frame: corners, Borders: geom.EvenInsets(3), Outset: geom.EvenInsets(1)}},
			ui.PartDropTarget: {ui.Normal: {Frame: draw(".a. a.a .a.", leaf), Borders: geom.EvenInsets(1)}, ui.Hovered: {Frame: draw(".a. aba .a.", sprout, pine)}},
		},
	}
}

func sides(left, right float64) geom.Insets { return geom.Insets{Left: left, Right: right} }

// draw makes a frame of rows between spaces, in which a is the first colour, b the second, and a dot is clear.
func draw(picture string, colors ...color.Color) *texture.Frame {
	rows := strings.Fields(picture)
	pixels := image.NewRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, dot := range row {
			if dot != '.' {
				pixels.Set(x, y, colors[dot-'a'])
			}
		}
	}
	return texture.FromImage(pixels).Frame()
}
