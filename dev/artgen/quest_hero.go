package main

import (
	"image"

	"github.com/gocos/gocos/cocos/geom"
)

// heroView is the hero from one side, without legs.
type heroView struct {
	name, rows string
	degrees    float64
}

var heroViews = []heroView{
	{"down", `....rrrr.... ..rrorrrrr.. .rrorrrrrrm. .rorrrrrrrm. rrrBBBBBBrrm rrBBpBBppBrm rrBpkppkpprm rrppkppkpprm
		.mrippppirm. ..mmmyymmm.. .prrrUUrrmp. .prrUUUUrmp. ..mrbyybmm..`, 90},
	{"up", `....rrrr.... ..rrorrrrr.. .rrorrrrrrm. .rorrrrrrrm. rrrrrrrrrrrm rrrrrrrrrrmm rrrrrrrrrrmm rrrrmrrmrmmm
		.mmrrmmrmmm. ..mmmrrmmm.. .prrrmmrrmp. .prorrrrrmp. ..rrrrrrmm..`, -90},
	{"right", `...rrrrr.... ..rrorrrrr.. .rrorrrrrrr. rrorrrrrrrrr rrrrrrBBBBB. rrrrrBBpBpp. mrrrrBppkpp. mmrrrpppkpp.
		mmmmrrpipp.. m..mmmmyy... ..rrrrrUU... .rrorrpUU... .mrrrmbyb...`, 0},
}

func questHero() {
	r := reel{size: image.Pt(64, 64), pivot: image.Pt(32, 39)}
	for _, v := range heroViews {
		r.add("idle_"+v.name, 450, "", v.stand(0, 0), v.stand(0, 1))
		r.add("walk_"+v.name, 110, "", v.stand(1, 1), v.stand(0, 0), v.stand(-1, 1), v.stand(0, 0))
		r.add("attack_"+v.name, 60, "wc", frames(4, v.swing)...).Repeat = 1
	}
	r.write("quest/hero.aseprite")
}

// stand draws the hero with a foot forward, or neither, and the body dipped.
func (v heroView) stand(stride, dip int) sketch {
	s := newSketch(64, 64).fill(oval(32, 39.5, 7, 2.5), 'x')
	if v.name == "right" {
		s.rect(30-2*stride, 36, 2, 3, 'b').rect(32+stride, 36, 3, 3, 'B')
	} else {
		s.rect(29, 36, 2, 3+min(stride, 0), 'B').rect(33, 36, 2, 3-max(stride, 0), 'B')
	}
	return s.rows(26, 23+dip, v.rows).edged('k')
}

// swing draws a step of the sword's sweep, which leaves a crescent behind.
func (v heroView) swing(step int) sketch {
	middle, turn := geom.V(32, 32), []float64{-35, 45, 90, 95}[step]
	along := func(distance float64) geom.Vec { return middle.Add(geom.V(distance, 0).Rotate(-v.degrees - turn)) }
	line := func(from, to, width float64) figure {
		return stroke(along(from).X, along(from).Y, along(to).X, along(to).Y, width)
	}
	crescent := disc(32, 32, 28).without(disc([]float64{25, 22, 26, 30}[step], 32, 28)).
		within(above([]float64{20, 52, 64, 64}[step])).within(below([]float64{0, 0, 18, 42}[step]))
	sweep := newSketch(64, 64).fill(crescent.turned(32, 32, v.degrees), 'c').fill(crescent.without(disc(32, 32, 24.5)).turned(32, 32, v.degrees), 'w')
	sword := newSketch(64, 64).fill(line(9, 20, 2.6), 'W').fill(line(6, 8, 3), 'y').edged('k')
	return sweep.paste(0, 0, sword).paste(0, 0, v.stand(1, 1))
}
