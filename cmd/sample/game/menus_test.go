package game

import (
	"io/fs"
	"log/slog"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/cocos/ui"
)

func TestEachMeansGetsFromTheTitleOverTheFirstStep(t *testing.T) {
	for name, means := range map[string]struct {
		choose     func(p *player, name string)
		walk, jump func(*player)
	}{
		"keys": {
			func(p *player, _ string) { p.TapKey(input.KeyEnter) },
			func(p *player) { p.PressKey(input.KeyD) },
			func(p *player) { p.PressKey(input.KeySpace) },
		},
		"pad": {
			func(p *player, _ string) { p.TapPad(0, input.PadSouth) },
			func(p *player) { p.MoveAnalog(0, input.LeftStick, geom.V(0.9, 0.2)) },
			func(p *player) { p.PressPad(0, input.PadSouth) },
		},
		"touch": {
			func(p *player, name string) { p.Tap(p.placeOf(name)) },
			func(p *player) { p.Touch(1, p.placeOf("stick").Add(geom.V(45, 5))) },
			func(p *player) { p.Touch(2, p.placeOf("jump")) },
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := launch(t, App())
			means.choose(p, "Play")
			p.waitFor("levels")
			means.choose(p, levels[0].name)
			p.waitFor("level")
			l := p.level()
			means.walk(p)
			p.until("the step", l.hero.body.IsOnWall)
			means.jump(p)
			p.Advance(1)
			if l.hero.Position().X < cell(28, 0).X || l.result.Pearls < 3 {
				t.Errorf("the hero is at %v with %d pearls", l.hero.Position(), l.result.Pearls)
			}
			if shown := find[*ui.Box](p, "touch controls").Visible(); shown != (name == "touch") {
				t.Errorf("the touch controls are shown: %v", shown)
			}
		})
	}
}

func (p *player) openSettings() {
	p.t.Helper()
	p.choose("Settings")
	p.waitFor("settings")
	p.Advance(0.3)
}

// leave goes to another app, where a phone may end the game with no further warning.
func (p *player) leave() { p.Director().SetInBackground(true) }

func (p *player) wantCaptions(want map[string]string) {
	p.t.Helper()
	for name, caption := range want {
		if got := find[*ui.Button](p, name).Text(); got != caption {
			p.t.Errorf("%s shows %q, want %q", name, got, caption)
		}
	}
}

func TestSettingsSurviveARestartUntilTheyAreReset(t *testing.T) {
	disk := new(storage.Memory)
	p := launchOn(t, disk)
	p.openSettings()
	p.TapPad(0, input.PadLeft) // the master volume
	p.choose("Jump key")
	p.TapKey(input.KeyJ)
	p.choose("Rewind pad button")
	p.TapPad(0, input.PadEast)

	p.leave()
	p = launchOn(t, disk)
	p.openSettings()
	p.wantCaptions(map[string]string{"Jump key": "J", "Rewind pad button": "Pad East"})
	p.PressKey(input.KeyJ)
	if volume := p.Director().Audio().MasterVolume(); volume != 0.9 || !p.Director().Input().Control("jump").Pressed() {
		t.Errorf("the volume is %v; want 0.9, and J to jump", volume)
	}

	p.choose("Reset")
	p.TapKey(input.KeyEnter)
	p.leave()
	p = launchOn(t, disk)
	p.openSettings()
	p.wantCaptions(map[string]string{"Jump key": "Space", "Rewind pad button": "Pad West"})
	if volume := find[*ui.Slider](p, "Volume").Value(); volume != 1 {
		t.Errorf("after a reset the volume is %v", volume)
	}
}

func TestRebindingLeavesEveryMoveAKeyOfItsOwn(t *testing.T) {
	p := launch(t, App())
	p.openSettings()
	for _, step := range []struct {
		button string
		key    input.Key
	}{
		{"Left key", input.KeyArrowRight}, // a swap within one control
		{"Jump key", input.KeyR},          // and between two
		{"Rewind key", input.KeyEscape},   // cancels
		{"Jump pad button", input.KeyQ},   // as does the wrong means
		{"Right key", input.KeyW},         // a spare of Jump's
	} {
		p.choose(step.button)
		p.TapKey(step.key)
	}
	p.wantCaptions(map[string]string{
		"Left key": "Arrow Right", "Right key": "W", "Jump key": "R", "Rewind key": "Space", "Jump pad button": "Pad South",
	})
	p.PressKey(input.KeyW)
	if p.Director().Input().Control("jump").Pressed() {
		t.Error("W still jumps")
	}
}

func TestAFingerCancelsRebinding(t *testing.T) {
	p := launch(t, App())
	p.openSettings()
	p.Tap(p.placeOf("Jump key"))
	p.Tap(p.placeOf("Cancel"))
	p.TapKey(input.KeyJ)
	p.wantCaptions(map[string]string{"Jump key": "Space"})
}

