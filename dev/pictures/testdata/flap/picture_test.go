// The rest of this package is the tutorial's code, which TestTheTutorial supplies.
package game

import (
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

func TestPictures(t *testing.T) {
	const folder = "../../../../docs/pictures/"
	g := cocostest.New(t, App())
	g.TapKey(input.KeySpace)
	play := g.Director().RunningScene()
	hero, _ := node.Find[*sprite.Sprite](play, "hero")
	for step := range 47 {
		height := 240.0
		if star, ok := node.Find[*sprite.Sprite](play, "star"); ok {
			height = star.WorldPosition().Y
		}
		if hero.Position().Y < height-20 {
			g.TapKey(input.KeySpace)
		}
		g.Advance(0.1)
		if step == 33 {
			g.MatchGolden(folder + "tutorial.png")
		}
	}
	g.Advance(3)
	g.MatchGolden(folder + "tutorial-title.png")
}
