// Resolv is a brick breaker whose collision is all resolv's. Move the bat with the arrows.
package main

import (
	"log"

	"github.com/solarlune/resolv"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics/resolvspace"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
)

const width, height, speed = 640, 480, 300

var brick = resolv.NewTag("brick")

var app = cocos.App{Title: "Resolv", DesignSize: geom.Size{W: width, H: height}, OnLaunch: launch}

func main() {
	if err := cocos.Run(app); err != nil {
		log.Fatal(err)
	}
}

func launch(d *cocos.Director) error {
	scene := node.NewScene()
	// As in most resolv games, y counts down from the top.
	space := resolvspace.New(scene, resolv.NewSpace(width, height, 32, 32), resolvspace.Options{YDown: true})
	show := func(name string, s resolv.IShape, radius float64, rgb uint32) resolv.IShape {
		size := geom.Size{W: s.Bounds().Width(), H: s.Bounds().Height()}
		picture := shape.NewRoundedRect(size, radius, shape.Style{Fill: render.Hex(rgb)})
		picture.SetName(name)
		scene.AddChild(picture)
		space.TieAtShape(picture, s)
		return s
	}
	show("wall", resolv.NewRectangleFromTopLeft(0, 0, width, 20), 0, 0x2a3352)
	show("wall", resolv.NewRectangleFromTopLeft(0, 0, 20, height), 0, 0x2a3352)
	show("wall", resolv.NewRectangleFromTopLeft(width-20, 0, 20, height), 0, 0x2a3352)
	bat := show("bat", resolv.NewRectangle(width/2, 440, 96, 16), 8, 0xa9b4d0)
	ball := show("ball", resolv.NewCircle(width/2, 300, 7), 7, 0xffffff)
	bricks, velocity := 0, resolv.NewVector(0, speed)

	bounce := func(set resolv.IntersectionSet) bool {
		ball.MoveVec(set.MTV)
		if normal := set.MTV.Unit(); velocity.Dot(normal) < 0 {
			velocity = velocity.Reflect(normal)
		}
		if set.OtherShape == bat {
			velocity = resolv.NewVector(ball.Position().X-bat.Position().X, -40).Unit().Scale(speed)
		}
		if set.OtherShape.Tags().Has(brick) {
			space.Node(set.OtherShape).AsNode().RemoveFromParent() // its shape goes with it
			bricks--
		}
		return true
	}
	steer := d.Input().Control("steer").BindAxis(input.FromKey(input.KeyArrowLeft), input.FromKey(input.KeyArrowRight))
	space.OnUpdate(func(dt float64) {
		if bricks == 0 || ball.Position().Y > height {
			ball.SetPosition(bat.Position().X+10, 300)
			velocity = resolv.NewVector(0, speed)
		}
		if bricks == 0 {
			for ; bricks < 40; bricks++ {
				s := resolv.NewRectangle(float64(68+bricks%10*56), float64(80+bricks/10*26), 52, 22)
				s.Tags().Set(brick)
				show("brick", s, 4, []uint32{0xef476f, 0xffd166, 0x06d6a0, 0x4cc9f0}[bricks/10])
			}
		}
		bat.SetX(min(max(bat.Position().X+steer.Value()*420*dt, 68), width-68))
		ball.MoveVec(velocity.Scale(dt))
		ball.IntersectionTest(resolv.IntersectionTestSettings{TestAgainst: ball.SelectTouchingCells(1), OnIntersect: bounce})
	})
	d.RunWithScene(scene)
	return nil
}
