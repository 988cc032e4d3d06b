package physics_test

import (
	"iter"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestQueries(t *testing.T) { both(t, queries, queries) }

func queries[B body[B]](r *rig[B]) {
	red, all := ball(10), collide.Query{Sensors: true}
	red.Filter.Category = 2
	zone := r.AddStatic(r.at(50, 0), sensor(box(20, 20)))
	disc := r.AddDynamic(r.at(100, 0), red)
	zigzag := r.AddStatic(r.at(200, 0), collide.Chain(v(0, -10), v(0, 10), v(20, -10)))
	ground := r.AddStatic(r.at(0, -100), tiles(0, 2)...)
	r.AddStatic(r.at(16, -50), oneWay(box(40, 2)))
	want := func(what string, hits iter.Seq[collide.Hit[B]], bodies ...B) {
		r.Helper()
		var got []B
		for hit := range hits {
			got = append(got, hit.Body)
		}
		if !slices.Equal(got, bodies) {
			r.Errorf("%s found %d bodies, or the wrong ones; want %d", what, len(got), len(bodies))
		}
	}
	want("a ray", r.RayCastAll(v(0, 0), v(400, 0), all), zone, disc, zigzag)
	want("a ray from inside", r.RayCastAll(v(100, 0), v(0, 0), all), zone)
	want("a ray of no length", r.RayCastAll(v(0, 0), v(0, 0), all))
	want("a masked ray", r.RayCastAll(v(0, 0), v(400, 0), collide.Query{Mask: new(collide.Bits(1))}), zigzag)
	want("a ray with an empty mask", r.RayCastAll(v(0, 0), v(400, 0), collide.Query{Mask: new(collide.Bits)}))
	want("a ray down a seam", r.RayCastAll(v(16, -60), v(16, -200), all), ground, ground)
	want("a ray up through a one-way shape", r.RayCastAll(v(16, -60), v(16, -30), all))
	want("a point", r.QueryPoint(v(107, 7), all), disc)
	want("a point beside a circle", r.QueryPoint(v(108, 8), all))
	want("a rectangle", r.QueryRect(geom.R(0, -20, 500, 40), all), zigzag, disc, zone)
	want("a rectangle inside", r.QueryRect(geom.R(49, -1, 2, 2), all), zone)
	want("a shape", r.QueryShape(collide.Circle(v(75, 0), 16), collide.Query{}), disc)

	hit, _ := r.RayCast(v(0, 6), v(400, 6), collide.Query{})
	r.nearVec("point", hit.Point, v(92, 6), 1e-6)
	r.nearVec("normal", hit.Normal, v(-0.8, 0.6), 1e-6)
	r.near("fraction", hit.Fraction, 0.23, 1e-6)
	hit, _ = r.ShapeCast(box(10, 10), v(400, 0), collide.Query{})
	r.near("fraction of a box's cast", hit.Fraction, 85.0/400, 1e-9)
	r.nearVec("its point", hit.Point, v(90, 0), 1e-6)

	testenv.NoAllocs(r, "a ray", func() { r.RayCast(v(0, 6), v(400, 6), all) })
	disc.Node().AsNode().SetPosition(v(300, 0))
	r.Sync()
	for hit := range r.RayCastAll(v(0, 0), v(400, 0), all) {
		zigzag.Remove()
		if hit.Body == zigzag || r.bodyAt(v(300, 0)) != disc {
			r.Error("a loop found a removed body, or missed a moved one")
		}
	}
}
