package gallery_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

// wantMessage fails unless a dialog is shown with a text, or with "" unless none is.
func wantMessage(t *testing.T, g *cocostest.Game, want string) {
	t.Helper()
	var texts []string
	for dialog := range node.All[*ui.Dialog](g.Director().RunningScene()) {
		for l := range node.All[*label.Label](dialog) {
			texts = append(texts, l.Text())
		}
	}
	if (want == "") != (texts == nil) || want != "" && !slices.Contains(texts, want) {
		t.Fatalf("the dialog says %q, want %q", texts, want)
	}
}

func TestSettingsByPointerAlone(t *testing.T) {
	g := open(t, "widgets")
	volume := find[*ui.Slider](t, g, "volume").WorldBoundingBox()
	g.Drag(volume.At(0.7, 0.5), volume.At(1.2, -3), 0.2)
	g.Tap(find[*ui.RadioGroup](t, g, "level").Option(2).WorldBoundingBox().Center())
	g.Tap(find[*ui.Toggle](t, g, "quality").WorldBoundingBox().At(0.03, 0.5))
	click(t, g, "Save")
	wantMessage(t, g, "Someone plays on Hard, with music at 100% and low quality.")
	click(t, g, "music") // behind the dialog
	click(t, g, "OK")
	wantMessage(t, g, "")

	click(t, g, "music")
	g.Click(volume.Center())
	click(t, g, "music")
	click(t, g, "Save")
	wantMessage(t, g, "Someone plays on Hard, with music at 100% and low quality.")
	click(t, g, "OK")

	click(t, g, "Reset")
	click(t, g, "Yes")
	click(t, g, "Save")
	wantMessage(t, g, "Someone plays on Fair, with music at 70% and medium quality.")
}

func TestSettingsByKeyboardAlone(t *testing.T) {
	const up, down, left, right = input.KeyArrowUp, input.KeyArrowDown, input.KeyArrowLeft, input.KeyArrowRight
	g := open(t, "widgets")
	tap := func(keys ...input.Key) {
		for _, k := range keys {
			g.TapKey(k)
		}
	}
	tap(left, left, up, up)
	g.Type("secret")
	g.TapKey(input.KeyShiftLeft, input.KeyTab)
	g.Type("Adam")
	tap(input.KeyBackspace, input.KeyTab, input.KeyTab, input.KeyTab, input.KeyTab, input.KeySpace, down, right, input.KeyTab, input.KeyEnter)
	wantMessage(t, g, "Ada plays on Easy, with music at 60% and high quality.")
	if got := find[*ui.TextField](t, g, "password").Text(); got != "secret" {
		t.Errorf("password = %q", got)
	}
	tap(input.KeyEnter, right, input.KeyEnter)
	wantMessage(t, g, "Reset?")
	tap(input.KeyEscape, left, input.KeyEnter)
	wantMessage(t, g, "Ada plays on Easy, with music at 60% and high quality.")
	g.MatchGolden("testdata/widgets-dialog.png")
}

func TestWidgetsScrollTurnAndSteer(t *testing.T) {
	g := open(t, "widgets")
	bounds := func(name string) geom.Rect { return find[node.Noder](t, g, name).AsNode().WorldBoundingBox() }
	g.Drag(bounds("pages").At(0.9, 0.5), bounds("pages").At(0.2, 0.5), 0.3)
	g.Scroll(bounds("list").Center(), geom.V(0, -8))
	hero := bounds("hero")
	g.Drag(bounds("stick").Center(), bounds("stick").At(1, 0.5), 0.3)
	g.Advance(1)
	click(t, g, "list")
	click(t, g, "name")
	g.Type("Coco")
	if page, chosen := find[*ui.PageView](t, g, "pages").Page(), find[*label.Label](t, g, "chosen").Text(); page != 1 || chosen != "You chose level 18" {
		t.Errorf("page %d, %q", page, chosen)
	}
	if bounds("hero").X < hero.X+20 {
		t.Errorf("the hero went from %v to %v", hero, bounds("hero"))
	}
	matchAtEverySize(g, "widgets")
}

func TestWidgetsWorkByEveryMeans(t *testing.T) {
	byEveryMeans(t, "widgets", func(p *player) {
		t, g := p.t, p.Game
		useField(p, "name")
		useField(p, "password")
		p.workAt(find[*ui.RadioGroup](t, g, "level").Option(2), 0.5, 0.5)
		p.pushRight(find[*ui.Slider](t, g, "volume"), 0.1, 1.1)
		want(t, "the volume", find[*ui.Slider](t, g, "volume").Value(), 100)
		p.work("music")
		p.work("quality")
		p.work("Save")
		qualities := find[*ui.Toggle](t, g, "quality")
		wantMessage(t, g, "Ada plays on Hard, with no music and "+strings.ToLower(qualities.Options()[qualities.Selected()])+" quality.")
		p.work("OK")
		p.work("Reset")
		p.work("Yes")
		want(t, "the name", find[*ui.TextField](t, g, "name").Text(), "")

		pages := find[*ui.PageView](t, g, "pages")
		p.pushRight(pages, 0.9, 0.1)
		p.Advance(0.5)
		want(t, "a page was turned", pages.Page() > 0, true)
		if list := find[*ui.List](t, g, "list"); !p.points() {
			p.reach(list)
			p.press(input.KeyPageDown, input.PadRightTrigger)
		}
		p.work("list")
		want(t, "a level was chosen", strings.HasPrefix(find[*label.Label](t, g, "chosen").Text(), "You chose"), true)
		steer(p)
	})
}

func steer(p *player) {
	hero := find[node.Noder](p.t, p.Game, "hero").AsNode()
	hero.SetPosition(geom.V(40, 64))
	stick := find[node.Noder](p.t, p.Game, "stick").AsNode().WorldBoundingBox()
	switch p.means {
	case input.ByKey:
		p.PressKey(input.KeyD)
		p.TapKey(input.KeyE)
	case input.ByPad:
		p.PressPad(0, input.PadRightShoulder)
		p.TapPad(0, input.PadNorth)
	default:
		p.swipe(stick.Center(), stick.At(1, 0.5))
		p.work("spin")
	}
	p.Advance(0.2)
	if hero.Position().X < 50 || hero.Rotation() == 0 {
		p.t.Errorf("the hero is at %v, turned by %v", hero.Position(), hero.Rotation())
	}
}
