package action

import (
	"fmt"
	"reflect"

	"github.com/gocos/gocos/cocos/internal/must"
)

// target is what an action changes. For a node, inner is the node itself and outer
// the sprite or game type that embeds it.
type target struct{ inner, outer any }

// resolve returns the first of the two that is a T. The inner goes first, so a game's
// type cannot take over a node's method by having one of the same name.
func resolve[T any](name string, on target) T {
	if found, ok := on.inner.(T); ok {
		return found
	}
	if found, ok := on.outer.(T); ok {
		return found
	}
	have := on.outer
	if have == nil {
		have = on.inner
	}
	panic(fmt.Sprintf("action: %s needs a %v, but was run on a %T; run it on one, or wrap it in Targeted",
		name, reflect.TypeFor[T](), have))
}

// Targeted returns a, changing other instead of the node that runs it. The run still
// belongs to that node, and pauses and stops with it.
func Targeted(a Action, other any) Action {
	must.Have("action: Targeted", other != nil, "target")
	if a.script != nil {
		aimed := *a.script
		if aimed.target == nil {
			aimed.target = other
		}
		a.script = &aimed
		return a
	}
	return Action{step: &targeted{a.stepOrRest(), other}, seconds: a.seconds, states: a.states}
}

type targeted struct {
	step
	other any
}

func (t *targeted) prepare(p *playback, _ target) { t.step.prepare(p, target{inner: t.other}) }
func (t *targeted) reverse() Action               { return Targeted(t.step.reverse(), t.other) }
