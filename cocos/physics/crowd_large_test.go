package physics_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// largeCount is enough for a crowd to take its steps in pairs, and to find its contacts in rows.
const largeCount = 1300

func TestALargeCrowdFlowsAsWithTheStepNamed(t *testing.T) {
	everyStep := func(scene node.Noder) world[*physics.Body] {
		return physics.NewWorld(scene, physics.Options{Step: 1.0 / 120})
	}
	for _, d := range []doorway{
		{count: largeCount, width: 10, speed: 60, door: 100},
		{count: largeCount, width: 10, speed: 60, door: 100, mixed: true},
	} {
		t.Run(fmt.Sprintf("%+v", d), func(t *testing.T) {
			paired, single := gather(t, d, arcadeWorld), gather(t, d, everyStep)
			paired.walk(t, 5)
			single.walk(t, 5)
			if got, want := paired.passed(), single.passed(); 10*got < 8*want || want < 200 {
				t.Errorf("%d passed, and %d with every step taken", got, want)
			}
		})
	}
}

func TestALargeCrowdComesToRestRoundWhateverIsInIt(t *testing.T) {
	c := gather(t, doorway{count: largeCount, width: 10, speed: 60}, arcadeWorld)
	scene := c.Director().RunningScene()
	post, giant := v(-90, 6), c.world.AddDynamic(childAt(scene, -560, 0), ball(40))
	c.world.AddStatic(childAt(scene, post.X, post.Y), ball(1))
	scene.ScheduleUpdate(-1, func(float64) { giant.SetVelocity(v(100, 0)) })
	c.walk(t, 8)
	for _, p := range c.places() {
		if p.Dist(post) < 6 || p.Dist(giant.Position()) < 45-2 {
			t.Fatalf("a body at %v is in the post, or in the giant at %v", p, giant.Position())
		}
	}
	if c.passed() > 0 {
		t.Errorf("%d passed a shut door", c.passed())
	}
	testenv.NoAllocs(t, "a tick", c.Tick)
}

func TestALargeCrowdGoesTheSameWayAmongVeryManyParts(t *testing.T) {
	walk := func(specks int, at geom.Vec) []geom.Vec {
		c := gather(t, doorway{count: largeCount, width: 10, speed: 60}, arcadeWorld)
		shapes := make([]collide.Shape, specks)
		for i := range shapes {
			shapes[i] = sensor(collide.Circle(v(float64(i%100), float64(i/100)), 0.1))
		}
		c.world.AddStatic(childAt(c.Director().RunningScene(), at.X, at.Y), shapes...)
		c.walk(t, 2)
		return c.places()
	}
	want := walk(1, v(9000, 0))
	if !slices.Equal(walk(17*largeCount, v(9000, 0)), want) || !slices.Equal(walk(3*largeCount, v(-200, 0)), want) {
		t.Error("sensors changed the crowd's way")
	}
}

// march returns a block of discs that press together a little as all walk to the right.
func march(t *testing.T) (*throng[*physics.Body], func(seconds float64)) {
	game, scene := launch(t)
	c := &throng[*physics.Body]{Game: game, world: arcadeWorld(scene)}
	for i := range largeCount {
		c.bodies = append(c.bodies, c.world.AddDynamic(childAt(scene, float64(i/36)*10.015, float64(i%36)*10.015), ball(5)))
	}
	for i, b := range c.bodies {
		b.SetVelocity(v(30, float64(1-2*(i%2))))
	}
	c.Advance(0.25)
	for _, b := range c.bodies {
		b.SetVelocity(v(30, 0))
	}
	c.world.Pause()
	return c, c.world.Advance
}

func TestALargeCrowdCoversItsDistanceInAnyNumberOfSteps(t *testing.T) {
	c, advance := march(t)
	for steps := 1.0; steps <= 5; steps++ {
		before := c.places()
		advance(steps / 120)
		for i, p := range c.places() {
			if got, want := p.X-before[i].X, 30*steps/120; math.Abs(got-want) > 1e-6 {
				t.Fatalf("in %v steps, body %d went %v, want %v", steps, i, got, want)
			}
		}
	}
}

func TestABodyThatIsFlungFromALargeCrowdLosesNoTime(t *testing.T) {
	c, advance := march(t)
	last := c.bodies[len(c.bodies)-1]
	before := last.Position()
	trigger := c.world.AddKinematic(childAt(c.Director().RunningScene(), before.X, before.Y), sensor(ball(1)))
	trigger.OnContactBegin(func(*physics.Contact) { last.SetVelocity(v(1200, 0)) })
	advance(2.0 / 120)
	// It waited for the first step, and has the time of both.
	if got := last.Position().X - before.X; math.Abs(got-20) > 1e-6 {
		t.Errorf("it went %v, want 20", got)
	}
}

func TestContactsInALargeCrowdStayInEveryStep(t *testing.T) {
	d := doorway{count: largeCount, width: 10, speed: 60}
	quiet, heard := gather(t, d, arcadeWorld), gather(t, d, arcadeWorld)
	all := count(heard.world)
	quiet.Advance(5)
	heard.Advance(5)
	if !slices.Equal(quiet.places(), heard.places()) {
		t.Error("listening changed the crowd's way")
	}
	before := *all
	heard.Tick()
	open, ended, stayed := before.begins-before.ends, all.ends-before.ends, all.stays-before.stays
	if open < largeCount || ended > open/20 || stayed < 2*(open-ended) {
		t.Errorf("of %d contacts, %d ended in a tick, and there were %d stays", open, ended, stayed)
	}
	for _, b := range heard.bodies {
		b.Remove()
	}
	if all.ends != all.begins {
		t.Errorf("%d contacts began and %d ended", all.begins, all.ends)
	}
}

func TestABodyThatLeavesALargeCrowdHearsOfNoMoreStays(t *testing.T) {
	for name, leave := range map[string]func(*physics.Body){
		"Teleport":    func(b *physics.Body) { b.Teleport(v(-5000, 0)) },
		"SetPosition": func(b *physics.Body) { b.Node().AsNode().SetPosition(v(-5000, 0)) },
	} {
		c := gather(t, doorway{count: largeCount, width: 10, speed: 60}, arcadeWorld)
		c.Advance(3)
		last := slices.MinFunc(c.bodies, func(a, b *physics.Body) int { return cmp.Compare(a.Position().X, b.Position().X) })
		contacts := count(last)
		c.Advance(0.5)
		stays := contacts.stays
		leave(last)
		c.Tick()
		if stays == 0 || contacts.stays != stays || contacts.ends != contacts.begins {
			t.Errorf("%s: after %d stays, the contacts come to %+v", name, stays, *contacts)
		}
	}
}

func TestAFastPlatformPushesALargeCrowdAside(t *testing.T) {
	for _, speed := range []float64{240, 400, 600} {
		c := gather(t, doorway{count: largeCount, width: 10, speed: 60}, arcadeWorld)
		c.Advance(3)
		plough := c.world.AddKinematic(childAt(c.Director().RunningScene(), -100, -400), box(80, 4))
		plough.SetVelocity(v(0, speed))
		inFront := make([]bool, largeCount)
		for plough.Position().Y < 0 {
			c.Tick()
			for i, p := range c.places() {
				from := p.Sub(plough.Position())
				if inFront[i] && math.Abs(from.X) < 25 && from.Y < 0 {
					t.Fatalf("at a speed of %v, a body went through it", speed)
				}
				inFront[i] = math.Abs(from.X) < 25 && from.Y > 0
			}
		}
	}
}