// unlocked opens the choice of levels, and counts those that can be played.
func (p *player) unlocked() (count int) {
	p.choose("Play")
	p.waitFor("levels")
	for _, info := range levels {
		if find[*ui.Button](p, info.name).Enabled() {
			count++
		}
	}
	return count
}

// finishFirstLevel goes from the choice of levels to the goal of the first.
func (p *player) finishFirstLevel(pearls int, seconds float64) {
	p.choose(levels[0].name)
	p.waitFor("level")
	l := p.level()
	l.result.Pearls, l.result.Seconds = pearls, seconds
	put(l, l.island.Object("goal").Position())
	p.waitFor("result")
}

func TestProgressKeepsTheBestOfEachAcrossRestartsUntilItIsErased(t *testing.T) {
	disk := new(storage.Memory)
	for i, run := range []result{{Pearls: 9, Seconds: 80}, {Pearls: 2, Seconds: 40}} {
		p := launchOn(t, disk)
		if got := p.unlocked(); got != i+1 {
			t.Fatalf("%d levels are unlocked, want %d", got, i+1)
		}
		p.finishFirstLevel(run.Pearls, run.Seconds)
	}
	p := launchOn(t, disk)
	if best := storage.Get(p.Director().Storage(), progressKey, progress{})[0]; best.Pearls != 9 || int(best.Seconds) != 40 {
		t.Errorf("the best is %+v, want 9 pearls and 40 seconds", best)
	}
	p.openSettings()
	p.choose("Reset")
	p.choose("Progress")
	p.leave()
	if got := launchOn(t, disk).unlocked(); got != 1 {
		t.Errorf("after erasing, %d levels are unlocked", got)
	}
}

func TestALoadThatFailsSaysSoAndCanBeTriedAgain(t *testing.T) {
	app, disk := App(), &struct{ fs.FS }{fstest.MapFS{}}
	app.Assets, app.Logger = disk, slog.New(slog.DiscardHandler)
	p := &player{Game: cocostest.New(t, app), t: t}
	p.WaitForLoads()
	if !strings.Contains(p.Dump(), "could not be loaded") {
		t.Errorf("the scene is\n%s", p.Dump())
	}
	disk.FS = App().Assets
	p.TapKey(input.KeyEnter)
	p.waitFor("title")
}

func TestEveryButtonIsOnAScreenOfAnyShape(t *testing.T) {
	for _, size := range [][2]int{{360, 800}, {500, 500}, {1600, 400}} {
		p := launch(t, App())
		p.Resize(size[0], size[1])
		for _, step := range [][2]string{
			{"Settings", "settings"}, {"Done", "title"}, {"Play", "levels"}, {levels[0].name, "level"}, {"pause", "pause"}, {"Levels", "levels"},
		} {
			p.Tap(p.placeOf(step[0]))
			p.waitFor(step[1])
			p.Advance(0.3)
			screen := p.Director().VisibleRect()
			for b := range node.All[*ui.Box](p.Director().RunningScene().HUD()) {
				if box := b.WorldBoundingBox(); !screen.Contains(box.Min()) || !screen.Contains(box.Max()) {
					t.Errorf("in %v, the scene %s has a box at %v, outside %v", size, step[1], box, screen)
				}
			}
		}
	}
}

func TestTheLanguageChangesAtOnceAndIsKept(t *testing.T) {
	disk := new(storage.Memory)
	p := launchOn(t, disk)
	p.openSettings()
	p.choose("Language")
	p.choose("Русский")
	p.Advance(0.3)
	p.MatchGolden("testdata/settings-ru.png")
	p.leave()
	if dump := launchOn(t, disk).Dump(); !strings.Contains(dump, "Играть") {
		t.Errorf("after a restart the title is\n%s", dump)
	}
}

func TestTheSatchelKeepsItsOrder(t *testing.T) {
	p, _ := startLevel(t, 1)
	open := func() *ui.Slots[string] {
		p.choose("Satchel")
		p.waitFor("satchel")
		p.Advance(0.3)
		return find[*ui.Slots[string]](p, "satchel")
	}
	p.TapKey(input.KeyEscape)
	p.waitFor("pause")
	open()
	for _, button := range []input.PadButton{input.PadSouth, input.PadDown, input.PadRight, input.PadSouth, input.PadEast} {
		p.TapPad(0, button)
	}
	p.waitFor("pause")
	slot := open().Slot(6)
	slot.Focus()
	p.Advance(0.6)
	if got := slot.ShownTooltip(); got != "A packed lunch" {
		t.Errorf("the slot holds %q", got)
	}
	p.MatchGolden("testdata/satchel.png")
}
