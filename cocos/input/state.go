package input

import (
	"github.com/gocos/gocos/cocos/geom"
)

// State is a game's input: what has happened since the last tick, and how things
// stand. The zero State has seen nothing. It belongs to the game goroutine.
type State struct {
	queue  []Pointer
	mouse  geom.Vec
	window window
}

// MousePosition returns where the mouse was last seen, in design points.
func (s *State) MousePosition() geom.Vec { return s.mouse }

// SendPointer queues an event for the next tick, as if the window had sent it.
func (s *State) SendPointer(p Pointer) { s.queue = append(s.queue, p) }

// Deliver passes the queued events to f in order. The Director calls it once a tick.
func (s *State) Deliver(f func(Pointer)) {
	count := len(s.queue)
	for _, p := range s.queue[:count] {
		if p.ID == Mouse {
			s.mouse = p.Position
		}
		f(p)
	}
	s.queue = s.queue[:copy(s.queue, s.queue[count:])]
}
