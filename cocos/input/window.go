package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/gocos/gocos/cocos/geom"
)

// window is what the last poll saw.
type window struct {
	cursor   geom.Vec
	buttons  [len(ebitenButtons)]bool
	touches  []touch
	touchIDs []ebiten.TouchID
}

type touch struct {
	id       ebiten.TouchID
	position geom.Vec
}

var ebitenButtons = [...]ebiten.MouseButton{
	ButtonLeft:   ebiten.MouseButtonLeft,
	ButtonRight:  ebiten.MouseButtonRight,
	ButtonMiddle: ebiten.MouseButtonMiddle,
}

// Poll queues what Ebitengine has seen since the tick before. toPoints maps the
// screen's pixels to design points. The Director calls it in every Update.
func (s *State) Poll(toPoints geom.Affine) {
	s.pollMouse(toPoints)
	s.pollTouches(toPoints)
}

func (s *State) pollMouse(toPoints geom.Affine) {
	w := &s.window
	if cursor := geom.V(ebiten.CursorPositionF()); cursor != w.cursor && cursor.IsFinite() {
		w.cursor = cursor
		s.SendPointer(Pointer{Phase: Move, Position: toPoints.Apply(cursor)})
	}
	for i, button := range ebitenButtons {
		set := func(down bool) {
			if w.buttons[i] == down {
				return
			}
			w.buttons[i] = down
			p := Pointer{Phase: Up, Button: Button(i), Position: toPoints.Apply(w.cursor)}
			if down {
				p.Phase = Down
			}
			s.SendPointer(p)
		}
		// A press and a release can both fall within one tick, in either order.
		pressed, released := inpututil.IsMouseButtonJustPressed(button), inpututil.IsMouseButtonJustReleased(button)
		if pressed && released {
			was := w.buttons[i]
			set(!was)
			set(was)
		} else {
			set(ebiten.IsMouseButtonPressed(button) && !released)
		}
	}
}

func (s *State) pollTouches(toPoints geom.Affine) {
	w := &s.window
	send := func(phase Phase, t touch) {
		s.SendPointer(Pointer{Phase: phase, ID: Mouse + 1 + int(t.id), Position: toPoints.Apply(t.position)})
	}
	w.touchIDs = ebiten.AppendTouchIDs(w.touchIDs[:0])
	w.touches = slices.DeleteFunc(w.touches, func(t touch) bool {
		lifted := !slices.Contains(w.touchIDs, t.id)
		if lifted {
			send(Up, t)
		}
		return lifted
	})
	for _, id := range w.touchIDs {
		now := touch{id, geom.V(ebiten.TouchPositionF(id))}
		if i := slices.IndexFunc(w.touches, func(t touch) bool { return t.id == id }); i < 0 {
			w.touches = append(w.touches, now)
			send(Down, now)
		} else if w.touches[i] != now {
			w.touches[i] = now
			send(Move, now)
		}
	}
}
