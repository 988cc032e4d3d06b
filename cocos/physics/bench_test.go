//go:build unix

package physics_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/jakecoffman/cp/v2"
	"github.com/solarlune/resolv"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/physics/rigid"
)

// The scene: squares and discs that bounce about a room, one in each 30 by 30 points.
const (
	benchSize    = 10
	benchSpacing = 30
	benchStep    = 1.0 / 60
)

type dot struct {
	at, velocity geom.Vec
	round        bool
}

func scatter(n int) (dots []dot, side float64) {
	random, across := rand.New(rand.NewPCG(1, 1)), int(math.Ceil(math.Sqrt(float64(n))))
	for i := range n {
		at := v(float64(i%across)+0.25+random.Float64()/2, float64(i/across)+0.25+random.Float64()/2).Mul(benchSpacing)
		dots = append(dots, dot{at, v(100, 0).Rotate(360 * random.Float64()), i%2 == 0})
	}
	return dots, float64(across) * benchSpacing
}

// inGocos returns a whole tick of a Director, which moves a node for each body.
func inGocos[B body[B]](b *testing.B, n int, newWorld func(node.Noder) world[B]) func() {
	game, scene := launch(b)
	w := newWorld(scene)
	dots, side := scatter(n)
	w.AddStatic(scene, room(side)...)
	for _, d := range dots {
		shape := box(benchSize, benchSize)
		if d.round {
			shape = ball(benchSize / 2)
		}
		w.AddDynamic(childAt(scene, d.at.X, d.at.Y), made(shape, 0, 1)).SetVelocity(d.velocity)
	}
	return game.Tick
}

func inPhysics(b *testing.B, n int) func() {
	return inGocos(b, n, func(scene node.Noder) world[*physics.Body] {
		return physics.NewWorld(scene, physics.Options{Step: benchStep})
	})
}

func inRigid(b *testing.B, n int) func() {
	return inGocos(b, n, func(scene node.Noder) world[*rigid.Body] {
		return rigid.NewWorld(scene, rigid.Options{Step: benchStep})
	})
}

func inResolv(_ *testing.B, n int) func() {
	const margin = 64 // its space has no negative side
	dots, side := scatter(n)
	space := resolv.NewSpace(int(side)+2*margin, int(side)+2*margin, 16, 16)
	for _, wall := range room(side) {
		r := wall.Bounds()
		space.Add(resolv.NewRectangleFromTopLeft(r.X+margin, r.Y+margin, r.W, r.H))
	}
	shapes := make([]resolv.IShape, n)
	for i, d := range dots {
		shapes[i] = resolv.NewRectangle(d.at.X+margin, d.at.Y+margin, benchSize, benchSize)
		if d.round {
			shapes[i] = resolv.NewCircle(d.at.X+margin, d.at.Y+margin, benchSize/2)
		}
		space.Add(shapes[i])
	}
	return func() {
		for i, s := range shapes {
			d := &dots[i]
			s.Move(d.velocity.X*benchStep, d.velocity.Y*benchStep)
			s.IntersectionTest(resolv.IntersectionTestSettings{
				TestAgainst: s.SelectTouchingCells(0),
				OnIntersect: func(set resolv.IntersectionSet) bool {
					s.MoveVec(set.MTV)
					normal := geom.Vec(set.MTV).Unit()
					d.velocity = d.velocity.Sub(normal.Mul(2 * min(d.velocity.Dot(normal), 0)))
					return true
				},
			})
		}
	}
}

func inChipmunk(_ *testing.B, n int) func() {
	dots, side := scatter(n)
	space := cp.NewSpace()
	for _, wall := range room(side) {
		r := wall.Bounds()
		space.AddShape(cp.NewBox2(space.StaticBody, cp.BB{L: r.X, B: r.Y, R: r.X + r.W, T: r.Y + r.H}, 0)).SetElasticity(1)
	}
	for _, d := range dots {
		body := space.AddBody(cp.NewBody(1, cp.MomentForBox(1, benchSize, benchSize)))
		body.SetPosition(cp.Vector(d.at))
		body.SetVelocityVector(cp.Vector(d.velocity))
		if d.round {
			body.SetMoment(cp.MomentForCircle(1, 0, benchSize/2, cp.Vector{}))
			space.AddShape(cp.NewCircle(body, benchSize/2, cp.Vector{})).SetElasticity(1)
		} else {
			space.AddShape(cp.NewBox(body, benchSize, benchSize, 0)).SetElasticity(1)
		}
	}
	return func() { space.Step(benchStep) }
}

