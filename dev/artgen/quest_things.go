package main

import (
	"image"
	"strings"
)

// The villagers. The last rows are the feet, which stay put as the rest breathes.
var questFolk = [][2]string{
	{"elder", `....WWWW.....y. ..WWwwWWWW..yoy .WwWWWWWWWS..t. .WWppppppWS..t. .WWWWppWWWS..t. .SppkppkppS..t. .SppppppppS..t. ..WWwiiwWW...t.
		.VWwwwwwWWv..t. VVVWwwwWWvvvpp. VVVVWwWWVvv..t. pVVVVWWVVvv..t. .VVVVyyVVvv..t. .VVVVVVVvvv..t. .yyyyyyyttt..t. ..bb...bb....t.`},
	{"smith", `....tttttt.... ...tTTttttB... ..ssssssssdd.. ..tTttttttBB.. ..ttktttkttB.. ..ttktttkttB.. ..obbboobbbB.. ..bbbbbbbbbb..
		.WWbbbbbbbbSS. tWWBbbbbbbBSSB ttWBBbbbbBBSBB ttSBBBBBBBbSBB tt.BBttttBb.BB ...BBBBBBBb... ...nnn..nnn... ...bbb..bbb...`},
	{"herbalist", `.......GG..... ......GGf..... .....GGgf..... ....GGggff.... ....iwiyyf.... .GGGGggggffff. GGgggggggfffff ..oopppppooo.. ..opkpppkpoo..
		..opkpppkpoo.. ..oipppppioo.. ..ooUwwwUuoo.. ..pUUwwwUUup.. ..pUUwwwWUup.. ..UUUWWWWUuu.. ....bb.bb.....`},
	{"child", `...yyyyyy... .iyywyyyyyi. yyywyyyyyyty yy.ypyyppt.y t.ppkppkpp.t ..ppkppkpp.. ..ippppppi.. ...cUccUU... ..pcUUUUup.. ..ccUUUUuu.. ...bb..bb...`},
	{"cat", `o...o..... oo.oo...oo ooooo....o okoko....o owiwo...oo .wwooBoBo. .wwoooooo. .w.w..o.o.`},
}

const gloomRows = `...vvvv... .vvVvvvvn. .vVvvvvvn. vvyyvvyynn vvyivviynn vvvvvvvvnn nvvvkkvvnn .nvvvvnnn.`

func questThings() {
	r := reel{size: image.Pt(48, 64), pivot: image.Pt(24, 61)}
	for _, person := range questFolk {
		rows := strings.Fields(person[1])
		r.add(person[0], 520, "", frames(2, func(i int) sketch {
			s := grounded(len(rows[0])+2, len(rows)+4, 7)
			return s.rows(1, len(rows), rows[len(rows)-1]).rows(1, 1+i, strings.Join(rows[:len(rows)-1], " ")).edged('k')
		})...)
	}
	r.add("gloom", 110, "yi", frames(4, func(i int) sketch {
		hop := []int{0, 1, 3, 1}[i]
		return grounded(12, 17, 5).rows(1, 5-hop, gloomRows).rows(2, 13-hop, []string{"n..nn..n", ".n....n."}[i%2]).rows(2, 4-hop, "V......V").edged('k')
	})...)
	r.add("asleep", 600, "V", frames(2, func(i int) sketch {
		return grounded(12, 12, 5).solid(oval(6, 8, 5, 5-float64(i)).within(above(10)), "nvv").rows(3, 7, "VV..VV").edged('k')
	})...)
	r.add("watcher", 200, "iV", frames(4, func(i int) sketch {
		return grounded(14, 26, 5).rows(2, []int{1, 2, 3, 2}[i], `..WWwwWW.. .WwwwwWWS. WwwwwWWWSS WkkkWWkkkS WkikWWkikS WWkWkkWkSS .WWWWWWSS. ..WkWWkS.. ..WWWWSS.. ..V.VV.V.. ...V..V...`).edged('k')
	})...)
	r.add("king", 1000, "", typed(`y...y..y...y yy.yyyyyy.yy yycyyrryycyy tttttttttttt WwwwwwwWWWWS WkkkkwWkkkkS WkikkwWkkikS WWkkWkkWkkSS .WWWWWWWWSS. ..WkWkkWkS.. .rWWWWWWSSr. rrmyynnyymrr rrmWWoyWWmrr ............ ............`).edged('k'))
	addFires(&r)
	addFurniture(&r)
	r.write("quest/things.aseprite")
}

// grounded returns a sketch with a shadow where a thing stands.
func grounded(w, h int, radius float64) sketch {
	return newSketch(w, h).fill(oval(float64(w)/2, float64(h)-2.5, radius, 2.4), 'x')
}

// flame adds a frame of a fire that stands at a point.
func (s sketch) flame(x, y, size float64, frame int) sketch {
	sway, height := []float64{-0.3, 0.1, 0.35, -0.05}[frame]*size, []float64{2.6, 3, 2.4, 2.8}[frame]*size
	for i, share := range []float64{1, 0.7, 0.36} {
		radius := share * size
		s.fill(disc(x, y-radius, radius).with(polygon(x-radius, y-radius*1.2, x+sway*2*share, y-height*share*1.2, x+radius, y-radius*1.2)), "oyw"[i])
	}
	return s.dot(int(x-3*sway), int(y-3.2*size)-frame%2, 'y')
}

