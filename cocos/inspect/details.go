package inspect

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

// line is one row of what is told of the selected node.
type line struct {
	spans    []span
	progress float64 // how much of the row a bar fills
}

type report struct {
	lines   []line
	columns int
}

func (r *report) say(spans ...span) { r.lines = append(r.lines, line{spans: spans}) }

func (r *report) property(name string, values ...string) {
	r.say(span{fmt.Sprintf("%-10s", name), faintInk}, span{strings.Join(values, ", "), plainInk})
}

func (in *Inspector) layOutDetails(s *sheet, area image.Rectangle, stages []node.Stage) {
	r := report{columns: max(area.Dx()/s.cell-4, 8)}
	if n := in.selected; n == nil {
		r.say(span{"Select a node above, or pick one.", faintInk})
	} else {
		r.say(title(n, stages)...)
		if stageOf(n, stages).Scene() == nil {
			r.say(span{"Removed: it is in no scene.", warningInk})
		}
		r.runs(n)
		r.properties(n)
		r.fields(n.Self())
	}
	in.details.place(s.measures, area, len(r.lines))
	for i, place := range in.details.inView() {
		place.Min.X += s.pad
		bar := place.Inset(s.px(1))
		bar.Max.X = bar.Min.X + int(float64(bar.Dx())*r.lines[i].progress)
		s.add(patch{area: bar, fill: accentFill})
		s.write(place, r.lines[i].spans...)
	}
	s.add(patch{area: in.details.thumb(), fill: buttonFill})
}

func (r *report) runs(n *node.Node) {
	const most = 100
	count := 0
	for run := range n.Actions() {
		count++
		if count <= most {
			r.run(run)
		}
	}
	if count > most {
		r.say(span{fmt.Sprintf("and %d more actions", count-most), faintInk})
	}
}

func (r *report) run(run action.Run) {
	for _, part := range wrap(run.Action().String(), r.columns) {
		r.say(span{part, actionInk})
	}
	text, progress := fmt.Sprintf("  %.2f s", run.Elapsed()), 0.0
	if seconds := run.Action().Seconds(); !math.IsInf(seconds, 1) {
		text = fmt.Sprintf("  %.2f of %s s", run.Elapsed(), number(seconds))
		if seconds > 0 {
			progress = min(max(run.Elapsed()/seconds, 0), 1)
		}
	}
	text += ", speed " + number(run.Speed())
	if tag, ok := run.Tag(); ok {
		text += ", tag " + strconv.Itoa(tag)
	}
	if status := run.Status(); status != action.Running {
		text += ", " + status.String()
	}
	r.lines = append(r.lines, line{[]span{{text, plainInk}}, progress})
}

// wrap breaks a text after spaces and opening brackets, and indents all but the first line.
func wrap(text string, columns int) (lines []string) {
	const indent = "  "
	for len(text) > columns {
		cut := strings.LastIndexAny(text[:columns], " (") + 1
		if cut <= len(indent) {
			break
		}
		lines, text = append(lines, text[:cut]), indent+text[cut:]
	}
	return append(lines, text)
}

// properties leaves out the rarer ones while they are as they began.
func (r *report) properties(n *node.Node) {
	r.property("position", pair(n.Position()))
	r.property("in world", pair(n.WorldPosition()))
	r.property("size", pair(n.ContentSize().Vec()))
	r.property("anchor", pair(n.Anchor()))
	r.property("scale", pair(n.ScaleXY()))
	r.property("rotation", number(n.Rotation()))
	if n.Skew() != (geom.Vec{}) {
		r.property("skew", pair(n.Skew()))
	}
	c := color.NRGBAModel.Convert(n.Color()).(color.NRGBA)
	r.property("color", fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A), "opacity "+number(n.Opacity()))
	r.property("z", "local "+strconv.Itoa(n.LocalZ()), "global "+number(n.GlobalZ()))
	if n.Tag() != 0 {
		r.property("tag", strconv.Itoa(n.Tag()))
	}
	if factor := node.Parallax(n); factor != geom.V(1, 1) {
		r.property("parallax", pair(factor))
	}
	if n.TimeScale() != 1 {
		r.property("time scale", number(n.TimeScale()))
	}
	words := states(n)
	if n.UsesUnscaledTime() {
		words = append(words, "unscaled time")
	}
	if node.Clips(n) {
		words = append(words, "clips")
	}
	if !n.InputEnabled() {
		words = append(words, "no input")
	}
	if len(words) > 0 {
		r.property("state", words...)
	}
}

// fields tells the plain fields of the type that embeds the node.
func (r *report) fields(self node.Noder) {
	switch self.(type) {
	case *node.Node, *node.Scene:
		return
	}
	v := reflect.Indirect(reflect.ValueOf(self))
	if v.Kind() != reflect.Struct {
		return
	}
	for field, value := range v.Fields() {
		switch name := "." + field.Name; {
		case value.CanFloat():
			r.property(name, number(value.Float()))
		case value.CanInt():
			r.property(name, strconv.FormatInt(value.Int(), 10))
		case value.CanUint():
			r.property(name, strconv.FormatUint(value.Uint(), 10))
		case value.Kind() == reflect.Bool:
			r.property(name, strconv.FormatBool(value.Bool()))
		case value.Kind() == reflect.String:
			r.property(name, fmt.Sprintf("%.100q", value.String()))
		case field.Type == reflect.TypeFor[geom.Vec](), field.Type == reflect.TypeFor[geom.Size]():
			r.property(name, number(value.Field(0).Float()), number(value.Field(1).Float()))
		}
	}
}

func pair(v geom.Vec) string { return number(v.X) + ", " + number(v.Y) }

func number(v float64) string {
	if size := math.Abs(v); size >= 1e9 || (size < 0.01 && size > 1e-9) {
		return strconv.FormatFloat(v, 'g', 3, 64)
	}
	return strconv.FormatFloat(math.Round(v*100)/100+0, 'f', -1, 64) // adding 0 does away with -0
}
