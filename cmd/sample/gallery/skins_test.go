package gallery_test

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/ui"
)

func TestTheSkinnedPageWorksByEveryMeans(t *testing.T) {
	byEveryMeans(t, "skins", func(p *player) {
		for _, look := range []string{"Pixel", "Flat", "Parchment"} {
			p.work("look")
			p.work(look)
			dropdown := find[*ui.Dropdown](p.t, p.Game, "look")
			want(p.t, "the look", dropdown.Options()[dropdown.Selected()], look)
			useOptions(p)
		}
		useInventory(p)
		useKeys(p)
		p.work("menu")
		want(p.t, "the scene", p.Director().RunningScene().Name(), "menu")
	})
}

func useInventory(p *player) {
	t, g := p.t, p.Game
	p.work("Bag")
	bag, hands, status := find[*ui.Slots[string]](t, g, "bag"), find[*ui.Slots[string]](t, g, "hands"), find[*ui.Text](t, g, "status")
	p.carry(bag.Slot(0), hands.Slot(1))
	p.carry(hands.Slot(1), find[focusable](t, g, "Bin"))
	want(t, "the status", status.Text(), "The sword is gone.")
	p.carry(bag.Slot(4), bag.Slot(17))
	p.workAt(bag.Slot(17), 0.5, 0.5)
	want(t, "the status", status.Text(), "The apple does you good.")

	gem := bag.Slot(6)
	switch p.means {
	case input.ByMouse:
		p.MoveMouse(gem.WorldBoundingBox().Center())
	case input.ByTouch:
		p.Touch(1, gem.WorldBoundingBox().Center())
		defer p.Lift(1, gem.WorldBoundingBox().Center())
	default:
		p.reach(gem)
	}
	p.Advance(0.6)
	want(t, "the tooltip", gem.ShownTooltip(), "A gem, worth a night at the inn.")
}

func useOptions(p *player) {
	t, g := p.t, p.Game
	p.work("Options")
	volume, hints, pace := find[*ui.Slider](t, g, "volume"), find[*ui.Checkbox](t, g, "hints"), find[*ui.RadioGroup](t, g, "pace")
	volume.SetValue(0)
	p.pushRight(volume, 0.1, 1.1)
	want(t, "the volume", volume.Value(), 1)
	ticked, other := hints.Checked(), 1-pace.Selected()
	p.work("hints")
	p.workAt(pace.Option(other), 0.2, 0.5)
	want(t, "the tick", hints.Checked(), !ticked)
	want(t, "the pace", pace.Selected(), other)
	level := find[*ui.Toggle](t, g, "level")
	if !p.points() {
		p.reach(level)
	}
	level.SetSelected(0)
	p.work("level")
	want(t, "the level", level.Selected(), 1)
	useField(p, "name")
	useField(p, "diary")
	p.work("Rest")
	wantMessage(t, g, "The inn")
	p.work("OK")
	wantMessage(t, g, "")
}

// useField types with whatever keyboard the system brings up.
func useField(p *player, name string) {
	field := find[*ui.TextField](p.t, p.Game, name)
	field.SetText("")
	if p.points() {
		p.work(name)
	} else {
		p.reach(field)
	}
	p.Type("Ada")
	want(p.t, name, field.Text(), "Ada")
}

func useKeys(p *player) {
	p.work("Keys")
	name, press, caption := "Talk key", func() { p.TapKey(input.KeyZ) }, "Z"
	if p.means == input.ByPad {
		name, press, caption = "Talk pad button", func() { p.TapPad(0, input.PadWest) }, "Pad West"
	}
	p.work(name)
	press()
	button := find[*ui.Button](p.t, p.Game, name)
	if button.Text() != caption || !strings.HasPrefix(button.ShownTooltip(), "Swapped: Attack") {
		p.t.Errorf("the button shows %q and tells %q", button.Text(), button.ShownTooltip())
	}
}

func TestTheThreeLooks(t *testing.T) {
	g := open(t, "skins")
	g.Resize(960, 540)
	for _, look := range []string{"Parchment", "Pixel", "Flat"} {
		for _, name := range []string{"look", look, "Options"} {
			click(t, g, name)
			g.Advance(0.4)
		}
		g.MatchGolden("testdata/skins-" + strings.ToLower(look) + "-options.png")
		click(t, g, "Bag")
		g.TapKey(input.KeyArrowDown)
		g.TapKey(input.KeyArrowRight)
		g.Advance(0.6)
		g.MatchGolden("testdata/skins-" + strings.ToLower(look) + ".png")
	}
}

func TestThePixelLookHasNoBlendedPixels(t *testing.T) {
	g := open(t, "skins")
	g.Resize(320, 180)
	for _, name := range []string{"look", "Pixel", "Keys"} {
		click(t, g, name)
		g.Advance(0.4)
	}
	page := g.Director().PointsToPixels().Bounds(find[*ui.Tabs](t, g, "tabs").WorldBoundingBox())
	screen, colors := g.Screenshot(), map[color.Color]bool{}
	area := image.Rect(int(page.X), int(page.Y), int(page.X+page.W), int(page.Y+page.H))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			colors[screen.At(x, y)] = true
		}
	}
	if len(colors) < 5 || len(colors) > 10 {
		t.Errorf("the page has %d colours, and the theme 10", len(colors))
	}
}
