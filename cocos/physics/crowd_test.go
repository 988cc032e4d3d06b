package physics_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// doorway is a crowd to the left of a thin wall at x = 0, which has a door round y = 0.
type doorway struct {
	count              int
	width, speed, door float64
	boxes, mixed       bool
	seed               uint64
}

var usualDoorway = doorway{count: 500, width: 10, speed: 35, door: 48}

type throng[B body[B]] struct {
	doorway
	*cocostest.Game
	world  world[B]
	bodies []B
	widths []float64
}

func gather[B body[B]](tb testing.TB, d doorway, newWorld func(node.Noder) world[B]) *throng[B] {
	game, scene := launch(tb)
	c := &throng[B]{doorway: d, Game: game, world: newWorld(scene)}
	c.world.AddStatic(scene, collide.Box(geom.R(0, d.door/2, 4, 5000)), collide.Box(geom.R(0, -d.door/2-5000, 4, 5000)))
	random, across := rand.New(rand.NewPCG(d.seed, 1)), int(math.Ceil(math.Sqrt(float64(d.count))))
	for i := range d.count {
		width := d.width
		if d.mixed {
			width *= 0.6 + 0.4*random.Float64()
		}
		shape := ball(width / 2)
		if d.boxes || (d.mixed && i%2 == 0) {
			shape = box(width, width)
		}
		at := v(-float64(1+i/across), float64(i%across-across/2)+random.Float64()/10).Mul(1.2 * d.width)
		c.bodies = append(c.bodies, c.world.AddDynamic(childAt(scene, at.X, at.Y), shape))
		c.widths = append(c.widths, width)
	}
	scene.ScheduleUpdate(-1, func(float64) {
		for _, b := range c.bodies {
			way := v(1, 0)
			if at := b.Position(); at.X < 0 {
				way = v(d.width/2, 0).Sub(at).Unit()
			}
			b.SetVelocity(way.Mul(c.speed))
		}
	})
	return c
}

func arcadeWorld(scene node.Noder) world[*physics.Body] {
	return physics.NewWorld(scene, physics.Options{})
}

func (c *throng[B]) passed() (count int) {
	for _, b := range c.bodies {
		if b.Position().X > 4 {
			count++
		}
	}
	return count
}

// deepest returns the greatest overlap, as a share of the narrower width. It takes a box
// for the disc inside it, unless all are boxes.
func (c *throng[B]) deepest() (share float64) {
	places := c.places()
	for i, p := range places {
		for j, q := range places[:i] {
			apart := max(math.Abs(p.X-q.X), math.Abs(p.Y-q.Y))
			if apart > c.width {
				continue
			}
			if !c.boxes {
				apart = p.Dist(q)
			}
			share = max(share, ((c.widths[i]+c.widths[j])/2-apart)/min(c.widths[i], c.widths[j]))
		}
	}
	return share
}

func (c *throng[B]) places() (places []geom.Vec) {
	for _, b := range c.bodies {
		places = append(places, b.Position())
	}
	return places
}

// walk runs for some seconds, and fails if bodies sink into each other or into the wall.
func (c *throng[B]) walk(t *testing.T, seconds int) {
	t.Helper()
	for range 4 * seconds {
		c.Advance(0.25)
		if share := c.deepest(); share > 0.2 {
			t.Fatalf("two overlap by %.3f of their width", share)
		}
		for i, p := range c.places() {
			jamb := v(min(max(p.X, 0), 4), max(math.Abs(p.Y), c.door/2))
			if v(p.X, math.Abs(p.Y)).Dist(jamb) < c.widths[i]/2 {
				t.Fatalf("a body at %v is in the wall", p)
			}
		}
	}
}

func TestACrowdFlowsThroughADoor(t *testing.T) {
	c := gather(t, usualDoorway, arcadeWorld)
	c.walk(t, 20)
	if got := c.passed(); got < 400 {
		t.Errorf("%d of 500 passed in 20 seconds, want 400 or more", got)
	}
}

func TestNoCrowdJams(t *testing.T) {
	for _, d := range []doorway{
		{count: 40, width: 10, speed: 35, door: 13},
		{count: 60, width: 10, speed: 35, door: 19},
		{count: 60, width: 32, speed: 100, door: 64},
		{count: 80, width: 1, speed: 4, door: 2.5},
		{count: 200, width: 10, speed: 400, door: 32},
		{count: 50, width: 10, speed: 35, door: 21, boxes: true},
		{count: 150, width: 10, speed: 60, door: 26, mixed: true},
	} {
		t.Run(fmt.Sprintf("%+v", d), func(t *testing.T) {
			c := gather(t, d, arcadeWorld)
			c.walk(t, 25)
			if got := c.passed(); got != d.count {
				t.Errorf("%d passed, want all", got)
			}
		})
	}
}

func TestACrowdAtAShutDoorComesToRestAndSpreadsOutWhenItStopsPushing(t *testing.T) {
	c := gather(t, doorway{count: 500, width: 10, speed: 35}, arcadeWorld)
	c.walk(t, 20)
	fastest := func() (speed float64) {
		before := c.places()
		c.Tick()
		for i, p := range c.places() {
			speed = max(speed, 60*p.Dist(before[i]))
		}
		return speed
	}
	if speed := fastest(); speed > 1 || c.passed() > 0 {
		t.Errorf("%d passed, and one still moves at %v", c.passed(), speed)
	}
	testenv.NoAllocs(t, "a tick", c.Tick)
	c.speed = 0
	if speed := fastest(); speed > 35.0/4 { // they swell a little as the squeeze ends
		t.Errorf("one sprang away at %v", speed)
	}
	c.walk(t, 5)
	if share := c.deepest(); share > 0.01 {
		t.Errorf("two still overlap by %v of their width", share)
	}
}

