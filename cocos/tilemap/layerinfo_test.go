package tilemap_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/geom"
)

func TestALayerTellsWhatTiledGaveIt(t *testing.T) {
	m := parse(t, tmx(orthogonal+` class="cave"`, "", `<group id="7" name="far" class="scenery" parallaxx="0.5">
<properties><property name="depth" type="int" value="3"/></properties></group>`))
	l := m.Layer("far")
	if m.Class() != "cave" || l.ID() != 7 || l.Class() != "scenery" || l.Parallax() != geom.V(0.5, 1) || l.Properties().Int("depth") != 3 {
		t.Errorf("got a %q with layer %d, a %q at %v, of depth %d", m.Class(), l.ID(), l.Class(), l.Parallax(), l.Properties().Int("depth"))
	}
}
