package skeleton

import (
	"fmt"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/internal/playlist"
)

// Layer plays animations over those of its skeleton and of earlier layers. Like them it is in one
// state, which one-shots play over. It begins with none.
type Layer struct {
	playing
	speed float64
	// due is the time at which something next happens, before which a tick only adds to the time.
	due float64
	// driven is what an action shows in place of what is playing.
	driven driven
	// reminded says that the action has come to a moment anew, which it may have passed before a rewind.
	reminded bool
	// history holds what was playing before, to fade from and to rewind to.
	history playlist.History[playing]

	skeleton *Skeleton
	weight   float64
	additive bool
	bones    []string
	mask     mask
	// fade is negative while each animation has its own.
	fade float64
	// changes counts changes of course, to tell whether a callback made one.
	changes int
}

// LayerOptions says what a layer moves, and how.
type LayerOptions struct {
	_ grow.Room

	// Bones limits it to these bones, all that hang from them, and their slots. Nil means all.
	Bones []string
	// Additive adds its movement of bones and meshes to what is below, as a recoil or a breath
	// does, in place of replacing it.
	Additive bool
}

// AddLayer adds a layer above the others. It panics if a bone is missing.
func (s *Skeleton) AddLayer(options LayerOptions) *Layer {
	s.refresh()
	for _, name := range options.Bones {
		s.model.boneNames.need("AddLayer", name)
	}
	l := newLayer(s)
	l.additive, l.bones = options.Additive, slices.Clone(options.Bones)
	l.bind()
	s.layers = append(s.layers, &l)
	if l.additive {
		s.markUnbounded()
		s.hasAdditive = true
	}
	return &l
}

func newLayer(s *Skeleton) Layer {
	return Layer{skeleton: s, speed: 1, weight: 1, fade: -1, history: playlist.NewHistory[playing]()}
}

// Play is [Skeleton.Play] for the layer.
func (l *Layer) Play(name string) {
	if name == l.list.State && name != "" && !l.driven.isOver() {
		return
	}
	l.check("Play", name)
	if l.list.InOneShot() && l.driven.animation == nil || l.driven.running {
		l.list.State, l.list.Waiting = name, false
		return
	}
	next := playlist.List{State: name}
	if l.driven.animation == nil {
		next.Shots = l.list.Shots
	}
	l.change(next)
}

// PlayOnce is [Skeleton.PlayOnce] for the layer.
func (l *Layer) PlayOnce(name string) {
	if l.list.InOneShot() && name == l.list.Shots.First && l.driven.animation == nil {
		return
	}
	l.check("PlayOnce", name)
	l.change(playlist.Once(name, l.list.State))
}

// Queue is [Skeleton.Queue] for the layer.
func (l *Layer) Queue(name string) {
	l.check("Queue", name)
	isIdle := l.animation == nil && !l.list.InOneShot() || l.ended && l.list.Shots.Length == 0
	if isIdle || l.driven.isOver() {
		l.PlayOnce(name)
		return
	}
	l.list.Add(name)
	l.findEnd()
}

// Restart is [Skeleton.Restart] for the layer.
func (l *Layer) Restart() {
	l.skeleton.refresh()
	l.change(playlist.List{State: l.list.State})
}

// Stop drops the state and any one-shots, and fades to what is below.
func (l *Layer) Stop() {
	if l.list.State != "" || l.list.Shots.Length > 0 || l.driven.isOver() {
		l.skeleton.refresh()
		l.change(playlist.List{})
	}
}

// Playing is [Skeleton.Playing] for the layer.
func (l *Layer) Playing() string {
	if l.driven.animation != nil {
		return l.driven.name
	}
	return l.list.Shown()
}

// Time is [Skeleton.Time] for the layer.
func (l *Layer) Time() float64 {
	if l.driven.animation != nil {
		return l.driven.time
	}
	return l.time
}

// Seek is [Skeleton.Seek] for the layer.
func (l *Layer) Seek(seconds float64) {
	must.Seconds("skeleton: Seek", seconds)
	l.skeleton.refresh()
	l.time, l.fadeIn = min(seconds, longest), 0
	l.sought, l.held = true, false
	l.changes++
	l.findPlace()
	l.skeleton.settle()
}

// SetLoops is [Skeleton.SetLoops] for the layer.
func (l *Layer) SetLoops(count int) {
	must.Count("skeleton: SetLoops", count)
	if l.animation != nil {
		l.loops, l.ownLoops = count, true
		l.findEnd()
		l.ended = l.ended && l.time >= l.end
		l.skeleton.settle()
	}
}

// Speed is [Skeleton.Speed] for the layer.
func (l *Layer) Speed() float64 { return l.speed }

// SetSpeed is [Skeleton.SetSpeed] for the layer alone.
func (l *Layer) SetSpeed(speed float64) {
	playlist.CheckSpeed("skeleton: SetSpeed", speed)
	l.speed = speed
}

// SetFade is [Skeleton.SetFade] for the layer alone.
func (l *Layer) SetFade(seconds float64) {
	must.Seconds("skeleton: SetFade", seconds)
	l.fade = seconds
}

// Weight returns how much the layer shows, at first 1.
func (l *Layer) Weight() float64 { return l.weight }

// SetWeight sets how much the layer shows, which it holds between 0 and 1. Its events come even at 0.
func (l *Layer) SetWeight(weight float64) {
	must.Finite("skeleton: SetWeight", weight)
	l.weight = min(max(weight, 0), 1)
	l.skeleton.settle()
}

func (l *Layer) check(call, name string) {
	if l.skeleton == nil {
		panic(fmt.Sprintf("skeleton: %s: there is no data; make a skeleton with New, and a layer with AddLayer", call))
	}
	l.skeleton.refresh()
	l.skeleton.model.needAnimation(call, name)
}

// bind finds the layer's bones and animations in the skeleton's model, which may have been reloaded.
func (l *Layer) bind() {
	m := l.skeleton.model
	l.mask = m.maskOf(l.bones)
	l.driven.animation = m.same(l.driven.animation)
	earlier := l.history.Room()
	for i := range earlier {
		earlier[i].animation = m.same(earlier[i].animation)
	}
	l.animation, l.cued = m.same(l.animation), m.same(l.cued)
	if l.animation == nil {
		l.animation, l.replaced = l.find(l.list.Shown()), false
	}
	l.loops = l.loopsOf(l.animation)
	l.end = math.Inf(1)
	l.changes++
	l.findPlace()
}

// same returns the animation that has the name of one from before a reload, or nil.
func (m *model) same(old *animation) *animation {
	if old == nil {
		return nil
	}
	return m.animation(old.name)
}

func (m *model) maskOf(roots []string) mask {
	if roots == nil {
		return nil
	}
	chosen := make(mask, len(m.bones))
	for _, name := range roots {
		if i := m.boneNames.lookUp(name); i >= 0 {
			chosen[i] = true
		}
	}
	for _, next := range m.steps {
		if i := next.index; !next.solves && m.bones[i].parent >= 0 {
			chosen[i] = chosen[i] || chosen[m.bones[i].parent]
		}
	}
	return chosen
}
