package gallery

import (
	"errors"
	"fmt"

	arabic "eliasnaur.com/font/noto/sans/arabic/regular"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/label/cjk"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/ui"
)

const textWidth = 356

// newText shows what labels can do. A slider narrows the boxes that they are laid out in.
func newText(g *gallery) (node.Scener, error) {
	naskh, err1 := label.ParseFont(arabic.TTF)
	digits, err2 := label.LoadFont(g.Assets(), "text/score.fnt")
	coco, err3 := g.Textures().Load("coco.png")
	if err := errors.Join(err1, err2, err3); err != nil {
		return nil, err
	}
	world := label.DefaultFont().WithFallback(naskh, cjk.Simplified())

	var boxed []*label.Label
	inBox := func(name string, style label.Style, spans ...label.Span) *label.Label {
		style.Width, style.VAlign = textWidth, label.Middle
		boxed = append(boxed, named(name, label.NewRich(spans, style)))
		return boxed[len(boxed)-1]
	}
	paragraph := func(name string, size, lineSpacing float64, spans ...label.Span) *label.Label {
		return inBox(name, label.Style{Font: world, Size: size, LineSpacing: lineSpacing, Height: 80, Overflow: label.Shrink}, spans...)
	}
	line := func(name string, overflow label.Overflow) *label.Label {
		return inBox(name, label.Style{Size: 18, Height: 23, NoWrap: true, Overflow: overflow},
			label.Span{Text: name + ": ", Color: gold}, label.Span{Text: "this line is far too long for the box that holds it"})
	}

	story := paragraph("english", 20, 0,
		label.Span{Text: "One morning "}, label.Span{Image: coco.Frame(), Size: 28}, label.Span{Text: " found "},
		label.Span{Text: "a golden key", Color: gold}, label.Span{Text: " under the old palm, and set off to look for "},
		label.Span{Text: "the door", Size: 26}, label.Span{Text: " that it opens."})
	story.RunAction(action.RepeatForever(action.Sequence(label.Typewriter(float64(story.Len())/50), action.Delay(6))))

	page := newPage("Text")
	g.addFlow(page, textWidth+24,
		newCard(newCaption("Rich text, typed out"), story),
		newCard(newCaption("Outline and shadow, sharp at any scale"), newLogo()),
		newCard(newCaption("Chinese, in the opt-in pixel font"), paragraph("chinese", 24, 0,
			label.Span{Text: "你好，世界。中文不用空格也能换行，标点不会出现在行首。"})),
		newCard(newCaption("Arabic, with English inside it"), paragraph("arabic", 22, 10,
			label.Span{Text: "مرحبا بالعالم! محرك "}, label.Span{Text: "Gocos", Color: gold}, label.Span{Text: " يكتب النص من اليمين إلى اليسار."})),
		newCard(newCaption("Three ways to fit"), line("Clip", label.Clip), line("Ellipsis", label.Ellipsis), line("Shrink", label.Shrink)),
		newCard(newCaption("A bitmap font"), newScore(digits)),
	)

	width := named("width", ui.NewSlider(ui.Range{Min: 160, Max: textWidth}, func(width float64) {
		for _, l := range boxed {
			style := l.Style()
			style.Width = width
			l.SetStyle(style)
		}
	}))
	width.SetValue(textWidth)
	width.SetContentSize(geom.Size{W: 140})
	ui.Pin(width, ui.Pinning{To: ui.Top | ui.Right, Margin: geom.EvenInsets(14)})
	page.AddChild(width)
	return page, nil
}

// newLogo returns a label that swells, in a holder whose size stays the same for the layout.
func newLogo() node.Noder {
	logo := label.New("Level up!", label.Style{
		Size: 44, Color: gold, LetterSpacing: 2,
		Outline: label.Outline{Width: 4, Color: render.Hex(0xb03a48)},
		Shadow:  label.Shadow{Offset: geom.V(0, -5)},
	})
	swell := action.Ease(action.ScaleBy(1, 1.35), ease.InOutSine)
	logo.RunAction(action.RepeatForever(action.Sequence(swell, action.Reverse(swell))))
	holder := node.New()
	holder.SetContentSize(geom.Size{W: textWidth, H: 80})
	logo.SetPosition(holder.ContentSize().Rect().Center())
	holder.AddChild(logo)
	return holder
}

func newScore(digits *label.Font) node.Noder {
	score := label.New("", label.Style{Font: digits, Size: 56, Width: textWidth, Height: 81, Align: label.Center, VAlign: label.Middle})
	show := func(points int) { score.SetText(fmt.Sprintf("%d,%03d", points/1000, points%1000)) }
	show(1000)
	score.RunAction(action.Tween(2, 1000, 987_650, show))
	return named("score", score)
}
