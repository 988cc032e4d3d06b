// Command embedded is a plain Ebitengine game that uses Gocos for one screen: its pause menu.
package main

import (
	"image/color"
	"log"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

const width, height = 640, 480

var ballColor = color.RGBA{R: 0xff, G: 0xc8, B: 0x40, A: 0xff}

// game sends a ball round in a circle.
type game struct {
	angle, speed float64         // radians, and radians a second
	menu         *cocos.Director // nil unless the game is paused
}

func (g *game) Update() error {
	if g.menu != nil {
		err := g.menu.Update()
		if g.menu.Ended() {
			g.menu = nil
		}
		return err
	}
	if inpututil.IsKeyJustPressed(ebiten.KeyEscape) {
		return g.pause()
	}
	g.angle += g.speed / float64(ebiten.TPS())
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	sin, cos := math.Sincos(g.angle)
	vector.FillCircle(screen, float32(width/2+200*cos), float32(height/2+200*sin), 20, ballColor, true)
	if g.menu != nil {
		g.menu.Draw(screen)
	}
}

func (*game) Layout(int, int) (int, int) { return width, height }

func (g *game) pause() error {
	menu, err := cocos.NewDirector(cocos.App{OnLaunch: g.showMenu})
	if err != nil {
		return err
	}
	menu.Layout(width, height)
	g.menu = menu
	return nil
}

func (g *game) showMenu(d *cocos.Director) error {
	speed := ui.NewSlider(ui.Range{Max: 5, Step: 1}, func(value float64) { g.speed = value })
	speed.SetValue(g.speed)
	page := ui.NewColumn(ui.Layout{Gap: geom.V(0, 12), Padding: geom.EvenInsets(20), Align: ui.Stretch, Panel: true},
		speed, ui.NewButton("Resume", d.End))
	ui.Pin(page, ui.Pinning{})
	speed.Focus()

	scene := node.NewScene()
	scene.AddChild(page)
	d.RunWithScene(scene)
	return nil
}

func main() {
	ebiten.SetWindowTitle("Press Escape for the menu")
	g := &game{speed: 2}
	err := ebiten.RunGame(g)
	if g.menu != nil {
		g.menu.Close()
	}
	if err != nil {
		log.Fatal(err)
	}
}
