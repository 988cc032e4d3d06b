package sprite_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/testkit/scenetest"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// puppet is an animated sprite whose animations each have three frames of a tenth of a second.
type puppet struct {
	*sprite.Animated
	*cocostest.Game
	t         *testing.T
	frames    map[*texture.Frame]string
	heard     []string
	listening [2]event.Handle
}

// newPuppet gives a name that ends in "!" one loop.
func newPuppet(t *testing.T, names ...string) *puppet {
	p, sheet, picture := &puppet{t: t, frames: map[*texture.Frame]string{}}, texture.NewSheet("test"), texture.FromImage(image.NewRGBA(image.Rect(0, 0, 8, 8)))
	for _, name := range names {
		name, once := strings.CutSuffix(name, "!")
		var animation texture.Animation
		if once {
			animation.Loops = 1
		}
		for i := range 3 {
			frame := must(picture.NewFrame(texture.FrameSpec{Size: geom.Size{W: 8, H: 8}, Pivot: &geom.Vec{X: 0.25, Y: 1}}))
			p.frames[frame] = fmt.Sprint(name, i)
			sheet.Add(p.frames[frame], frame)
			animation.Steps = append(animation.Steps, texture.Step{Frame: frame, Seconds: 0.1})
		}
		sheet.AddAnimation(name, animation)
	}
	p.Animated = sprite.NewAnimated(sheet)
	p.Game = scenetest.Show(t, cocos.App{}, p.Animated)
	p.Restart()
	p.listening[0] = p.OnFrame(func(e sprite.FrameEvent) { p.heard = append(p.heard, fmt.Sprint(e.Name, e.Index)) })
	p.listening[1] = p.OnEnd(func(e sprite.EndEvent) { p.heard = append(p.heard, e.Name+".") })
	return p
}

func (p *puppet) shown() string {
	if p.FlippedX() {
		return "-" + p.frames[p.Frame()]
	}
	return p.frames[p.Frame()]
}

// wantEach checks the frame after each tenth of a second.
func (p *puppet) wantEach(want string, eachTick func()) {
	p.t.Helper()
	var got []string
	for range strings.FieldsSeq(want) {
		for range 6 {
			eachTick()
			p.Tick()
		}
		got = append(got, p.shown())
	}
	if strings.Join(got, " ") != want {
		p.t.Errorf("shown %q, want %q", got, want)
	}
}

func (p *puppet) wantHeard(want string) {
	p.t.Helper()
	if !slices.Equal(p.heard, strings.Fields(want)) {
		p.t.Errorf("heard %q, want %q", p.heard, want)
	}
	p.heard = nil
}

func nothing() {}

func TestAskingForWhatPlaysDoesNotRestartIt(t *testing.T) {
	p := newPuppet(t, "idle", "walk", "hit")
	p.wantEach("walk1 walk2 walk0 walk1", func() { p.Play("walk") })
	p.wantEach("hit1 hit2 walk0", func() { p.PlayOnce("hit") })
	p.wantHeard("walk0 walk1 walk2 walk0 walk1 hit0 hit1 hit2 hit. walk0")
}

func TestOneShotsQueueAndReturnToTheLatestState(t *testing.T) {
	p := newPuppet(t, "idle", "a", "b", "die!")
	p.Advance(0.1)
	p.Queue("a")
	p.Queue("b")
	p.wantEach("idle2 a0 a1", nothing)
	p.Play("die")
	p.wantEach("a2 b0 b1 b2 die0 die1 die2 die2 die2", nothing)
	p.wantHeard("idle0 idle1 idle2 a0 a1 a2 a. b0 b1 b2 b. die0 die1 die2 die.")
	p.Queue("a")
	p.wantEach("a0", nothing)
}

func TestALongTickMissesNoStepAndACallbackMayChangeCourse(t *testing.T) {
	p := newPuppet(t, "idle", "a", "b")
	p.OnEnd(func(e sprite.EndEvent) {
		if e.Name == "a" {
			p.PlayOnce("b")
		}
	})
	p.SetSpeed(27)
	p.PlayOnce("a")
	p.Tick()
	p.wantHeard("a0 a1 a2 a. b0")
	p.SetSpeed(1e12)
	p.Tick()
	if p.Playing() != "idle" {
		t.Errorf("after an age it plays %q", p.Playing())
	}
}

