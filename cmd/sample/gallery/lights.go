package gallery

import (
	"errors"
	"image/color"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/light"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/particle"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/ui"
)

// The material burns a picture away in blotches as its first value goes from 0 to 1.
const dissolveSource = `//kage:unit pixels
package main

func Shade(frame mat4, uv vec2, values vec4) vec4 {
	blotch := 0.5 + (sin(uv.x*23+3*sin(uv.y*11))+sin(uv.y*19+2*sin(uv.x*7)))/4
	left := blotch + 0.2 - values.x*1.25
	c := frameAt(frame, uv)
	return mix(vec4(1, 0.7, 0.2, 1)*c.a, c, step(0.15, left)) * step(0, left)
}
`

// crypt is a dark hall with slimes in it, which the player's lantern drives away.
type crypt struct {
	*node.Scene
	world    *light.World
	lights   []*light.Light
	lantern  *light.Light
	dissolve *effect.Material
	reliefs  []relief
}

func newCrypt(*gallery) (node.Scener, error) {
	shader, err := effect.Compile([]byte(dissolveSource))
	if err != nil {
		return nil, err
	}
	c := &crypt{Scene: newPage("Lights"), world: light.NewWorld(), dissolve: effect.NewMaterial(shader)}
	c.world.SetLocalZ(-1)
	c.AddChild(c.world)
	c.furnish()
	c.addLantern()
	slime := c.use(carveSlime())
	for _, at := range []geom.Vec{{X: 60, Y: 250}, {X: 330, Y: 420}, {X: 520, Y: 85}, {X: 742, Y: 300}} {
		c.addSlime(slime, at)
	}
	bloom := effect.Bloom(0.7, 10)
	node.AddEffect(c.world, bloom)
	vignette := effect.Vignette()
	vignette.Set("Inner", 0.7)
	node.AddEffect(c.world, vignette)

	option := func(text string, onChange func(on bool)) *ui.Checkbox {
		box := ui.NewCheckbox(text, onChange)
		box.SetName(text)
		box.SetChecked(true)
		return box
	}
	addCaption(c, "Move the lantern. Slimes burn in its light.", geom.V(160, 24))
	addRow(c, geom.V(600, 26),
		option("Soft", c.setSoft),
		option("Relief", func(on bool) { _ = c.setMaps(on) }), // They fitted at the start.
		option("Bloom", func(on bool) { bloom.Set(effect.Amount, oneIf(on)) }))
	c.setSoft(true)
	return c, c.setMaps(true)
}

func oneIf(on bool) float64 {
	if on {
		return 1
	}
	return 0
}

func (c *crypt) use(r relief) relief {
	c.reliefs = append(c.reliefs, r)
	return r
}

func (c *crypt) setMaps(normals bool) (err error) {
	for _, r := range c.reliefs {
		if !normals {
			r.normals = nil
		}
		err = errors.Join(err, light.SetNormalMap(r.colors, r.normals), light.SetGlowMap(r.colors, r.glow))
	}
	return err
}

func (c *crypt) setSoft(soft bool) {
	for _, l := range c.lights {
		l.SetSoftness(9 * oneIf(soft))
	}
}

func (c *crypt) addLight(parent node.Noder, at geom.Vec, tint color.Color, radius, intensity float64) *light.Light {
	l := node.AddAt(parent, light.NewPoint(tint, radius), at)
	l.SetIntensity(intensity)
	c.lights = append(c.lights, l)
	return l
}

