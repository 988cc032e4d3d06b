package sprite_test

import (
	"image"
	"io/fs"
	"math"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/format/imagefile"
	"github.com/gocos/gocos/internal/format/sheetfile"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// unpacked returns a sheet's frames, and a function that cuts one out with no GPU.
func unpacked(corpus fs.FS, sheet, picture string) ([]sheetfile.Frame, func(*sheetfile.Frame) *image.RGBA) {
	pixels := must(imagefile.Decode(must(fs.ReadFile(corpus, path.Join(path.Dir(sheet), picture)))))
	return must(sheetfile.Parse(must(fs.ReadFile(corpus, sheet)))).Pages[0].Frames, func(f *sheetfile.Frame) *image.RGBA {
		out := image.NewRGBA(image.Rect(0, 0, int(f.Source.X), int(f.Source.Y)))
		for y := range int(f.Size.Y) {
			for x := range int(f.Size.X) {
				u, v := x, y
				if f.Rotated {
					u, v = int(f.Size.Y)-1-y, x
				}
				if to := image.Pt(int(f.Offset.X)+x, int(f.Offset.Y)+y); covers(f, to) {
					out.Set(to.X, to.Y, pixels.At(int(f.At.X)+u, int(f.At.Y)+v))
				}
			}
		}
		return out
	}
}

func covers(f *sheetfile.Frame, pixel image.Point) bool {
	side := func(from, to uint32) float64 {
		a, b := f.Vertices[from], f.Vertices[to]
		return (b.X-a.X)*(float64(pixel.Y)+0.5-a.Y) - (b.Y-a.Y)*(float64(pixel.X)+0.5-a.X)
	}
	for t := f.Triangles; len(t) > 0; t = t[3:] {
		if a, b, c := side(t[0], t[1]), side(t[1], t[2]), side(t[2], t[0]); min(a, b, c) >= 0 || max(a, b, c) <= 0 {
			return true
		}
	}
	return len(f.Triangles) == 0
}

func (s stage) showFrame(sheet, name string) {
	shown := sprite.NewFromFrame(must(must(texture.LoadSheet(s.Director().Assets(), sheet)).Frame(name)))
	shown.SetFilter(render.FilterNearest)
	s.show(shown)
}

func TestCorpusFramesDrawAsTheyWerePacked(t *testing.T) {
	corpus := os.DirFS(path.Join(testenv.Corpus(t), "sheets"))
	s := newStage(t, 256, corpus)
	for sheet, picture := range map[string]string{
		"f0-ghosts/ghosts.plist":             "ghosts.png",
		"f1-grossini/grossini.plist":         "grossini.png",
		"f2-cards/cards.classic.plist":       "cards.classic.png",
		"f2-pvr-ccz/sprites.plist":           "sprites.pvr.ccz",
		"f3-polygon/test_polygon.plist":      "test_polygon.png",
		"json-hash/building1.json":           "building1.png",
		"json-array/test-trim-rotation.json": "test-trim-rotation.png",
		"starling-rotated/atlas.xml":         "atlas.png",
		"sparrow-trimmed/atlas.xml":          "atlas.png",
	} {
		frames, cut := unpacked(corpus, sheet, picture)
		for _, f := range frames {
			if f.Offset.X != math.Trunc(f.Offset.X) || f.Offset.Y != math.Trunc(f.Offset.Y) {
				t.Errorf("%s: %s lies between pixels, at %v", sheet, f.Name, f.Offset)
			}
			s.showFrame(sheet, f.Name)
			s.want(t, sheet+": "+f.Name, cut(&f))
		}
	}
}

// The same dancer was packed by different tools, so the sheets check each other.
func TestCorpusRotatedFramesMatchTheSameArtUnrotated(t *testing.T) {
	corpus := os.DirFS(path.Join(testenv.Corpus(t), "sheets"))
	s := newStage(t, 128, corpus)
	frames, cut := unpacked(corpus, "f3-aliases/grossini-aliases.plist", "grossini-aliases.png")
	for _, f := range frames {
		for sheet, name := range map[string]string{
			"f2-zwoptex/grossini.plist":                 f.Name,
			"f3-zwoptex-swapped/grossini-generic.plist": strings.Replace(f.Name, "dance", "dance_generic", 1),
		} {
			s.showFrame(sheet, name)
			s.want(t, sheet+": "+name, cut(&f))
		}
	}
}
