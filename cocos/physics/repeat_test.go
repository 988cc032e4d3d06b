package physics_test

import (
	"encoding/binary"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestWorldsRepeatBitForBitOnTwoGoroutines(t *testing.T) {
	t.Parallel()
	t.Run("physics", func(t *testing.T) { repeats(arcade(t), arcade(t)) })
	t.Run("rigid", func(t *testing.T) { repeats(chipmunk(t), chipmunk(t)) })
}

func repeats[B body[B]](first, second *rig[B]) {
	var sums [2]uint64
	var runs sync.WaitGroup
	runs.Go(func() { sums[0] = brawl(first) })
	runs.Go(func() { sums[1] = brawl(second) })
	runs.Wait()
	if sums[0] != sums[1] {
		first.Errorf("the runs differ: %x and %x", sums[0], sums[1])
	}
}

// brawl runs 500 colliding bodies for 10,000 steps, replacing some as they meet, and
// returns a hash of every contact and of their places after each tick. Sensors double the
// cost of a step, so they take part in only the first 500.
func brawl[B body[B]](r *rig[B]) uint64 {
	const side, steps, stepsInATick = 1500, 10000, 100
	random, sum := rand.New(rand.NewPCG(5, 6)), fnv.New64()
	note := func(p geom.Vec) {
		sum.Write(binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, math.Float64bits(p.X)), math.Float64bits(p.Y)))
	}
	r.AddStatic(r.scene, room(side)...)
	launch := func(parent node.Noder, shape collide.Shape) {
		n := childAt(parent, 10+random.Float64()*(side-20), 10+random.Float64()*(side-20))
		r.AddDynamic(n, made(shape, 0.3, 1)).SetVelocity(v(100, 0).Rotate(random.Float64() * 360))
	}
	spawn := func() { launch(r.scene, []collide.Shape{ball(6), box(12, 10)}[random.IntN(2)]) }
	for range 500 {
		spawn()
	}
	sensors := r.at(0, 0)
	for range 25 {
		launch(sensors, sensor(ball(4)))
	}
	seen, removals := count(r), 0
	r.OnContactBegin(func(c *collide.Contact[B]) {
		note(c.Point)
		if n := c.Other.Node().AsNode(); !c.OtherShape.Sensor && random.IntN(10) == 0 {
			n.RemoveFromParent()
			removals++
			spawn()
		}
	})
	r.SetTimeScale(stepsInATick * step * 60)
	for done := 0; done < steps; done += stepsInATick {
		if done == 500 {
			sensors.RemoveFromParent()
		}
		r.game.Tick()
		for n := range node.All[*node.Node](r.scene) {
			note(n.Position())
			note(v(n.Rotation(), 0))
		}
	}
	r.scene.RemoveAllChildren()
	r.Logf("%d contacts, %d removals", seen.begins, removals)
	if removals < 500 || seen.begins != seen.ends {
		r.Errorf("%d removals, %d begins and %d ends", removals, seen.begins, seen.ends)
	}
	return sum.Sum64()
}

// room returns four walls round a square whose corner is the origin.
func room(side float64) []collide.Shape {
	return []collide.Shape{
		collide.Box(geom.R(-50, -50, side+100, 50)), collide.Box(geom.R(-50, side, side+100, 50)),
		collide.Box(geom.R(-50, 0, 50, side)), collide.Box(geom.R(side, 0, 50, side)),
	}
}

// The enemies of the rigid world are kinematic, as Chipmunk allocates for each collision.
func TestPooledShotsAllocateNothing(t *testing.T) {
	a, c := arcade(t), chipmunk(t)
	shootOut(a, a.AddDynamic)
	shootOut(c, c.AddKinematic)
}

func shootOut[B body[B]](r *rig[B], addEnemy func(node.Noder, ...collide.Shape) B) {
	const side = 1600
	const scenery, enemies, shots collide.Bits = 1, 2, 4
	random := rand.New(rand.NewPCG(7, 8))
	anywhere := func() geom.Vec { return v(random.Float64()*side, random.Float64()*side) }
	level := room(side)
	for range 1000 {
		level = append(level, collide.Box(geom.R(16*float64(random.IntN(100)), 16*float64(random.IntN(100)), 16, 16)))
	}
	r.AddStatic(r.scene, level...)
	enemy, shot := made(box(20, 20), 0, 1), sensor(ball(2))
	enemy.Filter, shot.Filter = collide.Filter{Category: enemies}, collide.Filter{Category: shots, Mask: new(scenery | enemies)}
	for range 200 {
		at := anywhere()
		addEnemy(r.at(at.X, at.Y), enemy).SetVelocity(v(20, 0).Rotate(random.Float64() * 360))
	}
	hits, next := 0, 0
	pool := make([]B, 2000)
	for i := range pool {
		pool[i] = r.AddKinematic(r.at(0, 0), shot)
		pool[i].Node().AsNode().SetParked(true)
		pool[i].OnContactBegin(func(c *collide.Contact[B]) {
			hits++
			c.Body.Node().AsNode().SetParked(true)
		})
	}
	tick := func() {
		for range 100 {
			b := pool[next%len(pool)]
			next++
			n := b.Node().AsNode()
			n.SetParked(true)
			n.SetParked(false)
			n.SetPosition(anywhere())
			b.SetVelocity(v(600, 0).Rotate(random.Float64() * 360))
		}
		r.game.Tick()
	}
	for range 60 {
		tick()
	}
	testenv.NoAllocs(r, "a tick of shooting", tick)
	if hits < 1000 {
		r.Errorf("only %d hits", hits)
	}
}
