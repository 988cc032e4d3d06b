package action_test

import (
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
)

func TestActionsDescribeThemselves(t *testing.T) {
	move, call := action.MoveBy(0.5, geom.V(1, 0)), action.Call(func() {})
	for want, a := range map[string]action.Action{
		"Delay":                                {},
		"Sequence(MoveBy 0.5s, Call)":          action.Sequence(move, call),
		"Spawn(Delay 2s, RemoveSelf)":          action.Spawn(action.Delay(2), action.RemoveSelf()),
		"Repeat(Ease(MoveBy 0.5s), 3)":         action.Repeat(action.Ease(move, ease.InQuad), 3),
		"RepeatForever(Yoyo(FadeOut 0.3333s))": action.RepeatForever(action.Yoyo(action.FadeOut(1.0 / 3))),
		"RepeatForever(Call)":                  action.RepeatForever(call),
		"Speed(Targeted(Place), 2)":            action.Speed(action.Targeted(action.Place(geom.Vec{}), t), 2),
		"Follow":                               action.Follow(newPuppet(t), geom.Rect{}, geom.Rect{}),
		"Script":                               action.Script(func(*action.Actor) {}),

		"Sequence(Call, Call, Call, Call, Call, Call, Call, Call, and 2 more)": action.Sequence(slices.Repeat([]action.Action{call}, 10)...),
	} {
		if got := a.String(); got != want {
			t.Errorf("String = %q, want %q", got, want)
		}
	}
}

func TestARunnerListsItsRuns(t *testing.T) {
	r := action.NewRunner(nil)
	first, second, third := r.Run(action.Delay(1)).SetTag(0), r.Run(action.Delay(2)), r.Run(action.Delay(3))
	var seen []action.Run
	for run := range r.All() {
		seen = append(seen, run)
		run.Stop()
		second.Stop()
		r.Run(action.Delay(4))
	}
	if !slices.Equal(seen, []action.Run{first, third}) || r.Len() != 2 {
		t.Errorf("saw %v and left %d, want the first and third, and the 2 new ones", seen, r.Len())
	}
	_, firstTagged := first.Tag()
	_, thirdTagged := third.Tag()
	if !firstTagged || thirdTagged || third.Action().Seconds() != 3 || (action.Run{}).Action().Seconds() != 0 {
		t.Errorf("tagged: %v, %v; the third's action: %v", firstTagged, thirdTagged, third.Action())
	}
}
