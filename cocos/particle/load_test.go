package particle_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/particle"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/testkit/testenv"
	"github.com/gocos/gocos/internal/testkit/tiledtest"
)

// plist writes "key=value" words as a file, over a few that make a valid effect.
func plist(words string) string {
	text := "<?xml version=\"1.0\"?>\n<plist version=\"1.0\">\n<dict>\n"
	for word := range strings.FieldsSeq("maxParticles=10.0 particleLifespan=2 duration=-1 " + words) {
		key, value, _ := strings.Cut(word, "=")
		tag := "string"
		if strings.Trim(value, "-.0123456789") == "" && value != "" {
			tag = "real"
		}
		text += fmt.Sprintf("<key>%s</key>\n<%s>%s</%[2]s>\n", key, tag, value)
	}
	return text + "</dict>\n</plist>\n"
}

func tryLoad(text string) (particle.Config, error) {
	return tiledtest.Load(tiledtest.Files("fx/e.plist", text, "fx/dot.png", tiledtest.Plain(3, 3), "art/dot.png", tiledtest.Plain(4, 4)), particle.Kind, "fx/e.plist")
}

func load(t *testing.T, text string) particle.Config {
	t.Helper()
	c, err := tryLoad(text)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func embedded(side int) string {
	var data bytes.Buffer
	w := gzip.NewWriter(&data)
	if _, err := w.Write([]byte(tiledtest.Plain(side, side))); errors.Join(err, w.Close()) != nil {
		panic("cannot gzip")
	}
	return "textureImageData=" + base64.StdEncoding.EncodeToString(data.Bytes())
}

// The places are worked out from the editor's rules, whose angles run anticlockwise.
func TestAFilesParticlesMoveAsInTheEditor(t *testing.T) {
	for words, want := range map[string]geom.Vec{
		"angle=90 speed=50 sourcePositionx=160":                                           {Y: 50},
		"speed=100 tangentialAcceleration=10":                                             {X: 100, Y: 5},
		"speed=10 radialAcceleration=20 gravityx=8":                                       {X: 24},
		"angle=90 speed=50 gravityx=8 yCoordFlipped=-1":                                   {X: -4, Y: -50},
		"emitterType=1 maxRadius=60 minRadius=20 rotatePerSecond=90":                      {Y: -40},
		"emitterType=1 maxRadius=60 minRadius=-1 angle=90":                                {Y: -60},
		"emitterType=1 maxRadius=60 minRadius=20 rotatePerSecond=90 yCoordFlipped=-1":     {Y: 40},
		"emitterType=1 maxRadius=10 minRadius=10 angle=45 rotatePerSecond=135 gravityy=9": {X: 10},
	} {
		g, e := play(t, load(t, plist(words)))
		e.Burst(1)
		g.Advance(1)
		wantNear(t, words, all(e)[0].Position.Sub(e.Position()), want, 0.5)
	}
}

func TestAFileSetsRateBlendAndColour(t *testing.T) {
	c := load(t, plist("finishParticleSize=-1 startColorRed=0.5 startColorVarianceAlpha=0.25 blendFuncSource=770 blendFuncDestination=1"))
	if c.Max != 10 || c.Rate != 5 || c.Seconds != 0 || !c.KeepSize || c.Blend != render.BlendAdd ||
		c.StartColor != (particle.ColorRange{Mean: render.Color{R: 0.5}, Variance: render.Color{A: 0.25}}) {
		t.Errorf("got %+v", c)
	}
	c = load(t, plist("blendFuncSource=1 blendFuncDestination=772"))
	if c.Blend != render.BlendAdd || c.EndColor.Mean != (render.Color{A: 1}) {
		t.Errorf("with a blend that ignores alpha, got %+v", c)
	}
	g, e := play(t, load(t, plist("particleLifespan=0 particleLifespanVariance=1 maxParticles=1000 duration=0.01")))
	g.Tick()
	if !math.IsInf(e.Config().Rate, 1) || e.Count() < 400 || e.Count() > 600 || e.Emitting() {
		t.Errorf("with a mean life of 0, the first tick leaves %d particles, want about half", e.Count())
	}
}

func TestThePictureIsTheEmbeddedOneOrElseTheNamedOne(t *testing.T) {
	for words, side := range map[string]float64{
		"textureFileName=dot.png " + embedded(5):        5,
		"textureFileName=dot.png textureImageData=":     3,
		"textureFileName=dot.png textureImageData=AAAA": 3,
		`textureFileName=..\art\dot.png`:                4,
		`textureFileName=art/gone/../dot.png`:           3,
		`textureFileName=C:\Users\Ann\dot.png`:          3,
	} {
		if got := load(t, plist(words)).Frame.Size().W; got != side {
			t.Errorf("%.60s: the picture is %v wide, want %v", words, got, side)
		}
	}
}

func TestAFileLoadsHoweverItWasSaved(t *testing.T) {
	clean := plist("speed=1.5 angle=20")
	for _, text := range []string{"\uFEFF" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "real>", "string>")} {
		if got, want := load(t, text), load(t, clean); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestBadInputNamesTheFileAndTheKey(t *testing.T) {
	for text, word := range map[string]string{
		plist("maxParticles=999999999"):   "maxParticles is 999999999",
		plist("maxParticles=0"):           "maxParticles is 0",
		plist("speed=fast"):               `speed is "fast"`,
		plist("emitterType=2"):            "emitterType",
		plist("textureFileName=gone.png"): "gone.png",
		plist("textureImageData=AAAA"):    "textureImageData",
		plist(embedded(2049)):             "2049×2049",
		"<plist><dict/></plist>":          "not a particle effect",
		plist("")[:80]:                    "",
	} {
		if _, err := tryLoad(text); err == nil || !strings.Contains(err.Error(), word) || !strings.Contains(err.Error(), "fx/e.plist") {
			t.Errorf("error = %v, want one that says %s", err, word)
		}
	}
}

func TestCorpusEffectsShowParticlesWithTheirPictures(t *testing.T) {
	corpus := os.DirFS(testenv.Corpus(t))
	err := fs.WalkDir(corpus, "particles", func(name string, _ fs.DirEntry, err error) error {
		if !strings.HasSuffix(name, ".plist") {
			return err
		}
		c, err := tiledtest.Load(corpus, particle.Kind, name)
		if err != nil {
			return err
		}
		g, e := play(t, c)
		g.Advance(0.25)
		if c.Frame == nil || e.Count() == 0 || e.Count() > c.Max {
			t.Errorf("%s: %d particles, of the frame %v", name, e.Count(), c.Frame)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// FuzzLoad also runs whatever loads.
func FuzzLoad(f *testing.F) {
	f.Add(plist("angle=90 speed=50 radialAcceleration=2 rotationIsDir=1 startParticleSize=5 " + embedded(2)))
	f.Add(plist("emitterType=1 maxRadius=60 rotatePerSecond=90 yCoordFlipped=-1 emissionRate=3 textureFileName=dot.png blendFuncSource=0"))
	f.Fuzz(func(t *testing.T, text string) {
		c, err := tryLoad(text)
		if err != nil {
			if strings.Contains(err.Error(), "runtime error") { // the loader turns a panic into an error
				t.Fatal(err)
			}
			return
		}
		c.Max = min(c.Max, 1000)
		g, e := play(t, c)
		g.Advance(0.1)
		g.Director().Draw(nil)
		for p := range e.Particles() {
			if !p.Position.IsFinite() {
				t.Fatalf("a particle is at %v", p.Position)
			}
		}
	})
}

func TestRotationIsDirFollowsTheFilesVelocity(t *testing.T) {
	for words, want := range map[string]geom.Vec{
		"speed=50":                  {Y: 1},
		"speed=-50":                 {Y: -1},
		"speed=50 yCoordFlipped=-1": {Y: 1},
		"speed=50 rotationStart=20 rotationEnd=200": {X: 1},
	} {
		g, e := play(t, load(t, plist("angle=90 rotationIsDir=1 "+words)))
		e.Burst(1)
		g.Advance(1)
		wantNear(t, words, geom.V(1, 0).Rotate(all(e)[0].Rotation), want, 0.001)
	}
}
