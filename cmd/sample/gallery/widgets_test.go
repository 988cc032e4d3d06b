package gallery_test

import (
	"slices"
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
