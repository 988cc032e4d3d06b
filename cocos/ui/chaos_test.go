package ui_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/transition"
	"github.com/gocos/gocos/cocos/ui"
)

type gameBug struct{}

// chaos is a game whose every kind of callback changes trees, boxes, dialogs and the stack at
// random, and sometimes panics.
type chaos struct {
	*cocostest.Game
	t       *testing.T
	random  *rand.Rand
	nodes   []node.Noder
	boxes   []*ui.Box
	dialogs []*ui.Dialog
	hearers []*hearer
	depth   int
	calm    bool
}

// hearer is one set of callbacks on a node.
type hearer struct {
	node   *node.Node
	last   string
	active bool
}

// mayFollow lists the events that may come just before each one.
var mayFollow = map[string][]string{
	"enter":    {"", "exit", "cleanup"},
	"finished": {"enter"},
	"started":  {"enter", "finished"},
	"exit":     {"started"},
	"cleanup":  {"", "exit", "cleanup"},
}

func TestCallbacksMayChangeAnythingAndPanic(t *testing.T) {
	for seed := range uint64(200) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			c := &chaos{Game: show(t), t: t, random: rand.New(rand.NewPCG(seed, 5))}
			c.populate()
			for tick := 0; tick < 60 && !t.Failed(); tick++ {
				for range 4 {
					c.recovering(c.meddle)
				}
				c.sendInput()
				c.recovering(c.Tick)
				c.check()
			}
			c.calm = true
			c.Director().Input().Send(input.Event{Kind: input.KindFocusLost})
			c.Advance(0.2)
			c.checkBoxes()
			c.checkThatInputWorks()
		})
	}
}

func (c *chaos) populate() {
	for range 3 {
		box := ui.NewColumn(ui.Layout{Align: ui.Stretch})
		box.SetPosition(geom.V(400, 240))
		button, plain := ui.NewButton("button", c.meddle), node.New()
		button.OnStateChange(func(ui.State) { c.meddle() })
		ui.Pin(plain, ui.Pinning{})
		dialog := ui.NewMessage("title", "text", ui.Choice{Text: "OK", Do: c.meddle})
		c.boxes, c.dialogs = append(c.boxes, box), append(c.dialogs, dialog)
		c.nodes = append(c.nodes, box, button, plain)
		c.listen(dialog.AsNode())
	}
	for _, n := range c.nodes {
		c.listen(n.AsNode())
		c.listen(n.AsNode())
	}
}

func (c *chaos) listen(n *node.Node) {
	h := &hearer{node: n}
	c.hearers = append(c.hearers, h)
	hear := func(event string) func() {
		return func() {
			if !slices.Contains(mayFollow[event], h.last) {
				c.t.Errorf("%s came after %q", event, h.last)
			}
			if (n.Scene() == nil) != (event == "cleanup") {
				c.t.Errorf("%s came with the scene %p", event, n.Scene())
			}
			h.last = event
			c.meddle()
		}
	}
	n.OnEnter(hear("enter"))
	n.OnEnterFinished(hear("finished"))
	n.OnExitStarted(hear("started"))
	n.OnExit(hear("exit"))
	n.OnCleanup(hear("cleanup"))
	n.OnActiveChange(func(active bool) {
		if active == h.active {
			c.t.Errorf("heard twice that active is %v", active)
		}
		h.active = active
		c.meddle()
	})
	n.OnResize(c.meddle)
	n.OnKey(func(*node.KeyEvent) { c.meddle() })
	n.OnHover(func(node.HoverEvent) { c.meddle() })
	n.WatchPointer(func(*node.PointerEvent) { c.meddle() })
}

func (c *chaos) recovering(f func()) {
	defer func() {
		if value := recover(); value != nil && value != (gameBug{}) {
			panic(value)
		}
	}()
	f()
}

func pick[T any](c *chaos, all ...T) T { return all[c.random.IntN(len(all))] }

