package viewer

import (
	"fmt"
	"slices"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/skeleton"
)

// SkeletonOptions chooses what to show of a skeleton file. Each may be left out.
type SkeletonOptions struct {
	// Atlases are named from the file's folder.
	Atlases                   []string
	Armature, Skin, Animation string
	Bones                     bool
}

// Load returns the armature that is asked for, if it has the skin and the animation.
func (o SkeletonOptions) Load(loader *asset.Loader, name string) (*skeleton.Data, error) {
	data, err := asset.Load(loader, skeleton.NewKind(o.Atlases...), name)
	if err != nil {
		return nil, err
	}
	if o.Armature != "" {
		if data, err = data.Armature(o.Armature); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	if o.Skin != "" && !slices.Contains(data.Skins(), o.Skin) {
		return nil, fmt.Errorf("%s: the armature %q has no skin %q; use one of %q", name, data.Name(), o.Skin, data.Skins())
	}
	if o.Animation != "" && !slices.Contains(data.Animations(), o.Animation) {
		return nil, fmt.Errorf("%s: the armature %q has no animation %q; use one of %q", name, data.Name(), o.Animation, data.Animations())
	}
	return data, nil
}

// New returns a skeleton of what Load returned.
func (o SkeletonOptions) New(data *skeleton.Data) *skeleton.Skeleton {
	s := skeleton.New(data)
	s.SetName("skeleton")
	s.ShowBones(o.Bones)
	if o.Skin != "" {
		s.SetSkin(o.Skin)
	}
	if o.Animation != "" {
		s.Play(o.Animation)
	}
	return s
}

// skeletonPlayer shows one armature at a time, and loops its animation.
type skeletonPlayer struct {
	node.Node
	shown *skeleton.Skeleton
	bones bool
}

func showSkeleton(d *cocos.Director, name string, options SkeletonOptions) (exhibit, error) {
	data, err := options.Load(d.Assets(), name)
	if err != nil {
		return exhibit{}, err
	}
	p := &skeletonPlayer{bones: options.Bones}
	p.show(options.New(data))
	p.OnKey(p.press)
	return exhibit{
		Noder: p, bounds: sweptBounds(options.New(data)), background: card,
		keys: "Space: animation    A: armature    S: skin    B: bones    drag, wheel, F: view",
		describe: func(geom.Vec) string {
			return fmt.Sprintf("%s    %s    skin %s", p.shown.Data().Name(), p.shown.Playing(), p.shown.Skin())
		},
	}, nil
}

// sweptBounds returns a rectangle round all that a skeleton covers as it plays.
func sweptBounds(s *skeleton.Skeleton) geom.Rect {
	const samples, margin = 16, 30
	bounds := s.Bounds()
	for i := 0; i < samples && s.Playing() != ""; i++ {
		s.Advance(s.Data().Seconds(s.Playing()) / samples)
		bounds = bounds.Union(s.Bounds())
	}
	return bounds.Inset(-margin)
}

func (p *skeletonPlayer) show(s *skeleton.Skeleton) {
	p.RemoveAllChildren()
	p.shown = s
	s.ShowBones(p.bones)
	s.SetLoops(0)
	p.AddChild(s)
}

func (p *skeletonPlayer) press(e *node.KeyEvent) {
	s, data := p.shown, p.shown.Data()
	switch {
	case !e.Pressed:
	case e.Key == input.KeySpace && s.Playing() != "":
		s.Play(after(data.Animations(), s.Playing()))
		s.SetLoops(0)
	case e.Key == input.KeyS && s.Skin() != "":
		s.SetSkin(after(data.Skins(), s.Skin()))
	case e.Key == input.KeyB:
		p.bones = !p.bones
		s.ShowBones(p.bones)
	case e.Key == input.KeyA:
		if next, err := data.Armature(after(data.Armatures(), data.Name())); err == nil {
			p.show(SkeletonOptions{}.New(next))
		}
	}
}

// after returns the name that follows one in a list, going round.
func after(names []string, name string) string {
	return names[(slices.Index(names, name)+1)%len(names)]
}
