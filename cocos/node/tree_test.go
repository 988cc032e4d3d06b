package node_test

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unsafe"
	"weak"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// runScene returns an empty running scene of 100 by 100 points.
func runScene(tb testing.TB) (*cocostest.Game, *node.Scene) {
	tb.Helper()
	scene := node.NewScene()
	return cocostest.New(tb, cocos.App{DesignSize: geom.Size{W: 100, H: 100}, OnLaunch: func(d *cocos.Director) error {
		d.RunWithScene(scene)
		return nil
	}}), scene
}

// addNamed adds a child for each letter.
func addNamed(parent node.Noder, letters string) (added []*node.Node) {
	for _, letter := range letters {
		n := node.New()
		n.SetName(string(letter))
		parent.AsNode().AddChild(n)
		added = append(added, n)
	}
	return added
}

func childNames(n *node.Node) string {
	var names strings.Builder
	for child := range n.Children() {
		names.WriteString(child.AsNode().Name())
	}
	return names.String()
}

func TestANodeStaysSmall(t *testing.T) {
	if size := unsafe.Sizeof(node.Node{}); size > 320 {
		t.Errorf("a Node takes %d bytes, want at most 320", size)
	}
}

func TestMistakesInTheTreeNameTheirFix(t *testing.T) {
	root := node.New()
	child := addNamed(root, "a")[0]
	testenv.Panics(t, func() { node.New().AddChild(child) }, `"a"`, "RemoveFromParent")
	testenv.Panics(t, func() { child.AddChild(root) }, "own ancestor")
	testenv.Panics(t, func() { root.AddChild(root) }, "own ancestor")
	testenv.Panics(t, func() { root.Reparent(child) }, "own ancestor")
	testenv.Panics(t, func() { root.AddChild(node.NewScene()) }, "Director")
	testenv.Panics(t, func() { root.AddChild(nil) }, "nil")
	testenv.Panics(t, func() { root.AddChild(Enemy{}) }, "nil")
	testenv.Panics(t, func() { root.SetPosition(geom.V(math.NaN(), 0)) }, "SetPosition", "finite")
	testenv.Panics(t, func() { node.NewScene().Services() }, "OnEnter")
}

func TestLookupsGiveTheValueThatWasAdded(t *testing.T) {
	root := node.New()
	layer := addNamed(root, "l")[0]
	decoy := addNamed(layer, "e")[0]
	enemy := &Enemy{Node: node.New()}
	enemy.SetName("e")
	enemy.SetTag(7)
	layer.AddChild(enemy)
	enemy.Reparent(layer)

	byName, _ := node.Find[*Enemy](root, "e")
	byTag, _ := node.FindByTag[*Enemy](root, 7)
	all := slices.Collect(node.All[*Enemy](root))
	if byName != enemy || byTag != enemy || !slices.Equal(all, []*Enemy{enemy}) || layer.ChildByTag(7) != node.Noder(enemy) {
		t.Errorf("found %v, %v, %v and %v, want the enemy each time", byName, byTag, all, layer.ChildByTag(7))
	}
	if layer.ChildByName("e") != node.Noder(decoy) || root.ChildByName("e") != nil {
		t.Error("ChildByName must give the first child, and look no deeper")
	}
}

func TestALoopOverChildrenMayChangeThem(t *testing.T) {
	root, seen := node.New(), ""
	nodes := addNamed(root, "abcd")
	for child := range root.Children() {
		seen += child.AsNode().Name()
		if child == nodes[0] {
			nodes[0].RemoveFromParent()
			nodes[1].RemoveFromParent()
			nodes[3].SetLocalZ(-1)
			addNamed(root, "e")
			seen += "(" + childNames(root) + ")"
		}
	}
	if want := "a(dce)cd"; seen != want {
		t.Errorf("saw %s, want %s", seen, want)
	}
}

func TestChildrenStayInOrderUnderRandomEdits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	root := node.New()
	var want []*node.Node // in order of arrival
	for step := range 20_000 {
		n := node.New()
		if len(want) > random.IntN(60) {
			i := random.IntN(len(want))
			n = want[i]
			want = slices.Delete(want, i, i+1)
		}
		switch {
		case n.Parent() == nil:
			n.SetLocalZ(random.IntN(5) - 2)
			root.AddChild(n)
		case random.IntN(2) == 0:
			n.RemoveFromParent()
			continue
		default:
			n.SetLocalZ(random.IntN(5) - 2)
			n.BringToFront()
		}
		want = append(want, n)
		if random.IntN(5) > 0 {
			continue
		}
		sorted := slices.SortedStableFunc(slices.Values(want), func(a, b *node.Node) int { return cmp.Compare(a.LocalZ(), b.LocalZ()) })
		if got := slices.Collect(node.All[*node.Node](root)); !slices.Equal(got, sorted) || root.ChildCount() != len(want) {
			t.Fatalf("step %d: the children are out of order", step)
		}
	}
}

