package inspect

import (
	"image"
	"time"

	"github.com/gocos/gocos/cocos/node"
)

// Text is something that the panel says, and the pixels where it does.
type Text struct {
	Words string
	Area  image.Rectangle
}

func (in *Inspector) Texts() (texts []Text) {
	if !in.visible {
		return nil
	}
	for _, p := range in.layOut(in.measure()).patches {
		if p.text != "" {
			texts = append(texts, Text{p.text, p.area})
		}
	}
	return texts
}

func (in *Inspector) SetClock(now func() time.Time) { in.now = now }
func (in *Inspector) Selected() *node.Node          { return in.selected }
func (in *Inspector) Panel() image.Rectangle        { return in.measure().panel }
func (in *Inspector) TreeBar() image.Rectangle      { return in.tree.bar }
