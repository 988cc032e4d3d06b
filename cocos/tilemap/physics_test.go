package tilemap_test

import (
	"math"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/physics/rigid"
	"github.com/gocos/gocos/cocos/tilemap"
)

func TestACrateSlidesOverAFloorOfTilesInEitherWorld(t *testing.T) {
	gravity, push := geom.V(0, -600), geom.V(100, 0)
	for name, add := range map[string]func(level *tilemap.Map, crate *tilemap.Object, floor []collide.Shape){
		"arcade": func(level *tilemap.Map, crate *tilemap.Object, floor []collide.Shape) {
			world := physics.NewWorld(level, physics.Options{Gravity: gravity})
			world.AddStatic(level, floor...)
			world.AddDynamic(crate, crate.Shapes()...).SetVelocity(push)
		},
		"rigid": func(level *tilemap.Map, crate *tilemap.Object, floor []collide.Shape) {
			world := rigid.NewWorld(level, rigid.Options{Gravity: gravity})
			world.AddStatic(level, floor...)
			world.AddDynamic(crate, crate.Shapes()...).SetVelocity(push)
		},
	} {
		g, level := play(t, filesWith(tmx(`width="30" height="2"`, shaped,
			csvLayer("ground", strings.Repeat("0,", 30)+strings.Repeat("1,", 30))+`<objectgroup><object name="crate" gid="9" y="14"/></objectgroup>`)))
		crate := level.Object("crate")
		add(level, crate, level.TileLayer("ground").Shapes())
		g.Advance(3)
		if at := crate.Position(); at.Dist(geom.V(300, 16)) > 1.5 || math.Abs(crate.Rotation()) > 0.5 {
			t.Errorf("%s: the crate is at %v, turned by %v; want it upright at (300, 16)", name, at, crate.Rotation())
		}
	}
}
