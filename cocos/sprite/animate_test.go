package sprite_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// walkSheet has three frames of 5×4, trimmed unevenly. The second is stored rotated,
// and the third is a polygon whose rectangle takes in a pixel that is not its own.
func walkSheet() fstest.MapFS {
	return fstest.MapFS{
		"walk.png": pngFile(art(
			"abgelX",
			"cdhfmn",
			"..ij..",
		)),
		"walk.json": text(`{"frames":[
			{"frame":{"x":0,"y":0,"w":2,"h":2},"spriteSourceSize":{"x":0,"y":1},"sourceSize":{"w":5,"h":4},"duration":100},
			{"frame":{"x":2,"y":0,"w":3,"h":2},"spriteSourceSize":{"x":2,"y":2},"sourceSize":{"w":5,"h":4},"duration":200,"rotated":true},
			{"frame":{"x":4,"y":0,"w":2,"h":2},"spriteSourceSize":{"x":1,"y":0},"sourceSize":{"w":5,"h":4},"duration":100,
			 "vertices":[[1,0],[2,0],[2,1],[3,1],[3,2],[1,2]],"verticesUV":[[4,0],[5,0],[5,1],[6,1],[6,2],[4,2]],
			 "triangles":[[0,1,2],[0,2,5],[2,3,4],[2,4,5]]}],
			"meta":{"frameTags":[{"name":"walk","from":0,"to":2}]}}`),
	}
}

func walkArt() []*image.RGBA {
	return []*image.RGBA{
		art(".....", "ab...", "cd...", "....."),
		art(".....", ".....", "..efj", "..ghi"),
		art(".l...", ".mn..", ".....", "....."),
	}
}

func TestFlippedTrimmedFramesMatchTheFlippedArt(t *testing.T) {
	for _, flipped := range []bool{false, true} {
		s := newStage(t, 8, walkSheet())
		walk := must(must(texture.LoadSheet(s.Director().Assets(), "walk.json")).Animation("walk"))
		hero := sprite.New(nil)
		hero.SetFlippedX(flipped)
		s.show(hero)
		hero.RunAction(sprite.Animate(walk))
		s.Tick()
		for i, want := range walkArt() {
			if flipped {
				want = mirrored(want)
			}
			s.want(t, fmt.Sprintf("frame %d, flipped %v", i, flipped), want)
			s.Advance(walk.Steps[i].Seconds)
		}
	}
}

// counter is a sprite that starts on frame 0 of four, with an animation of the others.
type counter struct {
	stage
	hero   *sprite.Sprite
	frames []*texture.Frame
	texture.Animation
}

func newCounter(t *testing.T) *counter {
	c := &counter{stage: newStage(t, 8, nil), frames: must(texture.FromImage(art("abcd")).Grid(texture.Grid{Columns: 4}))}
	c.hero, c.Animation = sprite.NewFromFrame(c.frames[0]), texture.NewAnimation(0.1, c.frames[1:]...)
	c.Steps[1].Seconds = 0.2
	c.show(c.hero)
	return c
}

// film returns the frame shown after each twentieth of a second.
func (c *counter) film(shots int) string {
	var film strings.Builder
	for range shots {
		c.Advance(0.05)
		fmt.Fprint(&film, slices.Index(c.frames, c.hero.Frame()))
	}
	return film.String()
}

func TestAnimateShowsEachStepForItsTime(t *testing.T) {
	same := func(a action.Action) action.Action { return a }
	for _, test := range []struct {
		name    string
		loops   int
		restore bool
		wrap    func(action.Action) action.Action
		want    string
	}{
		{"once", 0, false, same, "1222233333"},
		{"twice, restoring", 2, true, same, "12222331122223300"},
		{"reversed", 0, false, action.Reverse, "3222211111"},
		{"for ever", 0, true, action.RepeatForever, "12222331122223311"},
	} {
		c := newCounter(t)
		c.Loops, c.Restore = test.loops, test.restore
		c.hero.RunAction(test.wrap(sprite.Animate(c.Animation)))
		c.Steps[0].Frame = nil // the action has its own copy
		if got := c.film(len(test.want)); got != test.want {
			t.Errorf("%s: frames %s, want %s", test.name, got, test.want)
		}
	}
}

func TestAnimateRewindsAndRestoresWhenStopped(t *testing.T) {
	c := newCounter(t)
	c.Restore = true
	run := c.hero.RunAction(action.Sequence(action.Delay(0.1), sprite.Animate(c.Animation)))
	forwards := c.film(9)
	run.SetSpeed(-1)
	if got, want := forwards+" "+c.film(8), "011222233 32222110"; got != want {
		t.Errorf("frames %s, want %s", got, want)
	}
	run.Seek(0.25)
	run.Stop()
	if c.hero.Frame() != c.frames[0] {
		t.Error("stopping did not restore the earlier frame")
	}
}

func TestNotesFireEvenInALongTick(t *testing.T) {
	c := newCounter(t)
	c.Loops = 2
	c.Steps[0].Notes, c.Steps[2].Notes = map[string]string{"foot": "L"}, map[string]string{"foot": "R"}
	var heard string
	c.hero.RunAction(sprite.AnimateWithNotes(c.Animation, func(step texture.Step) { heard += step.Notes["foot"] }))
	c.Step(0.25)
	heard += "|"
	c.Step(1)
	if heard != "L|RLR" {
		t.Errorf("heard %s, want L|RLR", heard)
	}
}

func TestOnlyAChangeOfPivotMovesTheAnchor(t *testing.T) {
	s := newStage(t, 8, fstest.MapFS{"s.png": pngFile(art("a")), "s.json": text(`{"frames":[
		{"frame":{},"pivot":{"x":0.5,"y":0.5}},{"frame":{}},{"frame":{},"pivot":{"x":1,"y":0}}]}`)})
	frames := must(texture.LoadSheet(s.Director().Assets(), "s.json")).Frames("")
	hero := sprite.NewFromFrame(frames[0])
	hero.SetAnchor(geom.V(0, 0))
	for i, want := range []geom.Vec{{}, {}, {X: 1, Y: 1}} {
		hero.SetFrame(frames[i])
		if hero.Anchor() != want {
			t.Errorf("frame %d: anchor %v, want %v", i, hero.Anchor(), want)
		}
	}
}

func TestAnAnimationTicksWithoutAllocating(t *testing.T) {
	s := newStage(t, 8, walkSheet())
	hero := sprite.New(nil)
	s.show(hero)
	hero.RunAction(action.RepeatForever(sprite.Animate(must(must(texture.LoadSheet(s.Director().Assets(), "walk.json")).Animation("walk")))))
	testenv.NoAllocs(t, "a tick", s.Tick)
}

func ExampleAnimate() {
	strip := texture.FromImage(image.NewRGBA(image.Rect(0, 0, 128, 32)))
	frames, err := strip.Grid(texture.Grid{Columns: 4})
	if err != nil {
		fmt.Println(err)
		return
	}
	walk := sprite.Animate(texture.NewAnimation(0.25, frames...))

	hero := sprite.NewFromFrame(frames[0])
	hero.RunAction(action.RepeatForever(walk))
	fmt.Println(hero.ContentSize(), walk.Seconds())
	// Output: {32 32} 1
}
