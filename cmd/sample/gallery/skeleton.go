package gallery

import (
	"errors"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/skeleton"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
)

const (
	robotScale    = 1.3
	roadHeight    = 130
	rewindSeconds = 2
)

// paces are how fast the ground passes under each gait, in the robot's points a second.
var paces = map[string]float64{"walk": 98, "run": 314}

func newSkeleton(g *gallery) (node.Scener, error) {
	data, err1 := skeleton.Load(g.Assets(), "skeleton/robot_ske.json")
	passenger, err2 := g.Textures().Load("coco.png")
	if err := errors.Join(err1, err2); err != nil {
		return nil, err
	}
	scene := newPage("Skeleton")
	stage := node.AddAt(scene, node.New(), geom.V(400, roadHeight))
	robot := newRobot(data, passenger)
	stage.AddChild(newRoad(robot))
	stage.AddChild(robot)

	// One layer blinks whatever the legs do, and another adds a recoil to all of it.
	robot.AddLayer(skeleton.LayerOptions{Bones: []string{"eyes"}}).Play("blink")
	recoil := robot.AddLayer(skeleton.LayerOptions{Additive: true})
	scene.OnPointer(func(e *node.PointerEvent) {
		aim(robot, e.World)
		if e.Phase == input.Down {
			recoil.PlayOnce("recoil")
		}
	})
	mouse := g.Input().MousePosition()
	scene.ScheduleUpdate(0, func(float64) {
		if now := g.Input().MousePosition(); now != mouse {
			mouse = now
			aim(robot, scene.Camera().ScreenToWorld(mouse))
		}
	})

	bones := false
	addCaption(scene, "Point to aim, and click for a recoil", geom.V(400, 95))
	addRow(scene, geom.V(400, 50),
		namedButton("Walk", func() { robot.Play("walk") }),
		namedButton("Run", func() { robot.Play("run") }),
		namedButton("Skin", func() { changeSkin(robot) }),
		namedButton("Rewind", func() {
			if stage.TimeScale() > 0 {
				stage.SetTimeScale(-1)
				scene.ScheduleOnce(rewindSeconds, func() { stage.SetTimeScale(1) })
			}
		}),
		namedButton("Bones", func() {
			bones = !bones
			robot.ShowBones(bones)
		}),
	)
	return scene, nil
}

func newRobot(data *skeleton.Data, passenger *texture.Texture) *skeleton.Skeleton {
	robot := skeleton.New(data)
	robot.SetName("robot")
	robot.SetScale(robotScale)
	robot.Play("walk")

	coco := sprite.New(passenger)
	coco.SetName("passenger")
	coco.SetAnchor(geom.V(0.5, 0.03))
	coco.SetScale(0.62)
	coco.SetFlippedX(true)
	robot.Bone("seat").Node().AddChild(coco)

	beam := shape.NewRoundedRect(geom.Size{W: 150, H: 4}, 2, shape.Style{Fill: gold})
	beam.SetAnchor(geom.V(0, 0.5))
	beam.SetOpacity(0.35)
	node.AddAt(robot.Bone("torch").Node(), beam, geom.V(46, 0))
	return robot
}

// aim points the torch at a point of the world, and turns the head a little of the way.
func aim(robot *skeleton.Skeleton, world geom.Vec) {
	target := robot.ConvertToNodeSpace(world)
	robot.Bone("aim").MoveTo(target)
	sight := target.Sub(robot.Bone("head").Position())
	robot.Bone("head").SetOffset(skeleton.Transform{Rotation: geom.V(math.Abs(sight.X), sight.Y).Angle() / 4})
}

func changeSkin(robot *skeleton.Skeleton) {
	if robot.Skin() == "gold" {
		robot.SetSkin("default")
	} else {
		robot.SetSkin("gold")
	}
}

// newRoad returns hills and a road that pass at the pace of the robot's gait.
func newRoad(robot *skeleton.Skeleton) *node.Node {
	const period, repeats, acceleration = 240.0, 9, 540
	road, hills, marks := node.New(), node.New(), node.New()
	for i := range repeats {
		x := (float64(i) - repeats/2) * period
		node.AddAt(hills, shape.NewRoundedRect(geom.Size{W: 170, H: 260}, 85, shape.Style{Fill: render.Hex(0x2b3558)}), geom.V(x, -130))
		node.AddAt(hills, shape.NewRoundedRect(geom.Size{W: 150, H: 150}, 75, shape.Style{Fill: render.Hex(0x323e66)}), geom.V(x+110, -80))
		for _, offset := range []float64{0, period / 2} {
			node.AddAt(marks, shape.NewRoundedRect(geom.Size{W: 44, H: 4}, 2, shape.Style{Fill: slate}), geom.V(x+offset, -17))
		}
	}
	road.AddChild(hills)
	node.AddAt(road, shape.NewRect(geom.Size{W: period * repeats, H: 4 * roadHeight}, night), geom.V(-period*repeats/2, -4*roadHeight))
	node.AddAt(road, shape.NewRect(geom.Size{W: period * repeats, H: 3}, mist), geom.V(-period*repeats/2, -3))
	road.AddChild(marks)

	distance, pace := 0.0, paces["walk"]
	road.ScheduleUpdate(0, func(dt float64) {
		pace = geom.Approach(pace, paces[robot.Playing()], acceleration*math.Abs(dt))
		distance += pace * robotScale * dt
		marks.SetPosition(geom.V(-math.Remainder(distance, period), 0))
		hills.SetPosition(geom.V(-math.Remainder(distance/4, period), 0))
	})
	return road
}
