package gallery

import (
	"image"
	"math/rand/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/nav"
	"github.com/gocos/gocos/cocos/nav/navnode"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
)

const (
	gardenColumns, gardenRows = 48, 22
	hedgeSide                 = 16
	ladybirdCount             = 600
)

var gardenArea = geom.R(16, 64, gardenColumns*hedgeSide, gardenRows*hedgeSide)

// garden is ladybirds that chase a strawberry round hedges, which the player plants and digs up.
type garden struct {
	*node.Scene
	grid      *nav.Grid
	random    *rand.Rand
	ladybirds []ladybird
	berry     *nav.Agent
	// errand is where the strawberry is going.
	errand  *node.Node
	hedges  *shape.Drawing
	strokes map[int]stroke // by pointer
}

type ladybird struct {
	*sprite.Sprite
	agent *nav.Agent
}

// stroke is a drag that plants hedges, or digs them up if it began on one.
type stroke struct {
	last   geom.Vec
	plants bool
}

func newGarden(*gallery) (node.Scener, error) {
	g := &garden{
		Scene: newPage("Crowd"), grid: nav.New(nav.Squares(gardenArea, hedgeSide)), random: rand.New(rand.NewPCG(3, 4)),
		errand: node.New(), hedges: shape.NewDrawing(), strokes: map[int]stroke{},
	}
	g.AddChild(drawLawn())
	g.AddChild(g.errand)
	g.plantRooms()
	navnode.Inspect(g, g.grid)
	crowd := navnode.NewCrowd(g, g.grid)

	berry := node.AddAt(g, drawStrawberry(), gardenArea.Center())
	berry.SetName("strawberry")
	berry.SetLocalZ(2)
	g.errand.SetPosition(g.anyOpenPoint())
	g.berry = crowd.Add(berry, nav.AgentOptions{Speed: 30})
	g.berry.Chase(g.errand)

	art := paintLadybird()
	for i := range ladybirdCount {
		l := ladybird{Sprite: node.AddAt(g, sprite.New(art), g.anyOpenPoint())}
		l.SetName("ladybird")
		l.SetScale(0.3)
		l.SetColor(render.Hex([...]uint32{0xf2493f, 0xff8c42, 0xf2493f, 0xffd166}[i%4]))
		l.agent = crowd.Add(l, nav.AgentOptions{Speed: 50 + 25*g.random.Float64(), Radius: 4.5, ArriveWithin: 14})
		l.agent.Chase(berry)
		g.ladybirds = append(g.ladybirds, l)
	}

	g.hedges.SetName("hedges")
	g.hedges.SetLocalZ(1)
	g.AddChild(g.hedges)
	addCaption(g, "Drag to plant hedges. Begin on one to dig them up.", geom.V(290, 32))
	addRow(g, geom.V(680, 30), namedButton("Clear", g.clear), namedButton("Rooms", g.plantRooms))
	g.OnPointer(g.draw)
	g.ScheduleUpdate(0, g.update)
	return g, nil
}

func (g *garden) update(float64) {
	if g.berry.Arrived() || g.berry.Velocity().Len() < 1 {
		g.errand.SetPosition(g.anyOpenPoint())
	}
	for _, l := range g.ladybirds {
		if l.agent.Arrived() {
			// It has had its bite, and another comes in from a corner.
			l.SetPosition(gardenArea.Inset(12+20*g.random.Float64()).At(float64(g.random.IntN(2)), float64(g.random.IntN(2))))
			l.SkipInterpolation()
		}
		if velocity := l.agent.Velocity(); velocity.Len() > 5 {
			facing := geom.V(1, 0).Rotate(l.Rotation())
			l.SetRotation(facing.Lerp(velocity.Unit(), 0.2).Angle())
		}
	}
}

// anyOpenPoint gives up after some tries, as the player may plant every cell.
func (g *garden) anyOpenPoint() (p geom.Vec) {
	for range 20 {
		if p = gardenArea.Inset(8).At(g.random.Float64(), g.random.Float64()); !g.grid.Blocked(g.grid.CellAt(p)) {
			break
		}
	}
	return p
}

func (g *garden) clear() { g.plant(func(image.Point) bool { return false }) }

func (g *garden) plantRooms() {
	g.plant(func(c image.Point) bool {
		door := (c.Y+3*(c.X/12))%11 >= 8
		return (c.X%12 == 0 && c.X > 0 && !door) || (c.Y == 11 && (c.X+2)%12 < 7)
	})
}

func (g *garden) plant(hedge func(image.Point) bool) {
	for i := range gardenColumns * gardenRows {
		cell := image.Pt(i%gardenColumns, i/gardenColumns)
		g.grid.SetBlocked(cell, hedge(cell))
	}
	drawHedges(g.hedges, g.grid)
}

func (g *garden) draw(e *node.PointerEvent) {
	if e.Phase == input.Down && gardenArea.Contains(e.World) {
		g.strokes[e.ID] = stroke{e.World, !g.grid.Blocked(g.grid.CellAt(e.World))}
	}
	s, drawing := g.strokes[e.ID]
	if !drawing {
		return
	}
	if e.Phase != input.Down && e.Phase != input.Move {
		delete(g.strokes, e.ID)
		return
	}
	// A quick drag skips cells.
	steps := int(s.last.Dist(e.World)/4) + 1
	for i := range steps + 1 {
		g.grid.SetBlocked(g.grid.CellAt(s.last.Lerp(e.World, float64(i)/float64(steps))), s.plants)
	}
	g.strokes[e.ID] = stroke{e.World, s.plants}
	drawHedges(g.hedges, g.grid)
}
