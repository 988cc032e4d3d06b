package ease

import (
	"math"

	"github.com/gocos/gocos/cocos/portable"
)

// Linear keeps a steady pace.
func Linear(t float64) float64 { return t }

func sine(t float64) float64  { return 1 - math.Cos(t*math.Pi/2) }
func quad(t float64) float64  { return t * t }
func cubic(t float64) float64 { return t * t * t }
func quart(t float64) float64 { return quad(quad(t)) }
func quint(t float64) float64 { return quart(t) * t }
func expo(t float64) float64  { return portable.Exp2(10 * (t - 1)) }
func circ(t float64) float64  { return 1 - math.Sqrt(max(1-t*t, 0)) }

// expoIn starts 0.001 lower, as in Cocos2d-x, so that it leaves 0 with no jump.
func expoIn(t float64) float64 { return expo(t) - 0.001 }

// This much pull overshoots by a tenth of the way.
const backPull = 1.70158

func back(t float64) float64             { return pulledBack(t, backPull) }
func halfBack(t float64) float64         { return pulledBack(t, backPull*1.525) }
func pulledBack(t, pull float64) float64 { return t * t * ((pull+1)*t - pull) }

// bounce is four parabolas, each a quarter as high as the next.
func bounce(t float64) float64 {
	x := 2.75 * (1 - t)
	switch {
	case x < 1:
		return 1 - quad(x)
	case x < 2:
		return 1.0/4 - quad(x-1.5)
	case x < 2.5:
		return 1.0/16 - quad(x-2.25)
	default:
		return 1.0/64 - quad(x-2.625)
	}
}

// InSine speeds up along a sine wave.
func InSine(t float64) float64 { return in(sine, t) }

// OutSine slows down along a sine wave.
func OutSine(t float64) float64 { return out(sine, t) }

// InOutSine speeds up and slows down along a sine wave.
func InOutSine(t float64) float64 { return inOut(sine, t) }

// InQuad speeds up as the square of time.
func InQuad(t float64) float64 { return in(quad, t) }

// OutQuad slows down as the square of time.
func OutQuad(t float64) float64 { return out(quad, t) }

// InOutQuad speeds up and slows down as the square of time.
func InOutQuad(t float64) float64 { return inOut(quad, t) }

// InCubic speeds up as the cube of time.
func InCubic(t float64) float64 { return in(cubic, t) }

// OutCubic slows down as the cube of time.
func OutCubic(t float64) float64 { return out(cubic, t) }

// InOutCubic speeds up and slows down as the cube of time.
func InOutCubic(t float64) float64 { return inOut(cubic, t) }

// InQuart speeds up as the fourth power of time.
func InQuart(t float64) float64 { return in(quart, t) }

// OutQuart slows down as the fourth power of time.
func OutQuart(t float64) float64 { return out(quart, t) }

// InOutQuart speeds up and slows down as the fourth power of time.
func InOutQuart(t float64) float64 { return inOut(quart, t) }

// InQuint speeds up as the fifth power of time.
func InQuint(t float64) float64 { return in(quint, t) }

// OutQuint slows down as the fifth power of time.
func OutQuint(t float64) float64 { return out(quint, t) }

// InOutQuint speeds up and slows down as the fifth power of time.
func InOutQuint(t float64) float64 { return inOut(quint, t) }

// InExpo speeds up exponentially.
func InExpo(t float64) float64 { return in(expoIn, t) }

// OutExpo slows down exponentially.
func OutExpo(t float64) float64 { return out(expo, t) }

// InOutExpo speeds up and slows down exponentially.
func InOutExpo(t float64) float64 { return inOut(expo, t) }

// InCirc speeds up along a circle.
func InCirc(t float64) float64 { return in(circ, t) }

// OutCirc slows down along a circle.
func OutCirc(t float64) float64 { return out(circ, t) }

// InOutCirc speeds up and slows down along a circle.
func InOutCirc(t float64) float64 { return inOut(circ, t) }

// InBack draws back before it sets off.
func InBack(t float64) float64 { return in(back, t) }

// OutBack overshoots the end and settles back.
func OutBack(t float64) float64 { return out(back, t) }

// InOutBack draws back at the start and overshoots the end.
func InOutBack(t float64) float64 { return inOut(halfBack, t) }

// InBounce bounces ever higher off the start.
func InBounce(t float64) float64 { return in(bounce, t) }

// OutBounce bounces to rest on the end, like a dropped ball.
func OutBounce(t float64) float64 { return out(bounce, t) }

// InOutBounce bounces at both ends.
func InOutBounce(t float64) float64 { return inOut(bounce, t) }
