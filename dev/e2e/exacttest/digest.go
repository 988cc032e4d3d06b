package exacttest

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash"
	"io"
	"math"
	"math/rand/v2"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/particle"
	"github.com/gocos/gocos/cocos/portable"
)

// digest takes in every bit of some numbers.
type digest struct {
	hash    hash.Hash
	pending []byte
}

func newDigest() *digest { return &digest{hash: sha256.New()} }

func (d *digest) add(numbers ...float64) {
	for _, n := range numbers {
		if math.IsNaN(n) {
			n = math.NaN() // its sign is the processor's choice
		}
		d.pending = binary.LittleEndian.AppendUint64(d.pending, math.Float64bits(n))
	}
	if len(d.pending) > 1<<16 {
		d.flush()
	}
}

func (d *digest) flush() {
	d.hash.Write(d.pending)
	d.pending = d.pending[:0]
}

func (d *digest) String() string {
	d.flush()
	return fmt.Sprintf("%.12x", d.hash.Sum(nil))
}

func (d *digest) addScene(s *node.Scene) {
	camera := s.Camera()
	corner := camera.WorldToScreen(camera.VisibleRect().At(1, 1))
	d.add(camera.Position().X, camera.Position().Y, camera.Zoom(), corner.X, corner.Y)
	for each := range s.Descendants() {
		n := each.AsNode()
		at, scale := n.WorldPosition(), n.ScaleXY()
		d.add(at.X, at.Y, scale.X, scale.Y, n.Rotation(), n.Opacity())
		if emitter, ok := each.(*particle.Emitter); ok {
			for p := range emitter.Particles() {
				d.add(p.Position.X, p.Position.Y, p.Size, p.Rotation, float64(p.Color.A))
			}
		}
	}
}

// Everything is the name of this package's own scene.
const Everything = "everything"

// App returns [Everything], or the sample at one of its scenes.
func App(scene string) (cocos.App, error) {
	if scene == Everything {
		return everything(), nil
	}
	return gallery.App(gallery.Options{Scene: scene})
}

// Replay plays a recording of a scene. Every 500 ticks and at the end it prints a digest of all the ticks so far:
// of each node, particle and camera, which is more than the recording's own checks take in.
func Replay(out io.Writer, scene, path string) error {
	app, err := App(scene)
	if err != nil {
		return err
	}
	all, ticks, launch := newDigest(), 0, app.OnLaunch
	app.OnLaunch = func(d *cocos.Director) error {
		d.Input().OnTick(func() {
			for _, s := range d.Scenes() {
				all.addScene(s)
			}
			ticks++
			if ticks%500 == 0 {
				fmt.Fprintln(out, scene, "at tick", ticks, all)
			}
		})
		return launch(d)
	}
	d, err := cocos.Replay(app, path)
	if err != nil {
		return err
	}
	defer d.Close()
	tree := sha256.New()
	for _, s := range d.Scenes() {
		all.addScene(s)
		fmt.Fprint(tree, cocostest.Dump(s))
	}
	fmt.Fprintf(out, "%s ends at tick %d %v, tree %.12x\n", scene, ticks, all, tree.Sum(nil))
	return nil
}

// Math prints a digest of the results of each function that games are told they can count on.
func Math(out io.Writer) {
	r := rand.New(rand.NewPCG(1, 2))
	number := func() float64 {
		if r.IntN(8) == 0 {
			return math.Float64frombits(r.Uint64())
		}
		return math.Ldexp(r.Float64()-0.5, r.IntN(12)-2)
	}
	one := func(f func(float64) float64) func() float64 { return func() float64 { return f(number()) } }
	two := func(f func(x, y float64) float64) func() float64 {
		return func() float64 { return f(number(), number()) }
	}
	for _, f := range []struct {
		name   string
		result func() float64
	}{
		{"portable.Exp", one(portable.Exp)}, {"portable.Exp2", one(portable.Exp2)}, {"portable.Pow", two(portable.Pow)},
		{"portable.Log", one(portable.Log)}, {"portable.Log2", one(portable.Log2)}, {"portable.Log10", one(portable.Log10)},
		{"portable.Sinh", one(portable.Sinh)}, {"portable.Cosh", one(portable.Cosh)}, {"portable.Tanh", one(portable.Tanh)},
		{"Sin", one(math.Sin)}, {"Cos", one(math.Cos)}, {"Tan", one(math.Tan)},
		{"Sincos", one(func(x float64) float64 { return math.Atan2(math.Sincos(x)) })},
		{"Asin", one(math.Asin)}, {"Acos", one(math.Acos)}, {"Atan", one(math.Atan)}, {"Atan2", two(math.Atan2)},
		{"Sqrt", one(math.Sqrt)}, {"Cbrt", one(math.Cbrt)}, {"Hypot", two(math.Hypot)},
		{"Expm1", one(math.Expm1)}, {"Log1p", one(math.Log1p)}, {"Atanh", one(math.Atanh)},
		{"Floor", one(math.Floor)}, {"Ceil", one(math.Ceil)}, {"Round", one(math.Round)}, {"Trunc", one(math.Trunc)},
		{"Mod", two(math.Mod)}, {"Remainder", two(math.Remainder)}, {"Max", two(math.Max)}, {"Min", two(math.Min)},
		{"NormFloat64", r.NormFloat64}, {"ExpFloat64", r.ExpFloat64},
	} {
		d := newDigest()
		for range 100_000 {
			d.add(f.result())
		}
		fmt.Fprintln(out, f.name, d)
	}
}
