package inspect

import (
	"cmp"
	"fmt"
	"image"
	"time"

	"github.com/gocos/gocos/cocos/render"
)

var spanColors = [mostSpans]uint32{
	0xffd666, 0x8ceba6, 0x6cb4ff, 0xff8c80, 0xd59bff, 0x5fe0dc,
	0xffa94d, 0xf783ac, 0xc0eb75, 0x91a7ff, 0xe9ecef, 0xb5926b,
}

func spanColor(index int) render.Color { return render.ColorOf(render.Hex(spanColors[index])) }

func milliseconds(d time.Duration) string { return fmt.Sprintf("%6.2f", d.Seconds()*1000) }

// layOutFrames has a bar for each frame, each span's mean and its part of the worst frame, and the batches.
func (in *Inspector) layOutFrames(s *sheet, area image.Rectangle) {
	f := in.frames
	area.Min.X += s.pad
	var worst, sum frame
	for _, kept := range f.kept {
		if kept.total() >= worst.total() {
			worst = kept
		}
		for i, d := range kept {
			sum[i] += d
		}
	}
	graph := cutTop(&area, min(s.px(64), area.Dy()/4))
	graph.Max.X -= s.pad
	f.layOutBars(s, graph, worst.total())

	count := time.Duration(max(len(f.kept), 1))
	row := func(name string, ink render.Color, mean, ofWorst string) {
		s.write(cutTop(&area, s.row), span{fmt.Sprintf("%-14.14s", name), ink}, span{mean, plainInk}, span{ofWorst, plainInk})
	}
	row("milliseconds", faintInk, "  mean", " worst frame")
	for i, name := range f.names {
		row(name, spanColor(i), milliseconds(sum[i]/count), milliseconds(worst[i]))
	}
	row("all", plainInk, milliseconds(sum.total()/count), milliseconds(worst.total()))

	cutTop(&area, s.pad)
	s.write(cutTop(&area, s.row), span{fmt.Sprintf("Batches: %d. What began each:", in.director.Stats().Batches), faintInk})
	in.layOutBatches(s, area)
}

// layOutBars makes the tallest bar fill the height.
func (f *frames) layOutBars(s *sheet, area image.Rectangle, tallest time.Duration) {
	s.add(patch{area: area, fill: buttonFill})
	for i, kept := range f.kept {
		slot := framesKept - len(f.kept) + i
		bar := image.Rect(area.Min.X+area.Dx()*slot/framesKept, area.Max.Y, area.Min.X+area.Dx()*(slot+1)/framesKept, area.Max.Y)
		var below time.Duration
		for index, d := range kept {
			below += d
			bar.Max.Y, bar.Min.Y = bar.Min.Y, area.Max.Y-int(time.Duration(area.Dy())*below/max(tallest, 1))
			s.add(patch{area: bar, fill: spanColor(index)})
		}
	}
}

var causeWords = [...]string{
	render.CauseTarget:  "frame, clip or layer",
	render.CauseTexture: "another texture",
	render.CauseBlend:   "another blend",
	render.CauseMipmap:  "mipmaps",
	render.CauseShader:  "a shader",
	render.CauseFlush:   "custom drawing",
}

func (in *Inspector) layOutBatches(s *sheet, area image.Rectangle) {
	f, files := in.frames, map[*render.Image]string{}
	for _, entry := range in.director.Textures().Report() {
		files[entry.Value.Image()] = entry.Path
	}
	f.list.place(s.measures, area, len(f.drawn))
	for i, place := range f.list.inView() {
		b, what := f.drawn[i], ""
		if b.image != nil {
			what = cmp.Or(files[b.image], fmt.Sprintf("%d×%d image", b.image.Size().X, b.image.Size().Y))
		}
		s.write(place, span{fmt.Sprintf("%3d", i+1), faintInk}, span{causeWords[b.cause], plainInk}, span{what, textInk})
	}
	s.add(patch{area: f.list.thumb(), fill: buttonFill})
}
