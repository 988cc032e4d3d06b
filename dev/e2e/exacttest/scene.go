// Package exacttest checks that a play ends in the same bits on every platform.
package exacttest

import (
	"image"
	"math"
	"math/rand/v2"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/nav"
	"github.com/gocos/gocos/cocos/nav/navnode"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/particle"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/physics/rigid"
	"github.com/gocos/gocos/cocos/portable"
	"github.com/gocos/gocos/cocos/random"
)

var (
	v    = geom.V
	room = geom.R(0, 0, 400, 400)
)

// Eases has every curve of package ease, by its name.
var Eases = []struct {
	Name  string
	Curve ease.Func
}{
	{"Linear", ease.Linear}, {"Bezier", ease.Bezier(0, 0.7, -0.2, 1)}, {"Reverse", ease.Reverse(ease.InExpo)},
	{"InSine", ease.InSine}, {"OutSine", ease.OutSine}, {"InOutSine", ease.InOutSine},
	{"InQuad", ease.InQuad}, {"OutQuad", ease.OutQuad}, {"InOutQuad", ease.InOutQuad},
	{"InCubic", ease.InCubic}, {"OutCubic", ease.OutCubic}, {"InOutCubic", ease.InOutCubic},
	{"InQuart", ease.InQuart}, {"OutQuart", ease.OutQuart}, {"InOutQuart", ease.InOutQuart},
	{"InQuint", ease.InQuint}, {"OutQuint", ease.OutQuint}, {"InOutQuint", ease.InOutQuint},
	{"InExpo", ease.InExpo}, {"OutExpo", ease.OutExpo}, {"InOutExpo", ease.InOutExpo},
	{"InCirc", ease.InCirc}, {"OutCirc", ease.OutCirc}, {"InOutCirc", ease.InOutCirc},
	{"InBack", ease.InBack}, {"OutBack", ease.OutBack}, {"InOutBack", ease.InOutBack},
	{"InBounce", ease.InBounce}, {"OutBounce", ease.OutBounce}, {"InOutBounce", ease.InOutBounce},
	{"InElastic", ease.InElastic}, {"OutElastic", ease.OutElastic}, {"InOutElastic", ease.InOutElastic},
	{"InRate", ease.InRate(2.3)}, {"OutRate", ease.OutRate(2.3)}, {"InOutRate", ease.InOutRate(2.3)},
	{"InElasticPeriod", ease.InElasticPeriod(0.2)}, {"OutElasticPeriod", ease.OutElasticPeriod(0.2)},
	{"InOutElasticPeriod", ease.InOutElasticPeriod(0.2)},
}

type scene struct {
	*node.Scene
	random *rand.Rand
}

// everything returns a game that never comes to rest, and makes much of any bit that differs.
func everything() cocos.App {
	return cocos.App{DesignSize: geom.Size{W: 400, H: 400}, OnLaunch: func(d *cocos.Director) error {
		s := scene{node.NewScene(), random.Of(d)}
		s.addEases()
		s.addCurves()
		s.addCrowd()
		s.addOwnArithmetic()
		ball := s.addSliders()
		s.addParticles(ball)
		s.Camera().Frame(node.Framing{Smoothing: 0.3, Margin: 40}, ball, s.addBalls(rigid.Options{}, 30))
		s.every(2, func() { s.Camera().Shake(node.Shake{Seconds: 1, Distance: 9, Degrees: 3}) })
		// Chipmunk's own bias is the same everywhere for the first step, and not for the others.
		for _, perSecond := range []float64{120, 96, 64} {
			options := rigid.Options{Step: 1 / perSecond, Damping: 0.3, SleepAfter: 0.3}
			s.addBalls(options, 6)
			s.addJoints(options)
		}
		d.RunWithScene(s)
		return nil
	}}
}

func (s scene) anywhere() geom.Vec { return room.Inset(30).At(s.random.Float64(), s.random.Float64()) }

func (s scene) anyVelocity() geom.Vec { return v(500, 0).Rotate(360 * s.random.Float64()) }

func (s scene) every(seconds float64, f func()) {
	s.RunAction(action.RepeatForever(action.Sequence(action.Delay(seconds), action.Call(f))))
}

func (s scene) add(name string, at geom.Vec) *node.Node {
	n := node.AddAt(s, node.New(), at)
	n.SetName(name)
	return n
}

func (s scene) addEases() {
	for _, e := range Eases {
		seconds := 1 + s.random.Float64()
		move := action.Spawn(action.MoveBy(seconds, s.anywhere()), action.RotateBy(seconds, 77), action.ScaleBy(seconds, 1.3))
		s.add(e.Name, s.anywhere()).RunAction(action.RepeatForever(action.Yoyo(action.Ease(move, e.Curve))))
	}
}

func (s scene) addCurves() {
	for _, curve := range []action.Action{
		action.BezierBy(1.7, s.anywhere(), s.anywhere(), s.anywhere()),
		action.CatmullRomBy(2.9, s.anywhere(), s.anywhere(), s.anywhere()),
		action.CardinalSplineBy(2.3, 0.3, s.anywhere(), s.anywhere(), s.anywhere()),
		action.JumpBy(1.9, s.anywhere(), 50, 3),
		action.Spawn(action.Shake(1.1, 9), action.SkewBy(1.1, v(20, 30))),
	} {
		s.add("curve", s.anywhere()).RunAction(action.RepeatForever(action.Yoyo(curve)))
	}
}

