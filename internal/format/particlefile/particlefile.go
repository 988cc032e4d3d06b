// Package particlefile reads the property lists of Particle Designer, and of the editors that
// write its format.
package particlefile

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"math"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/internal/format/imagefile"
	"github.com/gocos/gocos/internal/format/plist"
)

const (
	// Unchanged is the end size or radius which means that it stays as it started.
	Unchanged = -1
	// MaxPictureSide is the limit for an embedded picture, in pixels. Every GPU takes it.
	MaxPictureSide = 2048
	// largest bounds every number, to keep arithmetic on them finite.
	largest = 1e9
)

// Range is a mean and how far each way a particle may stray from it.
type Range struct{ Mean, Variance float64 }

// Effect is a file's content. Its angles are degrees anticlockwise, but its rotations clockwise.
type Effect struct {
	Max      int
	Rate     float64 // may be +Inf
	Duration float64 // 0 for ever
	Life     Range
	Area     geom.Vec
	Angle    Range
	Orbiting bool // the radius mode
	Flipped  bool

	Speed, Radial, Tangential     Range
	Gravity                       geom.Vec
	Aligned                       bool
	StartRadius, EndRadius, Orbit Range

	StartSize, EndSize, StartRotation, EndRotation Range
	StartColor, EndColor                           [4]Range
	BlendSource, BlendDestination                  int

	TextureName, TextureData string
	textureIsRaw             bool
}

// Is reports whether data is an effect.
func Is(data []byte) bool {
	root, err := plist.Parse(data)
	return err == nil && isEffect(root)
}

func isEffect(root plist.Value) bool { return root.Get("maxParticles").Type != plist.Missing }

// reader keeps the first error.
type reader struct {
	root plist.Value
	err  error
}

func (r *reader) fail(format string, args ...any) { r.err = cmp.Or(r.err, fmt.Errorf(format, args...)) }

func (r *reader) numberOr(key string, absent float64) float64 {
	value := r.root.Get(key)
	if value.Type == plist.Missing || value.Type == plist.String && strings.TrimSpace(value.Text) == "" {
		return absent
	}
	n, ok := value.Float()
	if !ok || math.Abs(n) > largest {
		r.fail("%s is %.40q; it must be a number from %g to %g", key, value.String(), -largest, largest)
		return absent
	}
	return n
}

func (r *reader) number(key string) float64 { return r.numberOr(key, 0) }

func (r *reader) varying(key string) Range { return Range{r.number(key), r.number(key + "Variance")} }

func (r *reader) vec(key string) geom.Vec { return geom.V(r.number(key+"x"), r.number(key+"y")) }

func (r *reader) color(key string) (channels [4]Range) {
	for i, channel := range [...]string{"Red", "Green", "Blue", "Alpha"} {
		channels[i] = Range{r.number(key + channel), r.number(key + "Variance" + channel)}
	}
	return channels
}

// Parse reads an effect of at most limit particles. A number that is missing counts as 0.
func Parse(data []byte, limit int) (*Effect, error) {
	root, err := plist.Parse(data)
	if err != nil {
		return nil, err
	}
	if !isEffect(root) {
		return nil, errors.New("it has no maxParticles, so it is not a particle effect; export it from the editor as a Cocos2d property list")
	}
	r := reader{root: root}
	const glSourceAlpha, glOneMinusSourceAlpha = 0x302, 0x303
	picture := root.Get("textureImageData")
	e := &Effect{
		Max: int(r.number("maxParticles")), Life: r.varying("particleLifespan"),
		Area: r.vec("sourcePositionVariance"), Angle: r.varying("angle"), Flipped: r.number("yCoordFlipped") < 0,
		Speed: r.varying("speed"), Gravity: r.vec("gravity"), Aligned: root.Get("rotationIsDir").True(),
		Radial:      Range{r.number("radialAcceleration"), r.number("radialAccelVariance")},
		Tangential:  Range{r.number("tangentialAcceleration"), r.number("tangentialAccelVariance")},
		StartRadius: r.varying("maxRadius"), EndRadius: r.varying("minRadius"), Orbit: r.varying("rotatePerSecond"),
		StartSize: r.varying("startParticleSize"), EndSize: r.varying("finishParticleSize"),
		StartRotation: r.varying("rotationStart"), EndRotation: r.varying("rotationEnd"),
		StartColor: r.color("startColor"), EndColor: r.color("finishColor"),
		BlendSource:      int(r.numberOr("blendFuncSource", glSourceAlpha)),
		BlendDestination: int(r.numberOr("blendFuncDestination", glOneMinusSourceAlpha)),
		TextureName:      strings.TrimSpace(root.Get("textureFileName").Text),
		TextureData:      picture.Text, textureIsRaw: picture.Type == plist.Data,
	}
	if strings.TrimSpace(e.TextureData) == "" {
		e.TextureData = ""
	}
	mode := r.number("emitterType")
	e.Orbiting = mode == 1
	if mode != 0 && mode != 1 {
		r.fail("emitterType is %v; it must be 0 (gravity) or 1 (radius)", mode)
	}
	if e.Max < 1 || e.Max > limit {
		r.fail("maxParticles is %d; it must be from 1 to %d", e.Max, limit)
	}
	r.readTiming(e)
	return e, r.err
}

// A tick of the editor, which is the least that it lets an effect or a particle last.
const tick = 1.0 / 60

func (r *reader) readTiming(e *Effect) {
	// The rate keeps the emitter just full, unless the file has one of its own.
	e.Rate = r.number("emissionRate")
	if e.Rate <= 0 {
		e.Rate = float64(e.Max) / max(e.Life.Mean, 0)
	}
	if duration := r.numberOr("duration", -1); duration >= 0 {
		e.Duration = max(duration, tick)
	}
	if e.Life.Mean+math.Abs(e.Life.Variance) <= 0 {
		e.Life = Range{Mean: tick}
	}
}

// Picture decodes the embedded picture, which may be gzipped.
func (e *Effect) Picture() (pixels *image.RGBA, err error) {
	data := []byte(e.TextureData)
	if !e.textureIsRaw {
		data, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.Join(strings.Fields(e.TextureData), ""), "="))
	}
	var info imagefile.Info
	if err == nil {
		info, err = imagefile.Inspect(data)
	}
	if err == nil && max(info.Width, info.Height) > MaxPictureSide {
		err = fmt.Errorf("at %d×%d pixels it is past the limit of %d a side", info.Width, info.Height, MaxPictureSide)
	}
	if err == nil {
		pixels, err = imagefile.Decode(data)
	}
	if err != nil {
		return nil, fmt.Errorf("its embedded picture (textureImageData): %w; export the effect again", err)
	}
	return pixels, nil
}
