package ui_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/ui"
	"github.com/gocos/gocos/cocos/ui/pixel"
	"github.com/gocos/gocos/internal/testkit/scenetest"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

var red, green, blue = color.RGBA{R: 255, A: 255}, color.RGBA{G: 255, A: 255}, color.RGBA{B: 255, A: 255}

// framed is a red picture with a green middle, 2 pixels in.
func framed(side int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Rect, image.NewUniform(red), image.Point{}, draw.Src)
	draw.Draw(picture, picture.Rect.Inset(2), image.NewUniform(green), image.Point{}, draw.Src)
	return picture
}

func pngOf(picture image.Image) *fstest.MapFile {
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // it cannot fail in memory
	return &fstest.MapFile{Data: file.Bytes()}
}

func colorAt(g *cocostest.Game, p geom.Vec) color.RGBA {
	p = g.Director().PointsToPixels().Apply(p)
	return g.Screenshot().RGBAAt(int(p.X), int(p.Y))
}

func TestAPartIsAPictureAShapeOrNothingByItsState(t *testing.T) {
	b := at(400, 240, ui.NewButton("", nil))
	b.SetTheme(ui.Theme{Pixelated: true, Parts: map[ui.Part]ui.Looks{ui.PartButton: {
		ui.Normal:   {Frame: texture.FromImage(framed(6)).Frame(), Borders: geom.EvenInsets(2)},
		ui.Hovered:  {Fill: blue},
		ui.Disabled: {Hidden: true},
	}}})
	g := show(t, b)
	behind := colorAt(g, geom.V(1, 1))
	want(t, "the border", colorAt(g, bounds(b).Min().Add(geom.V(1.5, 20))), red)
	want(t, "inside the border", colorAt(g, bounds(b).Min().Add(geom.V(2.5, 20))), green)
	g.MoveMouse(center(b))
	want(t, "hovered", colorAt(g, center(b)), blue)
	g.Press(center(b))
	want(t, "pressed", colorAt(g, center(b)), blue)
	b.SetEnabled(false)
	want(t, "disabled", colorAt(g, center(b)), behind)
}

func TestAnUnskinnedPartKeepsItsPlaceAmongSkinnedOnes(t *testing.T) {
	s := at(400, 240, ui.NewSlider(ui.Range{}, nil))
	s.SetValue(0.5)
	s.SetTheme(ui.Theme{Accent: blue, Parts: map[ui.Part]ui.Looks{
		ui.PartTrack: {ui.Normal: {Frame: texture.FromImage(framed(40)).Frame(), Size: geom.Size{H: 10}}},
		ui.PartKnob:  {ui.Normal: {Frame: texture.FromImage(framed(4)).Frame(), Size: geom.Size{W: 12, H: 12}}},
	}})
	g := show(t, s)
	for x, c := range map[float64]color.RGBA{0.25: blue, 0.5: red, 0.75: green} {
		want(t, fmt.Sprint("at ", x), colorAt(g, bounds(s).At(x, 0.5)), c)
	}
}

func TestALookGivesPaddingTextAndSound(t *testing.T) {
	tick, err := audio.NewSound(audio.Samples("tick", 8000, 1, make([]float32, 80)))
	if err != nil {
		t.Fatal(err)
	}
	b := at(400, 240, ui.NewButton("Go on", nil))
	g := show(t, b)
	ui.SetTheme(g.Director(), ui.Theme{Parts: map[ui.Part]ui.Looks{ui.PartButton: {
		ui.Normal:  {Padding: geom.EvenInsets(40), Text: label.Style{Size: 30}},
		ui.Hovered: {Text: label.Style{Color: red}, Sound: tick},
	}}})
	caption, _ := node.Find[*label.Label](b, "")
	want(t, "the size", b.ContentSize(), geom.Size{W: caption.ContentSize().W + 80, H: caption.ContentSize().H + 80})
	g.MoveMouse(center(b))
	if style := caption.Style(); style.Size != 30 || style.Color != red {
		t.Errorf("the hovered caption has %+v", style)
	}
	g.Click(center(b))
	want(t, "sounds played", len(g.Director().Audio().Played()), 1)
}

