package action_test

import (
	"math"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/scheduler"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const tick = 1.0 / 60

// pose is all that actions can change.
type pose struct {
	position, scale, skew      geom.Vec
	rotation, opacity, r, g, b float64
	hidden, flipX, flipY       bool
}

func (p *pose) Position() geom.Vec     { return p.position }
func (p *pose) SetPosition(v geom.Vec) { p.position = v }
func (p *pose) ScaleXY() geom.Vec      { return p.scale }
func (p *pose) SetScaleXY(v geom.Vec)  { p.scale = v }
func (p *pose) Skew() geom.Vec         { return p.skew }
func (p *pose) SetSkew(v geom.Vec)     { p.skew = v }
func (p *pose) Rotation() float64      { return p.rotation }
func (p *pose) SetRotation(v float64)  { p.rotation = v }
func (p *pose) Opacity() float64       { return p.opacity }
func (p *pose) SetOpacity(v float64)   { p.opacity = unit(v) }
func (p *pose) RGB() (r, g, b float64) { return p.r, p.g, p.b }
func (p *pose) SetRGB(r, g, b float64) { p.r, p.g, p.b = unit(r), unit(g), unit(b) }
func (p *pose) Visible() bool          { return !p.hidden }
func (p *pose) SetVisible(v bool)      { p.hidden = !v }
func (p *pose) FlippedX() bool         { return p.flipX }
func (p *pose) SetFlippedX(v bool)     { p.flipX = v }
func (p *pose) FlippedY() bool         { return p.flipY }
func (p *pose) SetFlippedY(v bool)     { p.flipY = v }

func unit(v float64) float64 { return min(max(v, 0), 1) }

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-6*(1+math.Abs(b)) }

func (p *pose) like(q pose) bool {
	same := func(a, b geom.Vec) bool { return near(a.X, b.X) && near(a.Y, b.Y) }
	return same(p.position, q.position) && same(p.scale, q.scale) && same(p.skew, q.skew) &&
		near(p.rotation, q.rotation) && near(p.opacity, q.opacity) && near(p.r, q.r) && near(p.g, q.g) && near(p.b, q.b) &&
		p.hidden == q.hidden && p.flipX == q.flipX && p.flipY == q.flipY
}

var firstPose = pose{scale: geom.V(1, 1), opacity: 0.8, r: 1, g: 0.5, b: 0.25}

// puppet is a target that is no node, with its own scheduler.
type puppet struct {
	pose
	*action.Runner
	*scheduler.Scheduler
	t       *testing.T
	manager *action.Manager
	log     []string
}

func newPuppet(t *testing.T) *puppet {
	p := &puppet{pose: firstPose, Scheduler: scheduler.New(), t: t}
	p.manager, p.Runner = action.NewManager(p.Scheduler), action.NewRunner(p)
	p.Attach(p.manager, p.GameClock())
	t.Cleanup(p.manager.Close)
	return p
}

func (p *puppet) RemoveFromParent() {
	p.log = append(p.log, "removed")
	p.StopAll()
}

func (p *puppet) note(id string) action.Action {
	return action.Call(func() { p.log = append(p.log, id) })
}

// watched logs how a run ends.
func (p *puppet) watched(a action.Action) action.Run {
	run := p.Run(a)
	run.OnEnd(func(s action.Status) { p.log = append(p.log, s.String()) })
	return run
}

// pass runs one tick, backwards if seconds is negative.
func (p *puppet) pass(seconds float64) {
	p.SetTimeScale(math.Copysign(1, seconds))
	p.Tick(math.Abs(seconds))
}

// expect passes time, and checks the x position and what was logged meanwhile.
func (p *puppet) expect(seconds, x float64, log string) {
	p.t.Helper()
	p.pass(seconds)
	if got := strings.Join(p.log, " "); !near(p.position.X, x) || got != log {
		p.t.Errorf("x = %v and log = %q, want %v and %q", p.position.X, got, x, log)
	}
	p.log = nil
}

func right(seconds, by float64) action.Action { return action.MoveBy(seconds, geom.V(by, 0)) }
