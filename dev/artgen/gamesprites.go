package main

import (
	"fmt"
	"image"
	"image/draw"
	"strings"
)

// The sheet game/sprites@2x.json is in the format of Aseprite. A still picture is a frame of
// its own name: sheet.Frame("crate"). An animation is a tag, sheet.Animation("hero-run"),
// whose frames are "hero-run-0", "hero-run-1" and so on. No frame is trimmed or has a pivot.

// gameSprite is a still picture or, if its frames have a time, an animation.
type gameSprite struct {
	name          string
	width, height int
	milliseconds  int
	frames        []func(painting)
}

func still(name string, width, height int, paint func(painting)) gameSprite {
	return gameSprite{name, width, height, 0, []func(painting){paint}}
}

// cycle makes frames from a painter that is told how far round they are, from 0 to 1.
func cycle(count int, paint func(p painting, phase float64)) []func(painting) {
	frames := make([]func(painting), count)
	for i := range frames {
		frames[i] = func(p painting) { paint(p, float64(i)/float64(count)) }
	}
	return frames
}

func gameSprites() []gameSprite {
	return []gameSprite{
		still("palm", 128, 160, paintPalm),
		still("goal", 96, 96, paintHut),
		{"flag-down", 32, 64, 200, cycle(1, paintLoweredFlag)},
		{"flag-up", 32, 64, 100, cycle(6, paintRaisedFlag)},
		still("icon-left", 48, 48, icon(arrowGlyph().turned(24, 24, -90))),
		still("icon-right", 48, 48, icon(arrowGlyph().turned(24, 24, 90))),
		still("icon-jump", 48, 48, icon(jumpGlyph())),
		still("icon-rewind", 48, 48, icon(rewindGlyph())),
		still("icon-pause", 48, 48, icon(box(16.5, 24, 9, 28, 3).paired(24))),
		{"hero-idle", 40, 40, 120, cycle(12, heroIdle)},
		{"hero-run", 40, 40, 55, cycle(8, heroRun)},
		{"hero-jump", 40, 40, 100, cycle(2, heroJump)},
		{"hero-fall", 40, 40, 100, cycle(2, heroFall)},
		{"hero-hurt", 40, 40, 100, cycle(2, heroHurt)},
		{"hero-cheer", 40, 40, 90, cycle(6, heroCheer)},
		still("sign", 40, 40, paintSign),
		still("ball", 36, 36, paintBall),
		still("crate", 32, 32, paintCrate),
		{"gull-fly", 44, 32, 80, cycle(6, paintGull)},
		{"crab-walk", 40, 28, 90, cycle(6, paintCrab)},
		{"crab-flat", 40, 28, 200, cycle(1, paintFlatCrab)},
		still("heart", 28, 28, filledToken(heartShape(), coralRamp)),
		still("heart-empty", 28, 28, emptyToken(heartShape())),
		still("star", 28, 28, filledToken(prizeShape(), goldRamp)),
		still("star-empty", 28, 28, emptyToken(prizeShape())),
		still("lock", 28, 28, paintLock),
		{"pearl", 24, 24, 100, cycle(8, paintPearl)},
		{"spring-rest", 32, 24, 200, springFrames(springAtRest)},
		{"spring-bounce", 32, 24, 50, springFrames(13, 4, 5, 11, 7, springAtRest)},
		still("platform", 96, 24, paintRaft),
		still("link", 8, 16, paintLink),
		still("dust", 12, 12, paintDust),
		still("spark", 12, 12, paintSpark),
		still("leaf", 12, 12, paintLeaf),
	}
}

// spriteSheet lays the frames out in rows, and writes the sheet at a scale.
func spriteSheet(suffix string, scale int) {
	const side, gap = 512, 2
	sheet := image.NewRGBA(image.Rect(0, 0, side*scale, side*scale))
	var frames, tags []string
	next, bottom := image.Pt(gap, gap), 0
	for _, s := range gameSprites() {
		if s.milliseconds > 0 {
			tags = append(tags, fmt.Sprintf(`  {"name": %q, "from": %d, "to": %d, "direction": "forward"}`, s.name, len(frames), len(frames)+len(s.frames)-1))
		}
		for i, paint := range s.frames {
			if next.X+s.width+gap > side {
				next = image.Pt(gap, bottom)
			}
			p := newPainting(float64(s.width), float64(s.height), float64(scale))
			paint(p)
			at := p.Rect.Add(next.Mul(scale))
			draw.Draw(sheet, at, p.RGBA, image.Point{}, draw.Src)
			frames = append(frames, s.frameJSON(i, at))
			next.X, bottom = next.X+s.width+gap, max(bottom, next.Y+s.height+gap)
		}
	}
	if bottom > side {
		panic("the sprites do not fit their sheet; raise its side")
	}
	sheet.Rect.Max.Y = bottom * scale
	name := "sprites" + suffix
	writePicture("game/"+name+".png", paletted(sheet))
	write("game/"+name+".json", fmt.Appendf(nil, "{\"frames\": [\n%s\n], \"meta\": {\"image\": %q, \"frameTags\": [\n%s\n]}}\n",
		strings.Join(frames, ",\n"), name+".png", strings.Join(tags, ",\n")))
}

func (s gameSprite) frameJSON(index int, at image.Rectangle) string {
	name, duration := s.name, ""
	if s.milliseconds > 0 {
		name, duration = fmt.Sprintf("%s-%d", s.name, index), fmt.Sprintf(`, "duration": %d`, s.milliseconds)
	}
	return fmt.Sprintf(`  {"filename": %q, "frame": {"x": %d, "y": %d, "w": %d, "h": %d}%s}`, name, at.Min.X, at.Min.Y, at.Dx(), at.Dy(), duration)
}