func (c *chaos) sendInput() {
	in := c.Director().Input()
	key := pick(c, input.KeyTab, input.KeyEnter, input.KeyArrowDown, input.KeyEscape)
	in.Send(input.Event{Kind: input.KindKey, Key: input.KeyEvent{Key: key, Pressed: pick(c, true, false)}})
	in.Send(input.Event{Pointer: input.Pointer{Phase: pick(c, input.Down, input.Move, input.Up), Position: geom.V(400, pick(c, 190.0, 240))}})
}

func (c *chaos) meddle() {
	if c.calm || c.depth > 3 || c.random.IntN(c.depth*3+1) > 0 {
		return
	}
	c.depth++
	defer func() { c.depth-- }()
	d, box := c.Director(), pick(c, c.boxes...)
	value := pick(c, c.nodes...)
	n := value.AsNode()
	switch choice := c.random.IntN(24); {
	case choice < 5 && n.Parent() == nil:
		d.RunningScene().AddChild(value)
	case choice < 9 && n.Parent() == nil && n != box.AsNode() && !n.IsAncestorOf(box):
		box.AddChild(value)
	case choice < 11:
		pick(c, n.RemoveFromParent, n.Detach)()
	case choice < 13:
		pick(c, n.SetVisible, n.SetInputEnabled, box.SetEnabled)(c.random.IntN(3) > 0)
	case choice == 13:
		n.SetParked(c.random.IntN(3) == 0)
	case choice == 14:
		box.SetColumns(pick(c, 1, 2, 3))
	case choice == 15:
		n.SetContentSize(geom.Size{W: pick(c, 0.0, 50, 200), H: pick(c, 0.0, 40)})
	case choice == 16:
		box.Focus()
	case choice == 17:
		pick(c, c.dialogs...).Show(d.RunningScene())
	case choice < 20:
		pick(c, c.dialogs...).Close()
	case choice == 20:
		n.RunAction(action.Sequence(action.Delay(0.03), action.Call(c.meddle))).OnEnd(func(action.Status) { c.meddle() })
		n.ScheduleOnce(0.02, c.meddle)
	case choice == 21 && c.random.IntN(3) == 0:
		scene := node.NewScene()
		c.listen(scene.AsNode())
		d.WithTransition(transition.CrossFade(pick(c, 0, 0.05)))
		pick(c, d.PushScene, d.PushOverlay, d.ReplaceScene, func(node.Scener) { d.PopToRoot() })(scene)
	case choice == 22:
		panic(gameBug{})
	}
}

func (c *chaos) check() {
	for _, h := range c.hearers {
		n := h.node
		entered := h.last == "enter" || h.last == "finished" || h.last == "started"
		if n.Running() != entered || n.Active() != h.active || (n.Scene() != nil) != entered {
			c.t.Errorf("running is %v and active %v, but it last heard %q and %v", n.Running(), n.Active(), h.last, h.active)
		}
		if parent := n.Parent(); parent != nil && parent.Running() != n.Running() {
			c.t.Errorf("running is %v, unlike its parent", n.Running())
		}
	}
}

func (c *chaos) checkBoxes() {
	for _, box := range c.boxes {
		var buttons []geom.Rect
		for child := range box.Children() {
			if b, ok := child.(*ui.Button); ok && box.Active() && b.Active() && b.Visible() {
				if slices.ContainsFunc(buttons, b.BoundingBox().Inset(1).Overlaps) {
					c.t.Errorf("the button at %v lies on one of %v", b.BoundingBox(), buttons)
				}
				buttons = append(buttons, b.BoundingBox())
			}
		}
	}
}

func (c *chaos) checkThatInputWorks() {
	for _, dialog := range c.dialogs {
		dialog.Close()
	}
	clicked := false
	node.AddAt(c.Director().RunningScene().HUD(), ui.NewButton("OK", func() { clicked = true }), geom.V(100, 100))
	c.Click(geom.V(100, 100))
	if !clicked {
		c.t.Error("a new button takes no click")
	}
}
