package main

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"path"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

// namedPicture is a frame of a sheet.
type namedPicture struct {
	name string
	*image.RGBA
}

func skinsScene() {
	writeSheet("skins/paper@4x", parchmentParts())
	writeSheet("skins/items", itemIcons())
}

// writeSheet packs pictures in rows, and describes them as TexturePacker does.
func writeSheet(name string, pictures []namedPicture) {
	const width, gap = 320, 2
	sheet := image.NewRGBA(image.Rect(0, 0, width, 512))
	var frames []string
	var at, used image.Point
	for _, p := range pictures {
		size := p.Rect.Size()
		if at.X+size.X > width {
			at = image.Pt(0, used.Y+gap)
		}
		draw.Draw(sheet, p.Rect.Add(at), p, image.Point{}, draw.Src)
		frames = append(frames, fmt.Sprintf(`  %q: {"frame": {"x": %d, "y": %d, "w": %d, "h": %d}}`, p.name, at.X, at.Y, size.X, size.Y))
		used = image.Pt(max(used.X, at.X+size.X), max(used.Y, at.Y+size.Y))
		at.X += size.X + gap
	}
	writePicture(name+".png", sheet.SubImage(image.Rectangle{Max: used}))
	write(name+".json", fmt.Appendf(nil, "{\"frames\": {\n%s\n}, \"meta\": {\"image\": %q}}\n", strings.Join(frames, ",\n"), path.Base(name)+".png"))
}

func parchmentParts() (parts []namedPicture) {
	bark, wood, grain := render.Hex(0x3d2414), render.Hex(0x8a5a30), render.Hex(0xb07c45)
	vellum, tan, stain := render.Hex(0xf3e3bb), render.Hex(0xdfc48f), render.Hex(0xa98351)
	wax, flame, brass := render.Hex(0xa32f28), render.Hex(0xd4523a), render.Hex(0xe8b84a)
	add := func(name string, width, height float64) painting {
		p := newPainting(width, height, 4)
		parts = append(parts, namedPicture{name, p.RGBA})
		return p
	}
	plank := func(name string, top, bottom color.NRGBA) {
		p, body := add(name, 12, 12), box(6, 6, 11.5, 11.5, 2.5)
		p.fill(body, bark)
		p.shade(body.grown(-0.6), func(at geom.Vec) color.NRGBA { return mix(top, bottom, at.Y/12) })
		p.fill(stroke(2.6, 1.6, 9.4, 1.6, 0.5), mix(top, vellum, 0.45))
	}
	hollow := func(name string, rim color.NRGBA) {
		p, body := add(name, 10, 10), box(5, 5, 9.5, 9.5, 1.8)
		p.fill(body, rim)
		p.shade(body.grown(-0.5), func(at geom.Vec) color.NRGBA { return mix(mix(tan, stain, 0.5), tan, at.Y/2.5) })
	}

	p, body := add("page", 28, 28), box(14, 14, 27.5, 27.5, 3)
	p.fill(body, bark)
	p.fill(body.grown(-0.6), wood)
	p.shade(body.grown(-2.4), func(at geom.Vec) color.NRGBA { return mix(mix(tan, stain, 0.35), vellum, (-body(at)-2.4)/5) })
	for _, corner := range []geom.Vec{{X: 2.8, Y: 2.8}, {X: 25.2, Y: 2.8}, {X: 2.8, Y: 25.2}, {X: 25.2, Y: 25.2}} {
		p.fill(disc(corner.X, corner.Y, 2.3), bark)
		p.fill(disc(corner.X, corner.Y, 1.7), brass)
	}
	p, body = add("note", 10, 10), box(5, 5, 9.5, 9.5, 1.5)
	p.fill(body, bark)
	p.fill(body.grown(-0.6), vellum)
	plank("plank", grain, wood)
	plank("plank-lit", mix(grain, brass, 0.6), grain)
	plank("plank-down", mix(wood, bark, 0.4), wood)
	plank("wax", flame, wax)
	hollow("hollow", stain)
	hollow("hollow-lit", wax)

	p = add("stud", 10, 10)
	p.fill(disc(5, 5, 4.8), bark)
	p.shade(disc(5, 5, 4.2), func(at geom.Vec) color.NRGBA { return mix(mix(brass, vellum, 0.5), mix(brass, wood, 0.5), at.Y/10) })
	p = add("ring", 10, 10)
	p.fill(disc(5, 5, 4.7), stain)
	p.fill(disc(5, 5, 4.2), tan)
	add("seal", 7, 7).fill(petals(3.5, 3.5, 2.8, 7, 0.08), wax)
	add("tick", 11, 11).fill(stroke(2.4, 5.6, 4.8, 8.2, 1.7).with(stroke(4.8, 8.2, 9.6, 1.6, 1.4)), wax)
	return parts
}

// itemIcons are pixel art, whose rows are between spaces.
func itemIcons() (icons []namedPicture) {
	colors := map[rune]uint32{
		'#': 0x1b1626, 'w': 0xf4f6fb, 's': 0xa9b4d0, 'y': 0xffd166, 'o': 0xc98a2b, 'b': 0x8a5a30,
		'r': 0xe8544a, 'd': 0xa32f38, 'g': 0x5cc46c, 'c': 0x7fe0f0, 'n': 0x2f86c9,
	}
	for _, icon := range [][2]string{
		{"sword", ".........### ........#ww# .......#wws# ......#wws#. .##..#wws#.. .#y##wws#... ..#ywws#.... ..#oys#..... .#b#oy#..... #bb##oo#.... #y#..###.... ###........."},
		{"shield", ".##########. #wssssssssw# #snnnyynnns# #snnnyynnns# #syyyyyyyys# #snnnyynnns# #snnnyynnns# .#snnyynns#. .#snnyynns#. ..#ssyyss#.. ...##ss##... .....##....."},
		{"potion", "....####.... ....#bb#.... ...######... ....#ws#.... ...#wccs#... ..#wccccs#.. .#rwrrrrrd#. .#rwrrrrrd#. .#rrrrrrrd#. .#rrrrrrdd#. ..#dddddd#.. ...######..."},
		{"apple", "......#.##.. .....#b#gg#. ..####bgg#.. .#rrr#b###.. #rwwrrrrrr#. #rwrrrrrrrd# #rrrrrrrrrd# #rrrrrrrrrd# #rrrrrrrrdd# .#rrrrrrdd#. ..#ddd#dd#.. ...###.##..."},
		{"key", "............ ............ .####....... #yyyy#...... #y##y######. #y##yyyyyyy# #y##yoooyoy# #oyyo###y#y# .####..#o#o# ........#.#. ............ ............"},
		{"gem", "............ ...######... ..#wcwccn#.. .#wcwccccn#. #cccccccnnn# #nccnccnnnn# .#ncnccnnn#. ..#nnccnn#.. ...#ncnn#... ....#nn#.... .....##..... ............"},
	} {
		picture := image.NewRGBA(image.Rect(0, 0, 12, 12))
		for y, row := range strings.Fields(icon[1]) {
			for x, dot := range row {
				if dot != '.' {
					picture.Set(x, y, render.Hex(colors[dot]))
				}
			}
		}
		icons = append(icons, namedPicture{icon[0], picture})
	}
	return icons
}
