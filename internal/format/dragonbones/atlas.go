package dragonbones

import (
	"cmp"
	"errors"
	"fmt"
)

const mostRegions = 65536

// Atlas names the regions of one picture.
type Atlas struct {
	Picture string
	// Scale is the pixels of the picture to a pixel of the skeleton.
	Scale   float64
	Regions []Region
}

// Region is a part of an atlas.
type Region struct {
	Name string
	// Size is as it is shown. A rotated region is stored a quarter turn clockwise.
	Corner, Size Point
	Rotated      bool
	// Untrimmed is the size before clear edges were cut off, or zero, and Offset the corner within that.
	Untrimmed, Offset Point
}

// IsAtlas reports whether data is meant as an atlas, even a damaged one.
func IsAtlas(data []byte) bool {
	var top struct{ SubTexture []struct{} }
	return decode(data, &top) == nil && top.SubTexture != nil
}

// ParseAtlas reads an atlas file.
func ParseAtlas(data []byte) (*Atlas, error) {
	var raw struct {
		ImagePath  text
		Scale      number
		SubTexture []struct {
			Name    text
			Rotated flag

			X, Y, Width, Height, FrameX, FrameY, FrameWidth, FrameHeight number
		}
	}
	if err := decode(data, &raw); err != nil {
		return nil, err
	}
	switch {
	case raw.SubTexture == nil:
		return nil, errors.New(`it has no "SubTexture"; give the atlas that DragonBones exports, NAME_tex.json`)
	case len(raw.SubTexture) > mostRegions:
		return nil, fmt.Errorf("it has %d regions, and the most is %d; split the atlas", len(raw.SubTexture), mostRegions)
	case raw.Scale.value < 0:
		return nil, fmt.Errorf("its scale is %v; make it above zero", raw.Scale.value)
	}
	atlas := &Atlas{Picture: string(raw.ImagePath), Scale: cmp.Or(raw.Scale.value, 1)}
	for i, sub := range raw.SubTexture {
		if sub.Name == "" || !sub.Width.given || !sub.Height.given {
			return nil, fmt.Errorf("region %d (%q) lacks a name, a width or a height; export the atlas again", i, sub.Name)
		}
		region := Region{
			Name: string(sub.Name), Rotated: sub.Rotated.or(false),
			Corner: Point{sub.X.value, sub.Y.value}, Size: Point{sub.Width.value, sub.Height.value},
		}
		if region.Rotated {
			region.Size = Point{region.Size.Y, region.Size.X}
		}
		if sub.FrameWidth.value > 0 && sub.FrameHeight.value > 0 {
			region.Untrimmed = Point{sub.FrameWidth.value, sub.FrameHeight.value}
			region.Offset = Point{-sub.FrameX.value, -sub.FrameY.value}
		}
		atlas.Regions = append(atlas.Regions, region)
	}
	return atlas, nil
}
