package main

import "strings"

// kingPart is a picture of the Hollow King, and the point of it that its bone holds.
type kingPart struct {
	name string
	x, y float64
	sketch
}

func kingParts() []kingPart {
	ribs := newSketch(30, 28).fill(box(15, 12, 20, 20, 7), 'n').fill(disc(15, 12, 5), 'o').fill(disc(15, 12, 3), 'y')
	for i := range 4 {
		y, half := 5+4*float64(i), 11-1.3*float64(i)
		ribs.solid(bent(15-half, y, 15-half, y+3, 13, y+2).line(2.6).paired(15), "WWw")
	}
	ribs.solid(box(15, 23, 4, 8, 1), "SWw").solid(oval(5, 4.5, 4.5, 3.5).paired(15), "tyw")
	cloak := newSketch(46, 50).solid(polygon(9, 2, 37, 2, 44, 44, 38, 40, 34, 48, 28, 42, 23, 48, 18, 42, 12, 48, 8, 40, 2, 44), "mrr").
		fill(polygon(13, 4, 33, 4, 37, 40, 33, 45, 28, 40, 23, 45, 18, 40, 13, 45, 9, 40), 'm').solid(polygon(17, 24, 29, 24, 31, 40, 23, 45, 15, 40), "nvV").rect(16, 24, 14, 2, 'y')
	skull := newSketch(26, 32).solid(box(13, 19, 20, 17, 7).with(box(13, 26, 12, 8, 1)), "SWw").
		fill(oval(8.5, 21, 3.2, 3).paired(13), 'k').rows(8, 20, "ii......ii wi......iw").rows(12, 24, "kk kk").rows(8, 28, "k.k.kk.k.k k.k.kk.k.k").
		solid(polygon(3, 14, 2, 3, 8, 8, 13, 1, 18, 8, 24, 3, 23, 14), "tyw").rows(6, 9, "......rr...... c.....rm.....c")
	return []kingPart{
		{"cloak", 23, 3, cloak}, {"body", 15, 24, ribs}, {"head", 13, 28, skull},
		{"jaw", 8, 1, newSketch(16, 9).solid(box(8, 4.5, 13, 6, 2), "SWw").rows(3, 2, ".k.k..k.k.")},
		{"arm", 4, 3, newSketch(8, 20).solid(union(box(4, 10, 3.4, 14, 0), disc(4, 3.5, 2.6), disc(4, 16, 2.8)), "SWw")},
		{"hand", 8, 2, newSketch(16, 28).solid(box(8, 8, 3.4, 13, 0), "SWw").solid(box(8, 20, 13, 11, 3), "SWw").
			solid(box(8, 13, 9, 4, 1), "tyw").rows(5, 20, "d..d..d d..d..d d..d..d d..d..d")},
	}
}

// questKing writes the boss as DragonBones would export it. There y is down.
func questKing() {
	atlas, left := newSketch(160, 52), 0
	var regions, slots, displays []record
	parts := map[string]kingPart{}
	for _, p := range kingParts() {
		atlas.paste(left, 0, p.edged('k'))
		regions = append(regions, record{"name": p.name, "x": left, "y": 0, "width": p.w, "height": p.h})
		parts[p.name] = p
		left += p.w + 2
	}
	for _, slot := range []string{"cloak", "body", "left arm", "right arm", "jaw", "head", "left hand", "right hand"} {
		p := parts[slot[strings.LastIndex(slot, " ")+1:]]
		slots = append(slots, record{"name": slot, "parent": slot})
		displays = append(displays, record{"name": slot, "display": []record{{"name": p.name, "pivot": record{"x": tidy(p.x / float64(p.w)), "y": tidy(p.y / float64(p.h))}}}})
	}
	writePicture("quest/king_tex.png", atlas.picture())
	writeObject("quest/king_tex.json", record{"name": "king", "imagePath": "king_tex.png", "SubTexture": regions})
	writeObject("quest/king_ske.json", record{"name": "king", "version": "5.5", "frameRate": 30, "armature": []record{{
		"name": "king", "slot": slots, "skin": []record{{"name": "", "slot": displays}}, "animation": kingAnimations(),
		"bone": []record{
			{"name": "root"},
			robotBone("body", "root", 0, -25, 0, 0), robotBone("cloak", "body", 0, -22, 0, 0),
			robotBone("head", "body", 0, -23, 0, 0), robotBone("jaw", "head", 0, 0, 0, 0),
			robotBone("left arm", "body", -13, -18, 40, 13), robotBone("left hand", "left arm", 0, 13, -35, 20),
			robotBone("right arm", "body", 13, -18, -40, 13), robotBone("right hand", "right arm", 0, 13, 35, 20),
		},
	}}})
}

