package cocos

import (
	"image"
	"iter"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/probe"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// The Director works scenes, input and sound through controls that their packages hand to it
// alone, so that none of this is API. Each is documented where it is implemented.

type stage interface {
	probe.Stage
	NodeCount() int
	Images() iter.Seq[*render.Image]
	SetArea(win geom.Size, visible, safe geom.Rect)

	Enter()
	FinishEnter()
	BeginExit()
	Exit()
	Cleanup()
	SetCovered(cover bool)

	SendInput(e input.Event) (consumed bool)
	SendBack() (consumed bool)
	UpdateHover()

	BeginTick()
	EndTick()
	SetInterpolate(on bool)
	SetProgress(progress float64)
	Paint(p *node.Painter, c *render.Canvas, at render.Placement)
}

type inputDriver interface {
	Poll(region image.Rectangle, toPoints geom.Affine)
	BeginTick(dt float64)
	FinishTick()
	Sift(tool interface {
		Sift([]input.Event) []input.Event
	})
	Tap(replay func(events []input.Event, late bool) []input.Event, record func(e input.Event, late bool))
	Drain()
	Interrupt()
	ChangeScene()
}

type soundDriver interface {
	Tick(dt float64) (called bool)
	TapEnds(judge func(path string, older int, ended bool) bool)
	Suspend()
	Resume()
	Close()
}
