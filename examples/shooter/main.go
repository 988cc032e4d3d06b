// Shooter is a space shooter. Fly with the arrows or a stick and fire with Space or the
// pad's south button, or hold the mouse or a finger down to do both.
package main

import (
	"fmt"
	"image/color"
	"log"
	"math/rand/v2"
	"slices"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/particle"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/ui"
)

var (
	screen = geom.Size{W: 480, H: 720}
	dusk   = render.Hex(0x2c1658)
	cyan   = render.Hex(0x5ce1ff)
	pink   = render.Hex(0xff5c9a)
	friend = collide.Filter{Category: 1, Mask: new(collide.Bits(2))} // meets only foes
	foe    = collide.Filter{Category: 2, Mask: new(collide.Bits(1))} // meets only friends

	app = cocos.App{Title: "Shooter", DesignSize: screen, OnLaunch: launch}
)

func main() {
	if err := cocos.Run(app); err != nil {
		log.Fatal(err)
	}
}

func launch(d *cocos.Director) error {
	key := input.FromKey
	d.Input().Control("move").BindStick(input.LeftStick).BindVector(
		key(input.KeyArrowLeft), key(input.KeyArrowRight),
		key(input.KeyArrowDown), key(input.KeyArrowUp))
	pointers := []input.Source{input.FromMouse(input.MouseLeft), input.FromTouch()}
	d.Input().Control("lead").Bind(pointers...)
	d.Input().Control("fire").Bind(key(input.KeySpace), input.FromPad(input.PadSouth)).Bind(pointers...)
	d.RunWithScene(newGame(d))
	return nil
}

// game is the scene of one play, from the first wave to the last life.
type game struct {
	*node.Scene
	director           *cocos.Director
	world              *physics.World
	ship               *shape.Drawing
	fleet              *node.Node
	shots              []*shape.Rounded // a pool: the spare ones are parked
	score, lives, wave int
	reload             float64  // seconds until the next shot
	target             geom.Vec // where the mouse or a finger leads the ship, just clear of it
}

func newGame(d *cocos.Director) *game {
	g := &game{Scene: node.NewScene(), director: d, fleet: node.New(), lives: 3}
	g.world = physics.NewWorld(g, physics.Options{})
	g.AddChild(shape.NewGradient(screen, shape.Gradient{From: color.Black, To: dusk}))
	stars := particle.Snow(screen)
	stars.StartSize = particle.Range{Mean: 4, Variance: 3}
	node.AddAt(g, particle.New(stars), screen.Rect().At(0.5, 1))
	g.AddChild(g.fleet)
	g.addShots()
	g.addShip()

	status := label.New("", label.Style{Size: 22, Color: cyan, Outline: label.Outline{Width: 2}})
	ui.Pin(status, ui.Pinning{To: ui.Top, Margin: geom.EvenInsets(12)})
	g.HUD().AddChild(status)
	g.ScheduleUpdate(0, func(float64) {
		if g.fleet.ChildCount() == 0 {
			g.addWave()
		}
		status.SetText(fmt.Sprintf("Wave %d     Score %d     Lives %d", g.wave, g.score, g.lives))
	})
	g.OnPointer(func(e *node.PointerEvent) { g.target = e.World.Add(geom.V(0, 50)) })
	return g
}

// addSensor gives a node a round body, which reports what it meets and stops nothing.
func (g *game) addSensor(n node.Noder, radius float64, side collide.Filter) *physics.Body {
	circle := collide.Circle(n.AsNode().ContentSize().Rect().Center(), radius)
	circle.Sensor, circle.Filter = true, side
	return g.world.AddKinematic(n, circle)
}

