package spatial

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
)

// Listener hears the nodes of one scene, and places their voices at the end of each tick. Its
// loops are silent while the scene is not running.
type Listener struct {
	engine    *audio.Engine
	scene     *node.Scene
	camera    *node.Camera // nil for the scene's own
	target    *node.Node
	position  geom.Vec
	right     geom.Vec // the way in the world that is to the right on the screen
	maxVoices int
	voices    []*Voice // oldest first
	ranked    []*Voice // those in earshot
}

// NewListener returns a listener in the middle of the view of a scene's camera.
func NewListener(e *audio.Engine, scene node.Scener) *Listener {
	must.Have("spatial: NewListener", e != nil && scene != nil, "engine or scene")
	l := &Listener{engine: e, scene: scene.AsScene(), maxVoices: 24}
	l.scene.OnLayout(l.update)
	l.scene.OnExit(l.silenceLoops)
	l.inspect()
	return l
}

// Follow puts the listener at a node, such as the hero, or with nil back at the camera. While the
// node is out of the scene, the listener stays where that last was.
func (l *Listener) Follow(n node.Noder) {
	l.target = nil
	if n != nil {
		l.target = n.AsNode()
	}
}

// SetCamera chooses the camera that the listener goes by. Nil means the scene's own.
func (l *Listener) SetCamera(c *node.Camera) { l.camera = c }

// SetMaxVoices sets how many of the engine's voices the listener may take, 24 at first. Past that
// the faintest give way, and keep time as if out of earshot. Keep it below the engine's own limit,
// at which the oldest voice ends for good. It panics if n is less than 1.
func (l *Listener) SetMaxVoices(n int) {
	if n < 1 {
		panic(fmt.Sprintf("spatial: SetMaxVoices: %d is less than 1; pass 1 or more", n))
	}
	l.maxVoices = n
}

func (l *Listener) locate() {
	camera := l.camera
	if camera == nil {
		camera = l.scene.Camera()
	}
	l.right = geom.V(1, 0).Rotate(camera.Rotation())
	switch {
	case l.target == nil:
		l.position = camera.Position()
	case l.target.Scene() == l.scene:
		l.position = l.target.WorldPosition()
	}
}

func (l *Listener) update() {
	l.locate()
	l.voices = slices.DeleteFunc(l.voices, (*Voice).expire)
	l.ranked = l.ranked[:0]
	for _, v := range l.voices {
		v.place()
		if v.gain > 0 {
			l.ranked = append(l.ranked, v)
		} else {
			v.release()
		}
	}
	heard := min(len(l.ranked), l.maxVoices)
	if heard < len(l.ranked) {
		slices.SortStableFunc(l.ranked, func(a, b *Voice) int { return cmp.Compare(b.rank(), a.rank()) })
	}
	for _, v := range l.ranked[heard:] {
		v.release()
	}
	for _, v := range l.ranked[:heard] {
		v.sound()
	}
	clear(l.ranked)
}

// admit starts a new voice without waiting for the end of the tick, if it is among the loudest.
func (l *Listener) admit(v *Voice) {
	l.locate()
	v.place()
	l.voices = append(l.voices, v)
	if v.gain == 0 {
		return
	}
	var faintest *Voice
	taken := 0
	for _, other := range l.voices {
		if other.voiced {
			taken++
			if faintest == nil || other.rank() < faintest.rank() {
				faintest = other
			}
		}
	}
	if taken >= l.maxVoices {
		if faintest.rank() >= v.rank() {
			return
		}
		faintest.release()
	}
	v.sound()
}

func (l *Listener) silenceLoops() {
	for _, v := range l.voices {
		if v.options.Loop {
			v.release()
		}
	}
}

// hear returns the gain and the pan of a point. The gain decides what a game can ask of a voice, so
// its products are rounded one by one, to come out the same on every processor.
func (l *Listener) hear(at geom.Vec, near, radius float64) (gain, pan float64) {
	offset := at.Sub(l.position)
	distance := math.Sqrt(float64(offset.X*offset.X) + float64(offset.Y*offset.Y))
	if !(distance < radius) {
		return 0, 0
	}
	gain = 1
	if distance > near {
		gain = (radius - distance) / (radius - near)
	}
	return gain * gain, min(max(2*offset.Dot(l.right)/radius, -1), 1)
}