func (s scene) addCrowd() {
	grid := nav.New(nav.Squares(room, 20))
	for i := range 25 {
		grid.SetBlocked(image.Pt(2+i%5*4, 2+i/5*4), true)
		grid.SetCost(grid.CellAt(s.anywhere()), 1+3*s.random.Float64())
	}
	crowd := navnode.NewCrowd(s, grid)
	add := func() *nav.Agent {
		return crowd.Add(s.add("agent", s.anywhere()), nav.AgentOptions{Speed: 40 + 30*s.random.Float64(), Radius: 5})
	}
	for range 4 {
		wanderer, walker := add(), add()
		wanderer.Wander()
		add().Chase(wanderer)
		add().Flee(walker, 150)
		s.every(2.5, func() {
			if path, ok := grid.FindPath(grid.CellAt(walker.Position()), grid.CellAt(s.anywhere()), nav.PathOptions{}); ok {
				walker.FollowPath(path)
			}
		})
	}
}

// addOwnArithmetic moves a node by a chaotic map, in sums of products such as any game has.
func (s scene) addOwnArithmetic() {
	n, small := s.add("own", v(0.1, 0.2)), float32(0.3)
	n.ScheduleUpdate(0, func(dt float64) {
		p := n.Position()
		small = 3.9*small - 3.9*small*small
		n.SetPosition(v(math.Sin(1.4*p.Y)-math.Cos(-2.3*p.X)+dt*float64(small), math.Sin(2.4*p.X)-portable.Pow(math.Hypot(p.X, p.Y), 0.3)))
	})
}

func (s scene) addParticles(carrier *node.Node) {
	area := geom.Size{W: 50, H: 50}
	circling := particle.Fire()
	circling.Mode, circling.StartRadius, circling.EndRadius = particle.RadiusMode, particle.Range{Mean: 10}, particle.Range{Mean: 60}
	dragged := particle.Smoke()
	dragged.Drag = 1.3
	for _, config := range []particle.Config{particle.Sparks(), particle.Explosion(), particle.Snow(area), circling, dragged} {
		emitter := node.AddAt(carrier, particle.New(config), v(3, 4))
		s.every(3, emitter.Start)
	}
}

func walls() []collide.Shape {
	return []collide.Shape{
		collide.Box(geom.R(-50, -50, 500, 50)), collide.Box(geom.R(-50, 400, 500, 50)),
		collide.Box(geom.R(-50, 0, 50, 400)), collide.Box(geom.R(400, 0, 50, 400)),
		collide.Polygon(v(150, 0), v(260, 0), v(210, 25)),
	}
}

func bouncy(i int) collide.Shape {
	shape := []collide.Shape{
		collide.Circle(v(0, 0), 11), collide.Box(geom.R(-9, -7, 18, 14)), collide.Polygon(v(-10, -8), v(11, -7), v(1, 12)),
	}[i%3]
	shape.Bounce, shape.Friction = new(0.7), new(0.4)
	return shape
}

// addSliders fills a world of package physics, and returns one of its nodes.
func (s scene) addSliders() (last *node.Node) {
	world := physics.NewWorld(s, physics.Options{Gravity: v(0, -600), Damping: 0.2})
	world.AddStatic(s.add("still", v(0, 0)), walls()...)
	for i := range 15 {
		last = s.add("slider", s.anywhere())
		body := world.AddDynamic(last, bouncy(i))
		body.SetDamping(s.random.Float64())
		body.SetSlides(i%2 == 0)
		s.every(1+s.random.Float64(), func() { body.SetVelocity(s.anyVelocity()) })
	}
	return last
}

// addBalls fills a rigid world, and returns one of its nodes.
func (s scene) addBalls(options rigid.Options, count int) (last *node.Node) {
	options.Gravity = v(0, -600)
	world := rigid.NewWorld(s, options)
	world.AddStatic(s.add("still", v(0, 0)), walls()...)
	for i := range count {
		last = s.add("ball", s.anywhere())
		body := world.AddDynamic(last, bouncy(i))
		body.SetDamping(float64(i%2) * s.random.Float64())
		s.every(2+4*s.random.Float64(), func() { body.SetVelocity(s.anyVelocity()) })
	}
	return last
}

// addJoints hangs a chain that has one joint of each kind.
func (s scene) addJoints(options rigid.Options) {
	options.Gravity = v(0, -600)
	world := rigid.NewWorld(s, options)
	var link [9]*rigid.Body
	at := func(i int) geom.Vec { return v(30*float64(i), 0) }
	for i := range link {
		link[i] = world.AddDynamic(s.add("link", at(i)), bouncy(i))
		link[i].SetMass(1 + s.random.Float64())
	}
	rigid.Pin(nil, link[0], v(-10, 0))
	rigid.Motor(nil, link[0], 100).SetMaxForce(1e5)
	rigid.Distance(link[0], link[1], at(0), at(1))
	rigid.Gear(link[0], link[1], -2)
	rigid.Spring(link[1], link[2], at(1).Add(v(3, 4)), at(2).Add(v(-5, 2)), rigid.SpringOptions{Stiffness: 300, Damping: 4})
	rigid.RotarySpring(link[1], link[2], 200, 5)
	rigid.Limit(link[2], link[3], at(2), at(3), 20, 40)
	rigid.RotaryLimit(link[2], link[3], -30, 30)
	rigid.Fixed(link[3], link[4], at(4))
	rigid.Groove(link[4], link[5], at(4), at(6), at(5))
	rigid.Pin(link[5], link[6], at(6))
	rigid.Ratchet(link[5], link[6], 15)
	rigid.Spring(link[6], link[7], at(6), at(7), rigid.SpringOptions{Stiffness: 100, Damping: 30})
	rigid.Pin(link[7], link[8], at(8))
	drag := rigid.Drag(link[8], at(8))
	s.every(1, func() { drag.MoveTo(s.anywhere().Mul(0.5)) })
}
