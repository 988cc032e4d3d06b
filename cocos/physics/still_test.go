package physics_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
)

// A tick leaves out static bodies that are still, so each change here comes after a rest.
func TestAStaticBodyThatHasBeenStillFollowsEveryChange(t *testing.T) {
	both(t, followsAfterARest, followsAfterARest)
}

func followsAfterARest[B body[B]](r *rig[B]) {
	level := r.at(0, 0)
	n := childAt(childAt(level, 0, 0), 0, 0)
	wall, crate := r.AddStatic(n, box(10, 100)), r.AddDynamic(r.at(20, 0), box(10, 10))
	crate.SetDamping(20)
	wallIsAt := func(after string, p geom.Vec) {
		r.Helper()
		r.run(2)
		if r.bodyAt(p) != wall {
			r.Errorf("after %s the wall is not at %v", after, p)
		}
	}
	wallIsAt("adding", v(0, 0))
	level.RunAction(action.MoveBy(1, v(50, 0)))
	wallIsAt("an action of an ancestor", v(50, 0))
	r.near("the crate that it pushed", crate.Position().X, 62, 3)

	rest := crate.Position().X
	crate.SetDamping(0)
	crate.SetVelocity(v(-30, 0))
	r.run(1)
	if x := crate.Position().X; x > rest+0.5 || crate.Velocity().Len() > 1 {
		r.Errorf("the wall still pushes: the crate is at %v, with a velocity of %v", x, crate.Velocity())
	}

	level.SetPosition(v(-200, 0))
	wallIsAt("a move of an ancestor", v(-200, 0))
	wall.SetShapes(sensor(box(10, 100)))
	contacts := count(wall)
	r.run(1)
	crate.Teleport(v(-200, 0))
	r.run(1)
	r.wantContacts(contacts, 1, 0)
	crate.Remove()

	wall.SetShapes(box(10, 100))
	r.run(1)
	wall.SetKind(collide.Kinematic)
	wall.SetVelocity(v(0, 100))
	r.run(2)
	r.nearVec("the node of a body made kinematic", n.Position(), v(0, 200), 1e-6)
}

func TestAStaticBodyOutsideTheOwnerFollowsAMoveOfTheOwner(t *testing.T) {
	both(t, followsTheOwner, followsTheOwner)
}

func followsTheOwner[B body[B]](r *rig[B]) {
	owner := r.at(0, 0)
	r.world = r.newWorld(owner, 0)
	wall := r.AddStatic(r.at(0, 0), box(10, 10))
	r.run(1)
	owner.SetPosition(v(100, 0))
	r.run(1)
	if r.bodyAt(v(-100, 0)) != wall {
		r.Error("the wall has gone along with the owner")
	}
}
