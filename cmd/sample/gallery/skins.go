package gallery

import (
	"cmp"
	"errors"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/label/sysfont"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/ui"
	"github.com/gocos/gocos/cocos/ui/pixel"
)

var pixelArtSize = geom.Size{W: 320, H: 180}

// newSkins shows one page in three themes: from a file, the engine's pixel art, and from code.
func newSkins(g *gallery) (node.Scener, error) {
	parchment, err1 := ui.LoadTheme(g.Assets(), "skins/parchment.json")
	icons, err2 := texture.LoadSheet(g.Assets(), "skins/items.json")
	if err := errors.Join(err1, err2); err != nil {
		return nil, err
	}
	themes := []ui.Theme{parchment, pixel.Theme(), flatTheme()}
	for i := range themes {
		themes[i].Font = cmp.Or(themes[i].Font, label.DefaultFont()).WithFallback(sysfont.Fallback())
	}
	wear := func(index int) {
		g.SetDesignResolution(pixelArtSize, [...]cocos.Policy{cocos.ShowAll, cocos.PixelArt, cocos.ShowAll}[index])
		ui.SetTheme(g, themes[index])
	}
	wear(0)

	scene := node.NewScene()
	scene.AddChild(shape.NewGradient(pixelArtSize, shape.Gradient{From: slate, To: night}))
	look := named("look", ui.NewDropdown([]string{"Parchment", "Pixel", "Flat"}, wear))
	look.SetTooltip("The same page in another theme")
	ui.Pin(look, ui.Pinning{To: ui.Top | ui.Right, Margin: geom.EvenInsets(4)})
	tabs := named("tabs", ui.NewTabs([]ui.Tab{
		{Title: "Bag", Page: newInventory(icons)},
		{Title: "Options", Page: newOptions()},
		{Title: "Keys", Page: newKeys(g.Input())},
	}, nil))
	page := ui.NewColumn(ui.Layout{Panel: true}, tabs)
	ui.Pin(page, ui.Pinning{To: ui.Bottom, Margin: geom.EvenInsets(6)})
	scene.AddChild(page)
	scene.AddChild(look)
	page.Focus()
	return scene, nil
}

func newOptions() node.Noder {
	bar := ui.NewProgressBar()
	volume := named("volume", ui.NewSlider(ui.Range{Step: 0.1}, bar.SetValue))
	volume.SetValue(0.7)
	bar.SetValue(0.7)
	pace := named("pace", ui.NewRadioGroup([]string{"Walk", "Run"}, nil))
	pace.SetColumns(2)
	hints := named("hints", ui.NewCheckbox("Show hints", nil))
	hints.SetChecked(true)
	var rest *ui.Button
	rest = namedButton("Rest", func() { ui.NewMessage("The inn", "You sleep until morning.").Show(rest) })
	locked := ui.NewButton("Travel", nil)
	locked.SetEnabled(false)
	layout := ui.Layout{Gap: geom.V(14, 5), Align: ui.Stretch}
	return ui.NewRow(layout,
		ui.NewColumn(layout, volume, bar, hints, pace, named("level", ui.NewToggle(levels, nil))),
		ui.NewColumn(layout,
			named("name", ui.NewTextField(ui.FieldOptions{Placeholder: "Name", MaxLength: 12})),
			named("diary", ui.NewTextField(ui.FieldOptions{Placeholder: "Dear diary", Lines: 4})),
			ui.NewRow(ui.Layout{Gap: geom.V(5, 0)}, rest, locked)))
}

func newKeys(in *input.State) node.Noder {
	command := func(name string, key input.Key, button input.PadButton) ui.Command {
		control := in.Control("skins " + name)
		control.SetBindings(input.Binding{Source: input.FromKey(key)}, input.Binding{Source: input.FromPad(button)})
		return ui.Command{Name: name, Control: control}
	}
	return ui.NewRebindPage([]ui.Command{
		command("Attack", input.KeyZ, input.PadWest),
		command("Dodge", input.KeyX, input.PadEast),
		command("Talk", input.KeyA, input.PadSouth),
		command("Map", input.KeyM, input.PadNorth),
	}, ui.RebindOptions{})
}

// flatTheme is a light look of shapes alone.
func flatTheme() ui.Theme {
	white, cloud, steel, navy := render.Hex(0xffffff), render.Hex(0xe9eef5), render.Hex(0xb7c3d4), render.Hex(0x25324a)
	pink, rose, plum := render.Hex(0xe0457b), render.Hex(0xf06a98), render.Hex(0xa82d5a)
	well := ui.Looks{ui.Normal: {Fill: cloud, Stroke: steel, StrokeWidth: 0.5, Radius: 3}, ui.Hovered: {Stroke: pink}}
	return ui.Theme{
		FontSize: 8, Height: 15, Radius: 3,
		Text: navy, Accent: pink, OnAccent: white, Surface: cloud, Panel: white, Focus: render.Hex(0x1f9bd1),
		Parts: map[ui.Part]ui.Looks{
			ui.PartButton:  {ui.Normal: {Fill: pink, Radius: 7.5}, ui.Hovered: {Fill: rose}, ui.Pressed: {Fill: plum}},
			ui.PartPanel:   {ui.Normal: {Fill: white, Radius: 6, Padding: geom.EvenInsets(8)}},
			ui.PartPopup:   {ui.Normal: {Fill: white, Stroke: steel, StrokeWidth: 0.5, Radius: 4}},
			ui.PartTooltip: {ui.Normal: {Fill: navy, Radius: 3, Text: label.Style{Color: white, Size: 7}}},
			ui.PartTab:     {ui.Normal: {Hidden: true}, ui.Hovered: {Fill: cloud, Radius: 3}},
			ui.PartTabOn:   {ui.Normal: {Fill: pink, Radius: 1, Outset: geom.Insets{Top: -13}, Text: label.Style{Color: pink}}},
			ui.PartSlot:    {ui.Normal: {Fill: cloud, Radius: 4, Size: geom.Size{W: 20, H: 20}}, ui.Hovered: {Fill: steel}},
			ui.PartField:   well, ui.PartDropdown: well, ui.PartToggle: well,
		},
	}
}