func (c *crypt) furnish() {
	c.world.AddChild(light.NewAmbient(render.Hex(0x262c4c)))
	floor := node.AddAt(c.world, sprite.NewPattern(c.use(carveCobbles()).colors.Frame(), geom.Size{}), geom.Vec{})
	floor.SetAnchor(geom.Vec{})
	c.OnAreaChange(func() { floor.SetContentSize(c.ContentSize()) })

	runes := node.AddAt(c.world, sprite.New(c.use(carveRunes()).colors), geom.V(590, 260))
	runes.SetColor(render.Hex(0x8af0ff))
	runes.RunAction(action.RepeatForever(action.RotateBy(40, 360)))
	c.addLight(c.world, runes.Position(), render.Hex(0x38a8ff), 330, 1.7)

	pillar, crate := c.use(carvePillar()), c.use(carveCrate())
	for i := range 5 {
		p := node.AddAt(c.world, sprite.New(pillar.colors), runes.Position().Add(geom.V(108, 0).Rotate(72*float64(i)+28)))
		c.world.AddCaster(p, collide.Ellipse(p.ContentSize().Rect().Inset(1.5)))
	}
	for i, at := range []geom.Vec{{X: 235, Y: 345}, {X: 120, Y: 275}, {X: 290, Y: 128}, {X: 322, Y: 96}} {
		box := node.AddAt(c.world, sprite.New(crate.colors), at)
		box.SetRotation(70 * chance(i, 1))
		c.world.AddCaster(box, collide.Box(box.ContentSize().Rect().Inset(1)))
	}

	crystal := c.use(carveCrystal())
	for _, at := range []geom.Vec{{X: 715, Y: 110}, {X: 110, Y: 115}} {
		node.AddAt(c.world, sprite.New(crystal.colors), at).SetColor(render.Hex(0xf2a0ff))
		c.addLight(c.world, at, render.Hex(0xc850ff), 170, 1.4)
	}
	c.addBrazier(geom.V(150, 370))
}

func (c *crypt) addBrazier(at geom.Vec) {
	node.AddAt(c.world, sprite.New(c.use(carveBrazier()).colors), at)
	fire := particle.Fire()
	fire.Prewarm = 1
	flames := node.AddAt(c.world, particle.New(fire), at)
	flames.SetScale(0.45)
	node.AddEffect(flames, light.Glow(1))
	flicker := action.Sequence(action.FadeTo(0.13, 0.85), action.FadeTo(0.09, 1), action.FadeTo(0.21, 0.9), action.FadeTo(0.16, 1))
	c.addLight(c.world, at, render.Hex(0xff8a38), 320, 2.4).RunAction(action.RepeatForever(flicker))
}

func (c *crypt) addLantern() {
	c.lantern = c.addLight(c.world, geom.V(300, 215), render.Hex(0xffe2b0), 290, 1.4)
	c.lantern.SetName("lantern")
	node.AddEffect(node.AddAt(c.lantern, shape.NewCircle(5, shape.Style{Fill: opaque(0xfffbe8)}), geom.Vec{}), light.Glow(1))
	c.world.SetHitArea(func(geom.Vec) bool { return true })
	c.world.OnPointer(func(e *node.PointerEvent) {
		if e.Phase == input.Down || e.Phase == input.Move {
			c.lantern.SetPosition(e.World)
		}
	})
}

// addSlime adds one that flashes and dissolves when enough light falls on it, and later comes back.
func (c *crypt) addSlime(art relief, at geom.Vec) {
	slime := node.AddAt(c.world, sprite.New(art.colors), at)
	slime.SetName("slime")
	c.world.AddCaster(slime, collide.Circle(slime.AnchorInPoints(), 11))
	squash := action.ScaleXYBy(0.7, geom.V(1.1, 0.9))
	slime.RunAction(action.RepeatForever(action.Sequence(squash, action.Reverse(squash))))

	flash := effect.Flash(color.White)
	node.AddEffect(slime, flash)
	burning := false
	slime.ScheduleUpdate(0, func(float64) {
		if burning || c.world.BrightnessAt(at) < 1.1 {
			return
		}
		burnt := c.dissolve.NewInstance()
		look := node.AddEffect(slime, burnt)
		flash.Set(effect.Amount, 1)
		burning = true
		slime.RunAction(action.Sequence(
			flash.To(0.25, effect.Amount, 0), burnt.To(0.8, 1), action.Hide(),
			action.Delay(3), action.Show(), burnt.To(0.8, 0), action.Call(look.Cancel), action.Call(func() { burning = false })))
	})
}
