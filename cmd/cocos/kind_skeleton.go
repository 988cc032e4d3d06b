package main

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"path/filepath"

	"github.com/gocos/gocos/cocos/skeleton"
	"github.com/gocos/gocos/internal/format/dragonbones"
	"github.com/gocos/gocos/internal/tool/viewer"
)

// poseQuery is what is asked about a skeleton.
type poseQuery struct {
	viewer.SkeletonOptions
	seconds float64
}

// definePose declares the flags of info, which takes a time, or else those of view.
func definePose(flags *flag.FlagSet, timed bool) *poseQuery {
	p := new(poseQuery)
	flags.Func("atlas", "give a skeleton this atlas `file`, in place of those beside it; repeat it for each page", func(file string) error {
		p.Atlases = append(p.Atlases, file)
		return nil
	})
	flags.StringVar(&p.Armature, "armature", "", "choose the armature of a skeleton that has this `name`")
	flags.StringVar(&p.Skin, "skin", "", "dress a skeleton in the skin that has this `name`")
	flags.StringVar(&p.Animation, "animation", "", "play the animation of a skeleton that has this `name`")
	if timed {
		flags.Float64Var(&p.seconds, "time", 0, "pose a skeleton this many `seconds` into one loop of its animation")
	} else {
		flags.BoolVar(&p.Bones, "bones", false, "draw the bones of a skeleton")
	}
	return p
}

// about returns the query with its atlases named from a file's folder, as the loader wants them.
func (p poseQuery) about(file string) poseQuery {
	atlases := p.Atlases
	p.Atlases = nil
	for _, atlas := range atlases {
		folder, folderErr := filepath.Abs(filepath.Dir(file))
		whole, atlasErr := filepath.Abs(atlas)
		if relative, err := filepath.Rel(folder, whole); errors.Join(folderErr, atlasErr, err) == nil {
			atlas = relative
		}
		p.Atlases = append(p.Atlases, filepath.ToSlash(atlas))
	}
	return p
}

func (p poseQuery) refuseUnlessSkeleton(file, kind string) error {
	asked := p.Atlases != nil || p.Armature+p.Skin+p.Animation != "" || p.Bones || p.seconds != 0
	if asked && kind != "skeleton" {
		return fmt.Errorf("--atlas, --armature, --skin, --animation, --time and --bones are for skeletons, and %s is of the kind %s", file, kind)
	}
	return nil
}

var atlasKind = kind{name: "atlas", holds: dragonbones.IsAtlas, load: func(q query) (facts, error) {
	return describeSheet(q, skeleton.AtlasKind)
}}

var skeletonKind = kind{name: "skeleton", holds: dragonbones.Is, extensions: []string{".dbbin"}, load: describeSkeleton}

func describeSkeleton(q query) (facts, error) {
	switch seconds := q.pose.seconds; {
	case !(seconds >= 0) || math.IsInf(seconds, 0):
		return nil, misuse{fmt.Errorf("--time is %v; give seconds from 0 up", seconds)}
	case seconds > 0 && q.pose.Animation == "":
		return nil, misuse{errors.New("--time needs --animation")}
	}
	data, err := q.pose.Load(q.loader, q.name)
	if err != nil {
		return nil, err
	}
	s := q.pose.New(data)
	if q.pose.Animation == "" {
		s.Stop()
	}
	s.SetLoops(1)
	s.Advance(q.pose.seconds)
	stopNested(s)
	return facts{
		"armature": data.Name(), "armatures": data.Armatures(), "bones": len(data.Bones()), "slots": len(data.Slots()),
		"skins": append([]string{}, data.Skins()...), "animations": append([]string{}, data.Animations()...),
		"unsupported": append([]string{}, data.Unsupported()...), "pose": poseOf(s),
	}, nil
}

// stopNested leaves nested skeletons in their setup poses, so that the pose shows one animation alone.
func stopNested(s *skeleton.Skeleton) {
	for _, slot := range s.Data().Slots() {
		if nested := s.Slot(slot).Nested(); nested != nil {
			nested.SetFade(0)
			nested.Stop()
			stopNested(nested)
		}
	}
}

// posedSlot is one visible slot. Its colour multiplies from 0 to 1, and its offset is from -255 to 255.
type posedSlot struct {
	Slot        string     `json:"slot"`
	Vertices    []float64  `json:"vertices"`
	Color       [4]float64 `json:"color"`
	ColorOffset [4]float64 `json:"colorOffset,omitzero"`
}

// String is for the plain output, which has a line for each slot.
func (s posedSlot) String() string { return fmt.Sprintf("\n  %s: %v", s.Slot, s.Vertices) }

func poseOf(s *skeleton.Skeleton) []posedSlot {
	pose := []posedSlot{}
	for _, part := range s.Parts() {
		slot, color, offset := posedSlot{Slot: part.Slot, Vertices: []float64{}}, part.Tint.Color, part.Tint.Offset
		for _, p := range part.Vertices {
			slot.Vertices = append(slot.Vertices, rounded(p.X), rounded(p.Y))
		}
		for i, channel := range [...]float32{color.R, color.G, color.B, color.A} {
			slot.Color[i] = rounded(float64(channel))
		}
		for i, channel := range [...]float32{offset.R, offset.G, offset.B, offset.A} {
			slot.ColorOffset[i] = rounded(255 * float64(channel))
		}
		pose = append(pose, slot)
	}
	return pose
}

// rounded keeps three decimals. Adding zero takes the sign off a negative zero.
func rounded(value float64) float64 { return math.Round(value*1000)/1000 + 0 }
