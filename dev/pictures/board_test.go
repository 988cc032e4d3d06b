package pictures

import (
	"image/color"
	"strings"
	"testing"

	"github.com/gocos/gocos/cmd/sample/assets"
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

const folder = "../../docs/pictures/"

var (
	paper = render.Hex(0x1c2238)
	slate = render.Hex(0x343d63)
	blue  = render.Hex(0x2f5bc9)
	green = render.Hex(0x23765a)
	gold  = render.Hex(0xffd166)
	faint = render.Hex(0xc5cde6)
)

// board is a diagram in the making. It is 800 points wide, and drawn at 1.5 pixels a point.
type board struct {
	*node.Scene
	game *cocostest.Game
	pen  *shape.Drawing
}

func newBoard(t *testing.T, height float64) *board {
	scene := node.NewScene()
	game := cocostest.New(t, cocos.App{
		DesignSize: geom.Size{W: 800, H: height},
		Window:     cocos.Window{Size: geom.Size{W: 1200, H: 1.5 * height}},
		ClearColor: paper,
		Assets:     assets.FS(),
		OnLaunch: func(d *cocos.Director) error {
			d.RunWithScene(scene)
			return nil
		},
	})
	return &board{scene, game, node.AddAt(scene, shape.NewDrawing(), geom.Vec{})}
}

func (b *board) match(name string) { b.game.MatchGolden(folder + name + ".png") }

// note writes small lines of text round a point.
func (b *board) note(at geom.Vec, text string) {
	node.AddAt(b, label.New(text, label.Style{Size: 14, Color: faint, Align: label.Center}), at)
}

// card draws a box round a point. The first line of its text is the title.
func (b *board) card(at geom.Vec, size geom.Size, fill color.Color, text string) geom.Rect {
	r := geom.R(at.X-size.W/2, at.Y-size.H/2, size.W, size.H)
	b.pen.RoundedRect(r, 8, shape.Style{Fill: fill})
	title, _, _ := strings.Cut(text, "\n")
	spans := []label.Span{{Text: title, Size: 16}, {Text: text[len(title):], Color: faint}}
	node.AddAt(b, label.NewRich(spans, label.Style{Size: 13, Width: size.W - 20, Align: label.Center, LineSpacing: 2}), at)
	return r
}

// row spreads cards across the board, with an arrow from each to the next.
func (b *board) row(y, height float64, fill color.Color, texts ...string) (cards []geom.Rect) {
	const margin, gap = 20, 30
	width := (800 - 2*margin - gap*float64(len(texts)-1)) / float64(len(texts))
	for i, text := range texts {
		cards = append(cards, b.card(geom.V(margin+width/2+float64(i)*(width+gap), y), geom.Size{W: width, H: height}, fill, text))
		if i > 0 {
			b.across(cards[i-1], cards[i])
		}
	}
	return cards
}

// arrow draws a line through some points, with its head at the last.
func (b *board) arrow(points ...geom.Vec) {
	last := len(points) - 1
	tip := points[last]
	back := points[last-1].Sub(tip).Unit()
	points[last] = tip.Add(back.Mul(6))
	b.pen.Polyline(points, shape.Style{Stroke: gold, Width: 2})
	b.pen.Polygon([]geom.Vec{tip, tip.Add(back.Rotate(25).Mul(11)), tip.Add(back.Rotate(-25).Mul(11))}, shape.Style{Fill: gold})
}

func (b *board) across(left, right geom.Rect) { b.arrow(left.At(1, 0.5), right.At(0, 0.5)) }

// down leads from a card to one in a lower row.
func (b *board) down(upper, lower geom.Rect) {
	from, to := upper.At(0.5, 0), lower.At(0.5, 1)
	if from.X == to.X {
		b.arrow(from, to)
		return
	}
	y := (from.Y + to.Y) / 2
	b.arrow(from, geom.V(from.X, y), geom.V(to.X, y), to)
}

func newCoco(t *testing.T, d *cocos.Director) *sprite.Sprite {
	t.Helper()
	tex, err := d.Textures().Load("coco.png")
	if err != nil {
		t.Fatal(err)
	}
	return sprite.New(tex)
}