// processorTime leaves out the time that other programs have the processor.
func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// compare runs two scenes turn about, so that both meet the same noise, and reports the
// median tick of each. A turn is several ticks, as a game has the caches to itself. A
// baseline may be timed in batches, to be as long exposed to interruption.
func compare(b *testing.B, ours, baseline func(), batch int) {
	const samplesInATurn = 5
	var micros [2][]float64
	turn := func(side int, tick func(), batch int) {
		for range samplesInATurn {
			began := processorTime(b)
			for range batch {
				tick()
			}
			micros[side] = append(micros[side], (processorTime(b)-began).Seconds()*1e6/float64(batch))
		}
	}
	for range 60 {
		ours()
		baseline()
	}
	for b.Loop() {
		turn(0, ours, 1)
		turn(1, baseline, batch)
	}
	slices.Sort(micros[0])
	slices.Sort(micros[1])
	middle := len(micros[0]) / 2
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(micros[0][middle], "µs/tick")
	b.ReportMetric(micros[1][middle], "µs/baseline")
	b.ReportMetric(micros[0][middle]/micros[1][middle], "ratio")
}

// A crowd is timed over the 20 seconds in which it presses through a door, as each tick differs.
func BenchmarkCrowd(b *testing.B) {
	usual, tenfold := usualDoorway, usualDoorway
	tenfold.count *= 10
	inRigid := func(scene node.Noder) world[*rigid.Body] { return rigid.NewWorld(scene, rigid.Options{}) }
	var spent [3]time.Duration
	for b.Loop() {
		ours, theirs, large := gather(b, usual, arcadeWorld), gather(b, usual, inRigid), gather(b, tenfold, arcadeWorld)
		for range 40 {
			for i, advance := range []func(float64){ours.Advance, theirs.Advance, large.Advance} {
				began := processorTime(b)
				advance(0.5)
				spent[i] += processorTime(b) - began
			}
		}
		b.ReportMetric(float64(ours.passed()), "passed")
		b.ReportMetric(float64(theirs.passed()), "passed-in-rigid")
		b.ReportMetric(float64(large.passed()), "passed-of-5000")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(spent[0].Seconds()*1e6/1200/float64(b.N), "µs/tick")
	b.ReportMetric(spent[0].Seconds()/spent[1].Seconds(), "to-rigid")
	b.ReportMetric(spent[2].Seconds()/spent[0].Seconds(), "5000-to-500")
}

// At one door, most of the small crowd is soon through and walks free, while most of the large one
// still presses. Here the door is ten times as wide for ten times the crowd, or is shut for both.
func BenchmarkCrowdAtOtherDoors(b *testing.B) {
	for _, door := range []float64{usualDoorway.door, 0} {
		b.Run(fmt.Sprint("door=", door), func(b *testing.B) {
			usual, tenfold := usualDoorway, usualDoorway
			usual.door, tenfold.door, tenfold.count = door, 10*door, 10*usual.count
			var spent [2]time.Duration
			for b.Loop() {
				small, large := gather(b, usual, arcadeWorld), gather(b, tenfold, arcadeWorld)
				for range 40 {
					for i, advance := range []func(float64){small.Advance, large.Advance} {
						began := processorTime(b)
						advance(0.5)
						spent[i] += processorTime(b) - began
					}
				}
				b.ReportMetric(float64(large.passed()), "passed-of-5000")
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(spent[1].Seconds()/spent[0].Seconds(), "5000-to-500")
		})
	}
}

func BenchmarkWorlds(b *testing.B) {
	for _, n := range []int{500, 5000} {
		b.Run(fmt.Sprint("physics-to-resolv/", n), func(b *testing.B) { compare(b, inPhysics(b, n), inResolv(b, n), 1) })
		b.Run(fmt.Sprint("rigid-to-cp/", n), func(b *testing.B) { compare(b, inRigid(b, n), inChipmunk(b, n), 1) })
	}
	b.Run("physics/5000-to-500", func(b *testing.B) { compare(b, inPhysics(b, 5000), inPhysics(b, 500), 10) })
	b.Run("rigid/5000-to-500", func(b *testing.B) { compare(b, inRigid(b, 5000), inRigid(b, 500), 10) })
	b.Run("cp/5000-to-500", func(b *testing.B) { compare(b, inChipmunk(b, 5000), inChipmunk(b, 500), 10) })
}