func TestTimeScaleAndRewind(t *testing.T) {
	p := newPuppet(t, "idle", "hit")
	p.Advance(0.15)
	p.PlayOnce("hit")
	p.SetTimeScale(2)
	p.Advance(14.0 / 60)
	p.heard = nil
	p.SetTimeScale(-1)
	p.wantEach("idle0 hit2 hit1 hit0 idle1 idle0", nothing)
	p.wantEach("idle2 idle1", nothing)
	p.wantHeard("")
}

func TestFacingChoosesAVariantOrAMirror(t *testing.T) {
	ways := []geom.Vec{{Y: -1}, {X: -3}, {Y: 1}, {X: 1, Y: 1}, {X: -1, Y: 1.5}, {}}
	for names, want := range map[string]string{
		"go":                                    "go1 -go1 -go1 go1 -go1 -go1",
		"go_up go_right go_down":                "go_down1 -go_right1 go_up1 go_right1 go_up1 go_up1",
		"go-Left go-Down":                       "go-Down1 go-Left1 go-Left1 -go-Left1 go-Left1 go-Left1",
		"go_left go_right":                      "go_right1 go_left1 go_left1 go_right1 go_left1 go_left1",
		"go_side go_up go_down go_up_right go_": "go_down1 -go_side1 go_up1 go_up_right1 -go_up_right1 -go_up_right1",
	} {
		p := newPuppet(t, strings.Fields(names)...)
		p.Advance(0.1)
		var got []string
		for _, way := range ways {
			p.Face(way)
			got = append(got, p.shown())
			if feet := p.Anchor().X; feet != map[bool]float64{false: 0.25, true: 0.75}[p.FlippedX()] {
				t.Errorf("%s: facing %v, the anchor is at %v", names, way, feet)
			}
		}
		if strings.Join(got, " ") != want || p.Playing() != "go" {
			t.Errorf("%s: %q shows %q, want %q", names, p.Playing(), got, want)
		}
	}
}

func TestAMistypedStateIsNamed(t *testing.T) {
	p := newPuppet(t, "walk_left", "idle")
	testenv.Panics(t, func() { p.Play("wlak") }, `did you mean "walk"`)
}

func TestChangingStatesAllocatesNothing(t *testing.T) {
	p, tick := newPuppet(t, "idle_down", "idle_right", "walk_down", "walk_right", "hit"), 0
	for _, listening := range p.listening {
		listening.Cancel()
	}
	testenv.NoAllocs(t, "a tick", func() {
		tick++
		p.Play([]string{"idle", "walk"}[tick/3%2])
		p.Face(geom.V(1, 0).Rotate(float64(40 * tick)))
		if tick%30 == 0 {
			p.PlayOnce("hit")
		}
		p.Tick()
	})
}

func TestStatesFollowAHotReload(t *testing.T) {
	sheet := func(frames int, tag string) *fstest.MapFile {
		return text(`{"frames": [` + strings.Repeat(`{"filename": "a", "frame": {"w": 1, "h": 1}, "duration": 100},`, frames) +
			`{"filename": "last", "frame": {"w": 2, "h": 1}, "duration": 9000}], "meta": {"image": "a.png", "frameTags": [{"name": "` + tag + `", "from": 0, "to": ` + fmt.Sprint(frames) + `}]}}`)
	}
	files := fstest.MapFS{"a.png": pngFile(art("ab")), "a.json": sheet(20, "idle")}
	g := scenetest.Show(t, cocos.App{Assets: files})
	loader := g.Director().Assets()
	loader.ExpectReloads()
	hero := sprite.NewAnimated(must(texture.LoadSheet(loader, "a.json")))
	g.Director().RunningScene().AddChild(hero)
	g.Advance(1)
	for _, tag := range []string{"idle", "gone"} {
		files["a.json"] = sheet(2, tag)
		loader.Reload("a.json")
		g.WaitForLoads()
		g.Advance(0.5)
		if width := hero.ContentSize().W; width != 2 {
			t.Errorf("with the tag %q it shows a frame %v wide, not the last", tag, width)
		}
	}
}

