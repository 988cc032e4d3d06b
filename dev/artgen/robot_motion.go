package main

import "math"

// gait is a way of getting along, on the spot.
type gait struct {
	name   string
	frames int
	// A foot goes back by the stride while it is down, which is for the share of a cycle in stance.
	stride, stance, lift float64
	crouch, bounce, lean float64
	swing, elbow         float64
	// droop is how far the scarf hangs, in degrees.
	droop float64
}

var (
	walking = gait{name: "walk", frames: 30, stride: 54, stance: 0.55, lift: 13, crouch: -1, bounce: -2.5, lean: 2, swing: 26, elbow: 0, droop: 16}
	running = gait{name: "run", frames: 18, stride: 66, stance: 0.35, lift: 32, crouch: 3, bounce: 5, lean: 13, swing: 55, elbow: -65, droop: -4}
)

// wave is a sine that goes round once as turns goes from 0 to 1.
func wave(turns float64) float64 { return math.Sin(2 * math.Pi * turns) }

// keys samples a cycle in every frame.
func (g gait) keys(at func(phase float64) record) (keys []record) {
	for frame := range g.frames + 1 {
		key := at(float64(frame%g.frames) / float64(g.frames))
		key["tweenEasing"] = 0
		keys = append(keys, key)
	}
	return keys
}

func (g gait) turning(bone string, degrees func(phase float64) float64) record {
	return record{"name": bone, "rotateFrame": g.keys(func(phase float64) record { return record{"rotate": tidy(degrees(phase))} })}
}

// stepping moves a foot that comes down at a phase.
func (g gait) stepping(bone string, down float64) record {
	// flight is how far the foot is through the air, and is negative while it is down.
	flight := func(phase float64) float64 { return (math.Mod(phase+down, 1) - g.stance) / (1 - g.stance) }
	timeline := g.turning(bone, func(phase float64) float64 {
		return 1.3 * g.lift * wave(max(flight(phase), 0)*0.5) * (0.7 - flight(phase)) * 2
	})
	timeline["translateFrame"] = g.keys(func(phase float64) record {
		t := flight(phase)
		if t < 0 {
			return record{"x": tidy(g.stride * (0.5 - math.Mod(phase+down, 1)/g.stance))}
		}
		overreach := 0.25 * g.lift * wave(t)
		return record{"x": tidy(-g.stride/2*math.Cos(math.Pi*t) - overreach), "y": tidy(-g.lift * wave(t/2))}
	})
	return timeline
}

func (g gait) animation() record {
	// The hips are at their highest or lowest as a foot passes under them.
	bob := func(phase float64) float64 { return wave(2*(phase-g.stance/2) + 0.25) }
	flutter := func(bone string, delay, droop float64) record {
		return g.turning(bone, func(phase float64) float64 { return 14*wave(2*phase-delay) - droop })
	}
	step := func(bone string) record {
		return record{"duration": g.frames / 2, "events": []record{{"name": "step", "bone": bone}}}
	}
	return record{
		"name": g.name, "duration": g.frames, "playTimes": 0, "fadeInTime": 0.4,
		"frame": []record{step("near step"), step("far step")},
		"bone": []record{
			{"name": "hips", "translateFrame": g.keys(func(phase float64) record { return record{"y": tidy(g.crouch + g.bounce*bob(phase))} })},
			g.stepping("near step", 0), g.stepping("far step", 0.5),
			g.turning("body", func(phase float64) float64 { return g.lean + 1.5*bob(phase) }),
			g.turning("head", func(phase float64) float64 { return -0.6*g.lean + 2*bob(phase-0.08) }),
			g.turning("antenna", func(phase float64) float64 { return -g.lean + 3*g.bounce*bob(phase-0.12) }),
			g.turning("seat", func(phase float64) float64 { return -g.lean + g.bounce*bob(phase-0.1) }),
			g.turning("far arm", func(phase float64) float64 { return -g.swing * wave(phase+0.25) }),
			g.turning("hand", func(phase float64) float64 { return g.elbow - 12*wave(phase+0.15) }),
			flutter("scarf 1", 0, g.lean+g.droop-14), flutter("scarf 2", 0.2, g.droop), flutter("scarf 3", 0.4, g.droop),
		},
	}
}

// blinkAnimation is for a layer that has only the eyes.
func blinkAnimation() record {
	return record{"name": "blink", "duration": 100, "playTimes": 0, "bone": []record{{"name": "eyes", "scaleFrame": []record{
		{"duration": 70}, {"duration": 3, "tweenEasing": 0}, {"duration": 4, "tweenEasing": 0, "y": 0.1}, {},
	}}}}
}

// recoilAnimation is for an additive layer.
func recoilAnimation() record {
	kick := func(bone string, degrees float64) record {
		return record{"name": bone, "rotateFrame": []record{
			{"duration": 2, "tweenEasing": 1}, {"duration": 10, "tweenEasing": 2, "rotate": degrees}, {"duration": 0},
		}}
	}
	return record{"name": "recoil", "duration": 12, "bone": []record{kick("body", -14), kick("head", -8), kick("antenna", 35)}}
}
