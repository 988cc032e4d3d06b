package node_test

import (
	"fmt"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

type Enemy struct {
	*node.Node
	Health int
}

func ExampleFind() {
	level, boss := node.New(), &Enemy{node.New(), 100}
	boss.SetName("boss")
	level.AddChild(boss)

	found, _ := node.Find[*Enemy](level, "boss")
	fmt.Println(found.Health)
	// Output: 100
}

func ExampleNode_ConvertToWorldSpace() {
	arm, hand := node.New(), node.New()
	arm.SetPosition(geom.V(100, 100))
	arm.SetRotation(90)
	hand.SetPosition(geom.V(30, 0))
	arm.AddChild(hand)
	fmt.Println(hand.ConvertToWorldSpace(geom.V(0, 0)))
	// Output: {100 70}
}
