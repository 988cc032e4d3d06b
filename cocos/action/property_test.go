package action_test

import (
	"fmt"
	"image/color"
	"maps"
	"math/rand/v2"
	"testing"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
)

const trees = 3000

// A property that actions write. Branches of a Spawn get different ones, as two that
// overwrite the same one have no single right result.
type property int

const (
	position property = iota
	rotation
	scale
	skew
	opacity
	tint
	visibility
	properties
)

// grower makes a random tree of actions, the same for the same seed.
type grower struct {
	*rand.Rand
	// calls holds the callbacks in order, under the Spawn branch that they are in.
	calls    map[string]string
	branches int
}

func grow(seed uint64) (action.Action, *grower) {
	g := &grower{Rand: rand.New(rand.NewPCG(seed, 1)), calls: map[string]string{}}
	var all []property
	for p := range properties {
		all = append(all, p)
	}
	return g.tree(4, all, ""), g
}

func (g *grower) seconds() float64 {
	return []float64{0, 0.1, 0.25, 1.0 / 3, g.Float64(), g.Float64()}[g.IntN(6)]
}

func (g *grower) vec() geom.Vec { return geom.V(g.Float64()*200-100, g.Float64()*200-100) }

func (g *grower) tree(depth int, writes []property, branch string) action.Action {
	if depth == 0 {
		return g.leaf(writes, branch)
	}
	child := func() action.Action { return g.tree(depth-1, writes, branch) }
	switch g.IntN(9) {
	case 0, 1, 2:
		children := make([]action.Action, g.IntN(5))
		for i := range children {
			children[i] = child()
		}
		return action.Sequence(children...)
	case 3:
		var shares [3][]property
		for _, p := range writes {
			i := g.IntN(len(shares))
			shares[i] = append(shares[i], p)
		}
		var children []action.Action
		for _, share := range shares {
			g.branches++
			children = append(children, g.tree(depth-1, share, fmt.Sprint(g.branches)))
		}
		// By-moves stack, so any number may go together.
		if len(writes) == int(properties) && len(shares[0]) > 0 && shares[0][0] == position {
			children[0] = action.Spawn(action.MoveBy(g.seconds(), g.vec()), action.JumpBy(g.seconds(), g.vec(), 9, 2))
		}
		return action.Spawn(children...)
	case 4:
		return action.Repeat(child(), g.IntN(4))
	case 5:
		return action.Ease(child(), curves[g.IntN(len(curves))])
	case 6:
		return action.Speed(child(), 0.3+2*g.Float64())
	case 7:
		return action.Yoyo(child())
	}
	return g.leaf(writes, branch)
}

func (g *grower) leaf(writes []property, branch string) action.Action {
	d, v, x := g.seconds(), g.vec(), g.Float64()
	if len(writes) == 0 || g.IntN(3) == 0 {
		id := fmt.Sprint(g.IntN(1000), " ")
		return []action.Action{action.Delay(d), action.Call(func() { g.calls[branch] += id })}[min(g.IntN(4), 1)]
	}
	fade := action.FadeOut(d)
	choices := [properties][]action.Action{
		position: {
			action.MoveBy(d, v), action.MoveTo(d, v), action.Place(v), action.JumpTo(d, v, 20, 2), action.Shake(d, 5),
			action.BezierBy(d, g.vec(), g.vec(), v), action.BezierTo(d, g.vec(), g.vec(), v),
			action.CatmullRomBy(d, g.vec(), g.vec(), v), action.CardinalSplineTo(d, x, g.vec(), v),
		},
		rotation:   {action.RotateBy(d, v.X*5), action.RotateTo(d, v.X*5)},
		scale:      {action.ScaleBy(d, 0.7+0.6*x), action.ScaleBy(d, -1), action.ScaleBy(d, 0), action.ScaleXYTo(d, v.Mul(0.03))},
		skew:       {action.SkewBy(d, v), action.SkewTo(d, v)},
		opacity:    {action.FadeIn(d), action.FadeTo(d, x), action.Sequence(fade, action.Reverse(fade))},
		tint:       {action.TintBy(d, x, -x, 0.1), action.TintTo(d, color.Gray{Y: uint8(255 * x)})},
		visibility: {action.Show(), action.Hide(), action.ToggleVisibility(), action.Blink(d, 3), action.FlipX(x > 0.5)},
	}[writes[g.IntN(len(writes))]]
	return choices[g.IntN(len(choices))]
}

// passInPieces passes some seconds, either way, in steps of random length.
func (p *puppet) passInPieces(random *rand.Rand, seconds float64) {
	for left := 1.0; left > 0; {
		piece := min(left, []float64{0, 0.01, 0.1, 0.5}[random.IntN(4)]*random.Float64())
		p.pass(seconds * piece)
		left -= piece
	}
}

func TestTheOutcomeDoesNotDependOnHowTimeIsCut(t *testing.T) {
	for seed := range uint64(trees) {
		whole, cut := newPuppet(t), newPuppet(t)
		a, once := grow(seed)
		whole.Run(a)
		whole.pass(a.Seconds())

		b, pieces := grow(seed)
		cut.Run(b)
		cut.passInPieces(pieces.Rand, b.Seconds())

		if !cut.like(whole.pose) || !maps.Equal(once.calls, pieces.calls) || whole.Len()+cut.Len() != 0 {
			t.Fatalf("seed %d:\nin one step %+v %v\nin pieces   %+v %v\nleft running: %d and %d",
				seed, whole.pose, once.calls, cut.pose, pieces.calls, whole.Len(), cut.Len())
		}
	}
}

func TestAKeptRunRewindsToItsStart(t *testing.T) {
	for seed := range uint64(trees) {
		p := newPuppet(t)
		a, g := grow(seed)
		p.Run(a).Keep()
		played := a.Seconds()*1.2*g.Float64() + 0.01
		p.passInPieces(g.Rand, played)
		calls := maps.Clone(g.calls)
		p.passInPieces(g.Rand, -played)
		if !p.like(firstPose) || !maps.Equal(calls, g.calls) {
			t.Fatalf("seed %d: rewound to %+v with calls %v, want %+v with %v", seed, p.pose, g.calls, firstPose, calls)
		}
	}
}

func TestAPoseDependsOnlyOnTheTimeSoughtTo(t *testing.T) {
	for seed := range uint64(trees) {
		a, g := grow(seed)
		wanderer := newPuppet(t)
		run := wanderer.Run(a).Keep()
		for range 6 {
			at := a.Seconds()*1.1*g.Float64() + 1e-3
			run.Seek(at)
			direct := newPuppet(t)
			direct.Run(a).Seek(at)
			if !wanderer.like(direct.pose) {
				t.Fatalf("seed %d at %v: %+v, want %+v", seed, at, wanderer.pose, direct.pose)
			}
		}
	}
}
