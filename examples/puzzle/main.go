// Puzzle is a picture in twelve pieces. Drag each to its place with the mouse or a finger.
package main

import (
	"fmt"
	"image/color"
	"log"
	"math/rand/v2"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/gesture"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/particle"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/transition"
	"github.com/gocos/gocos/cocos/ui"
)

const (
	columns, rows = 4, 3
	trayScale     = 0.7
	snapDistance  = 40
)

var (
	screen = geom.Size{W: 840, H: 480}
	board  = geom.R(36, 96, 400, 300)
	tray   = geom.R(472, 96, 336, 300)
	veil   = color.NRGBA{R: 0xff, G: 0xaa, B: 0x82, A: 0x24}
	night  = render.Hex(0x171a2e)
	app    = cocos.App{Title: "Puzzle", DesignSize: screen, ClearColor: night, OnLaunch: launch}
)

func main() {
	if err := cocos.Run(app); err != nil {
		log.Fatal(err)
	}
}

func launch(d *cocos.Director) error {
	d.RunWithScene(newPuzzle(d, 1))
	return nil
}

// puzzle is the scene of one shuffle. The same seed always gives the same one.
type puzzle struct {
	*node.Scene
	director      *cocos.Director
	seed          uint64
	status        *label.Label
	moves, placed int
}

// piece rests at home in the tray until it is dropped on its slot in the board.
type piece struct {
	*sprite.Sprite
	home, slot geom.Vec
}

func newPuzzle(d *cocos.Director, seed uint64) *puzzle {
	p := &puzzle{Scene: node.NewScene(), director: d, seed: seed}
	p.status = p.addText("Drag each piece to its place", 22, 50)
	p.addText(fmt.Sprint("Puzzle ", seed), 32, 440)

	panels := shape.NewDrawing()
	panels.RoundedRect(board.Inset(-10), 14, shape.Style{Fill: render.Hex(0x2a2f4f)})
	panels.RoundedRect(tray.Inset(-10), 14, shape.Style{Fill: render.Hex(0x20243e)})
	for i := range columns * rows {
		panels.Circle(cell(board, i), 5, shape.Style{Fill: render.Hex(0x8088c0)}) // marks a slot
	}
	p.AddChild(panels)

	// The picture shows faintly on the board, and lends its texture to the pieces.
	picture := effect.NewRenderTexture(board.Size(), 2)
	paintSunset(picture)
	picture.SetFrozen(true)
	picture.SetPosition(board.Min())
	picture.SetOpacity(0.2)
	p.AddChild(picture)
	frames, err := picture.Texture().Grid(texture.Grid{Columns: columns, Rows: rows})
	if err != nil {
		panic(err) // only if the constants above are wrong
	}

	order := rand.New(rand.NewPCG(seed, 0)).Perm(len(frames))
	for i, frame := range frames {
		p.addPiece(&piece{sprite.NewFromFrame(frame), cell(tray, order[i]), cell(board, i)})
	}
	return p
}

// cell returns the middle of a cell of an area, counting row by row from the top left.
func cell(area geom.Rect, i int) geom.Vec {
	column, row := float64(i%columns), float64(i/columns)
	return area.At((column+0.5)/columns, 1-(row+0.5)/rows)
}

func (p *puzzle) addPiece(pc *piece) {
	pc.SetPosition(pc.home)
	pc.SetScale(trayScale)
	pc.AddChild(shape.NewRoundedRect(pc.ContentSize(), 0, shape.Style{Stroke: veil, Width: 2}))
	p.AddChild(pc)

	gesture.New(pc, gesture.Options{DragOnPress: true}).OnDrag(func(drag gesture.Drag) {
		switch drag.Phase {
		case gesture.Begin:
			pc.StopAllActions() // it may still be gliding home
			pc.BringToFront()
			pc.RunAction(action.Ease(action.ScaleTo(0.15, 1.1), ease.OutBack))
		case gesture.Move:
			pc.SetPosition(pc.Position().Add(drag.Shift))
		case gesture.End:
			p.drop(pc)
		case gesture.Cancel:
			pc.glide(pc.home, trayScale)
		}
	})
}

func (pc *piece) glide(to geom.Vec, scale float64) {
	pc.StopAllActions()
	both := action.Spawn(action.MoveTo(0.25, to), action.ScaleTo(0.25, scale))
	pc.RunAction(action.Ease(both, ease.OutCubic))
}

func (p *puzzle) drop(pc *piece) {
	p.moves++
	p.status.SetText(fmt.Sprint("Moves: ", p.moves))
	if pc.Position().Dist(pc.slot) > snapDistance {
		pc.glide(pc.home, trayScale)
		return
	}
	pc.SetInputEnabled(false)
	pc.glide(pc.slot, 1)
	p.placed++
	if p.placed == columns*rows {
		p.win()
	}
}

func (p *puzzle) win() {
	next := ui.NewButton("New shuffle", func() {
		fade := transition.CrossFade(0.4)
		p.director.WithTransition(fade).ReplaceScene(newPuzzle(p.director, p.seed+1))
	})
	title := label.New("Solved!", label.Style{Size: 56, Color: render.Hex(0xffd98a)})
	page := ui.NewColumn(ui.Layout{Gap: geom.V(0, 20)}, title, next)
	node.AddAt(p, particle.New(particle.Sparks()), tray.At(0.5, 0.65))
	node.AddAt(p, page, tray.Center())
	next.Focus()
}

func (p *puzzle) addText(text string, size, y float64) *label.Label {
	l := label.New(text, label.Style{Size: size, Color: render.Hex(0xe8e4ff)})
	return node.AddAt(p, l, geom.V(screen.W/2, y))
}

func paintSunset(picture *effect.RenderTexture) {
	sky := shape.Gradient{From: render.Hex(0x3b2f8f), To: render.Hex(0xff8a5c), Direction: geom.V(1, -3)}
	picture.AddChild(shape.NewGradient(board.Size(), sky))
	art := shape.NewDrawing()
	for radius := 60.0; radius < 340; radius += 45 {
		art.Circle(geom.V(240, 170), radius, shape.Style{Fill: veil})
	}
	art.Circle(geom.V(240, 170), 52, shape.Style{Fill: render.Hex(0xffe9a8)})
	for i, fill := range []color.Color{render.Hex(0xb8508a), render.Hex(0x6d3580), render.Hex(0x33245c)} {
		ridge := []geom.Vec{geom.V(board.W, 0), geom.V(0, 0)}
		for x := 0.0; x <= board.W; x += 10 {
			swell, _ := geom.SinCos(x*(1.1-0.2*float64(i)) + 100*float64(i))
			ridge = append(ridge, geom.V(x, 140-48*float64(i)+22*swell))
		}
		art.Polygon(ridge, shape.Style{Fill: fill})
	}
	picture.AddChild(art)
}
