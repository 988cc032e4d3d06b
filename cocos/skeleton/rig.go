package skeleton

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// rig works out where the bones of a pose are.
type rig struct {
	model *model
	pose  pose
	// world takes each bone's space to the skeleton's, before any mirroring.
	world []geom.Affine
	// controls has what the game has asked of each bone, or is nil.
	controls []*Bone
	// ikWeights multiplies the weight of each constraint, or is nil.
	ikWeights []float64
}

func (r *rig) placeBones() {
	for _, next := range r.model.steps {
		if next.solves {
			r.constrain(int(next.index))
		} else {
			r.place(int(next.index))
		}
	}
}

// place works out the transform of a bone whose parent has been placed.
func (r *rig) place(i int) {
	b, change, m := &r.model.bones[i], &r.pose.bones[i], &r.world[i]
	x, y := b.setup.position.X+change.position.X, b.setup.position.Y+change.position.Y
	rotation, skew := b.setup.rotation+change.rotation, b.setup.skew+change.skew
	scaleX, scaleY := b.setup.scale.X*change.scale.X, b.setup.scale.Y*change.scale.Y

	// These are the axes that the bone inherits.
	across, up := geom.Vec{X: 1}, geom.Vec{Y: 1}
	if b.parent >= 0 {
		parent := &r.world[b.parent]
		if b.ignores&ParentPosition == 0 {
			x, y = parent.A*x+parent.C*y+parent.TX, parent.B*x+parent.D*y+parent.TY
		}
		switch b.ignores & (ParentScale | ParentRotation) {
		case ParentRotation:
			rotation -= r.rotationOf(b.parent)
			fallthrough
		case 0:
			across, up = geom.Vec{X: parent.A, Y: parent.B}, geom.Vec{X: parent.C, Y: parent.D}
		case ParentScale:
			across = r.direction(b.parent)
			up = geom.Vec{X: -across.Y, Y: across.X}
			if isMirrored(parent) {
				rotation = -rotation
				if b.ignores&ParentReflection == 0 {
					skew += 180
				}
			}
		}
	}

	sin, cos := geom.SinCos(rotation)
	m.A, m.B = (across.X*cos-up.X*sin)*scaleX, (across.Y*cos-up.Y*sin)*scaleX
	if skew != 0 {
		sin, cos = geom.SinCos(rotation + skew)
	}
	m.C, m.D = (across.X*sin+up.X*cos)*scaleY, (across.Y*sin+up.Y*cos)*scaleY
	m.TX, m.TY = x, y
	if r.controls != nil && r.controls[i] != nil {
		r.controls[i].pin(m)
	}
}

func isMirrored(m *geom.Affine) bool { return m.A*m.D < m.B*m.C }

// direction returns the unit vector along a bone.
func (r *rig) direction(i int) geom.Vec {
	m := &r.world[i]
	if square := m.A*m.A + m.B*m.B; square > 0 {
		inverse := 1 / math.Sqrt(square)
		return geom.Vec{X: m.A * inverse, Y: m.B * inverse}
	}
	// A bone that is scaled to nothing still points somewhere.
	degrees := 0.0
	for ; i >= 0; i = r.model.bones[i].parent {
		degrees += r.model.bones[i].setup.rotation + r.pose.bones[i].rotation
		if r.model.bones[i].ignores&ParentRotation != 0 {
			break
		}
	}
	return geom.V(1, 0).Rotate(degrees)
}

// isReversed reports whether a bone's own scale makes it point backwards.
func (r *rig) isReversed(i int) bool {
	return r.model.bones[i].setup.scale.X*r.pose.bones[i].scale.X < 0
}

// rotationOf returns the turn that a child must undo to ignore a bone's rotation.
func (r *rig) rotationOf(i int) float64 {
	along, b := r.direction(i), &r.model.bones[i]
	// Once scales have multiplied, a reversed bone cannot be told from one that is turned round.
	// DragonBones then takes the lesser turn.
	ownScale := b.parent < 0 || b.ignores&ParentScale != 0
	if r.isReversed(i) && (ownScale || along.X < 0) {
		along = along.Neg()
	}
	return along.Angle()
}
