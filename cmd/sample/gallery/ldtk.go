package gallery

import (
	"errors"
	"fmt"
	"strings"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/cocos/tilemap/ldtk"
	"github.com/gocos/gocos/cocos/ui"
)

// outing is a hero who walks among the trees of an LDtk project, from level to level.
type outing struct {
	*node.Scene
	gallery *gallery
	project *ldtk.Project
	world   *physics.World
	status  *label.Label

	level *ldtk.Level
	shown *tilemap.Map
	hero  *sprite.Animated
	body  *physics.Body
}

func newLDtk(g *gallery) (node.Scener, error) {
	project, err1 := ldtk.Load(g.Assets(), "ldtk/meadow.ldtk")
	sheet, err2 := texture.LoadSheet(g.Assets(), "aseprite/hero.aseprite")
	if err := errors.Join(err1, err2); err != nil {
		return nil, err
	}
	sheet.SetFilter(render.FilterPixel)
	o := &outing{Scene: node.NewScene(), gallery: g, project: project, hero: named("hero", sprite.NewAnimated(sheet))}
	o.world = physics.NewWorld(o, physics.Options{})
	o.body = o.world.AddDynamic(o.hero, collide.Box(geom.R(-4, 0, 8, 5)).Transform(geom.Translation(o.hero.AnchorInPoints())))
	o.Camera().SetZoom(2.5)
	o.Camera().SetPosition(geom.V(160, 96))
	o.addControls()
	o.status = named("status", label.New("Arrows walk, Space swings. Or hold the pointer.", label.Style{Size: 18, Outline: label.Outline{Width: 2}}))
	ui.Pin(o.status, ui.Pinning{To: ui.Bottom, Margin: geom.EvenInsets(8)})
	o.HUD().AddChild(o.status)
	if err := o.enter(project.Levels()[0]); err != nil {
		return nil, err
	}
	o.hero.SetPosition(o.shown.Object("Player").Position())
	return o, nil
}

// enter shows a level in place of the last.
func (o *outing) enter(level *ldtk.Level) error {
	m, err := level.Load(o.gallery.Assets())
	if err == nil {
		err = m.Spawn(tilemap.Classes{"Player": {}, "Chest": tilemap.ClassOf(o.newChest), "Slime": tilemap.ClassOf(newSlime)})
	}
	if err != nil {
		return err
	}
	trees := m.TileLayer("Trees")
	node.SetSortByY(trees, true)
	tilemap.AddSolid(o.world, m.TileLayer("Walls"), tilemap.Solid{})
	o.hero.Detach()
	if o.shown != nil {
		o.shown.RemoveFromParent()
	}
	o.level, o.shown = level, m
	trees.AddChild(o.hero)
	o.AddChild(m)
	m.OnReload(func() { o.goTo(level.IID) }) // so that entities follow too
	return nil
}

func (o *outing) goTo(level string) {
	if !o.project.Has(level) {
		return
	}
	if err := o.enter(o.project.Level(level)); err != nil {
		o.status.SetText(err.Error())
	}
}

// standing returns a sprite of an entity's tile, among the trees.
func standing(entity *tilemap.Object) *sprite.Sprite {
	s := sprite.NewFromFrame(ldtk.Frame(entity))
	s.SetFilter(render.FilterPixel)
	s.SetAnchor(entity.Anchor())
	entity.Map().TileLayer("Trees").AddChild(s)
	return s
}

type chestFields struct {
	Prize string
	Count int
}

func (o *outing) newChest(entity *tilemap.Object, f chestFields) *sprite.Sprite {
	chest := standing(entity)
	chest.ScheduleUpdate(0, func(float64) {
		if o.hero.Playing() == "attack" && o.hero.Position().Dist(chest.Position()) < 28 {
			o.status.SetText(fmt.Sprintf("The chest holds %d %s.", f.Count, strings.ToLower(f.Prize)))
		}
	})
	return chest
}

func newSlime(entity *tilemap.Object, f struct{ Patrol geom.Vec }) *sprite.Sprite {
	slime, hop := standing(entity), action.JumpBy(2, geom.V(f.Patrol.X-entity.Position().X, 0), 4, 4)
	slime.RunAction(action.RepeatForever(action.Sequence(hop, action.Reverse(hop))))
	return slime
}

func (o *outing) addControls() {
	const speed = 70
	in, key := o.gallery.Input(), input.FromKey
	walk := in.Control("ldtk walk").BindVector(key(input.KeyArrowLeft), key(input.KeyArrowRight), key(input.KeyArrowDown), key(input.KeyArrowUp)).BindStick(input.LeftStick)
	swing := in.Control("ldtk swing").Bind(key(input.KeySpace), input.FromPad(input.PadSouth))
	var target *geom.Vec
	o.OnPointer(func(e *node.PointerEvent) {
		target = new(e.World)
		if e.Phase == input.Up || e.Phase == input.Cancel {
			target = nil
			o.hero.PlayOnce("attack")
		}
	})
	o.ScheduleUpdate(0, func(float64) {
		way := walk.Vector()
		if target != nil && target.Dist(o.hero.Position()) > 3 {
			way = target.Sub(o.hero.Position()).Unit()
		}
		o.body.SetVelocity(way.Mul(speed))
		o.animate(way, swing.JustPressed())
		o.crossEdge()
	})
}

func (o *outing) animate(way geom.Vec, swings bool) {
	o.hero.Face(way)
	if way == (geom.Vec{}) {
		o.hero.Play("idle")
	} else {
		o.hero.Play("walk")
	}
	if swings {
		o.hero.PlayOnce("attack")
	}
}

// crossEdge takes a hero who has left the level to the one beyond, or else keeps it within.
func (o *outing) crossEdge() {
	from, at := o.level, o.hero.Position()
	if o.shown.Bounds().Contains(at) {
		return
	}
	inWorld := at.Add(from.Bounds.Min())
	if next := o.project.LevelAt(from.World, from.Depth, inWorld); next != nil {
		o.goTo(next.IID)
		o.status.SetText(next.Name)
	}
	o.hero.SetPosition(o.shown.Bounds().Inset(0.5).Clamp(inWorld.Sub(o.level.Bounds.Min())))
	o.hero.SkipInterpolation()
}
