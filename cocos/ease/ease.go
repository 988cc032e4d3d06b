package ease

// Func maps the fraction of time that has passed to the fraction of the way covered.
type Func func(t float64) float64

// Reverse returns the curve that retraces f, so that an In becomes its Out.
func Reverse(f Func) Func { return func(t float64) float64 { return 1 - f(1-t) } }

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
