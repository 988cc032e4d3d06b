package main

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

type mood int

const (
	content mood = iota
	blinking
	joyful
	startled
	dazed
)

// heroPose is how the hero, 40 units square, differs from standing still.
type heroPose struct {
	sink, lean, squash  float64  // of the body: down, in degrees forward, and as a share
	backFoot, frontFoot geom.Vec // moves
	backArm, frontArm   float64  // in degrees, raised from hanging
	sway, droop         float64  // of the leaves, in degrees
	mood                mood
}

func heroIdle(p painting, phase float64) {
	sin, cos := geom.SinCos(360 * phase)
	pose := heroPose{sink: 0.4 - 0.4*cos, squash: 0.02 - 0.02*cos, sway: 5 * sin, droop: 4 - 4*cos, backArm: 6 * sin, frontArm: 6 * sin}
	if phase > 0.9 {
		pose.mood = blinking
	}
	pose.paint(p)
}

func heroRun(p painting, phase float64) {
	sin, cos := geom.SinCos(360 * phase)
	heroPose{
		sink: 0.7 - 1.5*math.Abs(cos), lean: 9, squash: 0.04 * (math.Abs(sin) - 0.5),
		backFoot: geom.V(4-8*cos, -3.5*max(sin, 0)-1.5*cos*cos), frontFoot: geom.V(-5+8*cos, -3.5*max(-sin, 0)-1.5*cos*cos),
		backArm: 25 + 30*cos, frontArm: 25 - 30*cos, sway: -18, droop: 4 + 14*math.Abs(sin),
	}.paint(p)
}

func heroJump(p painting, phase float64) {
	heroPose{
		sink: -0.8, lean: -5, squash: -0.05, backFoot: geom.V(-2, 0), frontFoot: geom.V(3, -4),
		frontArm: 60 + 10*phase, sway: -8, droop: 26 + 12*phase, mood: joyful,
	}.paint(p)
}

func heroFall(p painting, phase float64) {
	heroPose{
		lean: 5, backFoot: geom.V(-3, -2+2*phase), frontFoot: geom.V(3, -1-2*phase),
		backArm: 40 + 35*phase, frontArm: 75 - 35*phase, droop: -4 + 10*phase, mood: startled,
	}.paint(p)
}

func heroHurt(p painting, phase float64) {
	heroPose{
		sink: 1, lean: -16 + 10*phase, squash: 0.05, backFoot: geom.V(3, 0), frontFoot: geom.V(6, -4),
		backArm: 60, frontArm: 40, droop: 35, mood: dazed,
	}.paint(p)
}

func heroCheer(p painting, phase float64) {
	sin, cos := geom.SinCos(360 * phase)
	heroPose{
		sink: -0.4, lean: 7 * sin, squash: 0.03 * cos, backFoot: geom.V(-1, -3*max(sin, 0)), frontFoot: geom.V(1, -3*max(-sin, 0)),
		backArm: 50 + 25*sin, frontArm: 50 - 25*sin, sway: -12 * cos, droop: 8, mood: joyful,
	}.paint(p)
}

func (s heroPose) paint(p painting) {
	foot := func(x float64, by geom.Vec) figure {
		return box(x, 36.3, 8.6, 4.8, 2.4).turned(x, 36.3, 3*by.Y*math.Tanh(x+by.X-20)).moved(by.X, by.Y)
	}
	arm := func(degrees float64) figure { return disc(33.6, 29, 2.5).turned(25, 24, -0.55*degrees) }
	leaf := func(degrees float64) figure {
		return bent(20, 11, 22, 4.8, 29.5, 5).blade(4.6).turned(20, 10.5, degrees)
	}
	flipped := func(f figure) figure { return f.scaled(20, 0, -1, 1) }

	p.part(s.onBody(flipped(leaf(s.droop-s.sway))), leafRamp, 1.3)
	p.part(s.onBody(leaf(s.droop+s.sway/3)), turfRamp, 1.3)
	p.part(foot(26, s.frontFoot), goldRamp.dimmed(), 1.2)
	p.part(s.onBody(arm(s.frontArm)), goldRamp, 1.2)
	p.part(s.onBody(disc(20, 22.4, 13.3)), huskRamp, 2.6)
	p.fill(s.onBody(union(bent(10.4, 19, 9.5, 22, 10, 25).blade(1), bent(17, 11.6, 14.6, 12.4, 13, 14.4).blade(1))), huskRamp.dark)
	p.part(s.onBody(flipped(arm(s.backArm)).moved(1, 0)), goldRamp, 1.2)
	p.part(foot(15, s.backFoot), goldRamp, 1.2)
	s.paintFace(p)
}

func (s heroPose) onBody(f figure) figure {
	return f.turned(20, 23, s.lean).scaled(20, 35, 1+s.squash, 1-s.squash).moved(0, s.sink)
}

func (s heroPose) paintFace(p painting) {
	const middle = 23
	face := box(middle-0.5, 23, 19.5, 15, 7.4)
	p.fill(s.onBody(face.moved(0, -0.9)), huskRamp.dark)
	p.fill(s.onBody(face), shellRamp.base)
	p.fill(s.onBody(oval(middle-6.2, 25.4, 2, 1.5).paired(middle).within(face)), faded(blossomRamp.base, 0.75))

	eye, mouth := box(middle-4, 21, 3, 5, 1.5), disc(middle, 24.8, 2.5).within(below(25))
	switch s.mood {
	case blinking:
		eye = bent(middle-5.6, 21.5, middle-4, 23, middle-2.4, 21.5).line(1.2)
	case joyful:
		eye, mouth = bent(middle-5.8, 21.8, middle-4, 17.8, middle-2.2, 21.8).line(1.4), oval(middle, 24.4, 3, 4.2).within(below(24.4))
	case startled:
		mouth = oval(middle, 26.6, 1.6, 2)
	case dazed:
		eye = stroke(middle-5.6, 19, middle-2.6, 21, 1.3).with(stroke(middle-5.6, 23, middle-2.6, 21, 1.3))
		mouth = bent(middle-2.2, 27.4, middle, 24.6, middle+2.2, 27.4).line(1.3)
	}
	p.fill(s.onBody(eye.paired(middle).with(mouth)), outlineInk)
	switch s.mood {
	case content, startled:
		p.fill(s.onBody(disc(middle-3.6, 19.8, 0.75).with(disc(middle+4.4, 19.8, 0.75))), pureWhite)
	case joyful:
		p.fill(s.onBody(disc(middle, 28.6, 2.2).within(mouth.grown(-0.5))), coralRamp.base)
	}
}
