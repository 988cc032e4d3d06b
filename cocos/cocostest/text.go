package cocostest

import (
	"slices"

	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
)

// Texts returns what the labels and captions of the running scene say, as translated, in the order
// of the tree. It leaves out those that are empty, hidden or parked, but not those that are covered
// or off the screen.
func (g *Game) Texts() []string {
	var texts []string
	for _, l := range g.labels() {
		texts = append(texts, l.Text())
	}
	return texts
}

// ClickText clicks in the middle of the last of [Game.Texts] that equals text, so a dialog's button
// comes before one behind it. The test fails if there is none. Outside the HUD, the text is taken
// to be where the scene's main camera shows it.
func (g *Game) ClickText(text string) {
	g.tb.Helper()
	for _, l := range slices.Backward(g.labels()) {
		if l.Text() != text {
			continue
		}
		at := l.AsNode().WorldBoundingBox().Center()
		if !inHUD(l.AsNode()) {
			at = g.director.RunningScene().Camera().WorldToScreen(at)
		}
		g.Click(at)
		return
	}
	g.tb.Fatalf("cocostest: ClickText: nothing says %q; the texts are %q", text, g.Texts())
}

// A labeler is a label, or a game's type that embeds one.
type labeler interface {
	node.Noder
	Text() string
	Style() label.Style
}

func (g *Game) labels() []labeler {
	scene := g.director.RunningScene()
	if scene == nil {
		return nil
	}
	return appendLabels(nil, scene)
}

func appendLabels(labels []labeler, n node.Noder) []labeler {
	if !n.AsNode().Visible() || n.AsNode().Parked() {
		return labels
	}
	if l, ok := n.(labeler); ok && l.Text() != "" {
		labels = append(labels, l)
	}
	for child := range n.AsNode().Children() {
		labels = appendLabels(labels, child)
	}
	return labels
}

func inHUD(n *node.Node) bool {
	return n != nil && (node.IsHUD(n) || inHUD(n.Parent()))
}
