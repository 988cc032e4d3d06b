//go:build !js

package window

import (
	"image"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
)

const onPhone = runtime.GOOS == "android" || runtime.GOOS == "ios"

// platform is what only a desktop or a phone keeps.
type platform struct {
	nextTick int64 // Ebitengine tells of the same drop all through a tick.
}

func (*system) start()        {}
func (*system) stop()         {}
func (*system) guardClosing() {}

func (s *system) pollPlatform() {
	w := s.window
	if files := ebiten.DroppedFiles(); files != nil && w.onDrop.Len() > 0 && ebiten.Tick() >= s.nextTick {
		s.nextTick = ebiten.Tick() + 1
		go w.readDrop(w.pointAt(geom.V(ebiten.CursorPositionF())), filesIn(files))
	}
}

func (*system) setVsync(on bool) { ebiten.SetVsyncEnabled(on || onPhone) }

func (*system) setTitle(title string) { ebiten.SetWindowTitle(title) }

func (*system) setIcon(icon *image.NRGBA) {
	icons := []image.Image{}
	if icon != nil {
		icons = append(icons, icon)
	}
	ebiten.SetWindowIcon(icons)
}

// mouseIsOver need not look at the position, since what is outside the window is not drawn.
func (*system) mouseIsOver() bool { return !onPhone }

func (s *system) captureMouse(capture bool) { s.setCaptured(capture) }

func mouseIsCaptured() bool { return ebiten.CursorMode() == ebiten.CursorModeCaptured }

func mayVibrate() bool { return true }

func (s *system) openLink(link string) {
	go func() { s.window.reportLink(runOpener(link)) }()
}
