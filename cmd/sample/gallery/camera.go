package gallery

import (
	"math"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
)

const strollSpeed = 220 // points a second

// stroll is a walk on an island, seen through a camera that follows, a minimap and, with the
// screen split, a friend's camera.
type stroll struct {
	*node.Scene
	hero    *sprite.Sprite
	goal    geom.Vec
	second  *node.Camera
	minimap *node.Camera
	divider *shape.Rect
}

func newCamera(g *gallery) (node.Scener, error) {
	art, err := g.Textures().Load("coco.png")
	if err != nil {
		return nil, err
	}
	s := &stroll{Scene: node.NewScene(), hero: sprite.New(art), goal: geom.V(-430, -155)}
	isle := newSkyIsland()
	s.AddChild(isle)

	friend := sprite.New(art)
	friend.SetRGB(0.7, 0.85, 1)
	friend.SetPosition(geom.V(430, 150))
	there := action.Ease(action.MoveBy(4, geom.V(-260, -130)), ease.InOutSine)
	friend.RunAction(action.RepeatForever(action.Yoyo(there)))
	s.hero.SetName("hero")
	s.hero.SetPosition(s.goal)
	for _, walker := range []*sprite.Sprite{s.hero, friend} {
		walker.SetAnchor(geom.V(0.5, 0.08))
		isle.standing.AddChild(walker)
	}

	s.second = s.AddCamera(geom.R(0.5, 0, 0.5, 1))
	s.second.SetEnabled(false)
	follow := node.Follow{Smoothing: 0.15, DeadZone: geom.Size{W: 120, H: 80}, Offset: geom.V(0, 24)}
	s.Camera().Follow(s.hero, follow)
	s.Camera().SetBounds(islandSky)
	s.second.Follow(friend, follow)
	s.second.SetBounds(islandSky)
	s.addMinimap(isle)
	s.addControls()

	s.OnPointer(func(e *node.PointerEvent) {
		if e.Phase != input.Cancel {
			s.goal = e.World
		}
	})
	s.ScheduleUpdate(0, s.walk)
	return s, nil
}

func (s *stroll) addMinimap(isle *skyIsland) {
	s.minimap = s.AddCamera(geom.R(0.765, 0.725, 0.22, 0.25))
	s.minimap.SetBackground(night)
	s.minimap.SetPosition(geom.V(0, -40))
	s.minimap.SetZoom(0.12)
	s.minimap.SetHidden(isle.sky, true)
	s.minimap.SetHidden(isle.clouds, true)

	marker := shape.NewCircle(36, shape.Style{Fill: gold, Stroke: night, Width: 8})
	marker.SetGlobalZ(1)
	marker.SetPosition(geom.V(32, 8))
	s.hero.AddChild(marker)
	s.Camera().SetHidden(marker, true)
	s.second.SetHidden(marker, true)

	frame := shape.NewDrawing()
	s.HUD().AddChild(frame)
	s.OnAreaChange(func() {
		frame.Clear()
		frame.RoundedRect(s.minimap.ScreenRect(), 2, shape.Style{Stroke: mist, Width: 3})
	})
}

func (s *stroll) addControls() {
	hud, camera := s.HUD(), s.Camera()
	s.divider = shape.NewRect(geom.Size{W: 4, H: 480}, night)
	s.divider.SetPosition(geom.V(398, 0))
	s.divider.SetVisible(false)
	hud.AddChild(s.divider)

	shadow := label.Outline{Color: night, Width: 2}
	title := label.New("Camera", label.Style{Size: 28, Outline: shadow})
	title.SetPosition(geom.V(400, 448))
	hud.AddChild(title)
	hint := label.New("Click the island or the map, or use the arrow keys", label.Style{Size: 14, Outline: shadow})
	hint.SetPosition(geom.V(400, 76))
	hud.AddChild(hint)

	zooms, zoomed, turned := [...]float64{1, 1.8, 0.6}, 0, false
	glide := func(tag int, from, to float64, set func(float64)) {
		hud.StopActionsByTag(tag)
		hud.RunAction(action.Ease(action.Tween(0.6, from, to, set), ease.InOutCubic)).SetTag(tag)
	}
	addRow(hud, geom.V(400, 36),
		namedButton("Zoom", func() {
			zoomed = (zoomed + 1) % len(zooms)
			glide(1, camera.Zoom(), zooms[zoomed], camera.SetZoom)
		}),
		namedButton("Turn", func() {
			angle := 0.0
			turned = !turned
			if turned {
				angle = 20
			}
			glide(2, camera.Rotation(), angle, camera.SetRotation)
		}),
		namedButton("Shake", func() { camera.Shake(node.Shake{Seconds: 0.7, Distance: 16, Degrees: 2}) }),
		namedButton("Split", s.toggleSplit),
	)
}

func (s *stroll) toggleSplit() {
	split, width := !s.second.Enabled(), 1.0
	if split {
		width = 0.5
	}
	s.Camera().SetViewport(geom.R(0, 0, width, 1))
	s.second.SetEnabled(split)
	s.divider.SetVisible(split)
}

func (s *stroll) walk(dt float64) {
	at, keys := s.hero.Position(), s.Services().Input
	var steer geom.Vec
	for i, key := range [...]input.Key{input.KeyArrowRight, input.KeyArrowDown, input.KeyArrowLeft, input.KeyArrowUp} {
		if keys.KeyPressed(key) {
			steer = steer.Add(geom.V(1, 0).Rotate(90 * float64(i)))
		}
	}
	if steer != (geom.Vec{}) {
		s.goal = at.Add(steer.Rotate(s.Camera().Rotation()).Unit().Mul(strollSpeed * dt))
	}
	s.goal = ontoIsland(s.goal)

	way := s.goal.Sub(at)
	s.hero.SetPosition(at.Add(way.Unit().Mul(min(way.Len(), strollSpeed*dt))))
	s.hero.SetRotation(0)
	if way.Len() > 1 {
		s.hero.SetFlippedX(way.X < 0)
		s.hero.SetRotation(6 * math.Sin(18*s.Clock().Now()))
	}
}