func TestPlainLabelsFollowThePageAndTheGame(t *testing.T) {
	inPage, sized, outside := label.New("Abc", label.Style{}), label.New("Abc", label.Style{Size: 16}), label.New("Abc", label.Style{})
	page := ui.NewColumn(ui.Layout{}, inPage, sized)
	g := show(t, page, outside)
	usual := inPage.ContentSize()
	ui.SetTheme(g.Director(), ui.Theme{Font: pixel.Font(), FontSize: 24})
	g.Tick()
	want(t, "in the page", inPage.ContentSize().H, 33)
	want(t, "with its own size", sized.ContentSize().H, 22)
	want(t, "outside any page", outside.ContentSize().H, 11)
	want(t, "the page", page.ContentSize().H, 55)
	ui.SetTheme(g.Director(), ui.Theme{})
	want(t, "afterwards", [2]geom.Size{inPage.ContentSize(), outside.ContentSize()}, [2]geom.Size{usual, usual})
}

func TestASkinnedPageOf200WidgetsIsFewBatchesAndAllocatesNothing(t *testing.T) {
	sheet := fstest.MapFS{
		"ui.png": pngOf(framed(500)),
		"ui.xml": {Data: []byte(`<TextureAtlas imagePath="ui.png"><SubTexture name="a" x="0" y="0" width="9" height="9"/></TextureAtlas>`)},
		"t.json": {Data: []byte(`{"sheet": "ui.xml", "parts": {"button": "a", "panel": "a", "knob": "a", "field": "a", "checkbox": "a", "bar": "a"}}`)},
	}
	for _, fromFile := range []bool{true, false} {
		page, bar := ui.NewGrid(10, ui.Layout{Panel: true}), ui.NewProgressBar()
		for range 40 {
			for _, w := range []node.Noder{ui.NewButton("Go", nil), ui.NewCheckbox("On", nil), ui.NewSlider(ui.Range{}, nil), ui.NewDropdown([]string{"One"}, nil), ui.NewTextField(ui.FieldOptions{Placeholder: "Name"})} {
				page.AddChild(w)
			}
		}
		page.AddChild(bar)
		ui.Pin(page, ui.Pinning{})
		g := scenetest.Show(t, cocos.App{DesignSize: geom.Size{W: 2000, H: 1000}, Assets: sheet}, page)
		theme := pixel.Theme()
		if fromFile {
			theme = loadTheme(t, g.Director().Assets(), "t.json")
		}
		ui.SetTheme(g.Director(), theme)
		page.Focus()
		g.Screenshot()
		g.Screenshot()
		if batches := g.Director().Stats().Batches; batches < 1 || batches > 3 {
			t.Errorf("from a file %v: %d batches", fromFile, batches)
		}
		var painter node.Painter
		var canvas render.Canvas
		canvas.SetTarget(render.Target{Clip: image.Rect(0, 0, 2000, 1000)})
		testenv.NoAllocs(t, "a still frame", func() {
			g.Tick()
			painter.Paint(&canvas, page, render.Placement{Transform: geom.Identity(), Tint: render.ColorOf(nil)})
			canvas.Flush()
		})
		testenv.NoAllocs(t, "a moving bar", func() { bar.SetValue(1.25 - max(bar.Value(), 0.5)) })
	}
}

func loadTheme(t *testing.T, loader *asset.Loader, name string) ui.Theme {
	t.Helper()
	theme, err := ui.LoadTheme(loader, name)
	if err != nil {
		t.Fatal(err)
	}
	return theme
}

func TestAThemeFileReloadsLiveUnderTheGamesOwnSettings(t *testing.T) {
	files := fstest.MapFS{"ui/a.png": pngOf(framed(6)), "ui/t.json": {Data: []byte(`{"fontSize": 30, "height": 50, "parts": {"button": {"fill": "#00f"}}}`)}}
	b := at(400, 240, ui.NewButton("", nil))
	g := scenetest.Show(t, cocos.App{DesignSize: geom.Size{W: 800, H: 480}, Assets: files}, b)
	theme := loadTheme(t, g.Director().Assets(), "ui/t.json")
	theme.FontSize = 12
	b.SetTheme(theme)
	want(t, "before", colorAt(g, center(b)), blue)
	files["ui/t.json"] = &fstest.MapFile{Data: []byte(`{"fontSize": 30, "height": 70, "parts": {"button": {"frame": "a.png", "borders": 2}}}`)}
	g.Director().Assets().Reload("ui/t.json")
	g.WaitForLoads()
	want(t, "after", colorAt(g, center(b)), green)
	want(t, "the height and the font size", [2]float64{b.ContentSize().H, b.Theme().FontSize}, [2]float64{70, 12})
}

