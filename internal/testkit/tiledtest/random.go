package tiledtest

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing/fstest"
)

// Random returns the files of a small map, "map.tmx", that mixes the features of Tiled by
// chance. If whole is true, everything in it lies on whole pixels, unscaled and upright, so
// that any two renderers should agree on every pixel.
func Random(seed uint64, whole bool) fstest.MapFS {
	m := maker{Rand: rand.New(rand.NewPCG(seed, 0)), whole: whole}
	orientation := []string{"orthogonal", "isometric", "staggered", "hexagonal"}[seed%4]
	m.infinite, m.hexagonal = seed/4%3 == 0, orientation == "hexagonal"
	m.columns, m.rows = 1+m.IntN(7), 1+m.IntN(7)
	cellW, cellH := 12+2*m.IntN(5), 12+2*m.IntN(5)
	side := 2 * m.IntN(5)
	if !whole {
		cellW, cellH, side = cellW+m.IntN(2), cellH+m.IntN(2), side+m.IntN(2)
	}
	m.printf(`<map orientation=%q renderorder=%q width="%d" height="%d" tilewidth="%d" tileheight="%d" infinite=%q staggeraxis=%q staggerindex=%q hexsidelength="%d">`,
		orientation, m.pick("right-down", "right-up", "left-down", "left-up"), m.columns, m.rows, cellW, cellH,
		map[bool]string{true: "1", false: "0"}[m.infinite], m.pick("x", "y"), m.pick("odd", "even"), side)

	tileW, tileH, margin, spacing := 8+2*m.IntN(10), 8+2*m.IntN(14), m.IntN(3), m.IntN(3)
	m.printf(`<tileset firstgid="1" name="sheet" tilewidth="%d" tileheight="%d" margin="%d" spacing="%d" objectalignment=%q><tileoffset x="%d" y="%d"/><image source="sheet.png" trans=%q/></tileset>`,
		tileW, tileH, margin, spacing, m.pick("unspecified", "topleft", "center", "right", "bottom"), m.IntN(11)-5, m.IntN(11)-5, m.pick("", "ff00ff"))
	m.printf(`<tileset firstgid="5" name="things" tilewidth="30" tileheight="40" columns="0"><tile id="0"><image source="tall.png"/></tile><tile id="1"><image source="wide.png"/></tile></tileset>`)
	m.layers(2)
	m.printf(`</map>`)
	return Files("map.tmx", m.text.String(), "tall.png", m.art(10, 40), "wide.png", m.art(30, 14),
		"sheet.png", m.art(2*(tileW+margin)+spacing, 2*(tileH+margin)+spacing))
}

type maker struct {
	*rand.Rand
	text                       strings.Builder
	columns, rows              int
	whole, infinite, hexagonal bool
}

func (m *maker) printf(format string, args ...any) { fmt.Fprintf(&m.text, format, args...) }

func (m *maker) pick(choices ...string) string { return choices[m.IntN(len(choices))] }

func (m *maker) distance(most int) float64 {
	if m.whole {
		return float64(2 * (m.IntN(most) - most/4))
	}
	return float64(m.IntN(20*most)-5*most) / 10
}

// art is made of blocks, some in the colour key. Every tile gets a clear pixel, as Tiled 1.8
// cannot make an opaque one translucent with a tint.
func (m *maker) art(width, height int) string {
	palette := []color.NRGBA{{}, {0xff, 0, 0xff, 0xff}}
	for range 15 {
		palette = append(palette, color.NRGBA{uint8(m.Uint32()), uint8(m.Uint32()), uint8(m.Uint32()), 0xff})
	}
	return PNG(width, height, func(x, y int) color.NRGBA {
		if x%8 == 0 && y%8 == 0 {
			return color.NRGBA{}
		}
		return palette[(x/5+y/4*6)%len(palette)]
	})
}

func (m *maker) gid() uint32 {
	flags := m.Uint32() >> 29 << 29
	if m.hexagonal && m.whole {
		flags &^= 1 << 29
	} else if m.hexagonal {
		flags |= m.Uint32() & (1 << 28)
	}
	return uint32(1+m.IntN(6)) | flags*uint32(m.IntN(2))
}

func (m *maker) layers(depth int) {
	for i := range 3 {
		common := fmt.Sprintf(`name="l%d" opacity=%q visible=%q`, i, m.pick("1", "1", "0.6"), m.pick("1", "1", "1", "1", "0"))
		if m.IntN(3) == 0 {
			common += fmt.Sprintf(` offsetx="%v" offsety="%v" tintcolor=%q`, m.distance(12), m.distance(12), m.pick("#ffffff", "#ff8040", "#c080ff80"))
		}
		switch kind := m.IntN(6); {
		case kind == 0 && depth > 0:
			m.printf(`<group %s>`, common)
			m.layers(depth - 1)
			m.printf(`</group>`)
		case kind == 1:
			m.printf(`<imagelayer %s repeatx=%q repeaty=%q><image source="wide.png"/></imagelayer>`, common, m.pick("0", "1"), m.pick("0", "0", "1"))
		case kind == 2:
			m.objects(common)
		default:
			m.cells(common)
		}
	}
}

func (m *maker) objects(common string) {
	m.printf(`<objectgroup %s draworder=%q>`, common, m.pick("topdown", "index"))
	for range 4 {
		more := ""
		if !m.whole {
			more = m.pick("", `rotation="30"`, `width="25" height="31"`)
		}
		// With a whole number of cells to each coordinate, the isometric grid keeps to pixels.
		x, y := m.distance(40), m.distance(40)
		if m.whole {
			y = x
		}
		m.printf(`<object gid="%d" x="%v" y="%v" %s/>`, m.gid(), x, y, more)
	}
	m.printf(`</objectgroup>`)
}

func (m *maker) cells(common string) {
	m.printf(`<layer %s width="%d" height="%d"><data encoding="csv">`, common, m.columns, m.rows)
	if m.infinite {
		m.printf(`<chunk x="%d" y="%d" width="%d" height="%d">`, m.IntN(40)-25, m.IntN(40)-25, m.columns, m.rows)
	}
	cells := make([]string, m.columns*m.rows)
	for i := range cells {
		cells[i] = fmt.Sprint(m.gid() * uint32(min(m.IntN(4), 1)))
	}
	m.printf("%s", strings.Join(cells, ","))
	if m.infinite {
		m.printf(`</chunk>`)
	}
	m.printf(`</data></layer>`)
}
