package sprite

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/internal/nearmiss"
	"github.com/gocos/gocos/cocos/texture"
)

// facing is the way that an [Animated] faces.
type facing struct {
	toward geom.Vec // one of a few ways, or zero until it is told
	// left says which way it last faced across, for art that has no up and down.
	left bool
	// mirrored says that the clip is to be shown mirrored, and flipped that it is.
	mirrored, flipped bool
}

// variants are the ends of the names of animations, and the way that each faces.
var variants = [...]struct {
	suffix string
	toward geom.Vec
}{
	{"down", geom.Vec{Y: -1}}, {"right", geom.Vec{X: 1}}, {"left", geom.Vec{X: -1}}, {"up", geom.Vec{Y: 1}}, {"side", geom.Vec{X: 1}},
	{"down_right", geom.Vec{X: diagonal, Y: -diagonal}}, {"down_left", geom.Vec{X: -diagonal, Y: -diagonal}},
	{"up_right", geom.Vec{X: diagonal, Y: diagonal}}, {"up_left", geom.Vec{X: -diagonal, Y: diagonal}},
}

const diagonal = math.Sqrt2 / 2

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
	// A few ways are enough to tell the nearest of four or eight, and spare most lookups.
	const steep = 1 + math.Sqrt2
	across, up := math.Abs(direction.X), math.Abs(direction.Y)
	toward := geom.V(2, 1)
	switch {
	case across > steep*up:
		toward = geom.V(1, 0)
	case up > steep*across:
		toward = geom.V(0, 1)
	case up > across*(1+1e-6):
		toward = geom.V(1, 2)
	}
	toward = geom.V(math.Copysign(toward.X, direction.X), math.Copysign(toward.Y, direction.Y))
	left := direction.X < 0 || a.left && direction.X == 0
	if toward != a.toward || left != a.left {
		a.toward, a.left = toward, left
		a.takeClip()
	}
}

// variantOf returns the way that an animation faces if it is a variant of a name.
func variantOf(animation, name string) (toward geom.Vec, ok bool) {
	rest, ok := strings.CutPrefix(animation, name)
	if !ok || rest == "" {
		return geom.V(1, 0), ok
	}
	for i := range variants {
		if isSeparator(rest[0]) && sameWords(rest[1:], variants[i].suffix) {
			return variants[i].toward, true
		}
	}
	return geom.Vec{}, false
}

func isSeparator(c byte) bool { return c == '_' || c == '-' || c == ' ' }

// sameWords allows for the capitals and separators that artists use.
func sameWords(written, suffix string) bool {
	if len(written) != len(suffix) {
		return false
	}
	for i := range len(suffix) {
		if c := written[i]; c|0x20 != suffix[i] && (suffix[i] != '_' || !isSeparator(c)) {
			return false
		}
	}
	return true
}

// find returns the variant of a name that best suits the way that the sprite faces, or nil.
func (a *Animated) find(name string) (best *texture.Animation, mirrored bool) {
	const slightly = 0.01
	wanted, highest := a.toward, math.Inf(-1)
	if wanted == (geom.Vec{}) {
		wanted = geom.V(0, -1)
	}
	// Between left and right, it keeps to the side that it last faced.
	wanted.X += 4 * slightly
	if a.left {
		wanted.X -= 8 * slightly
	}
	for full, animation := range a.sheet.Animations() {
		toward, ok := variantOf(full, name)
		if !ok {
			continue
		}
		score := toward.Dot(wanted)
		if full == name {
			if a.toward == (geom.Vec{}) {
				return animation, false
			}
			score -= slightly / 2
		}
		if score > highest {
			best, mirrored, highest = animation, false, score
		}
		// A name that has its own direction, as walk_left has, is shown as it was drawn.
		score -= 2*toward.X*wanted.X + slightly
		if score > highest && toward.X != 0 && (full != name || stateOf(name) == name) {
			best, mirrored, highest = animation, true, score
		}
	}
	return best, mirrored
}

// stateOf returns the name of an animation without its direction.
func stateOf(animation string) string {
	for i := 1; i < len(animation); i++ {
		if _, ok := variantOf(animation, animation[:i]); ok {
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
