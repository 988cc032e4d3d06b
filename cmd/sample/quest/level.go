package quest

import (
	"cmp"

	"github.com/gocos/gocos/cocos/audio/layered"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/nav"
	"github.com/gocos/gocos/cocos/nav/navnode"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/tilemap"
)

// level is a stage with the hero on it.
type level struct {
	*stage
	place    string // its name in the world
	progress *progress
	hero     *hero
	hud      *hud
	effects  *effects
	grid     *nav.Grid
	crowd    *navnode.Crowd
	things   []*thing
	foes     []*foe
	glooms   []*gloom
	king     *king // nil unless he is here
	// entrance is where the hero came in, and gets up after a fall.
	entrance geom.Vec
	unlit    int // braziers
}

// newLevel makes the level where the progress says that the hero is.
func (g *game) newLevel() (*level, error) {
	s, err := g.newStage("level", g.progress.Level)
	if err != nil {
		return nil, err
	}
	l := &level{stage: s, place: g.progress.Level, progress: &g.progress, grid: navnode.FromLayer(s.walls, navnode.Rules{})}
	l.crowd, l.effects = navnode.NewCrowd(s.tiles, l.grid), newEffects(s)
	err = s.tiles.Spawn(tilemap.Classes{
		"Start": tilemap.ClassOf(l.newStart), "Light": tilemap.ClassOf(s.newLight), "Door": tilemap.ClassOf(l.newDoor), "Stairs": tilemap.ClassOf(l.newStairs),
		"Person": tilemap.ClassOf(l.newPerson), "Chest": tilemap.ClassOf(l.newChest), "Brazier": tilemap.ClassOf(l.newBrazier),
		"Beacon": tilemap.ClassOf(l.newBeacon), "Pot": tilemap.ClassOf(l.newPot), "Nest": tilemap.ClassOf(l.newNest),
		"Watcher": tilemap.ClassOf(l.newWatcher), "King": tilemap.ClassOf(l.newKing),
	})
	if err != nil {
		return nil, err
	}
	l.hero = l.newHero()
	l.hud = l.newHUD()
	s.ears.Follow(l.hero)
	s.Camera().Follow(l.hero, node.Follow{Offset: geom.V(0, 12)})
	l.listenForPause()
	l.ScheduleUpdate(1, l.update)
	l.greet()
	return l, nil
}

// newStart sets the entrance, unless the hero has come by a door.
func (l *level) newStart(o *tilemap.Object, _ struct{}) *node.Node {
	l.entrance = cmp.Or(l.entrance, o.Position())
	return nil
}

func (l *level) update(dt float64) {
	l.progress.Seconds += dt
	for _, f := range l.foes {
		f.update(dt)
	}
	awake := 0
	for _, g := range l.glooms {
		if g.think(dt) {
			awake++
		}
	}
	fighting := awake > 0 || l.king != nil && l.king.awake
	if l.place != "Village" && !l.cleared() && l.unlit == 0 && !fighting && l.king == nil {
		l.progress.Done[l.place] = true
		l.game.save()
		l.game.play("chime")
		l.hud.announce("The gate is open.")
	}
	l.game.fadeLayer(drumsLayer, fighting)
	l.game.fadeLayer(fluteLayer, l.place == "Village" || l.king != nil && l.king.awake)
	l.hud.update(awake)
}

func (l *level) cleared() bool { return l.progress.Done[l.place] }

// onTop reports whether the level is being played, and no scene is about to cover or replace it.
func (l *level) onTop() bool {
	scenes := l.game.Scenes()
	return scenes[len(scenes)-1] == l.Scene
}

// fadeLayer brings a layer of the music in or out, on the next beat.
func (g *game) fadeLayer(layer int, on bool) {
	volume := 0.0
	if on {
		volume = 1
	}
	if g.song.Volume(layer) != volume {
		g.song.FadeTo(layer, volume, layered.Change{Fade: 2 - 1.7*volume, Bar: 0.5})
	}
}
