package main

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/internal/display"
)

// capture runs a game through any recording and some more ticks and, unless path is empty,
// saves its picture there. The game is headless, so the picture is the same every time.
func capture(app cocos.App, recording string, ticks int, path string) error {
	if path != "" && !display.Available() {
		return rerunOnVirtualDisplay()
	}
	d, err := start(app, recording)
	if err != nil {
		return err
	}
	defer d.Close()
	err = d.Step(0)
	for tick := 0; err == nil && !d.Ended() && (tick < ticks || d.Assets().Pending() > 0); tick++ {
		err = d.Update()
	}
	if err != nil || path == "" {
		return err
	}
	if d.Ended() {
		return errors.New("the game has ended, so there is nothing to take a screenshot of; stop the recording before that")
	}

	shot := &photographer{director: d}
	ebiten.SetWindowVisible(false)
	if err := ebiten.RunGame(shot); err != nil {
		return err
	}
	var data bytes.Buffer
	if err := png.Encode(&data, shot.picture); err != nil {
		return err
	}
	return os.WriteFile(path, data.Bytes(), 0o666)
}

func start(app cocos.App, recording string) (*cocos.Director, error) {
	if recording != "" {
		return cocos.Replay(app, recording)
	}
	return cocos.NewHeadlessDirector(app)
}

func rerunOnVirtualDisplay() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	again := exec.Command("xvfb-run", append([]string{"-a", self}, os.Args[1:]...)...)
	again.Stdout, again.Stderr = os.Stdout, os.Stderr
	err = again.Run()
	if errors.Is(err, exec.ErrNotFound) {
		return errors.New("a screenshot needs a display; set DISPLAY, or install xvfb")
	}
	return err
}

// photographer is an Ebitengine game that lasts for one picture.
type photographer struct {
	director *cocos.Director
	picture  *image.RGBA
	framed   bool // a whole frame has run since the picture was drawn
}

func (p *photographer) Update() error {
	// Ebitengine reports a failure to draw only if the game goes on to another frame.
	if p.framed {
		return ebiten.Termination
	}
	p.picture = image.NewRGBA(image.Rectangle{Max: p.director.FrameSize()})
	screen := ebiten.NewImage(p.picture.Rect.Dx(), p.picture.Rect.Dy())
	screen.Fill(color.Black)
	p.director.Draw(screen)
	screen.ReadPixels(p.picture.Pix)
	return nil
}

func (p *photographer) Draw(*ebiten.Image)       { p.framed = p.picture != nil }
func (*photographer) Layout(w, h int) (int, int) { return w, h }