func themeError(text []byte) error {
	loader := asset.NewLoader(asset.Options{FS: fstest.MapFS{"t.json": {Data: text}, "a.png": pngOf(framed(6))}})
	defer loader.Close()
	theme, err := ui.LoadTheme(loader, "t.json")
	if err == nil { // what loads can be used
		page := ui.NewColumn(ui.Layout{Panel: true}, ui.NewButton("Go", nil), ui.NewCheckbox("On", nil), ui.NewSlider(ui.Range{}, nil),
			ui.NewTextField(ui.FieldOptions{Lines: 2}), ui.NewToggle([]string{"A"}, nil), ui.NewDropdown([]string{"A"}, nil), ui.NewProgressBar())
		page.SetTheme(theme)
	}
	return err
}

var brokenThemes = map[string]string{
	`"fontsize": 3`:                            `did you mean "fontSize"`,
	`"fontSize": "big"`:                        `"fontSize" must be a number`,
	`"fontSizes": {"ja": -1}`:                  `from 0 to`,
	`"fontSize": -1`:                           `from 0 to`,
	`"height": 1, "height": 2`:                 `already on line 2`,
	`"colors": {"text": "red"}`:                `must be a colour`,
	`"font": "none.ttf"`:                       `none.ttf`,
	`"parts": {"buton": {}}`:                   `did you mean "button"`,
	`"parts": {"button": "b.png"}`:             `b.png`,
	`"parts": {"button": {"hover": {}}}`:       `no setting "hover"`,
	`"parts": {"tab": {"padding": [1, 2, 3]}}`: `[top, right, bottom, left]`,
	`"parts": []`:                              `must be an object`,
	`"height": 1 2`:                            `syntax error`,
}

func TestABrokenThemeNamesItsFileLineAndCause(t *testing.T) {
	for member, cause := range brokenThemes {
		got := fmt.Sprint(themeError([]byte("{\n" + member + "\n}")))
		if !strings.Contains(got, "t.json") || !strings.Contains(got, "line 2") || !strings.Contains(got, cause) {
			t.Errorf("%s: the error is %q, want %q", member, got, cause)
		}
	}
}

func FuzzTheme(f *testing.F) {
	for member := range brokenThemes {
		f.Add([]byte("{" + member + "}"))
	}
	f.Add([]byte(`{"fontSize": 8, "radius": 0, "pixelated": true, "parts": {"mine": "none", "field": {"padding": -9, "size": [0, 1]},
		"button": {"frame": "a.png", "borders": [1, 9], "stroke": "#fff", "pressed": {"text": {"size": 3, "outline": {"width": 1}}}}}}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		if err := themeError(text); err != nil && strings.Contains(err.Error(), "panic") {
			t.Error(err)
		}
	})
}

func TestHoverAndFocusNeverLightTwoChoices(t *testing.T) {
	all, nodes := counters(3)
	page := at(400, 240, ui.NewColumn(ui.Layout{}, nodes...))
	g := show(t, page)
	wantStates := func(when string, states ...ui.State) {
		t.Helper()
		for i, c := range all {
			want(t, fmt.Sprint(when, ": button ", i), c.State(), states[i])
			want(t, fmt.Sprint(when, ": ring ", i), c.ShowsFocus(), states[i] == ui.Focused)
		}
	}
	g.MoveMouse(center(all[2]))
	page.Focus()
	wantStates("a resting mouse", ui.Focused, ui.Normal, ui.Normal)
	g.MoveMouse(center(all[2]).Add(geom.V(1, 0)))
	wantStates("a moving mouse", ui.Normal, ui.Normal, ui.Hovered)
	g.TapKey(input.KeyArrowDown)
	wantStates("an arrow", ui.Normal, ui.Focused, ui.Normal)
	g.MoveMouse(geom.V(5, 5))
	wantStates("the mouse elsewhere", ui.Normal, ui.Focused, ui.Normal)
}

func TestArrowsHaveTheColorOfTheCaptionBesideThem(t *testing.T) {
	blank := []string{""}
	for part, w := range map[ui.Part]*ui.Widget{ui.PartToggle: &ui.NewToggle(blank, nil).Widget, ui.PartDropdown: &ui.NewDropdown(blank, nil).Widget} {
		w.SetTheme(ui.Theme{Height: 160, FontSize: 80, Parts: map[ui.Part]ui.Looks{part: {ui.Normal: {Fill: blue, Text: label.Style{Color: red}}}}})
		screen := show(t, at(400, 240, w)).Screenshot()
		found := false
		for pixel := range slices.Chunk(screen.Pix, 4) {
			found = found || bytes.Equal(pixel, []byte{255, 0, 0, 255})
		}
		want(t, "a red arrow on the "+string(part), found, true)
	}
}
