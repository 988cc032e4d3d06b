package gallery

import (
	"cmp"
	"fmt"
	"image/color"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/particle"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
)

// mapRoom shows one Tiled map at a time, whose cells a click changes.
type mapRoom struct {
	*node.Scene
	art       *texture.Texture
	run, jump *input.Control
	level     *tilemap.Map
	cursor    *shape.Drawing
	status    *label.Label
	change    func(tilemap.Cell)
}

func newTilemap(g *gallery) (node.Scener, error) {
	art, err := g.Textures().Load("coco.png")
	if err != nil {
		return nil, err
	}
	r := &mapRoom{Scene: node.NewScene(), art: art, cursor: shape.NewDrawing()}
	r.run = g.Input().Control("tilemap run").BindAxis(input.FromKey(input.KeyArrowLeft), input.FromKey(input.KeyArrowRight))
	r.jump = g.Input().Control("tilemap jump").Bind(input.FromKey(input.KeyArrowUp))
	r.cursor.SetLocalZ(1)
	r.AddChild(r.cursor)
	bar := shape.NewRect(geom.Size{W: 800, H: 56}, color.NRGBA{night.R, night.G, night.B, 0xd0})
	bar.SetAnchor(geom.Vec{})
	r.HUD().AddChild(bar)
	r.status = addCaption(r.HUD(), "", geom.V(615, 28))
	r.status.SetName("status")

	var buttons []node.Noder
	for _, choice := range []struct {
		name, file string
		start      func()
	}{
		{"Platforms", "maps/platforms.tmx", r.startPlatforms},
		{"Isometric", "maps/isometric.tmx", r.startBoard},
		{"Hexagonal", "maps/hexagonal.tmx", r.startBoard},
	} {
		data, err := asset.Load(g.Assets(), tilemap.Kind, choice.file)
		if err != nil {
			return nil, err
		}
		open := func() {
			r.show(tilemap.New(data))
			choice.start()
		}
		buttons = append(buttons, namedButton(choice.name, open))
		if r.level == nil {
			open()
		}
	}
	addRow(r.HUD(), geom.V(220, 28), buttons...)
	r.OnPointer(r.press)
	return r, nil
}

func (r *mapRoom) show(level *tilemap.Map) {
	if r.level != nil {
		r.level.RemoveFromParent()
	}
	r.level = level
	level.SetName("level")
	r.AddChild(level)
	r.cursor.Clear()
	r.Camera().SetBackground(level.Background())
}

func (r *mapRoom) press(e *node.PointerEvent) {
	if e.Phase == input.Down {
		cell := r.level.CellAt(e.World)
		r.cursor.Clear()
		r.cursor.Polygon(r.level.CellOutline(cell), shape.Style{Stroke: color.White, Width: 3})
		r.change(cell)
	}
}

// startBoard lets a click turn a cell into the next kind of land.
func (r *mapRoom) startBoard() {
	r.Camera().Follow(nil, node.Follow{})
	r.Camera().SetBounds(geom.Rect{})
	r.Camera().SetPosition(r.level.Bounds().Center().Sub(geom.V(0, 24)))
	r.status.SetText("Click a cell to change it")
	ground := r.level.TileLayer("ground")
	r.change = func(cell tilemap.Cell) {
		was := r.level.TileInfo(ground.Tile(cell))
		next := cmp.Or(r.level.FindTile("lands", was.Index+1), r.level.TileOfClass("water"))
		if ground.SetTile(cell, next) {
			r.status.SetText(fmt.Sprintf("Cell %d, %d is now %s", cell.X, cell.Y, r.level.TileInfo(next).Class))
		}
	}
}

// startPlatforms puts a hero in the level, and lets a click dig or build.
func (r *mapRoom) startPlatforms() {
	level := r.level
	world, ground := physics.NewWorld(level, physics.Options{Gravity: geom.V(0, -1700)}), level.TileLayer("ground")
	solid := world.AddStatic(level, ground.Shapes()...)
	edges := level.Bounds()
	world.AddStatic(ground, collide.Chain(edges.At(0, 3), edges.At(0, 0), edges.At(1, 0), edges.At(1, 3)))
	r.status.SetText("Arrows run and jump. Click to dig or build")
	r.change = func(cell tilemap.Cell) {
		if ground.Tile(cell) == 0 {
			ground.SetTile(cell, level.TileOfClass("brick"))
		} else {
			ground.SetTile(cell, 0)
		}
		solid.SetShapes(ground.Shapes()...)
	}

	hero := r.addHero(world)
	for coin := range level.ObjectsOfClass("coin") {
		world.AddStatic(coin, coin.Shapes()...).OnContactBegin(func(*physics.Contact) { r.collect(coin) })
	}
	r.Camera().SetBounds(edges)
	r.Camera().SetPosition(hero.Position())
	r.Camera().Follow(hero, node.Follow{Smoothing: 0.12})
}

func (r *mapRoom) addHero(world *physics.World) *sprite.Sprite {
	const speed, leap = 220, 700
	hero := sprite.New(r.art)
	hero.SetName("hero")
	hero.SetContentSize(geom.Size{W: 40, H: 40})
	hero.SetAnchor(geom.V(0.5, 0))
	hero.SetPosition(r.level.Object("start").Position())
	r.level.ObjectLayer("things").AddChild(hero)
	body := world.AddDynamic(hero, collide.Box(geom.R(8, 3, 24, 27)))
	hero.ScheduleUpdate(0, func(float64) {
		velocity := geom.V(r.run.Value()*speed, body.Velocity().Y)
		if r.jump.Pressed() && body.IsOnFloor() {
			velocity.Y = leap
		}
		body.SetVelocity(velocity)
	})
	return hero
}

func (r *mapRoom) collect(coin *tilemap.Object) {
	glitter := particle.Sparks()
	glitter.Seconds, glitter.RemoveOnFinish, glitter.Angle.Variance = 0.12, true, 180
	burst := particle.New(glitter)
	burst.SetPosition(coin.BoundingBox().Center())
	burst.SetScale(0.6)
	coin.Parent().AddChild(burst)
	coin.RemoveFromParent()
}