func addFires(r *reel) {
	burn := func(name string, base sketch, y, size float64) {
		r.add(name, 110, "oyw", frames(4, func(i int) sketch {
			return newSketch(base.w, base.h).paste(0, 0, base).flame(float64(base.w)/2, y, size, i)
		})...)
	}
	burn("torch", newSketch(12, 36).rows(4, 14, "SSsd .tB. .tB. .sd. .B..").edged('k'), 15, 2.8)
	burn("campfire", grounded(24, 28, 11).solid(oval(12, 23, 10, 3.5), "dsS").fill(oval(12, 22, 7, 2), 'b').
		fill(stroke(7, 23, 17, 20, 2.5), 'B').fill(stroke(7, 20, 17, 23, 2.5), 't').edged('k'), 22, 4.5)

	brazier := grounded(20, 36, 8).solid(box(10, 31, 10, 4, 1), "dsS").rect(8, 26, 4, 4, 'd').
		solid(oval(10, 21, 8, 7).within(below(21)), "BtT").fill(oval(10, 21, 8, 2.4), 'T').fill(oval(10, 21, 6, 1.5), 'b').edged('k')
	r.add("brazier", 400, "r", frames(2, func(i int) sketch {
		return newSketch(20, 36).paste(0, 0, brazier).rows(6, 20, []string{".r...r. ...rr..", "...r... .r...rr"}[i])
	})...)
	burn("brazier lit", brazier, 22, 5)

	beacon := grounded(36, 64, 17).solid(box(18, 57, 30, 9, 3), "dsS").solid(box(18, 52, 22, 6, 2), "sSW").
		shade(polygon(12, 32, 24, 32, 26, 51, 10, 51), masonry("dsS", 6, 4)).
		solid(oval(18, 26, 12, 8).within(below(26)), "BtT").fill(oval(18, 26, 12, 3), 'T').fill(oval(18, 26, 9.5, 2), 'b').edged('k')
	r.add("beacon", 1000, "", beacon)
	burn("beacon lit", beacon, 27, 7)
	burn("ember", grounded(16, 26, 5), 18, 4)
}

func addFurniture(r *reel) {
	r.add("lamp", 1000, "yw", grounded(12, 34, 5).rect(5, 10, 2, 20, 'b').rect(4, 28, 4, 3, 'd').
		rows(2, 1, "...dd... .dsssdd. dddddddd .dywwyd. .dywwyd. .dyyyyd. .dyyyyd. ..dddd.. ...dd...").edged('k'))
	r.add("crystal", 1000, "cwU", grounded(20, 24, 8).solid(polygon(3, 12, 7, 14, 9, 21, 4, 21), "uUc").solid(polygon(17, 10, 16, 21, 11, 21, 13, 13), "uUc").
		solid(polygon(10, 2, 13, 7, 12, 22, 7, 22, 6, 7), "Ucw").edged('k'))
	chest := func(lid string) sketch {
		return grounded(18, 20, 9).rows(2, 3, lid).rows(2, 11, "ybbbbbyybbbbby tBBBBBykBBBBBt tBtBBBttBBBbBt tBBBBBBBBBBBBt tbbbbbbbbbbbbt yttttttttttttt").edged('k')
	}
	r.add("chest", 1000, "y", chest(". . . .yTTTTTTTTTTy. yTttttttttttty ytttttttttttBy tBBBBBBBBBBBBt yyyyyyyyyyyyyy"))
	r.add("chest open", 1000, "", chest(".ytttttttttty. .tbbbbbbbbbbt. .tbBBBBBBBBbt. .tbbbbbbbbbbt. yttttttttttttt tkkkkkkkkkkkkt tkkkkkkkkkkkkt yyyyyyyyyyyyyy"))
	r.add("pot", 1000, "", grounded(14, 17, 6).solid(disc(7, 9.5, 5.4), "BtT").rect(2, 9, 10, 1, 'm').rows(4, 2, "TTTTTt Tbbbbt .tttB.").edged('k'))
	r.add("heart", 250, "riwm", frames(2, func(i int) sketch { return grounded(12, 15, 4).rows(2, 2+i, heartRows).edged('k') })...)
	r.add("bolt", 80, "Viw", frames(2, func(i int) sketch {
		return grounded(12, 18, 3).fill(disc(6, 6, 4+float64(i)), 'V').fill(disc(6, 6, 3), 'i').fill(disc(6, 6, 1.6), 'w')
	})...)
	r.add("hint", 300, "wy", frames(2, func(i int) sketch {
		return newSketch(10, 12).rows(1, 1+i, "wwwwwwww .wyyyyw. ..wyyw.. ...ww...").edged('k')
	})...)

	arch := func() sketch {
		return newSketch(32, 33).shade(box(16, 22, 28, 40, 13).within(above(30)), masonry("sSW", 5, 4)).fill(box(16, 24, 18, 34, 8).within(above(30)), 'k')
	}
	r.add("gate", 1000, "i", arch().shade(box(16, 24, 18, 34, 8).within(above(30)), func(x, y int) byte {
		if x%3 == 2 || y%8 == 6 {
			return 's'
		}
		return '.'
	}).rows(14, 16, ".VV. ViiV ViiV .VV.").edged('k'))
	r.add("gate open", 1000, "vV", arch().rect(9, 24, 14, 1, 'n').rect(8, 26, 16, 1, 'v').rect(7, 28, 18, 2, 'V').edged('k'))
	r.add("stairs", 1000, "", newSketch(24, 8).rect(1, 1, 22, 2, 'W').rect(1, 3, 22, 2, 'S').rect(1, 5, 22, 2, 's').edged('k'))
}

// masonry is staggered blocks, in the inks of the joints, the faces and their top edges.
func masonry(inks string, width, height int) func(x, y int) byte {
	return func(x, y int) byte {
		switch x += y / height % 2 * width / 2; {
		case y%height == height-1 || x%width == width-1:
			return inks[0]
		case y%height == 0 && grain(x/width, y, 3) > 0:
			return inks[2]
		}
		return inks[1]
	}
}
