package cookbook

import (
	"fmt"
	"testing"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/ui"
)

func TestAHealthBarGlidesToTheLatestShare(t *testing.T) {
	s := newStage(t)
	addHealthBar(s.coco(200, 90))
	hurt := s.coco(440, 90)
	show := addHealthBar(hurt)
	show(0.8)
	s.Advance(0.1)
	show(0.5)
	showDamage(hurt, 25)
	s.Advance(0.3)
	want(t, "the share", all[*ui.Progress](hurt)[0].Value(), 0.5)
	s.picture("health-bar")
}

func TestThePauseMenuHoldsTheGameUntilItIsClosed(t *testing.T) {
	s := newStage(t)
	s.d.Input().Control("pause").Bind(input.FromKey(input.KeyEscape))
	addPauseMenu(s.d, s.scene)
	hero := s.coco(100, 120)
	hero.RunAction(action.MoveBy(100, geom.V(1000, 0)))
	for _, closer := range []input.Key{input.KeyEscape, input.KeyEnter} {
		s.TapKey(input.KeyEscape)
		held := hero.Position()
		s.Advance(1)
		want(t, "the hero under the menu", hero.Position(), held)
		s.TapKey(closer)
		s.Advance(1)
		want(t, "the hero moves again", hero.Position().X > held.X+9, true)
	}
	s.TapKey(input.KeyEscape)
	s.Advance(0.5)
	s.picture("pause-menu")
}

func TestADialogueIsTypedOutAndAnswered(t *testing.T) {
	s := newStage(t)
	answer := -1
	speak := func() {
		say(s.scene, "The bridge is out, traveller. Will you take the way through the caves?", []string{"I will", "Not yet"}, func(i int) { answer = i })
	}
	speak()
	s.Advance(0.51)
	shown := all[*ui.Text](s.scene)[0].Label().Revealed()
	want(t, fmt.Sprint("about 20 characters show, of ", shown), shown >= 19 && shown <= 21, true)
	s.TapKey(input.KeyArrowRight)
	s.TapKey(input.KeyEnter)
	want(t, "the answer", answer, 1)
	want(t, "the dialogs left", len(all[*ui.Dialog](s.scene)), 0)
	speak()
	s.Advance(1.4)
	s.picture("dialogue")
}

func TestACountdownEndsOnce(t *testing.T) {
	s := newStage(t)
	ends := 0
	addCountdown(s.scene, 65, func() { ends++ })
	s.Advance(2.5)
	want(t, "the clock", all[*label.Label](s.scene)[0].Text(), "1:03")
	s.Advance(62)
	want(t, "the ends before time", ends, 0)
	s.Advance(10)
	want(t, "the ends", ends, 1)
}

func TestALoadingScreenLeadsToTheLevelOrSaysWhyNot(t *testing.T) {
	for name, loads := range map[string]bool{"coco.png": true, "missing.png": false} {
		s, level := newStage(t), node.NewScene()
		files := s.d.Assets().NewGroup()
		asset.Preload(files, texture.Kind, name)
		s.d.ReplaceScene(newLoadingScreen(s.d, files, func() *node.Scene { return level }))
		s.Advance(1)
		want(t, name+" leads to the level", s.d.RunningScene() == level, loads)
		want(t, name+" shows a message", len(all[*ui.Dialog](s.d.RunningScene())) == 1, !loads)
	}
}
