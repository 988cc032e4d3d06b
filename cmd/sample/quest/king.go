package quest

import (
	"image/color"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/nav"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/skeleton"
	"github.com/gocos/gocos/cocos/tilemap"
)

const kingHealth, slamReach = 1300, 34

// king is the boss. His animations say when each blow lands.
type king struct {
	*foe
	level *level
	bones *skeleton.Skeleton
	agent *nav.Agent
	// mark shows where his fists will fall.
	mark  *shape.Drawing
	awake bool
	wait  float64 // seconds until his next move
	moves int
}

func (l *level) newKing(o *tilemap.Object, _ struct{}) *node.Node {
	if l.cleared() {
		return nil
	}
	k := &king{level: l, bones: named("king", skeleton.New(l.game.king)), mark: shape.NewDrawing()}
	k.foe = l.addFoe(k.bones, kingHealth, 16, k.fall)
	l.trees.AddChild(k.bones)
	k.agent = l.crowd.Add(k.bones, nav.AgentOptions{Speed: 34, Radius: 7, ArriveWithin: 22})
	shine(k.bones.Bone("body").Node(), render.Hex(0xff90b0), 110, 0.6).SetShadows(false)
	k.mark.Circle(geom.Vec{}, slamReach, shape.Style{Fill: color.NRGBA{R: 0xff, G: 0x40, B: 0x40, A: 0x48}, Stroke: flame, Width: 1})
	l.AddChild(k.mark)
	k.bones.OnEvent(k.land)
	k.bones.ScheduleUpdate(0, k.think)
	k.sleep()
	l.king = k
	return k.Node
}

func (k *king) sleep() {
	if k.health > 0 {
		k.awake, k.health, k.wait = false, kingHealth, 1
		k.bones.Play("sleep")
		k.bones.Restart()
		k.mark.SetVisible(false)
		k.agent.GoTo(k.level.tiles.Bounds().At(0.5, 0.63))
	}
}

func (k *king) think(dt float64) {
	l := k.level
	distance := k.Position().Dist(l.hero.Position())
	if !k.awake && distance < 60 && l.onTop() {
		k.awake = true
		k.bones.Play("float")
		l.meetKing()
	}
	if !k.awake || k.health <= 0 || k.bones.Playing() != "float" {
		return
	}
	k.agent.Chase(l.crowd.Target(l.hero))
	if k.wait -= dt; k.wait > 0 {
		return
	}
	k.wait = 0.5 + float64(k.health)/kingHealth // He grows quicker as he weakens.
	k.moves++
	if k.moves%3 == 0 || distance > 90 {
		k.agent.Stop()
		k.bones.PlayOnce("roar")
		return
	}
	k.mark.SetPosition(l.hero.Position())
	k.mark.SetVisible(true)
	k.agent.GoTo(l.hero.Position())
	k.bones.PlayOnce("slam")
}

func (k *king) land(e skeleton.Event) {
	l := k.level
	switch e.Name {
	case "slam":
		l.ears.At(k.mark, 500).Play(l.game.sounds["slam"])
		l.effects.blast(k.mark.Position(), violet, slamReach)
		k.mark.SetVisible(false)
		if l.hero.Position().Dist(k.mark.Position()) < slamReach {
			l.hero.hurt()
		}
	case "roar":
		l.ears.At(k.bones, 500).Play(l.game.sounds["roar"])
		for i := range 12 {
			l.shoot(k.foe, geom.V(64, 0).Rotate(float64(30*i+7*k.moves)))
		}
		for i := k.moves % 4; i < len(l.glooms) && k.health < kingHealth*2/3; i += 4 {
			l.glooms[i].revive()
		}
	case "fallen":
		l.effects.blast(k.Position(), gold, 2*flareReach)
		l.game.play("flare")
		l.king = nil
		l.winEmber()
		k.RemoveFromParent()
	}
}

// fall takes his glooms with him.
func (k *king) fall() {
	k.agent.Stop()
	k.mark.SetVisible(false)
	k.bones.PlayOnce("fall")
	k.level.game.play("roar")
	for _, g := range k.level.glooms {
		if g.health > 0 {
			g.health = 0
			g.die()
		}
	}
}
