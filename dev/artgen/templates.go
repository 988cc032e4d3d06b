package main

import (
	"fmt"
	"image"
	"image/draw"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// template is the folder of one of the games of cocos new --template.
type template string

// templateGames borrows from the sample's platformer, so it runs after that is made.
func templateGames() {
	platformerTemplate()
	topdownTemplate()
}

// asset returns the name to write one of the template's assets by.
func (t template) asset(name string) string {
	return "../../../../internal/tool/scaffold/" + string(t) + "/assets/files/" + name
}

// borrow copies files of the sample's platformer, given by their new names.
func (t template) borrow(files map[string]string) {
	for name, from := range files {
		data, err := os.ReadFile(filepath.Join("..", "cmd", "sample", "assets", "files", "game", from))
		check(err)
		write(t.asset(name), data)
	}
}

// writeIcon paints on a rounded tile 64 units square. A phone may cut a circle out of it.
func (t template) writeIcon(paint func(p painting, tile figure)) {
	p := newPainting(64, 64, 16)
	paint(p, box(32, 32, 64, 64, 13))
	writePicture(t.asset("../../icon.png"), paletted(p.RGBA))
}

// stamp paints a sprite on a painting, at a size and with its top left corner at a point.
func (p painting) stamp(x, y, size float64, paint func(painting)) {
	layer := painting{image.NewRGBA(p.Rect), p.pixelsPerUnit * size}
	paint(layer)
	draw.Draw(p.RGBA, p.Rect.Add(image.Pt(int(x*p.pixelsPerUnit), int(y*p.pixelsPerUnit))), layer.RGBA, image.Point{}, draw.Over)
}

// borrowedSprites returns sprites of the sample's platformer.
func borrowedSprites(names ...string) []gameSprite {
	return slices.DeleteFunc(gameSprites(), func(s gameSprite) bool { return !slices.Contains(names, s.name) })
}

// writeSheet writes a sheet with a row and an animation for each sprite, even a still one.
func (t template) writeSheet(scale int, sprites []gameSprite) {
	const gap = 2
	size := image.Pt(0, gap)
	for _, s := range sprites {
		size = image.Pt(max(size.X, gap+len(s.frames)*(s.width+gap)), size.Y+s.height+gap)
	}
	sheet := image.NewRGBA(image.Rectangle{Max: size.Mul(scale)})
	var frames, tags []string
	top := gap
	for _, s := range sprites {
		if s.milliseconds == 0 {
			s.milliseconds = 1000
		}
		tags = append(tags, fmt.Sprintf(`  {"name": %q, "from": %d, "to": %d, "direction": "forward"}`, s.name, len(frames), len(frames)+len(s.frames)-1))
		for i, paint := range s.frames {
			p := newPainting(float64(s.width), float64(s.height), float64(scale))
			paint(p)
			at := p.Rect.Add(image.Pt(gap+i*(s.width+gap), top).Mul(scale))
			draw.Draw(sheet, at, p.RGBA, image.Point{}, draw.Src)
			frames = append(frames, s.frameJSON(i, at))
		}
		top += s.height + gap
	}
	name := fmt.Sprintf("sprites@%dx", scale)
	writePicture(t.asset(name+".png"), paletted(sheet))
	write(t.asset(name+".json"), fmt.Appendf(nil, "{\"frames\": [\n%s\n], \"meta\": {\"image\": %q, \"frameTags\": [\n%s\n]}}\n",
		strings.Join(frames, ",\n"), name+".png", strings.Join(tags, ",\n")))
}

// planOf reads a level whose rows are given from the top down.
func planOf(plan string) levelPlan {
	rows := strings.Fields(plan)
	slices.Reverse(rows)
	p := levelPlan{columns: make([][]byte, len(rows[0])), height: len(rows)}
	for _, row := range rows {
		for x := range p.columns {
			p.columns[x] = append(p.columns[x], row[x])
		}
	}
	return p
}
