package action

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// String describes a for a person, as in "Sequence(MoveBy 0.5s, Call)". The wording may
// change, so do not parse it.
func (a Action) String() string {
	if a.scripted() {
		return "Script"
	}
	return a.stepOrRest().describe()
}

func timed(name string, seconds float64) string {
	if seconds == 0 || seconds == math.MaxFloat64 {
		return name
	}
	return name + " " + strconv.FormatFloat(seconds, 'g', 4, 64) + "s"
}

func (all parts) describe(name string) string {
	const most = 8
	var names []string
	for _, p := range all[:min(len(all), most)] {
		names = append(names, p.describe())
	}
	if len(all) > most {
		names = append(names, fmt.Sprintf("and %d more", len(all)-most))
	}
	return name + "(" + strings.Join(names, ", ") + ")"
}

func (r *repeat) describe() string {
	if r.lastLap == endlessLaps {
		return everyTick{r.step}.describe()
	}
	return fmt.Sprintf("Repeat(%s, %d)", r.step.describe(), r.lastLap+1)
}

func (t *tween[T, S]) describe() string { return timed(t.Name, t.Seconds) }
func (m *path) describe() string        { return timed(m.name, m.seconds) }
func (r rest) describe() string         { return timed("Delay", float64(r)) }
func (*call) describe() string          { return "Call" }
func (removal) describe() string        { return "RemoveSelf" }
func (s *sequence) describe() string    { return s.parts.describe("Sequence") }
func (s *spawn) describe() string       { return s.parts.describe("Spawn") }
func (e everyTick) describe() string    { return "RepeatForever(" + e.step.describe() + ")" }
func (e *eased) describe() string       { return "Ease(" + e.child.describe() + ")" }
func (y *yoyo) describe() string        { return "Yoyo(" + y.step.describe() + ")" }
func (t *targeted) describe() string    { return "Targeted(" + t.step.describe() + ")" }
func (s *speedScaled) describe() string {
	return fmt.Sprintf("Speed(%s, %.4g)", s.step.describe(), s.factor)
}
