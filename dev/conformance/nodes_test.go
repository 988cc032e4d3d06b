package conformance

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

type nodesCase struct {
	header
	Nodes []struct {
		properties
		ID, Parent string
		On         map[string][]nodeOp
	}
	Points   []pair
	Steps    []struct{ Ops []nodeOp }
	Expected []struct {
		Nodes          map[string]nodeState
		DrawOrder, Log []string
	}
}

type nodeOp struct {
	properties
	Op, Node, Parent string
	Cleanup          *bool
}

type nodeState struct {
	ToParent, ToWorld, Box, DisplayedColor               []float64
	WorldPoints, NodePoints, WorldPointsAR, NodePointsAR []pair
	DisplayedOpacity                                     *float64
	Running                                              *bool
}

// witness is content that notes when it is drawn.
type witness struct {
	id    string
	drawn *[]string
}

func (w witness) Draw(*render.Canvas, *render.Placement) { *w.drawn = append(*w.drawn, w.id) }

func TestNodes(t *testing.T) {
	replay(t, "nodes.json", func(t *testing.T, c nodesCase) {
		w := newWorld(t)
		var log, drawn []string
		for _, spec := range c.Nodes {
			for event := range spec.On {
				if !slices.Contains([]string{"enter", "enterDidFinish", "exitDidStart", "exit", "cleanup"}, event) {
					t.Fatalf("unknown event %q", event)
				}
			}
			n := node.New()
			w.nodes[spec.ID] = n
			n.SetCascadeOpacity(false) // as in Cocos2d-x
			spec.apply(n)
			node.SetDrawer(n, witness{spec.ID, &drawn})
			logLife(n, spec.ID, &log, func(event string) { w.applyNodeOps(spec.On[event]) })
		}
		for _, spec := range c.Nodes {
			if spec.Parent != "" {
				w.node(spec.Parent).AddChild(w.node(spec.ID))
			}
		}

		for i, step := range c.Steps {
			log, drawn = nil, nil
			w.applyNodeOps(step.Ops)
			new(node.Painter).Paint(new(render.Canvas), w.node(c.Nodes[0].ID), render.Placement{Transform: geom.Identity()})
			if !c.compared(i) {
				continue
			}
			want := c.Expected[i]
			if want.Log != nil {
				expectList(t, fmt.Sprint("step ", i, ": log"), log, want.Log)
			}
			if want.DrawOrder != nil {
				expectList(t, fmt.Sprint("step ", i, ": draw order"), drawn, want.DrawOrder)
			}
			for id, state := range want.Nodes {
				state.check(t, fmt.Sprint("step ", i, ": ", id, " "), w.node(id), c.Points)
			}
		}
	})
}

func (w *world) applyNodeOps(ops []nodeOp) {
	for _, op := range ops {
		n, cleanup := w.node(op.Node), op.Cleanup == nil || *op.Cleanup
		op.apply(n)
		switch {
		case op.Op == "set":
		case op.Op == "reorder":
			n.BringToFront()
		case op.Op == "add" && op.Parent == "":
			w.scene.AddChild(n)
		case op.Op == "add":
			w.node(op.Parent).AddChild(n)
		case op.Op == "remove" && cleanup:
			n.RemoveFromParent()
		case op.Op == "remove":
			n.Detach()
		case op.Op == "removeAllChildren" && cleanup:
			n.RemoveAllChildren()
		case op.Op == "removeAllChildren":
			for child := range n.Children() {
				child.AsNode().Detach()
			}
		default:
			w.t.Fatalf("unknown op %q", op.Op)
		}
	}
}

func (want nodeState) check(t *testing.T, where string, n *node.Node, points []pair) {
	matrix := func(name string, m geom.Affine, want []float64) {
		if want != nil {
			expect(t, where+name, medium, want[:4], m.A, m.B, m.C, m.D)
			expect(t, where+name+" translation", coarse, want[4:], m.TX, m.TY)
		}
	}
	matrix("toParent", n.ToParent(), want.ToParent)
	matrix("toWorld", n.ToWorld(), want.ToWorld)
	box := n.BoundingBox()
	expect(t, where+"box", coarse, want.Box, box.X, box.Y, box.W, box.H)

	converted := func(name string, want []pair, convert func(geom.Vec) geom.Vec) {
		for i, p := range want {
			got := convert(points[i].vec())
			expect(t, where+name, coarse, p[:], got.X, got.Y)
		}
	}
	anchor := n.AnchorInPoints()
	converted("worldPoints", want.WorldPoints, n.ConvertToWorldSpace)
	converted("nodePoints", want.NodePoints, n.ConvertToNodeSpace)
	converted("worldPointsAR", want.WorldPointsAR, func(p geom.Vec) geom.Vec { return n.ConvertToWorldSpace(p.Add(anchor)) })
	converted("nodePointsAR", want.NodePointsAR, func(p geom.Vec) geom.Vec { return n.ConvertToNodeSpace(p).Sub(anchor) })

	ifSet(want.DisplayedOpacity, func(opacity float64) {
		expect(t, where+"displayedOpacity", truncations(n, (*node.Node).CascadesOpacity), []float64{opacity}, 255*n.DisplayedOpacity())
	})
	c := n.DisplayedColor()
	expect(t, where+"displayedColor", truncations(n, (*node.Node).CascadesColor), want.DisplayedColor,
		255*float64(c.R), 255*float64(c.G), 255*float64(c.B))
	if want.Running != nil && n.Running() != *want.Running {
		t.Errorf("%srunning = %v, want %v", where, n.Running(), *want.Running)
	}
}

// truncations returns how often Cocos2d-x may have rounded a displayed value down.
func truncations(n *node.Node, cascades func(*node.Node) bool) float64 {
	count := 0.0
	for above := n.Parent(); above != nil && cascades(above); above = above.Parent() {
		count++
	}
	return max(count, 1)
}
