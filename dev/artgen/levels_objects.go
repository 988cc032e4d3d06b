package main

import (
	"fmt"
	"html"
	"strings"
)

// The marks of objects that stand on the bottom of their cells, and of enemies, for which a
// row of marks is the line that they patrol. A column of | is a rope.
var (
	pointClasses = map[byte]string{
		'S': "start", 'G': "goal", 'F': "flag", 'P': "palm", 's': "spring", 'x': "crate", 'b': "ball", 'o': "pearl", '?': "sign",
	}
	lineClasses = map[byte]string{'c': "crab", 'g': "gull"}
)

// objects returns the XML of each object.
func (p levelPlan) objects() (all []string) {
	for x := range p.columns {
		for y := range p.height {
			if class, lift, inside := p.objectAt(x, y); class != "" {
				name := ""
				if class == "start" || class == "goal" {
					name = fmt.Sprintf(" name=%q", class)
				}
				all = append(all, fmt.Sprintf("  <object id=\"%d\"%s type=%q x=\"%d\" y=\"%d\">%s</object>\n",
					len(all)+1, name, class, x*cellSide+cellSide/2, (p.height-y)*cellSide-lift, inside))
			}
		}
	}
	return all
}

// objectAt returns the class of the object that begins in a cell, how many points it is above
// the cell's bottom, and the XML of its properties and shape.
func (p levelPlan) objectAt(x, y int) (class string, lift int, inside string) {
	const point = "<point/>"
	line := func(right, up int) string {
		return fmt.Sprintf(`<polyline points="0,0 %d,%d"/>`, right*cellSide, -up*cellSide)
	}
	mark := p.at(x, y)
	repeats := func(right, up int) (n int) {
		for p.at(x+(n+1)*right, y+(n+1)*up) == mark {
			n++
		}
		return n
	}
	switch {
	case mark == 'o':
		return "pearl", cellSide / 2, point
	case mark == '?':
		text := strings.ReplaceAll(html.EscapeString(p.sections[x].sign), "\n", "&#10;")
		return "sign", 0, tileProperty("text", "string", text) + point
	case pointClasses[mark] != "":
		return pointClasses[mark], 0, point
	case lineClasses[mark] != "" && repeats(-1, 0) == 0:
		return lineClasses[mark], 0, line(repeats(1, 0), 0)
	case mark == '|' && repeats(0, 1) == 0:
		return "rope", cellSide + 22, line(0, -1-repeats(0, -1)) // from under the plank above
	case mark >= 'A' && mark <= 'C':
		r := p.sections[x].rafts[mark-'A']
		return r.class, cellSide, tileProperty("seconds", "float", fmt.Sprint(r.seconds)) + line(r.right, r.up)
	}
	return "", 0, ""
}
