package physics_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/solarlune/resolv"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/physics/rigid"
)

// twin is one shape for us and for resolv.
type twin struct {
	ours   collide.Shape
	theirs resolv.IShape
	inside geom.Vec
}

// anyTwin makes the same disc or convex polygon for a seed, at a scale about its middle.
func anyTwin(seed uint64, scale float64) twin {
	random := rand.New(rand.NewPCG(seed, 9))
	at := v(500*random.Float64(), 500*random.Float64())
	w, h, turn := scale*(60+140*random.Float64()), scale*(60+140*random.Float64()), 360*random.Float64()
	corners := 2 + random.IntN(5)
	if corners == 2 {
		return twin{collide.Circle(at, w), resolv.NewCircle(at.X, at.Y, w), at}
	}
	var ours []geom.Vec
	var theirs []resolv.Vector
	for i := range corners {
		p := v(1, 0).Rotate(-360 * float64(i) / float64(corners))
		p = v(p.X*w, p.Y*h).Rotate(turn)
		ours, theirs = append(ours, at.Add(p)), append(theirs, resolv.Vector(p))
	}
	return twin{collide.Polygon(ours...), resolv.NewConvexPolygonVec(resolv.Vector(at), theirs), at}
}

// crossings returns where resolv finds that a line crosses the outline, nearest first.
func (s twin) crossings(from, to geom.Vec) (found []resolv.Intersection) {
	resolv.LineTest(resolv.LineTestSettings{
		Start: resolv.Vector(from), End: resolv.Vector(to), TestAgainst: resolv.ShapeCollection{s.theirs},
		OnIntersect: func(set resolv.IntersectionSet, _, _ int) bool {
			found = set.Intersections
			return true
		},
	})
	return found
}

func (s twin) holds(p geom.Vec) bool { return len(s.crossings(s.inside, p)) == 0 }

// resolv finds only outlines that cross, so one shape inside another is asked about apart.
func (s twin) overlaps(other twin) bool {
	return s.theirs.IsIntersecting(other.theirs) || s.holds(other.inside) || other.holds(s.inside)
}

func TestOverlapsAndRaysAgreeWithResolv(t *testing.T) {
	both(t, agreesWithResolv[*physics.Body], agreesWithResolv[*rigid.Body])
}

// resolv's crossings of lines are off by a fraction of a point, so a case counts only if its
// answer is the same for a shape that is a little smaller and a little larger.
func agreesWithResolv[B body[B]](r *rig[B]) {
	random := rand.New(rand.NewPCG(5, 5))
	var overlaps, hits int
	for seed := range uint64(3000) {
		shape, smaller, larger := anyTwin(seed, 1), anyTwin(seed, 0.99), anyTwin(seed, 1.01)
		b := r.AddStatic(r.scene, shape.ours)

		other, found := anyTwin(seed+1e6, 1), false
		for range r.QueryShape(other.ours, collide.Query{}) {
			found = true
			overlaps++
		}
		if want := smaller.overlaps(other); want == larger.overlaps(other) && found != want {
			r.Fatalf("seed %d: we find an overlap %v, and resolv %v", seed, found, want)
		}

		from, to := v(random.Float64(), random.Float64()).Mul(500), v(random.Float64(), random.Float64()).Mul(500)
		hit, ok := r.RayCast(from, to, collide.Query{})
		want := shape.crossings(from, to)
		if !larger.holds(from) && len(smaller.crossings(from, to)) == len(larger.crossings(from, to)) {
			if ok != (len(want) > 0) {
				r.Fatalf("seed %d: our ray hits %v, and resolv's at %v", seed, ok, want)
			}
			if ok {
				hits++
				r.nearVec("the hit", hit.Point, geom.Vec(want[0].Point), 0.1/math.Abs(hit.Normal.Dot(to.Sub(from).Unit())))
				r.nearVec("its normal", hit.Normal, geom.Vec(want[0].Normal), 1e-3)
			}
		}
		b.Remove()
	}
	if overlaps < 500 || overlaps > 2500 || hits < 300 {
		r.Errorf("%d overlaps and %d hits are too lopsided to tell", overlaps, hits)
	}
}
