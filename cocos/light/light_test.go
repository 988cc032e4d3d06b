package light_test

import (
	"fmt"
	"image/color"
	"math"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/light"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
)

func fading(center geom.Vec, radius, power float64) func(geom.Vec) float64 {
	return func(p geom.Vec) float64 { return math.Pow(max(1-p.Dist(center)/radius, 0), power) }
}

func TestAPointLightFadesByItsFalloff(t *testing.T) {
	for _, power := range []float64{0.75, 1, 2, 3.5} {
		t.Run(fmt.Sprint(power), func(t *testing.T) {
			r := start(t)
			r.lamp(geom.V(80, 120), 90).SetFalloff(power)
			r.answersAndShows(fading(geom.V(80, 120), 90, power))
		})
	}
}

func TestLightsAddUpToTwice(t *testing.T) {
	r := start(t)
	r.world.AddChild(light.NewAmbient(render.Color{R: 0.25, A: 1}))
	node.AddAt(r.world, light.NewPoint(color.White, 100), geom.V(90, 100)).SetIntensity(3)
	node.AddAt(r.world, light.NewPoint(render.Color{R: 0.5, A: 1}, 60), geom.V(150, 100))
	r.answersAndShows(func(p geom.Vec) float64 {
		return min(0.25+3*fading(geom.V(90, 100), 100, 2)(p)+0.5*fading(geom.V(150, 100), 60, 2)(p), 2)
	})
	if got := r.world.BrightnessAt(geom.V(5, 5)); math.Abs(got-0.25*0.2126) > 1e-6 {
		t.Errorf("the brightness of a quarter of red is %v", got)
	}
}

func TestASpotShinesAlongItsXAxis(t *testing.T) {
	r := start(t)
	at := geom.V(60, 140)
	node.AddAt(r.world, light.NewSpot(color.White, 150, 60), at).SetRotation(45)
	r.answersAndShows(func(p geom.Vec) float64 {
		cosine := p.Sub(at).Unit().Dot(geom.V(1, -1).Unit())
		return fading(at, 150, 2)(p) * smoothstep(math.Cos(math.Pi/6), math.Cos(math.Pi/9), cosine)
	})
}

func TestActionsAnimateALight(t *testing.T) {
	r := start(t)
	torch := node.AddAt(r.world, light.NewPoint(color.White, 40), geom.V(0, 100))
	torch.RunAction(action.Spawn(action.MoveBy(1, geom.V(100, 0)), action.ScaleTo(1, 2), action.FadeTo(1, 0.5), action.TintTo(1, render.Color{R: 0.8, A: 1})))
	r.Advance(1.1)
	r.answersAndShows(func(p geom.Vec) float64 { return 0.4 * fading(geom.V(100, 100), 80, 2)(p) })
	torch.SetVisible(false)
	r.answersAndShows(func(geom.Vec) float64 { return 0 })
}

func TestAPictureShapesALight(t *testing.T) {
	r := start(t)
	l := r.lamp(geom.V(100, 100), 90)
	l.SetRotation(90)
	l.SetPicture(light.NewPicture(painted(64, 64, func(x, y int) color.Color {
		if x >= 32 && y < 32 {
			return color.Gray{Y: 204}
		}
		return color.Transparent
	})))
	// Its top right quarter has been turned to the bottom right.
	r.answersAndShows(func(p geom.Vec) float64 {
		way := p.Sub(geom.V(100, 100))
		switch {
		case math.Abs(way.X) < 2 || math.Abs(way.Y) < 2 || math.Abs(way.Len()-90) < 0.1:
			return unsure
		case way.X > 0 && way.Y < 0 && way.Len() < 90:
			return 0.8
		}
		return 0
	})
	r.showsItsAnswers()
}

func TestWhatIsOutsideTheWorldOrGlowsIsNotLit(t *testing.T) {
	r := start(t)
	r.world.AddChild(light.NewAmbient(render.Color{R: 0.2, A: 1}))
	square := func(parent node.Noder, x float64) *shape.Rect {
		return node.AddAt(parent, shape.NewRect(geom.Size{W: 40, H: side}, gray), geom.V(x, 0))
	}
	square(r.scene.HUD(), 0)
	square(r.scene, 40)
	node.AddEffect(square(r.world, 80), light.Glow(1))
	node.AddEffect(square(r.world, 120), light.Glow(0.5))
	square(r.world, 140) // It hides half of the last.
	r.shows(func(p geom.Vec) float64 {
		switch {
		case p.X < 120:
			return 1
		case p.X < 140:
			return 0.6
		}
		return 0.2
	})
}

func TestEachCameraShowsTheLightsInItsOwnView(t *testing.T) {
	r := start(t)
	r.lamp(geom.V(100, 100), 70).SetFalloff(1)
	r.lamp(geom.V(600, 500), 40).SetFalloff(1)
	r.world.AddCaster(r.world, collide.Box(geom.R(610, 490, 5, 20)), collide.Circle(geom.V(100, 120), 6))
	left, right := r.scene.Camera(), r.scene.AddCamera(geom.R(0.5, 0, 0.5, 1))
	left.SetViewport(geom.R(0, 0, 0.5, 1))
	right.SetPosition(geom.V(600, 500))
	right.SetZoom(2)
	right.SetRotation(30)
	r.shows(func(p geom.Vec) float64 {
		at := r.scene.CameraAt(p).ScreenToWorld(p)
		light := r.world.ColorAt(at).R
		for _, step := range []geom.Vec{{X: 0.1}, {X: -0.1}, {Y: 0.1}, {Y: -0.1}} {
			if math.Abs(float64(r.world.ColorAt(at.Add(step)).R-light)) > 0.02 {
				return unsure
			}
		}
		return float64(light)
	})
}

