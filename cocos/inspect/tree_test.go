package inspect_test

import (
	"image"
	"strconv"
	"testing"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

type hero struct {
	*node.Node
	lives    int
	velocity geom.Vec
	mood     string
}

func addHero(parent node.Noder) *hero {
	h := &hero{Node: node.New(), lives: 3, velocity: geom.V(1.5, -2), mood: "brave"}
	h.SetName("Ada")
	parent.AsNode().AddChild(h)
	return h
}

func TestTheTreeFoldsAndUnfolds(t *testing.T) {
	r := newRig(t)
	addBox(addHero(r.scene), "sword", geom.R(0, 0, 9, 9)).SetVisible(false)
	r.says("▼ node.Scene (1)", "► inspect_test.hero Ada (1)")
	r.omits("sword")
	r.clickOn("►")
	r.says("shape.Rect sword hidden")
	r.clickOn("▼")
	r.omits("Ada")
	if r.in.Selected() != nil {
		t.Error("folding selected a node")
	}
}

type sign struct{ node.Node }

func (*sign) Text() string { return "Keep\nout" }

func TestALabelIsKnownByItsText(t *testing.T) {
	r := newRig(t)
	r.scene.AddChild(new(sign))
	r.says(`inspect_test.sign "Keep\nout"`)
}

func TestTheTreeHasEverySceneAndItsHUD(t *testing.T) {
	r := newRig(t)
	r.omits("HUD")
	level, menu := node.NewScene(), node.NewScene()
	r.scene.SetName("title")
	level.SetName("level")
	menu.SetName("menu")
	level.HUD()
	r.Director().PushScene(level)
	r.Director().PushOverlay(menu)
	r.Tick()
	r.says("node.Scene menu \n▼ node.Scene level (1) covered \nHUD \nnode.Scene title waiting")
	r.Director().PopToRoot()
	r.Tick()
	r.omits("level")
}

func crowd(parent node.Noder, count int) (nodes []*node.Node) {
	for i := range count {
		nodes = append(nodes, addBox(parent, "n"+strconv.Itoa(i), geom.R(float64(i%400), float64(i/400), 4, 4)).AsNode())
	}
	return nodes
}

func TestAHugeTreeScrolls(t *testing.T) {
	r := newRig(t)
	nodes := crowd(r.scene, 100_000)
	r.Scroll(r.where("n0"), geom.V(0, -10))
	r.says("n29 ")
	r.omits("n28 ")

	from := r.where("n35")
	r.Touch(1, from)
	r.MoveTouch(1, from.Add(geom.V(0, 32)))
	r.Lift(1, from.Add(geom.V(0, 32)))
	r.omits("n30 ")
	r.says("n31 ")
	if r.in.Selected() != nil {
		t.Error("dragging selected a node")
	}

	bar := r.in.TreeBar()
	r.Drag(r.pointOf(bar.Min.Add(image.Pt(5, 2))), r.pointOf(bar.Max), 0.05)
	r.says("n99999 ")
	r.in.Select(nodes[50_000])
	r.says("n49999 ", "n50001 ")
	r.scene.RemoveAllChildren()
	r.says("node.Scene")
}

func TestADeepNodeIsRevealed(t *testing.T) {
	r := newRig(t)
	parent := r.scene.AsNode()
	for range 200 {
		parent = addBox(parent, "link", geom.R(0, 0, 1, 1)).AsNode()
	}
	addBox(parent, "sibling", geom.R(0, 0, 1, 1))
	r.in.Select(addHero(parent))
	r.says("shape.Rect sibling")
}

func TestTheSelectedNodeIsShownLive(t *testing.T) {
	r := newRig(t)
	r.Resize(800, 900)
	h := addHero(r.scene)
	r.clickOn("Ada")
	h.RunAction(action.Sequence(action.MoveBy(1, geom.V(100, 0)), action.Delay(1))).SetTag(7).SetSpeed(2)
	h.RunAction(action.RepeatForever(action.RotateBy(1, -90)))
	r.Advance(0.25)
	h.lives--
	r.says("Sequence(MoveBy 1s, Delay 1s) \n0.50 of 2 s, speed 2, tag 7", "RepeatForever(RotateBy 1s) \n0.25 s, speed 1 \n",
		"position 50, 0", "rotation -22.5", ".lives 2", ".velocity 1.5, -2", `.mood "brave"`)

	h.RemoveFromParent()
	r.Director().Draw(nil)
	r.says("Removed", "position 50, 0")
	r.omits("Sequence")
	r.scene.AddChild(h)
	r.omits("Removed")
}
