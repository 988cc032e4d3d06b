package inspect

import (
	"fmt"
	"image"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/gocos/gocos/cocos/node"
)

// tree lists the scenes' nodes, as far as they are unfolded.
type tree struct {
	pane
	// Scenes are unfolded until they are turned, and other nodes folded.
	turned map[*node.Node]bool
	wanted *node.Node // to be scrolled to
	list   []treeRow
}

type treeRow struct {
	node  *node.Node
	depth int
}

func (t *tree) unfolded(n *node.Node) bool { return t.turned[n] != (n.Parent() == nil) }

func (t *tree) setUnfolded(n *node.Node, unfolded bool) {
	if t.turned == nil {
		t.turned = map[*node.Node]bool{}
	}
	t.turned[n] = unfolded != (n.Parent() == nil)
}

func (t *tree) reveal(n *node.Node) {
	t.wanted = n
	for above := n.Parent(); above != nil; above = above.Parent() {
		t.setUnfolded(above, true)
	}
}

func (t *tree) gather(stages []node.Stage) {
	maps.DeleteFunc(t.turned, func(n *node.Node, turned bool) bool { return !turned || stageOf(n, stages).Scene() == nil })
	before := t.list
	t.list = t.list[:0]
	for _, stage := range stages {
		t.add(stage.Scene().AsNode(), 0)
	}
	clear(before[min(len(t.list), len(before)):])
}

func (t *tree) add(n *node.Node, depth int) {
	t.list = append(t.list, treeRow{n, depth})
	if n.ChildCount() > 0 && t.unfolded(n) {
		for child := range n.Children() {
			t.add(child.AsNode(), depth+1)
		}
	}
}

// stageOf returns the stage whose scene holds a node, or nil.
func stageOf(n *node.Node, stages []node.Stage) node.Stage {
	for n != nil && n.Parent() != nil {
		n = n.Parent()
	}
	if i := slices.IndexFunc(stages, func(s node.Stage) bool { return s.Scene().AsNode() == n }); i >= 0 {
		return stages[i]
	}
	return node.Stage{}
}

func (in *Inspector) layOutTree(s *sheet, area image.Rectangle, stages []node.Stage) {
	t := &in.tree
	t.gather(stages)
	t.place(s.measures, area, len(t.list))
	if t.wanted != nil {
		if i := slices.IndexFunc(t.list, func(r treeRow) bool { return r.node == t.wanted }); i >= 0 {
			t.show(i)
		}
		t.wanted = nil
	}

	// Deep rows give up the indentation that they share, to leave room for their names.
	const deepest = 12
	shared, most := len(t.list), 0
	for i := range t.inView() {
		shared, most = min(shared, t.list[i].depth), max(most, t.list[i].depth)
	}
	shared = min(shared, max(most-deepest, 0))
	for i, place := range t.inView() {
		in.layOutRow(s, place, t.list[i].node, min(t.list[i].depth-shared, deepest), stages)
	}
	s.add(patch{area: t.thumb(), fill: buttonFill})
}

func (in *Inspector) layOutRow(s *sheet, place image.Rectangle, n *node.Node, indent int, stages []node.Stage) {
	row := patch{area: place, click: func() { in.selected = n }}
	if n == in.selected {
		row.fill = accentFill
	}
	s.add(row)

	arrow := place
	arrow.Min.X += s.pad + indent*s.cell*3/2
	arrow.Max.X = arrow.Min.X + 2*s.cell
	var notes []string
	if n.ChildCount() > 0 {
		t, sign := &in.tree, "►"
		if t.unfolded(n) {
			sign = "▼"
		}
		s.add(patch{area: arrow, text: sign, ink: faintInk})
		s.add(patch{area: image.Rectangle{Min: place.Min, Max: arrow.Max}, click: func() { t.setUnfolded(n, !t.unfolded(n)) }})
		notes = append(notes, fmt.Sprintf("(%d)", n.ChildCount()))
	}
	place.Min.X = arrow.Max.X
	s.write(place, append(title(n, stages), span{strings.Join(append(notes, states(n)...), " "), faintInk})...)
}

// title returns a node's Go type, its name, and any text that it shows.
func title(n *node.Node, stages []node.Stage) []span {
	kind := strings.TrimPrefix(reflect.TypeOf(n.Self()).String(), "*")
	if slices.ContainsFunc(stages, func(s node.Stage) bool { return s.HUD() == n }) {
		kind = "HUD"
	}
	spans := []span{{kind, plainInk}, {n.Name(), nameInk}}
	// Asking by method keeps text shaping out of a game that has no labels.
	if label, ok := n.Self().(interface{ Text() string }); ok {
		spans = append(spans, span{fmt.Sprintf("%.40q", label.Text()), textInk})
	}
	return spans
}

// states returns what is unusual about a node.
func states(n *node.Node) (words []string) {
	_, scene := n.Self().(node.Scener)
	for _, state := range [...]struct {
		is   bool
		word string
	}{
		{scene && !n.Running(), "waiting"},
		{scene && n.Running() && !n.Active() && !n.Parked(), "covered"},
		{!n.Visible(), "hidden"},
		{n.Parked(), "parked"},
		{n.Paused(), "paused"},
	} {
		if state.is {
			words = append(words, state.word)
		}
	}
	return words
}
