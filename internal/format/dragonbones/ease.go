package dragonbones

import (
	"fmt"
	"math"
)

// mostSamples is enough for the lines between them to be the curve itself.
const mostSamples = 1024

// readEase returns how a key that lasts some frames leads to the next. A nil ease is linear.
func (r *reader) readEase(f *frameJSON, frames int) (ease func(float64) float64, hold bool, err error) {
	if len(f.Curve) > 0 {
		count := min(frames+1, mostSamples)
		key := fmt.Sprint(count, f.Curve)
		if r.curves[key] == nil {
			r.curves[key], err = r.sampleCurve(f.Curve, count)
		}
		return r.curves[key], false, err
	}
	switch strength := f.TweenEasing.value; {
	case !f.TweenEasing.given || strength == -2:
		return nil, true, nil
	case strength == 0:
		return nil, false, nil
	case strength < 0:
		return func(t float64) float64 { return t - strength*(t*t-t) }, false, nil
	case strength <= 1:
		return func(t float64) float64 { return t + strength*(t-t*t) }, false, nil
	default:
		return func(t float64) float64 { return t + (strength-1)*((1-math.Cos(math.Pi*t))/2-t) }, false, nil
	}
}

// sampleCurve joins evenly spaced points of a chain of Bézier curves by lines, which is what the
// artist saw in the editor.
func (r *reader) sampleCurve(curve []float64, count int) (func(float64) float64, error) {
	points := pointsOf(curve)
	endsLeftOut := len(curve)%6 == 4
	switch {
	case endsLeftOut:
		points = append(append([]Point{{0, 0}}, points...), Point{1, 1})
	case len(curve)%6 != 2 || len(curve) < 8:
		return nil, fmt.Errorf("a curve has %d numbers, and needs 4, 10, 16 or so on; export the file again", len(curve))
	}
	const numbersInASample = 16 // Finding one takes far longer than storing it.
	if err := r.spend(numbersInASample * count); err != nil {
		return nil, err
	}
	samples, whole := make([]float32, count+2), len(points)
	samples[count+1] = 1
	for i := 1; i <= count; i++ {
		x := float64(i) / float64(count+1)
		for len(points) > 4 && points[3].X < x {
			points = points[3:]
		}
		piece := [4]Point(points)
		// The recordings show the first and last pieces of a chain stretched from corner to corner.
		if endsLeftOut && (len(points) == whole || len(points) == 4) {
			piece[0], piece[3] = Point{0, 0}, Point{1, 1}
		}
		samples[i] = float32(heightAt(piece, x))
	}
	return func(t float64) float64 {
		place := min(max(t, 0), 1) * float64(count+1)
		i := min(int(place), count)
		from, to := float64(samples[i]), float64(samples[i+1])
		return from + (to-from)*(place-float64(i))
	}, nil
}

// heightAt finds a point of a Bézier curve by halving.
func heightAt(p [4]Point, x float64) float64 {
	t := 0.5
	for step := 0.25; step > 1e-6; step /= 2 {
		t += math.Copysign(step, x-cubic(p[0].X, p[1].X, p[2].X, p[3].X, t))
	}
	return cubic(p[0].Y, p[1].Y, p[2].Y, p[3].Y, t)
}

func cubic(a, b, c, d, t float64) float64 {
	s := 1 - t
	return s*s*(s*a+3*t*b) + t*t*(3*s*c+t*d)
}
