package input

import (
	"image"
	"runtime"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/gocos/gocos/cocos/geom"
)

// window turns Ebitengine's snapshots into events. It holds what the last poll saw.
type window struct {
	state    *State
	toPoints geom.Affine
	region   image.Rectangle

	nextTick int64
	focused  bool
	keys     [ebiten.KeyMax + 1]bool
	cursor   geom.Vec
	buttons  [len(buttonNames)]bool
	touches  []touch
	pads     []windowPad

	pressed, released []Key
	runes             []rune
	touchIDs          []ebiten.TouchID
	padIDs            []ebiten.GamepadID
}

// A browser reports the wheel in pixels.
const browserPixelsPerNotch = 100

type touch struct {
	id       ebiten.TouchID
	position geom.Vec
}

var ebitenButtons = [len(buttonNames)]ebiten.MouseButton{
	ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle, ebiten.MouseButton3, ebiten.MouseButton4,
}

// Poll queues what Ebitengine has seen since its last tick. Presses count within a region
// of the screen's pixels, which toPoints maps to design points.
func (d *Driver) Poll(region image.Rectangle, toPoints geom.Affine) {
	w := &d.window
	// A window cannot be asked anything before it is open, and says the same all tick.
	if ebiten.MaxImageSize() == 0 || ebiten.Tick() < w.nextTick {
		return
	}
	w.state, w.region, w.toPoints, w.nextTick = &d.state, region, toPoints, ebiten.Tick()+1

	w.pressed = inpututil.AppendJustPressedKeys(w.pressed[:0])
	w.released = inpututil.AppendJustReleasedKeys(w.released[:0])
	w.touchIDs = ebiten.AppendTouchIDs(w.touchIDs[:0])
	w.pollFocus()

	// The order within a tick is lost. This one keeps a chord whole, and a line before its Enter.
	w.pressModifiers()
	w.pollText()
	w.pollKeys()
	w.pollMouse()
	w.pollTouches()
	w.releaseModifiers()
	w.pollPads()
}

// pollFocus looks for the releases that the system makes on losing focus, which must not
// pass for clicks. Asking waits for the main thread and allocates, so a quiet tick does not.
func (w *window) pollFocus() {
	clicked := slices.ContainsFunc(ebitenButtons[:], func(b ebiten.MouseButton) bool {
		return inpututil.IsMouseButtonJustPressed(b) || inpututil.IsMouseButtonJustReleased(b)
	})
	if !clicked && len(w.pressed)+len(w.released) == 0 && len(w.touchIDs) == len(w.touches) {
		return
	}
	was := w.focused
	w.focused = ebiten.IsFocused()
	if was && !w.focused {
		w.state.Send(Event{Kind: KindFocusLost})
		clear(w.keys[:])
		clear(w.buttons[:])
	}
}

// follow brings down up to date, by way of any release and press within the tick.
func follow(down *bool, pressed, released, downNow bool, send func(down bool)) {
	set := func(to bool) {
		if *down != to {
			*down = to
			send(to)
		}
	}
	if released {
		set(false)
	}
	if pressed {
		set(true)
	}
	if !downNow {
		set(false)
	}
}

func (w *window) followKey(k Key, pressed, released, downNow bool) {
	follow(&w.keys[k], pressed, released, downNow, func(down bool) {
		w.state.Send(Event{Kind: KindKey, Key: KeyEvent{Key: k, Pressed: down}})
	})
}

func (w *window) pressModifiers() {
	// One that came and went within the last tick must not colour this tick's keys.
	for k, down := range w.keys {
		if k := Key(k); down && isModifier(k) && !ebiten.IsKeyPressed(k) {
			w.followKey(k, false, false, false)
		}
	}
	for _, k := range w.pressed {
		if isModifier(k) {
			w.followKey(k, true, false, true)
		}
	}
}

func (w *window) releaseModifiers() {
	for k, down := range w.keys {
		if k := Key(k); down && isModifier(k) {
			// Ebitengine counts a modifier as down in the tick of its release. If it was
			// pressed in that tick too, the next one tells which came last.
			released := slices.Contains(w.released, k) && !slices.Contains(w.pressed, k)
			w.followKey(k, false, released, ebiten.IsKeyPressed(k))
		}
	}
}

func (w *window) pollKeys() {
	for k, down := range w.keys {
		k := Key(k)
		if pressed := slices.Contains(w.pressed, k); (down || pressed) && !isModifier(k) {
			w.followKey(k, pressed, slices.Contains(w.released, k), inpututil.KeyPressDuration(k) > 0)
		}
	}
}

func (w *window) pollText() {
	if w.pollInputMethod() {
		return
	}
	w.runes = ebiten.AppendInputChars(w.runes[:0])
	fresh := slices.ContainsFunc(w.pressed, func(k Key) bool { return !w.keys[k] || slices.Contains(w.released, k) })
	for _, r := range w.runes {
		w.state.Send(Event{Kind: KindText, Text: Text{Rune: r, Repeat: !fresh}})
	}
}

// owns reports whether a pixel is in the region. Two regions never share one.
func (w *window) owns(pixel geom.Vec) bool {
	r := w.region
	return pixel.X >= float64(r.Min.X) && pixel.X < float64(r.Max.X) && pixel.Y >= float64(r.Min.Y) && pixel.Y < float64(r.Max.Y)
}

func (w *window) sendPointer(p Pointer, pixel geom.Vec) {
	p.Position = w.toPoints.Apply(pixel)
	if p.Position.IsFinite() && (p.Phase != Down || w.owns(pixel) || (p.ID == Mouse && w.state.mouseCaptured)) {
		w.state.Send(Event{Kind: KindPointer, Pointer: p})
	}
}

func (w *window) pollMouse() {
	if cursor := geom.V(ebiten.CursorPositionF()); cursor != w.cursor && cursor.IsFinite() {
		w.cursor = cursor
		w.sendPointer(Pointer{Phase: Move}, cursor)
	}
	for i, b := range ebitenButtons {
		pressed, released := inpututil.IsMouseButtonJustPressed(b), inpututil.IsMouseButtonJustReleased(b)
		follow(&w.buttons[i], pressed, released, inpututil.MouseButtonPressDuration(b) > 0, func(down bool) {
			p := Pointer{Phase: Up, Button: MouseButton(i)}
			if down {
				p.Phase = Down
			}
			w.sendPointer(p, w.cursor)
		})
	}
	if delta := geom.V(ebiten.Wheel()); delta != (geom.Vec{}) && delta.IsFinite() && (w.state.mouseCaptured || w.owns(w.cursor)) {
		if runtime.GOOS == "js" {
			delta = delta.Mul(1.0 / browserPixelsPerNotch)
		}
		w.state.Send(Event{Kind: KindWheel, Wheel: Wheel{w.toPoints.Apply(w.cursor), delta}})
	}
}

func (w *window) pollTouches() {
	send := func(phase Phase, t touch) {
		w.sendPointer(Pointer{Phase: phase, ID: Mouse + 1 + int(t.id)}, t.position)
	}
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
