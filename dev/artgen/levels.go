package main

import (
	"fmt"
	"slices"
	"strings"
)

// A section is a stretch of a level. Sections are joined left to right, each lifted so that
// its ground meets that of the one before, and its last row is repeated down to the bottom.
//
// The tiles of a plan are ground (#), slopes (/ and \), planks (=), urchins (^) and water (~).
// Its other marks are objects: see pointClasses and lineClasses. A, B and C are rafts.
type section struct {
	plan  string
	sign  string // what its ? says
	rafts []raft // A, B and C
}

// raft is a moving platform, which goes some cells right and up from its mark.
type raft struct {
	class     string
	right, up int
	seconds   float64
}

const daylight = "#ffffff"

func gameLevels() {
	write("game/level1.tmx", joinSections(sunriseBeach).tmx(daylight))
	write("game/level2.tmx", joinSections(gullCliffs).tmx("#ffdcd8"))
	write("game/level3.tmx", joinSections(moonlitPeak).tmx("#a4aeea"))
}

// levelPlan is a whole level, as columns of marks from the bottom up.
type levelPlan struct {
	columns  [][]byte
	sections []section // of each column
	height   int
}

func joinSections(sections []section) levelPlan {
	// The ground is deep enough to lie under the thumbs on an upright phone.
	const firstGround, headroom = 12, 9
	var p levelPlan
	ground := firstGround
	for _, s := range sections {
		rows := strings.Fields(s.plan)
		slices.Reverse(rows)
		lift := 0
		for x := range rows[0] {
			var column []byte
			for _, row := range rows {
				column = append(column, row[x])
			}
			if x == 0 {
				lift = ground - groundHeight(column)
			}
			column = append(slices.Repeat(column[:1], lift), column...)
			p.columns, p.sections = append(p.columns, column), append(p.sections, s)
			p.height = max(p.height, len(column)+headroom)
		}
		ground = groundHeight(p.columns[len(p.columns)-1])
	}
	return p
}

func groundHeight(column []byte) int { return len(column) - len(strings.TrimLeft(string(column), "#")) }

// at returns the mark of a cell. The level's edges go on for ever, with air above.
func (p levelPlan) at(x, y int) byte {
	column := p.columns[min(max(x, 0), len(p.columns)-1)]
	if y >= len(column) {
		return '.'
	}
	return column[max(y, 0)]
}

func (p levelPlan) is(x, y int, marks string) bool { return strings.IndexByte(marks, p.at(x, y)) >= 0 }

// tmx returns the map, with its tiles tinted by the light, but for those that must stand out.
func (p levelPlan) tmx(light string) []byte {
	layer := func(id int, name, tint string, tileAt func(x, y int) int) string {
		gidAt := func(x, y int) uint32 { return uint32(1 + tileAt(x, p.height-1-y)) }
		return csvLayer(id, name, fmt.Sprintf(" tintcolor=%q", tint), len(p.columns), p.height, gidAt)
	}
	objects := p.objects()
	return fmt.Appendf(nil, xmlHeader+`<map version="1.10" orientation="orthogonal" renderorder="right-down" width="%d" height="%d" tilewidth="%d" tileheight="%[3]d" infinite="0" nextlayerid="6" nextobjectid="%d">
 <tileset firstgid="1" source="tiles.tsx"/>
%s <objectgroup id="2" name="things">
%s </objectgroup>
%s</map>
`, len(p.columns), p.height, cellSide, len(objects)+1,
		layer(1, "plants", light, p.plantAt), strings.Join(objects, ""),
		layer(3, "urchins", daylight, p.urchinAt)+layer(4, "water", light, p.waterAt)+layer(5, "ground", light, p.groundAt))
}
