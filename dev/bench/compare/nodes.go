package main

import (
	"cmp"
	"fmt"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/scheduler"
	"github.com/gocos/gocos/dev/bench"
)

// The hand-batched time of 50,000 sprites, in milliseconds, on the machine where the
// figures of Cocos2d-x were taken. They are scaled by what it is in this run.
const referenceBaseline = 4.2

var nodeCounts = [2]int{10_000, 100_000}

// A chore's frame does its work this often, which is two periods of the timers.
const roundsPerFrame = 12

// chore is a piece of work on every child of one parent.
type chore struct {
	name string
	// cocos2dx is the nanoseconds a node that Cocos2d-x 3.17 takes, at each of nodeCounts.
	cocos2dx [2]float64
	setUp    setUp
}

var chores = []chore{
	{"an action on each", [2]float64{71, 88}, ticking(func(n *node.Node) {
		move := action.MoveBy(1, geom.V(100, 0))
		n.RunAction(action.RepeatForever(action.Sequence(move, action.Reverse(move))))
	})},
	{"an update on each", [2]float64{5.6, 13}, ticking(func(n *node.Node) {
		seconds := 0.0
		n.ScheduleUpdate(0, func(dt float64) { seconds += dt })
	})},
	{"a 0.1 s timer on each", [2]float64{7.7, 28}, ticking(func(n *node.Node) {
		calls := 0
		n.Schedule(scheduler.Timing{Interval: 0.1}, func(float64) { calls++ })
	})},
	{"visit, nothing moved", [2]float64{17, 50}, visiting(func(*node.Node, []*node.Node) {})},
	{"visit, root moved", [2]float64{26, 55}, visiting(func(root *node.Node, _ []*node.Node) { nudge(root) })},
	{"visit, every node moved", [2]float64{52, 95}, visiting(func(_ *node.Node, nodes []*node.Node) {
		for _, n := range nodes {
			nudge(n)
		}
	})},
	{"add a child", [2]float64{61, 60}, func(_ bench.Directed, root *node.Node, nodes []*node.Node) (work, before func()) {
		return func() { addAll(root, nodes) }, root.RemoveAllChildren
	}},
	{"remove children, oldest first", [2]float64{681, 7282}, removing(0)},
	{"the same, in families of 10", [2]float64{}, removing(10)},
}

// setUp returns the work, and anything that must be done, untimed, before each round.
type setUp func(d bench.Directed, root *node.Node, nodes []*node.Node) (work, before func())

func ticking(give func(*node.Node)) setUp {
	return func(d bench.Directed, root *node.Node, nodes []*node.Node) (work, before func()) {
		addAll(root, nodes)
		for _, n := range nodes {
			give(n)
		}
		return func() { _ = d.Update() }, nil // only a launch can fail
	}
}

func visiting(change func(root *node.Node, nodes []*node.Node)) setUp {
	return func(d bench.Directed, root *node.Node, nodes []*node.Node) (work, before func()) {
		addAll(root, nodes)
		return func() {
			change(root, nodes)
			d.Draw(nil)
		}, nil
	}
}

// removing takes nodes from parents that have a number of children each, or from one.
func removing(siblings int) setUp {
	return func(_ bench.Directed, root *node.Node, nodes []*node.Node) (work, before func()) {
		parents := newNodes(len(nodes) / cmp.Or(siblings, len(nodes)))
		addAll(root, parents)
		work = func() {
			for _, n := range nodes {
				n.RemoveFromParent()
			}
		}
		return work, func() {
			for i, n := range nodes {
				parents[i*len(parents)/len(nodes)].AddChild(n)
			}
		}
	}
}

func nudge(n *node.Node) { n.SetPosition(n.Position().Add(geom.V(0.001, 0))) }

func addAll(parent *node.Node, nodes []*node.Node) {
	for _, n := range nodes {
		parent.AddChild(n)
	}
}

func newNodes(count int) []*node.Node {
	nodes := make([]*node.Node, count)
	for i := range nodes {
		nodes[i] = node.New()
		nodes[i].SetPosition(geom.V(float64(i%bench.Width), float64(i%bench.Height)))
	}
	return nodes
}

// choreGame does a chore with no drawing.
type choreGame struct {
	bench.Directed
	work, before func()
	rounds       int
	allocs       float64 // in a frame, counted while nothing is being rendered
}

func (g *choreGame) Prepare() {
	if g.before != nil {
		g.before()
	}
}

func (g *choreGame) Update() error {
	for range g.rounds {
		g.work()
	}
	return nil
}

func (*choreGame) Draw(*ebiten.Image) {}

func (c chore) contender(count int) bench.Contender {
	return bench.Contender{Name: c.name, New: func() (bench.Game, error) {
		root := node.New()
		game, err := bench.Engine(c.name, func(scene *node.Scene) { scene.AddChild(root) }).New()
		if err != nil {
			return nil, err
		}
		g := &choreGame{Directed: game.(bench.Directed), rounds: roundsPerFrame}
		g.work, g.before = c.setUp(g.Directed, root, newNodes(count))
		if g.before != nil {
			g.rounds = 1
		}
		g.allocs = testing.AllocsPerRun(5, func() {
			g.Prepare()
			_ = g.Update()
		})
		return g, nil
	}}
}

func nodeChores() bench.Comparison {
	contenders := []bench.Contender{bench.HandBatched(50_000)}
	for _, c := range chores {
		contenders = append(contenders, c.contender(nodeCounts[0]), c.contender(nodeCounts[1]))
	}
	return bench.Comparison{Contenders: contenders, Frames: 5, Report: func(results []bench.Result) {
		scale := results[0].CPU.Median() / referenceBaseline
		rows := []string{"\t10,000\tquartiles\tCocos2d-x\t100,000\tquartiles\tCocos2d-x\tgrowth\tallocations"}
		for i, c := range chores {
			row, allocs := c.name, 0.0
			var cost [2]float64
			for size, r := range results[1+2*i:][:2] {
				nanoseconds := 1e6 / float64(nodeCounts[size]*r.Game.(*choreGame).rounds)
				cost[size], allocs = r.CPU.Median()*nanoseconds, allocs+r.Game.(*choreGame).allocs
				row += fmt.Sprintf("\t%.1f\t%.1f-%.1f\t", cost[size], r.CPU.Quantile(0.25)*nanoseconds, r.CPU.Quantile(0.75)*nanoseconds)
				if c.cocos2dx[size] > 0 {
					row += fmt.Sprintf("%.1f", c.cocos2dx[size]*scale)
				}
			}
			rows = append(rows, row+fmt.Sprintf("\t%.2f\t%.0f", cost[1]/cost[0], allocs))
		}
		bench.Print(fmt.Sprintf("Nanoseconds a node, beside Cocos2d-x 3.17's figures times %.2f for this machine", scale), rows...)
	}}
}