func TestAnimationsFromCodeOutlastAHotReload(t *testing.T) {
	const narrow, wide = `{"filename": "narrow", "frame": {"w": 1, "h": 1}}`, `{"filename": "wide", "frame": {"w": 2, "h": 1}}`
	listing := func(frames string) *fstest.MapFile {
		return text(`{"frames": [` + frames + `], "meta": {"image": "a.png"}}`)
	}
	files := fstest.MapFS{"a.png": pngFile(art("ab")), "a.json": listing(narrow + "," + wide)}
	g := scenetest.Show(t, cocos.App{Assets: files})
	loader := g.Director().Assets()
	loader.ExpectReloads()
	sheet := must(texture.LoadSheet(loader, "a.json"))
	sheet.AddAnimation("idle", texture.NewAnimation(0.1, sheet.Frames("narrow")...))
	sheet.AddAnimation("run", texture.NewAnimation(0.1, sheet.Frames("wide")...))
	hero := sprite.NewAnimated(sheet)
	for _, frames := range []string{wide + "," + narrow, narrow, narrow + "," + wide} {
		files["a.json"] = listing(frames)
		loader.Reload("a.json")
		g.WaitForLoads()
		for i, name := range []string{"idle", "run"} {
			hero.Play(name)
			width := hero.ContentSize().W
			if width != float64(i+1) {
				t.Errorf("with %s, %q shows a frame %v wide", frames, name, width)
			}
		}
	}
	if len(sheet.AnimationNames()) != 2 {
		t.Errorf("the animations are %q", sheet.AnimationNames())
	}
}

func TestSetSheetRefusesOneThatLacksWhatIsToFollow(t *testing.T) {
	p := newPuppet(t, "idle", "hit", "fall")
	other := texture.NewSheet("other")
	only := p.Frame()
	other.Add("only", only)
	other.AddAnimation("hit", texture.NewAnimation(0.1, only))
	p.PlayOnce("hit")
	testenv.Panics(t, func() { p.SetSheet(other) }, `no animation "idle"`)
	other.AddAnimation("idle", texture.NewAnimation(0.1, only))
	p.Queue("fall")
	testenv.Panics(t, func() { p.SetSheet(other) }, `no animation "fall"`)
}

func TestTurningInACallbackMissesNoStep(t *testing.T) {
	p := newPuppet(t, "idle", "hit_left", "hit_right")
	way := 1.0
	p.OnFrame(func(sprite.FrameEvent) {
		way = -way
		p.Face(geom.V(way, 0))
	})
	p.SetSpeed(21)
	p.PlayOnce("hit")
	p.Tick()
	p.wantHeard("hit0 hit1 hit2 hit. idle0")
}

func TestAnEndIsToldOnceThoughARewindComesBackToIt(t *testing.T) {
	p := newPuppet(t, "die!", "idle")
	p.Advance(1)
	p.Play("idle")
	p.Advance(0.1)
	p.heard = nil
	p.SetTimeScale(-1)
	p.Advance(0.2)
	p.SetTimeScale(1)
	p.Advance(0.5)
	p.wantHeard("")
}

func TestAPivotFollowsAHotReloadAfterTurningThereAndBack(t *testing.T) {
	withPivot := func(x string) *fstest.MapFile {
		return text(`{"frames": [{"filename": "a", "frame": {"w": 1, "h": 1}, "duration": 100, "pivot": {"x": ` + x + `, "y": 1}}], "meta": {"image": "a.png"}}`)
	}
	files := fstest.MapFS{"a.png": pngFile(art("ab")), "a.json": withPivot("0.1111111111111111")}
	g := scenetest.Show(t, cocos.App{Assets: files})
	loader := g.Director().Assets()
	loader.ExpectReloads()
	hero := sprite.NewAnimated(must(texture.LoadSheet(loader, "a.json")))
	for i := 1; i < 100; i++ {
		hero.Face(geom.V(-1, 0))
		hero.Face(geom.V(1, 0))
		files["a.json"] = withPivot(fmt.Sprint(float64(i) / 101))
		loader.Reload("a.json")
		g.WaitForLoads()
		if hero.Anchor() != hero.Frame().Anchor() {
			t.Fatalf("the anchor is %v, and the pivot %v", hero.Anchor(), hero.Frame().Anchor())
		}
	}
}
