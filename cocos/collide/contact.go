package collide

import "github.com/gocos/gocos/cocos/geom"

// Kind says what moves a body.
type Kind uint8

// The kinds of body.
const (
	// Static is scenery: it stays where its node is.
	Static Kind = iota
	// Kinematic goes where its velocity takes it. It pushes dynamic bodies, and nothing
	// pushes or stops it.
	Kinematic
	// Dynamic falls, and is stopped and pushed by other bodies.
	Dynamic
)

// Contact is the touching of two shapes. B is the body type of the world that they are
// in. It is valid only until the callback returns.
type Contact[B any] struct {
	// Body is the one whose callback this is, or for a world's callback the older of
	// the two. Other is what it touches.
	Body, Other B
	// Shape and OtherShape are the shapes of each that touch. They must not be changed.
	Shape, OtherShape *Shape
	// Point is where they touch, or last touched, in the world.
	Point geom.Vec
	// Normal is the unit vector from Other towards Body: up, for a body on a floor.
	Normal geom.Vec
	// Speed is how fast they were closing when they met, in points a second.
	Speed float64
	// Refused, if set as the contact begins, lets the two pass through each other until
	// they part. A refused contact has no stay, but still has its end.
	Refused bool
}

// Hit is a shape that a search of a world found. B is that world's body type.
type Hit[B any] struct {
	Body B
	// Shape is the shape of Body that was found. It must not be changed.
	Shape *Shape
	// Point is where it was met, in the world, and Normal the unit vector out of it there.
	Point, Normal geom.Vec
	// Fraction is how far along its way a cast got, from 0 to 1. For other searches it is 0.
	Fraction float64
}

// Phases is a set of the moments in a contact's life.
type Phases uint8

// The moments in a contact's life.
const (
	Begin Phases = 1 << iota
	Stay
	End
)

// Report is a contact as a message tells of it. It names the nodes, since a listener on
// another goroutine must not touch them.
type Report struct {
	// Body and Other are as in the [Contact] of a world's callback.
	Body, Other   Party
	Point, Normal geom.Vec
	Speed         float64
	Refused       bool
}

// Party is one side of a [Report].
type Party struct {
	// Name and Tag are those of the node.
	Name string
	Tag  int
	// Shape and Category are the name and category of its shape.
	Shape    string
	Category Bits
}