func TestInPixelArtLightHasTheSamePixelsAsTheRest(t *testing.T) {
	r := startApp(t, cocos.App{Policy: cocos.PixelArt})
	r.Resize(3*side, 3*side)
	r.lamp(geom.V(100, 100), 30).SetFalloff(1)
	r.shows(func(p geom.Vec) float64 {
		return fading(geom.V(100, 100), 30, 1)(geom.V(math.Floor(p.X)+0.5, math.Floor(p.Y)+0.5))
	})
}

func TestALightKeepsToItsParallaxLayerAndShinesOutOfARenderTexture(t *testing.T) {
	r := start(t)
	far := node.AddAt(r.world, node.New(), geom.Vec{})
	node.SetParallax(far, geom.V(0.5, 0.5))
	node.AddAt(far, light.NewPoint(color.White, 40), geom.V(60, 50))
	mirror := node.AddAt(r.world, effect.NewRenderTexture(geom.Size{W: 50, H: 50}, 2), geom.V(130, 130))
	node.AddAt(mirror, light.NewPoint(color.White, 40), geom.V(20, 20))
	r.scene.Camera().SetPosition(geom.V(140, 100))
	r.shows(func(p geom.Vec) float64 { return fading(geom.V(40, 50), 40, 2)(p) + fading(geom.V(110, 150), 40, 2)(p) })
}

func TestPastTheLimitTheFaintestGiveWay(t *testing.T) {
	r := start(t)
	const count, faint = light.MaxLights + 64, 5 // one in five
	place := func(i int) geom.Vec { return geom.V(float64(i%20*10+5), float64(i/20*10+5)) }
	for i := range count {
		if l := r.lamp(place(i), 4); i%faint == 0 {
			l.SetOpacity(0.5)
		}
	}
	r.shows(func(p geom.Vec) float64 {
		i := int(p.Y/10)*20 + int(p.X/10)
		switch {
		case i >= count || p.Dist(place(i)) > 3:
			return unsure
		case i%faint == 0:
			return 0
		}
		return 1
	})
}

func TestALightFollowsItsNodeFromWorldToWorld(t *testing.T) {
	r := start(t)
	type cave struct{ *light.World }
	other := node.AddAt(r.scene, cave{light.NewWorld()}, geom.Vec{})
	first, second := r.lamp(geom.V(0, 0), 10), r.lamp(geom.V(50, 0), 10)
	first.Reparent(other)
	got := [4]float32{r.world.ColorAt(first.Position()).R, other.ColorAt(first.Position()).R, r.world.ColorAt(second.Position()).R}
	second.Reparent(r.scene)
	got[3] = r.world.ColorAt(second.Position()).R
	if got != [4]float32{0, 1, 1, 0} {
		t.Errorf("the lights are %v, want 0 1 1 0", got)
	}
}

func TestABadNumberIsRefusedAtTheCall(t *testing.T) {
	l := light.NewPoint(color.White, 1)
	calls := map[string]func(float64){
		"NewPoint":       func(v float64) { light.NewPoint(nil, v) },
		"NewSpot":        func(v float64) { light.NewSpot(nil, 1, v) },
		"NewDirectional": func(v float64) { light.NewDirectional(nil, v) },
		"SetCone":        func(v float64) { l.SetCone(v, 10) },
		"Glow":           func(v float64) { light.Glow(v) },
		"SetRadius":      l.SetRadius, "SetIntensity": l.SetIntensity, "SetFalloff": l.SetFalloff,
		"SetSoftness": l.SetSoftness, "SetHeight": l.SetHeight,
	}
	for name, call := range calls {
		for _, bad := range []float64{-1, math.NaN(), math.Inf(1)} {
			panicsWith(t, "light: "+name, func() { call(bad) })
		}
	}
	panicsWith(t, "light: AddCaster: shape 0", func() { light.NewWorld().AddCaster(l, collide.Circle(geom.Vec{}, -1)) })
}

func TestExtremeLightsDoNoHarm(t *testing.T) {
	r := start(t)
	r.world.AddCaster(r.world, collide.Box(geom.R(120, 90, 10, 10)))
	for _, size := range []float64{0, 1e-300, 1e300} {
		r.lamp(geom.V(100, 100), size).SetOpacity(0.001)
		r.lamp(geom.V(100, 100), 50).SetScale(min(size, 1e-300))
		sun := node.AddAt(r.world, light.NewDirectional(color.White, size), geom.Vec{})
		sun.SetSoftness(size)
		sun.SetOpacity(0.001)
	}
	r.world.AddChild(light.NewAmbient(color.White))
	if got := r.world.BrightnessAt(geom.V(150, 95)); !(math.Abs(got-1) < 0.01) {
		t.Errorf("the brightness is %v, want about 1", got)
	}
	r.shows(func(geom.Vec) float64 { return 1 })
}
