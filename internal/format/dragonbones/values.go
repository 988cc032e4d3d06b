package dragonbones

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
)

// The exporters are loose with types: a number may be "NaN", and a flag 0 or "false".

// misplaced returns an error to which the decoder adds the keys that lead to the value.
func misplaced(data []byte) error {
	return &json.UnmarshalTypeError{Value: fmt.Sprintf("value %.40s", data), Type: reflect.TypeFor[any]()}
}

// number is a number that may be missing.
type number struct {
	value float64
	given bool
}

func (n *number) UnmarshalJSON(data []byte) error {
	written := strings.Trim(string(data), `"`)
	if written == "null" || written == "NaN" || written == "" {
		return nil
	}
	value, err := strconv.ParseFloat(written, 64)
	if err != nil || math.IsInf(value, 0) || math.IsNaN(value) {
		return misplaced(data)
	}
	*n = number{value, true}
	return nil
}

func (n number) or(fallback float64) float64 {
	if n.given {
		return n.value
	}
	return fallback
}

// whole is held within what any int holds, so that later checks see it.
func (n number) whole(fallback int) int {
	const most = 1 << 30
	return int(min(max(n.or(float64(fallback)), -most), most))
}

// list is an array of numbers, however each is written.
type list[T int | float64] []T

func (l *list[T]) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, (*[]T)(l)) == nil {
		return nil
	}
	var loose []number
	if json.Unmarshal(data, &loose) != nil {
		return misplaced(data)
	}
	*l = make(list[T], len(loose))
	for i, n := range loose {
		(*l)[i] = T(n.value)
		if !n.given || float64((*l)[i]) != n.value {
			return misplaced(data)
		}
	}
	return nil
}

// flag is a truth value that may be missing.
type flag struct{ value, given bool }

func (f *flag) UnmarshalJSON(data []byte) error {
	switch strings.ToLower(strings.Trim(string(data), `"`)) {
	case "null":
	case "true", "1":
		*f = flag{true, true}
	case "false", "0", "":
		*f = flag{false, true}
	default:
		return misplaced(data)
	}
	return nil
}

func (f flag) or(fallback bool) bool { return f.value || !f.given && fallback }

// text is a string, which may be written as a number.
type text string

func (t *text) UnmarshalJSON(data []byte) error {
	if data[0] == '-' || data[0] >= '0' && data[0] <= '9' {
		*t = text(data)
		return nil
	}
	if json.Unmarshal(data, (*string)(t)) != nil {
		return misplaced(data)
	}
	return nil
}

// presence says whether a value is there and not empty.
type presence bool

func (p *presence) UnmarshalJSON(data []byte) error {
	*p = string(data) != "null" && strings.Trim(string(data), "[]{}\" \t\n") != ""
	return nil
}

// Point is a place or a pair of factors.
type Point struct{ X, Y float64 }

func pointsOf(numbers []float64) []Point {
	points := make([]Point, len(numbers)/2)
	for i := range points {
		points[i] = Point{numbers[2*i], numbers[2*i+1]}
	}
	return points
}

// Transform places something in its parent. The y axis turns by Rotation plus Skew.
type Transform struct {
	Position, Scale Point
	Rotation, Skew  float64
}

type transformJSON struct{ X, Y, SkX, SkY, Rotate, Skew, ScX, ScY number }

func (t *transformJSON) read() Transform {
	rotation := shortWay(t.SkY.or(0))
	skew := shortWay(t.SkX.or(0)) - rotation
	if t.Rotate.given || t.Skew.given {
		rotation, skew = shortWay(t.Rotate.or(0)), shortWay(t.Skew.or(0))
	}
	return Transform{Point{t.X.or(0), t.Y.or(0)}, Point{t.ScX.or(1), t.ScY.or(1)}, rotation, skew}
}

// shortWay returns the same angle above -180 and up to 180.
func shortWay(degrees float64) float64 {
	if short := math.Remainder(degrees, 360); short != -180 {
		return short
	}
	return 180
}

// Color multiplies red, green, blue and alpha, and then adds to them. A whole channel is 1.
type Color struct{ Multiply, Add [4]float64 }

type colorJSON struct{ RM, GM, BM, AM, RO, GO, BO, AO number }

func (c *colorJSON) read() Color {
	if c == nil {
		c = &colorJSON{}
	}
	return Color{
		Multiply: [4]float64{c.RM.or(100) / 100, c.GM.or(100) / 100, c.BM.or(100) / 100, c.AM.or(100) / 100},
		Add:      [4]float64{c.RO.or(0) / 255, c.GO.or(0) / 255, c.BO.or(0) / 255, c.AO.or(0) / 255},
	}
}
