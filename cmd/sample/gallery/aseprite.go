package gallery

import (
	"errors"
	"fmt"
	"image/color"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/ui"
)

var meadow = render.Hex(0x6aa860)

// asepriteScene shows one Aseprite file: each of its tags, and one of them close up.
type asepriteScene struct {
	*node.Scene
	gallery *gallery
	sheet   *texture.Sheet
	gear    []*ui.Checkbox
	tag     string

	tags   *node.Node
	hero   *sprite.Sprite
	hitBox *shape.Rect
	title  *label.Label
	note   *label.Label
}

func newAseprite(g *gallery) (node.Scener, error) {
	sheet, err := texture.LoadSheet(g.Assets(), "aseprite/hero.aseprite")
	if err != nil {
		return nil, err
	}
	s := &asepriteScene{Scene: newPage("Aseprite"), gallery: g, sheet: sheet, tag: "walk_down", tags: node.New()}
	s.AddChild(s.tags)
	addCaption(s, "Every tag of one .aseprite file. Choose one.", geom.V(230, 404))
	s.addCloseUp()
	if err := s.addNamePanel(); err != nil {
		return nil, err
	}
	for i, layer := range []string{"hat", "sword"} {
		box := ui.NewCheckbox(layer, func(bool) { s.report(s.play()) })
		box.SetName(layer)
		box.SetChecked(true)
		box.SetPosition(geom.V(560+110*float64(i), 80))
		s.AddChild(box)
		s.gear = append(s.gear, box)
	}
	addCaption(s, "Layers to choose", geom.V(615, 44))
	// Frames follow a reload by themselves, but the tags and their times are read again here.
	asset.OnReload(g.Assets(), s, (*asepriteScene).reloaded)
	return s, errors.Join(s.play(), s.playTags())
}

func (s *asepriteScene) addCloseUp() {
	ground := shape.NewRoundedRect(geom.Size{W: 250, H: 214}, 12, shape.Style{Fill: meadow})
	ground.SetAnchor(geom.V(0.5, 0.5))
	ground.SetPosition(geom.V(615, 226))
	s.AddChild(ground)

	s.hero = sprite.New(nil)
	s.hero.SetName("hero")
	s.hero.SetFilter(render.FilterNearest)
	s.hero.SetScale(6)
	s.hero.SetPosition(geom.V(615, 172))
	s.AddChild(s.hero)

	s.hitBox = shape.NewRect(geom.Size{}, color.NRGBA{R: 0xff, G: 0x30, B: 0x30, A: 0x60})
	s.hitBox.SetName("hitbox")
	s.hitBox.SetAnchor(geom.Vec{})
	s.hero.AddChild(s.hitBox)
	s.ScheduleUpdate(0, s.update)

	s.note = label.New("", label.Style{Size: 16, Color: night})
	s.note.SetName("note")
	s.note.SetPosition(geom.V(530, 140))
	s.AddChild(s.note)
}

// addNamePanel stretches a slice behind the sprite's own user data.
func (s *asepriteScene) addNamePanel() error {
	frame, err := s.sheet.Frame("panel")
	if err != nil {
		return err
	}
	panel := sprite.NewNinePatch(frame)
	panel.SetName("panel")
	panel.SetFilter(render.FilterNearest)
	panel.SetContentSize(geom.Size{W: 84, H: 16})
	panel.SetScale(3)
	panel.SetPosition(geom.V(615, 364))
	s.AddChild(panel)

	s.title = label.New("", label.Style{Size: 16, Color: night})
	s.title.SetName("name")
	s.title.SetPosition(panel.Position())
	s.AddChild(s.title)
	addCaption(s, "A nine-patch, a hit box and cel notes", geom.V(615, 404))
	return nil
}

func (s *asepriteScene) update(dt float64) {
	box, shows := s.hero.Frame().Slice("hitbox")
	s.hitBox.SetVisible(shows)
	s.hitBox.SetPosition(box.Min())
	s.hitBox.SetContentSize(box.Size())
	s.note.SetOpacity(max(s.note.Opacity()-3*dt, 0))
}

func (s *asepriteScene) reloaded() { s.report(errors.Join(s.play(), s.playTags())) }

// report lets the scene go on if the artist has taken away a tag or a layer.
func (s *asepriteScene) report(err error) {
	if err != nil {
		s.gallery.Logger().Warn("cannot show the Aseprite file", "error", err)
	}
}

// play starts the chosen tag with the chosen layers.
func (s *asepriteScene) play() error {
	layers := []string{"shadow", "body"}
	for _, box := range s.gear {
		if box.Checked() {
			layers = append(layers, box.Text())
		}
	}
	dressed, err := s.sheet.WithLayers(layers...)
	if err != nil {
		return err
	}
	animation, err := dressed.Animation(s.tag)
	if err != nil {
		return err
	}
	s.title.SetText(fmt.Sprintf("%s: %s", s.sheet.Data().Text, s.tag))
	s.hero.StopAllActions()
	s.hero.SetFrame(animation.Steps[0].Frame)
	s.hero.RunAction(action.RepeatForever(sprite.AnimateWithNotes(animation, func(step texture.Step) {
		s.note.SetText(step.Notes["body/legs"])
		s.note.SetOpacity(1)
	})))
	return nil
}

func (s *asepriteScene) playTags() error {
	const columns = 3
	s.tags.RemoveAllChildren()
	for i, name := range s.sheet.AnimationNames() {
		animation, err := s.sheet.Animation(name)
		if err != nil {
			return err
		}
		at := geom.V(95+135*float64(i%columns), 290-118*float64(i/columns))
		ground := shape.NewRoundedRect(geom.Size{W: 126, H: 72}, 8, shape.Style{Fill: meadow})
		ground.SetAnchor(geom.V(0.5, 0.5))
		ground.SetPosition(at.Add(geom.V(0, 52)))
		s.tags.AddChild(ground)

		player := sprite.NewFromFrame(animation.Steps[0].Frame)
		player.SetFilter(render.FilterNearest)
		player.SetScale(2)
		player.SetPosition(at.Add(geom.V(0, 32)))
		player.RunAction(action.RepeatForever(sprite.Animate(animation)))
		s.tags.AddChild(player)

		button := namedButton(name, func() {
			s.tag = name
			s.report(s.play())
		})
		button.SetContentSize(geom.Size{W: 126, H: 32})
		button.SetPosition(at.Add(geom.V(0, -3)))
		s.tags.AddChild(button)
	}
	return nil
}