// kingPose is held at a frame: how far the body, the head and the jaw drop, and how the arms and the hands turn outwards.
type kingPose struct {
	frame                      int
	body, head, jaw, arm, hand float64
	event                      string
}

func kingAnimations() []record {
	return []record{
		kingAnimation("sleep", 0, kingPose{0, 8, 5, 0, -25, -20, ""}, kingPose{45, 9, 6, 1, -28, -20, ""}, kingPose{90, 8, 5, 0, -25, -20, ""}),
		kingAnimation("float", 0, kingPose{}, kingPose{20, -4, 1, 2, 14, -18, ""}, kingPose{frame: 40}),
		kingAnimation("slam", 1, kingPose{}, kingPose{16, -10, -1, 3, 110, 70, ""}, kingPose{26, -13, -2, 4, 120, 85, ""},
			kingPose{30, 8, 4, 0, -25, -25, "slam"}, kingPose{46, 7, 3, 1, -22, -25, ""}, kingPose{frame: 56}),
		kingAnimation("roar", 1, kingPose{}, kingPose{14, 4, 3, 0, -20, -90, ""}, kingPose{20, -7, -4, 7, 60, 60, "roar"},
			kingPose{36, -5, -3, 6, 50, 70, ""}, kingPose{frame: 46}),
		kingAnimation("fall", 1, kingPose{}, kingPose{12, -12, -5, 8, 100, 40, ""}, kingPose{42, -16, -12, 10, 120, 10, ""},
			kingPose{54, 20, 18, 3, 40, 30, "fallen"}, kingPose{60, 20, 20, 3, 40, 30, ""}),
	}
}

func kingAnimation(name string, times int, poses ...kingPose) record {
	keys := func(key func(kingPose) record) (list []record) {
		for i, p := range poses {
			k := key(p)
			k["duration"] = poses[min(i+1, len(poses)-1)].frame - p.frame
			list = append(list, k)
		}
		return list
	}
	eased := func(key string, value func(kingPose) float64) []record {
		return keys(func(p kingPose) record { return record{key: tidy(value(p)), "curve": []float64{0.4, 0, 0.6, 1}} })
	}
	bones := []record{
		{"name": "body", "translateFrame": eased("y", func(p kingPose) float64 { return p.body })},
		{"name": "head", "translateFrame": eased("y", func(p kingPose) float64 { return p.head })},
		{"name": "jaw", "translateFrame": eased("y", func(p kingPose) float64 { return p.jaw })},
		{"name": "cloak", "scaleFrame": eased("y", func(p kingPose) float64 { return 1 - max(p.body, 0)/44 })},
	}
	for i, side := range []string{"left ", "right "} {
		sign := 1 - 2*float64(i)
		bones = append(bones,
			record{"name": side + "arm", "rotateFrame": eased("rotate", func(p kingPose) float64 { return sign * p.arm })},
			record{"name": side + "hand", "rotateFrame": eased("rotate", func(p kingPose) float64 { return sign * p.hand })})
	}
	return record{"name": name, "duration": poses[len(poses)-1].frame, "playTimes": times, "fadeInTime": 0.15, "bone": bones, "frame": keys(func(p kingPose) record {
		if p.event == "" {
			return record{}
		}
		return record{"events": []record{{"name": p.event}}}
	})}
}
