package cookbook

import (
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/storage"
)

func TestSlotsSurviveARestart(t *testing.T) {
	disk := new(storage.Memory)
	s := newStageWithSaves(t, disk)
	want(t, "the error", saveSlot(s.d, 2, progress{Level: 4, Coins: 120}), nil)
	s.d.Close()

	s = newStageWithSaves(t, disk)
	started := map[int]progress{}
	node.AddAt(s.scene, newSlotMenu(s.d, func(slot int, p progress) { started[slot] = p }), geom.V(320, 120))
	s.TapKey(input.KeyEnter)
	s.TapKey(input.KeyArrowDown)
	s.TapKey(input.KeyEnter)
	want(t, "the empty slot", started[1], progress{Level: 1})
	want(t, "the used slot", started[2], progress{Level: 4, Coins: 120})
	s.Advance(0.5)
	s.picture("save-slots")
}

func TestTheVolumeSurvivesARestart(t *testing.T) {
	disk := new(storage.Memory)
	s := newStageWithSaves(t, disk)
	restoreVolume(s.d)
	node.AddAt(s.scene, newVolumeSlider(s.d), geom.V(320, 120)).Focus()
	s.TapKey(input.KeyArrowLeft)
	s.d.Close()

	s = newStageWithSaves(t, disk)
	restoreVolume(s.d)
	want(t, "the volume", s.d.Audio().MasterVolume(), 0.9)
}
