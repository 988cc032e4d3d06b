package quest

import (
	"image/color"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/audio/mix"
	"github.com/gocos/gocos/cocos/audio/spatial"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/light"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/random"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/tilemap"
)

var (
	// placeNames has what the player calls each level.
	placeNames = map[string]string{"Village": "Emberwick", "Halls": "The halls", "Cistern": "The cistern", "Nest": "The nest", "Throne": "The throne"}

	dusk, dawn, dark = render.Hex(0x8c86cc), render.Hex(0xf4e8e0), render.Hex(0x46406e)
)

// stage is a level of the world with its lights and their sounds, as the title shows it too.
type stage struct {
	*node.Scene
	game  *game
	tiles *tilemap.Map
	// trees sorts its tiles with all that stands among them.
	trees, walls *tilemap.TileLayer
	lit          *light.World
	sky          *light.Light
	ears         *spatial.Listener
	fire         float64 // the intensity of one
}

func (g *game) newStage(name, level string) (*stage, error) {
	tiles, err := g.world.Level(level).Load(g.Assets())
	if err != nil {
		return nil, err
	}
	s := &stage{
		Scene: named("quest/"+name, node.NewScene()), game: g, tiles: tiles, trees: tiles.TileLayer("Trees"), walls: tiles.TileLayer("Walls"),
		lit: light.NewWorld(), sky: light.NewAmbient(dark), fire: 1.6,
	}
	s.ears = spatial.NewListener(g.Audio(), s)
	s.AddChild(s.lit)
	s.lit.AddChild(shape.NewRect(tiles.Bounds().Size(), tiles.Background()))
	s.lit.AddChild(tiles)
	s.lit.AddChild(s.sky)
	s.Camera().SetBounds(tiles.Bounds())
	node.SetSortByY(s.trees, true)
	tilemap.AddSolid(s.lit, s.walls, tilemap.Solid{Values: []int{s.walls.ValueNamed("wall")}})

	echo := 0.3
	if level == "Village" {
		echo, s.fire = 0, 0.9
		s.sky.SetColor(dusk)
		s.AddChild(g.newFireflies(tiles.Bounds()))
	}
	mix.Of(g.Audio(), audio.EffectsBus).SetReverb(echo, 1.8)
	return s, nil
}

// stand puts a figure among the trees.
func (s *stage) stand(tag string, at geom.Vec) *sprite.Animated {
	return node.AddAt(s.trees, s.game.figure(tag), at)
}

// shine gives a node a light, a little above its feet.
func shine(n node.Noder, tint color.Color, radius, intensity float64) *light.Light {
	l := node.AddAt(n, light.NewPoint(tint, radius), n.AsNode().AnchorInPoints().Add(geom.V(0, 5)))
	l.SetIntensity(intensity)
	l.SetSoftness(2)
	l.SetFalloff(1.4)
	return l
}

var flicker = action.RepeatForever(action.Sequence(action.FadeTo(0.13, 0.86), action.FadeTo(0.09, 1), action.FadeTo(0.21, 0.92), action.FadeTo(0.16, 1)))

// burn gives a node the light and the sound of a fire.
func (s *stage) burn(n node.Noder, radius float64) {
	shine(n, render.Hex(0xffa030), radius, s.fire).RunAction(flicker).Seek(random.Of(s.game).Float64())
	s.ears.At(n, radius).PlayWith(s.game.sounds["fire"], audio.PlayOptions{Loop: true})
}

func (s *stage) newLight(o *tilemap.Object, f struct{ Look string }) *sprite.Animated {
	figure := s.stand(f.Look, o.Position())
	switch f.Look {
	case "lamp":
		shine(figure, render.Hex(0xffb040), 64, 0.7)
	case "crystal":
		shine(figure, render.Hex(0x38c0f0), 84, s.fire*0.7)
	default:
		s.burn(figure, 104)
	}
	return figure
}
