package particle

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/format/particlefile"
)

// Kind loads a Particle Designer property list, XML or binary, with its picture.
var Kind = &asset.Kind[Config]{Name: "particles", Decode: decode}

// Load returns the effect in a file at once, from the cache or by decoding it now. The place
// that the effect had on the editor's screen is left out: it comes from the emitter's origin.
func Load(loader *asset.Loader, name string) (Config, error) { return asset.Load(loader, Kind, name) }

func decode(file *asset.File) (Config, error) {
	f, err := particlefile.Parse(file.Data(), MaxParticles)
	if err != nil {
		return Config{}, err
	}
	c := configOf(f)
	c.Frame, err = pictureOf(file, f)
	return c, err
}

// pictureOf prefers the embedded picture, which is the one that the editor showed.
func pictureOf(file *asset.File, f *particlefile.Effect) (*texture.Frame, error) {
	name := strings.ReplaceAll(f.TextureName, `\`, "/")
	if !file.Exists(name) && file.Exists(path.Base(name)) {
		name = path.Base(name)
	}
	if f.TextureData != "" {
		pixels, err := f.Picture()
		if err == nil {
			return texture.Wrap(render.NewImage(pixels), 1).Frame(), nil
		}
		if !file.Exists(name) {
			return nil, err
		}
	}
	if name == "" {
		return nil, nil
	}
	if !file.Exists(name) {
		if ref, ok := asset.Find(file, texture.Kind, name); ok { // as Cocos2d-x looks along the search paths
			name = ref
		}
	}
	t, err := asset.Need(file, texture.Kind, name)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%w; put the picture beside the file, or export the effect with it embedded", err)
	}
	if err != nil {
		return nil, err
	}
	return t.Frame(), nil
}

// configOf turns the file's angles, which run anticlockwise, into the engine's.
func configOf(f *particlefile.Effect) Config {
	mirrored := func(r particlefile.Range) Range { return Range{0 - r.Mean, r.Variance} }
	c := Config{
		Max: f.Max, Rate: f.Rate, Seconds: f.Duration, Life: Range(f.Life), Area: f.Area,
		Angle: mirrored(f.Angle), Speed: Range(f.Speed), Gravity: f.Gravity,
		Radial: Range(f.Radial), Tangential: mirrored(f.Tangential),
		StartSize: Range(f.StartSize), EndSize: Range(f.EndSize), KeepSize: f.EndSize.Mean == particlefile.Unchanged,
		StartRotation: Range(f.StartRotation), EndRotation: Range(f.EndRotation),
		StartColor: colorOf(f.StartColor), EndColor: colorOf(f.EndColor),
	}
	switch {
	case f.Orbiting:
		c.Mode, c.Orbit = RadiusMode, mirrored(f.Orbit)
		c.StartRadius, c.EndRadius, c.KeepRadius = Range(f.StartRadius), Range(f.EndRadius), f.EndRadius.Mean == particlefile.Unchanged
		c.Angle.Mean += 180 // the editor starts a particle opposite its angle
		if f.Flipped {
			c.Angle.Mean, c.Orbit.Mean = -c.Angle.Mean, -c.Orbit.Mean
		}
	case f.Flipped: // Cocos2d-x then moves particles against their velocity
		c.Angle.Mean, c.Gravity = c.Angle.Mean+180, c.Gravity.Neg()
		c.Radial.Mean, c.Tangential.Mean = -c.Radial.Mean, -c.Tangential.Mean
	}
	if f.Aligned && !f.Orbiting {
		c.Aligned, c.StartRotation = true, Range{}
		if f.Flipped { // the motion is reversed, but not the picture
			c.StartRotation.Mean = 180
		}
		c.EndRotation.Mean += c.StartRotation.Mean - f.StartRotation.Mean
	}
	c.setBlend(f.BlendSource, f.BlendDestination)
	return c
}

func colorOf(channels [4]particlefile.Range) ColorRange {
	var mean, variance [4]float32
	for i, r := range channels {
		mean[i], variance[i] = float32(r.Mean), float32(r.Variance)
	}
	return ColorRange{
		Mean:     render.Color{R: mean[0], G: mean[1], B: mean[2], A: mean[3]},
		Variance: render.Color{R: variance[0], G: variance[1], B: variance[2], A: variance[3]},
	}
}

// The factors of OpenGL's glBlendFunc.
const (
	glZero                = 0
	glOne                 = 1
	glSourceColor         = 0x300
	glOneMinusSourceColor = 0x301
	glSourceAlpha         = 0x302
	glOneMinusSourceAlpha = 0x303
	glDestAlpha           = 0x304
	glDestColor           = 0x306
	glOneMinusDestColor   = 0x307
)

// setBlend picks the mode that is nearest to a pair of factors on an opaque screen.
func (c *Config) setBlend(source, destination int) {
	keepsAll := destination == glOne || destination == glDestAlpha
	switch {
	case source == glDestColor && !keepsAll, source == glZero && destination == glSourceColor:
		c.Blend = render.BlendMultiply
	case source == glOneMinusDestColor && keepsAll, destination == glOneMinusSourceColor:
		c.Blend = render.BlendScreen
	case source == glZero && destination == glOneMinusSourceAlpha:
		c.Blend = render.BlendNormal
		c.StartColor, c.EndColor = c.StartColor.masked(render.Color{A: 1}), c.EndColor.masked(render.Color{A: 1})
	case keepsAll && source == glOne: // alpha plays no part in the sum
		c.Blend, c.StartColor, c.EndColor = render.BlendAdd, c.StartColor.opaque(), c.EndColor.opaque()
	case keepsAll, destination == glSourceAlpha, destination == glSourceColor:
		c.Blend = render.BlendAdd
	}
}

func (r ColorRange) masked(by render.Color) ColorRange {
	return ColorRange{render.ColorOf(r.Mean).Mul(by), r.Variance.Mul(by)}
}

func (r ColorRange) opaque() ColorRange {
	mean := render.ColorOf(r.Mean)
	mean.A, r.Variance.A = 1, 0
	return ColorRange{mean, r.Variance}
}