func TestReparentKeepsTheNodeWhereItIs(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	vec := func(spread float64) geom.Vec { return geom.V(random.Float64()-0.5, random.Float64()-0.5).Mul(spread) }
	for range 200 {
		nodes := addNamed(node.New(), "abc")
		for _, n := range nodes {
			n.SetContentSize(geom.Size{W: 30, H: 20})
			n.SetAnchor(vec(2))
			n.SetIgnoreAnchorForPosition(random.IntN(2) == 0)
			n.SetPosition(vec(100))
			n.SetRotation(vec(720).X)
			n.SetScaleXY(vec(1).Unit().Add(vec(0.01)))
			n.SetSkew(vec(60))
		}
		n, p := nodes[0], vec(50)
		want := n.ConvertToWorldSpace(p)
		n.Reparent(nodes[1])
		n.Reparent(nodes[2])
		if got := n.ConvertToWorldSpace(p); got.Dist(want) > 1e-6 || n.Parent() != nodes[2] {
			t.Fatalf("a point moved from %v to %v", want, got)
		}
	}

	n, shifted := node.New(), node.New()
	shifted.SetPosition(geom.V(5, 0))
	n.SetRotation(400)
	n.Reparent(shifted)
	if n.Rotation() != 400 || n.Position() != geom.V(-5, 0) {
		t.Errorf("rotation %v at %v, want only the position changed", n.Rotation(), n.Position())
	}
}

type nameDrawer struct {
	name string
	log  *string
}

func (d nameDrawer) Draw(_ *render.Canvas, at *render.Placement) {
	*d.log += fmt.Sprintf("%s%v ", d.name, at.Transform.TX)
}

func TestGlobalZComesBeforeTheTree(t *testing.T) {
	root, log := node.New(), ""
	top := addNamed(root, "abc")
	all := append(addNamed(top[0], "xy"), top...)
	for _, n := range all {
		node.SetDrawer(n, nameDrawer{n.Name(), &log})
		n.SetPosition(geom.V(1, 0))
	}
	for _, step := range []struct {
		edit func()
		want string
	}{
		{func() {}, "a1 x2 y2 b1 c1 "},
		{func() { top[0].SetGlobalZ(1) }, "x2 y2 b1 c1 a1 "},
		{func() { all[1].SetGlobalZ(-0.5); top[1].SetGlobalZ(1) }, "y2 x2 c1 a1 b1 "},
		{func() { top[0].SetVisible(false) }, "c1 b1 "},
		{func() { top[0].SetVisible(true); all[1].Reparent(top[2]); top[0].RemoveFromParent() }, "y2 c1 b1 "},
		{func() { all[1].SetGlobalZ(0); top[1].SetGlobalZ(0) }, "b1 c1 y2 "},
	} {
		step.edit()
		log = ""
		new(node.Painter).Paint(new(render.Canvas), root, render.Placement{Transform: geom.Identity()})
		if log != step.want {
			t.Errorf("drew %q, want %q", log, step.want)
		}
	}
}

func TestADroppedNodeIsCollected(t *testing.T) {
	for name, drop := range map[string]func(*node.Node){"removed": (*node.Node).RemoveFromParent, "detached": (*node.Node).Detach} {
		g, scene := runScene(t)
		watch := func() weak.Pointer[node.Node] {
			n := addNamed(scene, "abc")[1]
			n.SetTimeScale(2)
			n.SetGlobalZ(1)
			n.RunAction(action.MoveBy(99, geom.V(1, 1)))
			n.ScheduleUpdate(0, n.SetRotation)
			n.ScheduleOnce(99, n.Pause)
			n.OnPointer(func(*node.PointerEvent) { n.Pause() })
			g.Tick()
			g.Director().Draw(nil)
			drop(n)
			return weak.Make(n)
		}()
		runtime.GC()
		if watch.Value() != nil {
			t.Errorf("a %s node is still held", name)
		}
	}
}

func TestACrowdIsDrawnFromTheHighestToTheLowest(t *testing.T) {
	crowd, random := node.New(), rand.New(rand.NewPCG(1, 2))
	node.SetSortByY(crowd, true)
	var drawn, all []*node.Node
	for range 600 {
		n := node.AddAt(crowd, node.New(), geom.Vec{})
		node.SetDrawer(n, noter{n, &drawn})
		all = append(all, n)
	}
	var painter node.Painter
	var canvas render.Canvas
	for frame := range 150 {
		for _, n := range all {
			n.SetPosition(geom.V(0, float64(random.IntN(1+frame%50))))
		}
		all[frame].RemoveFromParent()
		all[599].SetLocalZ(frame / 70 % 2)
		drawn = drawn[:0]
		painter.Paint(&canvas, crowd, render.Placement{Transform: geom.Identity(), Tint: render.ColorOf(nil)})
		inOrder := slices.IsSortedFunc(drawn, func(a, b *node.Node) int {
			return cmp.Or(a.LocalZ()-b.LocalZ(), cmp.Compare(b.Position().Y, a.Position().Y), slices.Index(all, a)-slices.Index(all, b))
		})
		if !inOrder || len(drawn) != 599-frame {
			t.Fatalf("in frame %d, %d were drawn; in order: %v", frame, len(drawn), inOrder)
		}
	}
}

// noter is a drawer that lists its node.
type noter struct {
	node  *node.Node
	drawn *[]*node.Node
}

func (n noter) Draw(*render.Canvas, *render.Placement) { *n.drawn = append(*n.drawn, n.node) }
