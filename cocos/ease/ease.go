package ease

import "reflect"

// Func maps the fraction of time that has passed to the fraction of the way covered.
type Func func(t float64) float64

// Reverse returns the curve that retraces f, so that an In becomes its Out. For
// [InExpo] and [OutExpo], which mirror each other only to a thousandth, it is the other one.
func Reverse(f Func) Func {
	switch code(f) {
	case code(InExpo):
		return OutExpo
	case code(OutExpo):
		return InExpo
	}
	return func(t float64) float64 { return 1 - f(1-t) }
}

func code(f Func) uintptr { return reflect.ValueOf(f).Pointer() }

// in pins the ends of a curve, which rounding or its formula may miss.
func in(f Func, t float64) float64 {
	if t == 0 || t == 1 {
		return t
	}
	return f(t)
}

func out(f Func, t float64) float64 { return 1 - in(f, 1-t) }

func inOut(f Func, t float64) float64 {
	if t < 0.5 {
		return in(f, 2*t) / 2
	}
	return 1 - in(f, 2-2*t)/2
}