func (g *game) addShip() {
	g.ship = shape.NewDrawing()
	hull := []geom.Vec{{Y: 28}, {X: 24, Y: -20}, {Y: -10}, {X: -24, Y: -20}}
	g.ship.Polygon(hull, shape.Style{Fill: dusk, Stroke: cyan, Width: 3, Round: true})
	g.ship.Ellipse(geom.V(0, 4), geom.V(4, 8), shape.Style{Fill: color.White})
	flame := particle.Fire()
	flame.Space = particle.Grouped
	exhaust := particle.New(flame)
	exhaust.SetPosition(geom.V(0, -18))
	exhaust.SetScaleXY(geom.V(0.3, -0.4)) // small, and upside down
	g.ship.AddChild(exhaust)
	node.AddAt(g, g.ship, geom.V(screen.W/2, 90))
	g.addSensor(g.ship, 16, friend).OnContactBegin(g.crash)

	in := g.director.Input()
	move, lead, fire := in.Control("move"), in.Control("lead"), in.Control("fire")
	g.ship.ScheduleUpdate(0, func(dt float64) {
		at := g.ship.Position().Add(move.Vector().Mul(360 * dt))
		if lead.Pressed() {
			at = at.Lerp(g.target, 12*dt)
		}
		g.ship.SetPosition(geom.R(24, 24, screen.W-48, screen.H-114).Clamp(at))
		g.reload -= dt
		if g.reload <= 0 && (fire.Pressed() || fire.JustPressed()) {
			g.shoot()
		}
	})
}

func (g *game) addShots() {
	for range 8 {
		shot := shape.NewCircle(3, shape.Style{Fill: cyan})
		shot.SetContentSize(geom.Size{W: 6, H: 22})
		shot.SetParked(true)
		g.AddChild(shot)
		g.shots = append(g.shots, shot)
		body := g.addSensor(shot, 6, friend)
		body.SetVelocity(geom.V(0, 800))
		body.OnContactBegin(func(c *physics.Contact) {
			shot.SetParked(true)
			g.explode(c.Other.Node().AsNode())
			g.score += 10
		})
		shot.ScheduleUpdate(0, func(float64) { shot.SetParked(shot.Position().Y > screen.H) })
	}
}

func (g *game) shoot() {
	if i := slices.IndexFunc(g.shots, (*shape.Rounded).Parked); i >= 0 {
		g.shots[i].SetPosition(g.ship.Position())
		g.shots[i].SetParked(false)
		g.reload = 0.16
	}
}

// addWave sends in saucers, which weave down the screen again and again until they are hit.
func (g *game) addWave() {
	g.wave++
	random := rand.New(rand.NewPCG(uint64(g.wave), 0))
	at := func(y float64) geom.Vec { return geom.V(40+(screen.W-80)*random.Float64(), y) }
	for i := range 4 + 2*g.wave {
		start := at(screen.H + 60)
		saucer := shape.NewDrawing()
		saucer.Circle(geom.V(0, 6), 11, shape.Style{Fill: dusk, Stroke: color.White, Width: 2})
		saucer.Ellipse(geom.V(0, -2), geom.V(24, 9), shape.Style{Fill: pink})
		saucer.SetPosition(start)
		g.fleet.AddChild(saucer)
		g.addSensor(saucer, 20, foe)
		dive := action.CatmullRomTo(24/float64(3+g.wave), start, at(500), at(230), at(-40))
		saucer.RunAction(action.Sequence(action.Delay(0.4*float64(i)), action.RepeatForever(dive)))
	}
}

func (g *game) explode(n *node.Node) {
	boom := particle.New(particle.Explosion())
	boom.SetScale(0.5)
	node.AddAt(g, boom, n.Position())
	n.RemoveFromParent()
}

func (g *game) crash(c *physics.Contact) {
	g.explode(c.Other.Node().AsNode())
	if g.ship.ActionCount() > 0 {
		return // still blinking from the last crash
	}
	g.Camera().Shake(node.Shake{Seconds: 0.4, Distance: 10})
	g.ship.RunAction(action.Blink(1.5, 8))
	g.lives--
	if g.lives == 0 {
		g.explode(g.ship.AsNode())
		restart := func() { g.director.ReplaceScene(newGame(g.director)) }
		message := ui.NewMessage("Game over", fmt.Sprint("You scored ", g.score),
			ui.Choice{Text: "Play again", Do: restart})
		g.ScheduleOnce(1, func() { message.Show(g) })
	}
}