func TestACrowdRepeatsExactlyWhetherOrNotItIsListenedTo(t *testing.T) {
	d := doorway{count: 100, width: 10, speed: 50, door: 24, mixed: true}
	first, second := gather(t, d, arcadeWorld), gather(t, d, arcadeWorld)
	contacts := count(second.world)
	first.Advance(6)
	second.Advance(6)
	if !slices.Equal(first.places(), second.places()) {
		t.Error("two runs differ")
	}
	for _, b := range second.bodies {
		b.Remove()
	}
	if contacts.begins < d.count || contacts.ends != contacts.begins {
		t.Errorf("%d contacts began and %d ended", contacts.begins, contacts.ends)
	}
}

func TestCallbacksMayRefuseAndRemoveInACrowd(t *testing.T) {
	c := gather(t, doorway{count: 100, width: 10, speed: 35}, arcadeWorld)
	c.Advance(5)
	ghost := c.world.AddDynamic(childAt(c.Director().RunningScene(), -150, 0), ball(5))
	ghost.OnContactBegin(func(contact *physics.Contact) { contact.Refused = contact.Other.Kind() == collide.Dynamic })
	c.bodies = append(c.bodies, ghost)
	c.Advance(5)
	if x := ghost.Position().X; math.Abs(x+5) > 0.1 {
		t.Errorf("a body that refuses the others got to %v, want the wall", x)
	}
	removed := 0
	c.world.OnContactStay(func(contact *physics.Contact) {
		if contact.Body.Kind() == collide.Static {
			contact.Other.Node().AsNode().RemoveFromParent()
			removed++
		}
	})
	c.Advance(10)
	if removed != len(c.bodies) {
		t.Errorf("%d reached the wall, want %d", removed, len(c.bodies))
	}
}

func TestDiscsThatWalkStraightAtEachOtherPass(t *testing.T) {
	r := arcade(t)
	left, right := r.AddDynamic(r.at(-20, 0), ball(5)), r.AddDynamic(r.at(20, 0), ball(5))
	r.scene.ScheduleUpdate(-1, func(float64) {
		left.SetVelocity(v(35, 0))
		right.SetVelocity(v(-35, 0))
	})
	r.run(3)
	if left.Position().X < 20 || right.Position().X > -20 {
		t.Errorf("they got only to %v and %v", left.Position(), right.Position())
	}
}

func TestARowOfCratesIsPushedStraightAndStopsAtAWall(t *testing.T) {
	r := arcade(t)
	r.AddStatic(r.at(105, 0), box(10, 100))
	hero := r.AddDynamic(r.at(0, 0), box(10, 10))
	crates := []*physics.Body{r.AddDynamic(r.at(20, 1), box(10, 10)), r.AddDynamic(r.at(40, 2), box(10, 10))}
	r.scene.ScheduleUpdate(-1, func(float64) { hero.SetVelocity(v(60, 0)) })
	r.run(4)
	r.nearVec("the hero", hero.Position(), v(75, 0), 0.05)
	r.nearVec("the first crate", crates[0].Position(), v(85, 1), 0.05)
	r.nearVec("the second crate", crates[1].Position(), v(95, 2), 0.05)
	if !hero.IsOnWall() {
		t.Error("the hero does not feel the crate")
	}
}

func TestTwoStreamsPassInACorridor(t *testing.T) {
	r := arcade(t)
	r.AddStatic(r.scene, collide.Segment(v(-2000, 60), v(2000, 60)), collide.Segment(v(-2000, -60), v(2000, -60)))
	var bodies []*physics.Body
	way := func(i int) float64 { return float64(i%2*2 - 1) }
	for i := range 160 {
		bodies = append(bodies, r.AddDynamic(r.at(-way(i)*float64(30+i/16*14), float64(i/2%8*14-50)+math.Sin(float64(i))), ball(5)))
	}
	r.scene.ScheduleUpdate(-1, func(float64) {
		for i, b := range bodies {
			b.SetVelocity(v(35*way(i), 0))
		}
	})
	r.run(30)
	for i, b := range bodies {
		if at := b.Position(); at.X*way(i) < 100 || math.Abs(at.Y) > 55 {
			t.Fatalf("one is at %v", at)
		}
	}
}

func TestBodiesAddedAtOnePointSpreadOut(t *testing.T) {
	for _, d := range []doorway{{count: 3, width: 10}, {count: 60, width: 10}, {count: 12, width: 10, boxes: true}} {
		t.Run(fmt.Sprintf("%+v", d), func(t *testing.T) {
			r := arcade(t)
			c, shape := &throng[*physics.Body]{doorway: d}, ball(5)
			if d.boxes {
				shape = box(10, 10)
			}
			for range d.count {
				c.bodies = append(c.bodies, r.AddDynamic(r.at(0, 0), shape))
				c.widths = append(c.widths, d.width)
			}
			r.run(3)
			if share := c.deepest(); share > 0.01 {
				t.Errorf("two still overlap by %v of their width", share)
			}
			for _, b := range c.bodies {
				if b.Position().Len() > 80 || b.Velocity() != (geom.Vec{}) {
					t.Fatalf("one is at %v, with a velocity of %v", b.Position(), b.Velocity())
				}
			}
		})
	}
}
