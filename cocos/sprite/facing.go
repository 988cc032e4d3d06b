package sprite

import (
	"fmt"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/facing"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/internal/nearmiss"
	"github.com/gocos/gocos/cocos/texture"
)

// orientation is the way that an [Animated] faces.
type orientation struct {
	heading facing.Heading
	// mirrored says that the clip is to be shown mirrored, and flipped that it is.
	mirrored, flipped bool
}

// Face turns the sprite to a direction, such as its velocity, without restarting anything. Zero
// leaves it as it is. The name "walk" then shows the nearest of walk_down, walk_up, walk_left,
// walk_right and the diagonals, such as walk_up_left. One that is missing is its opposite mirrored
// about the pivot. Plain "walk", or walk_side, is taken to face right.
func (a *Animated) Face(direction geom.Vec) {
	if direction != a.asked && direction != (geom.Vec{}) {
		a.turn(direction)
	}
}

func (a *Animated) turn(direction geom.Vec) {
	must.Finite("sprite: Face", direction.X, direction.Y)
	a.asked = direction
	next := a.heading.Turned(direction)
	if next != a.heading {
		a.heading = next
		a.takeClip()
	}
}

// find returns the variant of a name that best suits the way that the sprite faces, or nil.
func (a *Animated) find(name string) (best *texture.Animation, mirrored bool) {
	wanted, highest := a.heading.Wanted(), math.Inf(-1)
	for full, animation := range a.sheet.Animations() {
		toward, ok := facing.VariantOf(full, name)
		if !ok {
			continue
		}
		score := toward.Dot(wanted)
		if full == name {
			if a.heading.Toward == (geom.Vec{}) {
				return animation, false
			}
			score -= facing.Slightly / 2
		}
		if score > highest {
			best, mirrored, highest = animation, false, score
		}
		// A name that has its own direction, as walk_left has, is shown as it was drawn.
		score -= 2*toward.X*wanted.X + facing.Slightly
		if score > highest && toward.X != 0 && (full != name || stateOf(name) == name) {
			best, mirrored, highest = animation, true, score
		}
	}
	return best, mirrored
}

// stateOf returns the name of an animation without its direction.
func stateOf(animation string) string {
	for i := 1; i < len(animation); i++ {
		if _, ok := facing.VariantOf(animation, animation[:i]); ok {
			return animation[:i]
		}
	}
	return animation
}

func (a *Animated) firstState() string {
	for name := range a.sheet.Animations() {
		return stateOf(name)
	}
	panic("sprite: NewAnimated: the sheet has no animations; tag some in the editor, or add them with AddAnimation")
}

func (a *Animated) check(call, name string) {
	if a.Has(name) {
		return
	}
	var states []string
	for full := range a.sheet.Animations() {
		if state := stateOf(full); !slices.Contains(states, state) {
			states = append(states, state)
		}
	}
	if near := nearmiss.Among(states, name); near != nil {
		panic(fmt.Sprintf("%s: the sheet has no animation %q; did you mean %q?", call, name, near[0]))
	}
	panic(fmt.Sprintf("%s: the sheet has no animation %q; it has %.40q", call, name, states[:min(len(states), 20)]))
}

// showStep mirrors the anchor with the picture, so that the feet stay where they are.
func (a *Animated) showStep() {
	frame := a.animation.Steps[a.index].Frame
	if frame == a.frame && a.mirrored == a.flipped {
		return
	}
	if a.flipped && frame.Anchor() != anchorOf(a.frame) || a.mirrored != a.flipped {
		a.mirror(false)
	}
	a.SetFrame(frame)
	a.mirror(a.mirrored)
}

func (a *Animated) mirror(flipped bool) {
	if flipped != a.flipped {
		a.flipped = flipped
		a.SetFlippedX(flipped)
		a.SetAnchor(geom.V(1-a.Anchor().X, a.Anchor().Y))
	}
}
