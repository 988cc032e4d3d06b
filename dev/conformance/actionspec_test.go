package conformance

import (
	"encoding/json"
	"image/color"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
)

type actionSpec struct {
	curveSpec
	Type, ID, Target                 string
	Tag                              *int
	Duration, Height, Tension, Speed float64
	Jumps, Times                     int
	By, To                           numbers
	Control1, Control2               pair
	Points                           []pair
	Children                         []actionSpec
	Ops                              []actionOp
}

// numbers is a list of them, one alone, or a boolean.
type numbers []float64

func (n *numbers) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '[':
		return json.Unmarshal(data, (*[]float64)(n))
	case 't', 'f':
		*n = truth(data[0] == 't')
		return nil
	}
	*n = numbers{0}
	return json.Unmarshal(data, &(*n)[0])
}

func (n numbers) vec() geom.Vec { return pair(n).vec() }

func truth(b bool) numbers {
	if b {
		return numbers{1}
	}
	return numbers{0}
}

func (r *actionsReplay) build(s actionSpec) action.Action {
	var children []action.Action
	for _, child := range s.Children {
		children = append(children, r.build(child))
	}
	var points []geom.Vec
	for _, p := range s.Points {
		points = append(points, p.vec())
	}

	switch d := s.Duration; s.Type {
	case "MoveBy":
		return action.MoveBy(d, s.By.vec())
	case "MoveTo":
		return action.MoveTo(d, s.To.vec())
	case "JumpBy":
		return action.JumpBy(d, s.By.vec(), s.Height, s.Jumps)
	case "JumpTo":
		return action.JumpTo(d, s.To.vec(), s.Height, s.Jumps)
	case "BezierBy":
		return action.BezierBy(d, s.Control1.vec(), s.Control2.vec(), s.By.vec())
	case "BezierTo":
		return action.BezierTo(d, s.Control1.vec(), s.Control2.vec(), s.To.vec())
	case "CardinalSplineBy":
		return action.CardinalSplineBy(d, s.Tension, points...)
	case "CardinalSplineTo":
		return action.CardinalSplineTo(d, s.Tension, points...)
	case "CatmullRomBy":
		return action.CatmullRomBy(d, points...)
	case "CatmullRomTo":
		return action.CatmullRomTo(d, points...)
	case "RotateBy":
		return action.RotateBy(d, s.By[0])
	case "RotateTo":
		return action.RotateTo(d, s.To[0])
	case "ScaleBy":
		return action.ScaleXYBy(d, s.By.vec())
	case "ScaleTo":
		return action.ScaleXYTo(d, s.To.vec())
	case "SkewBy":
		return action.SkewBy(d, s.By.vec())
	case "SkewTo":
		return action.SkewTo(d, s.To.vec())
	case "FadeIn":
		return action.FadeIn(d)
	case "FadeOut":
		return action.FadeOut(d)
	case "FadeTo":
		return action.FadeTo(d, s.To[0]/255)
	case "TintBy":
		return action.TintBy(d, s.By[0]/255, s.By[1]/255, s.By[2]/255)
	case "TintTo":
		return action.TintTo(d, color.RGBA{uint8(s.To[0]), uint8(s.To[1]), uint8(s.To[2]), 255})
	case "Blink":
		return action.Blink(d, s.Times)
	case "DelayTime":
		return action.Delay(d)
	case "Place":
		return action.Place(s.To.vec())
	case "Show":
		return action.Show()
	case "Hide":
		return action.Hide()
	case "ToggleVisibility":
		return action.ToggleVisibility()
	case "RemoveSelf":
		return action.RemoveSelf()
	case "CallFunc":
		return action.Call(func() {
			r.calls = append(r.calls, s.ID)
			r.apply(s.Ops)
		})
	case "Sequence":
		return action.Sequence(children...)
	case "Spawn":
		return action.Spawn(children...)
	case "Repeat":
		return action.Repeat(children[0], s.Times)
	case "RepeatForever":
		return action.RepeatForever(children[0])
	case "Speed":
		return action.Speed(children[0], s.Speed)
	case "Ease":
		return action.Ease(children[0], s.curve(r.t))
	case "TargetedAction":
		return action.Targeted(children[0], r.node(s.Target))
	case "Reverse":
		return action.Reverse(children[0])
	case "ThereAndBack":
		return action.Sequence(children[0], action.Reverse(children[0]))
	}
	r.t.Fatalf("unknown action type %q", s.Type)
	return action.Action{}
}
