package game

import (
	"fmt"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/ui"
)

// hud shows the hearts, the pearls and the time along the top of the screen.
type hud struct {
	level  *level
	hearts [maxHearts]*sprite.Sprite
	pearl  *actor
	pearls *label.Label
}

func (l *level) addHUD() *hud {
	h, art := &hud{level: l, pearls: caption("", 22)}, l.game.art
	hearts := row(2)
	for i := range h.hearts {
		h.hearts[i] = art.sprite("heart")
		hearts.AddChild(h.hearts[i])
	}
	h.pearl = art.actor("pearl")
	h.showPearls()

	stopwatch, shown := caption(clock(0), 22), 0
	stopwatch.ScheduleUpdate(1, func(float64) {
		if seconds := l.result.Seconds; int(seconds) != shown {
			shown = int(seconds)
			stopwatch.SetText(clock(seconds))
		}
	})
	pause := ui.NewImageButton(art.frame("icon-pause"), nil, l.pause)
	pause.SetName("pause")
	pause.SetFocusable(false)

	bar := row(16, hearts, row(6, h.pearl, h.pearls), ui.NewSpacer(), stopwatch, pause)
	ui.Pin(bar, ui.Pinning{To: ui.Top | ui.Left | ui.Right, Margin: geom.Insets{Top: 4, Left: 14, Right: 6}})
	l.HUD().AddChild(bar)

	banner := heading(levels[l.index].name, 40)
	banner.RunAction(action.Sequence(action.Delay(1.8), action.Ease(action.ScaleTo(0.3, 0), ease.InBack), action.RemoveSelf()))
	ui.Pin(banner, ui.Pinning{To: ui.Top, Margin: geom.EvenInsets(76)})
	l.HUD().AddChild(banner)
	return h
}

func (h *hud) showHearts(count int) {
	for i, heart := range h.hearts {
		frame := h.level.game.art.frame("heart")
		if i >= count {
			frame = h.level.game.art.frame("heart-empty")
		}
		if frame != heart.Frame() {
			heart.SetFrame(frame)
			pop(heart, 0)
		}
	}
}

func (h *hud) showPearls() {
	h.pearls.SetText(fmt.Sprintf("%d/%d", h.level.result.Pearls, h.level.result.Of))
	h.pearl.squash(1.3)
}
