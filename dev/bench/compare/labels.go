package main

import (
	"bytes"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gomedium"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/dev/bench"
)

const labelCount, labelSize = 1000, 12

// labelAt returns the text of a label, and its top left corner with y down.
func labelAt(i int) (string, geom.Vec) {
	return fmt.Sprintf("Player %03d", i), geom.V(float64(i%25*30), float64(i/25*14))
}

func stillLabels() bench.Comparison {
	return bench.Comparison{
		Contenders: []bench.Contender{
			{Name: "text.Draw", New: newPlainText},
			bench.Engine("Gocos", func(scene *node.Scene) {
				for i := range labelCount {
					words, at := labelAt(i)
					l := label.New(words, label.Style{Size: labelSize})
					l.SetAnchor(geom.V(0, 1))
					l.SetPosition(geom.V(at.X, bench.Height-at.Y))
					scene.AddChild(l)
				}
			}),
		},
		Report: bench.Table("1,000 unchanged labels of ten characters"),
	}
}

// plainText draws each text with Ebitengine's own call, in the labels' font.
type plainText struct {
	face    text.Face
	texts   [labelCount]string
	options [labelCount]text.DrawOptions
}

func newPlainText() (bench.Game, error) {
	source, err := text.NewGoTextFaceSource(bytes.NewReader(gomedium.TTF))
	p := &plainText{face: &text.GoTextFace{Source: source, Size: labelSize}}
	for i := range labelCount {
		words, at := labelAt(i)
		p.texts[i] = words
		p.options[i].GeoM.Translate(at.X, at.Y)
	}
	return p, err
}

func (p *plainText) Update() error { return nil }

func (p *plainText) Draw(screen *ebiten.Image) {
	for i, words := range p.texts {
		text.Draw(screen, words, p.face, &p.options[i])
	}
}
