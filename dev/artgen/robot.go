package main

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strings"
)

// record is a part of a DragonBones file, in which y is down and angles are clockwise.
type record = map[string]any

// skeletonScene makes the robot of the gallery, as DragonBones would export it.
func skeletonScene() {
	picture, regions := robotAtlas()
	writePicture("skeleton/robot_tex.png", picture)
	writeObject("skeleton/robot_tex.json", record{"name": "robot", "imagePath": "robot_tex.png", "scale": robotScale, "SubTexture": regions})
	writeObject("skeleton/robot_ske.json", record{"name": "robot", "version": "5.5", "frameRate": 30, "armature": []record{{
		"name": "robot", "bone": robotBones, "slot": robotSlots(), "skin": robotSkins(),
		"ik": []record{
			{"name": "near leg", "bone": "near shin", "target": "near step", "chain": 1},
			{"name": "far leg", "bone": "far shin", "target": "far step", "chain": 1},
			{"name": "aim", "bone": "torch", "target": "aim", "chain": 1, "bendPositive": false},
		},
		"animation": []record{walking.animation(), running.animation(), blinkAnimation(), recoilAnimation()},
	}}})
}

func writeObject(name string, o record) {
	data, err := json.Marshal(o)
	check(err)
	write(name, append(data, '\n'))
}

func robotBone(name, parent string, x, y, rotation, length float64) record {
	return record{"name": name, "parent": parent, "length": length, "transform": record{"x": x, "y": y, "skX": rotation, "skY": rotation}}
}

const (
	ankleHeight = 12
	// The scarf hangs from here, in the skeleton's space, by three bones of this length.
	scarfX, scarfY, scarfLink = -12.0, -126.0, 20.0
)

var robotBones = []record{
	{"name": "root"},
	robotBone("hips", "root", 0, -76, 0, 0),
	robotBone("body", "hips", 0, 0, 0, 0),
	robotBone("head", "body", 1, -52, 0, 0),
	robotBone("eyes", "head", 13, -25, 0, 0),
	robotBone("antenna", "head", -6, -49, -12, 0),
	robotBone("pack", "body", -14, -24, 0, 0),
	robotBone("seat", "pack", -29, 12, 0, 0),
	robotBone("scarf 1", "body", scarfX, scarfY+76, 180, scarfLink),
	robotBone("scarf 2", "scarf 1", scarfLink, 0, 0, scarfLink),
	robotBone("scarf 3", "scarf 2", scarfLink, 0, 0, scarfLink),
	robotBone("near arm", "body", -3, -35, 60, 25),
	robotBone("torch", "near arm", 25, 0, -60, 40),
	robotBone("far arm", "body", 4, -35, 90, 25),
	robotBone("hand", "far arm", 25, 0, -25, 24),
	robotBone("near thigh", "hips", -2, 0, 80, 36),
	robotBone("near shin", "near thigh", 36, 0, 20, 34),
	robotBone("far thigh", "hips", 3, 0, 80, 36),
	robotBone("far shin", "far thigh", 36, 0, 20, 34),
	robotBone("near step", "root", 0, -ankleHeight, 0, 0),
	robotBone("far step", "root", 0, -ankleHeight, 0, 0),
	robotBone("aim", "root", 56, -100, 0, 0),
}

// robotLayers are the slots, back to front. Each shows the part that is the last word of its name.
var robotLayers = []struct{ slot, bone string }{
	{"far arm", ""}, {"far hand", "hand"}, {"far thigh", ""}, {"far shin", ""}, {"far foot", "far step"},
	{"scarf", "root"}, {"pack", ""}, {"near thigh", ""}, {"near shin", ""}, {"near foot", "near step"},
	{"body", ""}, {"antenna", ""}, {"head", ""}, {"eyes", ""}, {"near arm", ""}, {"torch", ""},
}

func robotSlots() (slots []record) {
	for _, layer := range robotLayers {
		slot := record{"name": layer.slot, "parent": cmp.Or(layer.bone, layer.slot)}
		if strings.HasPrefix(layer.slot, "far ") {
			slot["color"] = record{"rM": 68, "gM": 70, "bM": 80}
		}
		slots = append(slots, slot)
	}
	return slots
}

func robotSkins() (skins []record) {
	for _, l := range liveries {
		var slots []record
		for _, layer := range robotLayers {
			part := robotParts[slices.IndexFunc(robotParts, func(p robotPart) bool { return strings.HasSuffix(layer.slot, p.name) })]
			display := record{"pivot": record{"x": tidy(part.joint.X / part.width), "y": tidy(part.joint.Y / part.height)}}
			if part.name == "scarf" {
				display = scarfMesh(part)
			}
			display["name"] = l.prefix + part.name
			slots = append(slots, record{"name": layer.slot, "display": []record{display}})
		}
		skins = append(skins, record{"name": strings.TrimSuffix(l.prefix, "/"), "slot": slots})
	}
	return skins
}

// scarfMesh is a strip, whose weights pass from each bone to the next.
func scarfMesh(part robotPart) record {
	const columns = 9
	first := float64(slices.IndexFunc(robotBones, func(b record) bool { return b["name"] == "scarf 1" }))
	var vertices, uvs, weights, poses []float64
	var triangles []int
	for column := range columns {
		along := float64(column) / (columns - 1)
		link := min(max(3*along-0.5, 0), 2)
		bone := min(math.Floor(link), 1)
		for v := range 2 {
			vertices = append(vertices, scarfX-along*part.width, scarfY+(float64(v)-0.5)*part.height)
			uvs = append(uvs, 1-along, float64(v))
			weights = append(weights, 2, first+bone, 1-(link-bone), first+bone+1, link-bone)
		}
		if at := 2 * column; column > 0 {
			triangles = append(triangles, at-2, at-1, at, at-1, at+1, at)
		}
	}
	for i := range 3 {
		poses = append(poses, first+float64(i), -1, 0, 0, -1, scarfX-float64(i)*scarfLink, scarfY)
	}
	return record{
		"type": "mesh", "vertices": vertices, "uvs": uvs, "triangles": triangles,
		"weights": weights, "slotPose": []float64{1, 0, 0, 1, 0, 0}, "bonePose": poses,
	}
}

func tidy(value float64) float64 { return math.Round(value*1000)/1000 + 0 }
