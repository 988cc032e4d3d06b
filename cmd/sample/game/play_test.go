package game

import (
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/input"
)

// PlayThrough has the bot play an App from its launch to the ending, with every pearl.
func PlayThrough(t *testing.T, app cocos.App) *cocostest.Game {
	t.Helper()
	p := launch(t, app)
	p.TapKey(input.KeyEnter)
	p.waitFor("levels")
	for i, route := range routes {
		p.TapKey(input.KeyEnter)
		p.waitFor("level")
		l := p.level()
		route(bot{p, l.hero})
		p.hold(input.KeyArrowRight, false)
		p.waitFor("result")
		if l.index != i || l.result.stars(levels[i]) != 3 || p.heard("hurt")+p.heard("splash") > 0 {
			t.Errorf("level %d ends with %+v; want every pearl, within par and unhurt", l.index+1, l.result)
		}
	}
	p.TapKey(input.KeyEnter)
	p.waitFor("ending")
	p.Advance(3)
	return p.Game
}
