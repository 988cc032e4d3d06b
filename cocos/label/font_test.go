package label_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/label/cjk"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func loaderOf(t *testing.T, files fs.FS) *asset.Loader {
	loader := asset.NewLoader(asset.Options{FS: files})
	t.Cleanup(loader.Close)
	return loader
}

func encode(t *testing.T, picture image.Image) *fstest.MapFile {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return &fstest.MapFile{Data: file.Bytes()}
}

// painted returns an 8×8 picture with one colour on its left half and another on its right.
func painted(left, right color.NRGBA) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, 8, 8))
	for i := range 64 {
		picture.SetNRGBA(i%8, i/8, left)
		if i%8 >= 4 {
			picture.SetNRGBA(i%8, i/8, right)
		}
	}
	return picture
}

var (
	red, green   = color.NRGBA{R: 255, A: 255}, color.NRGBA{G: 255, A: 255}
	white, black = color.NRGBA{255, 255, 255, 255}, color.NRGBA{A: 255}
)

const twoPages = `info face="Two" size=8
common lineHeight=10 base=8 packed=1
page id=0 file="a.png"
page id=1 file="C:\art\b.png"
char id=65 x=0 y=0 width=8 height=8 xoffset=0 yoffset=0 xadvance=10 page=0 chnl=15
char id=66 x=0 y=0 width=8 height=8 xoffset=1 yoffset=2 xadvance=12 page=1 chnl=15
char id=67 x=0 y=0 width=8 height=8 xoffset=0 yoffset=0 xadvance=8 page=0 chnl=2
kerning first=65 second=66 amount=-2
`

func twoPageFiles(t *testing.T) fstest.MapFS {
	return fstest.MapFS{"f.fnt": {Data: []byte(twoPages)}, "a.png": encode(t, painted(red, green)), "b.png": encode(t, painted(white, black))}
}

func TestBitmapFontDrawsItsPagesPixelForPixel(t *testing.T) {
	font, err := asset.Load(loaderOf(t, twoPageFiles(t)), label.FontKind, "f.fnt")
	if err != nil {
		t.Fatal(err)
	}
	l := at(0, 300, label.New("ABC", label.Style{Font: font}))
	if got := l.ContentSize(); got != (geom.Size{W: 28, H: 10}) {
		t.Errorf("size = %v, want 28×10 with the kerning", got)
	}
	screen := show(t, l).Screenshot()
	for p, want := range map[image.Point]color.NRGBA{
		{0, 0}: red, {7, 7}: green, {7, 8}: black, // in colour
		{8, 2}: black, {9, 1}: black, {9, 2}: white, {12, 9}: white, // kerned, offset, from the second page
		{23, 0}: black, {24, 0}: white, // from the green channel
	} {
		if got := color.NRGBA(screen.RGBAAt(p.X, p.Y)); got != want {
			t.Errorf("pixel %v = %v, want %v", p, got, want)
		}
	}
}

func TestCharMap(t *testing.T) {
	loader := loaderOf(t, fstest.MapFS{"map.png": encode(t, painted(red, green))})
	if _, err := label.LoadCharMap(loader, "map.png", label.CharMap{Cell: image.Pt(4, 8), Chars: "abc"}); err == nil || !strings.Contains(err.Error(), "map.png") {
		t.Errorf("too many characters: error = %v", err)
	}
	if _, err := label.NewCharMap(painted(red, red), label.CharMap{}); err == nil {
		t.Error("no cell: no error")
	}
	font, err := label.LoadCharMap(loader, "map.png", label.CharMap{Cell: image.Pt(4, 8), First: '0'})
	if err != nil {
		t.Fatal(err)
	}
	screen := show(t, at(0, 300, label.New("1 0", label.Style{Font: font, Size: 24}))).Screenshot()
	for x, want := range map[int]color.NRGBA{0: green, 11: green, 12: black, 24: red, 35: red, 36: black} {
		if got := color.NRGBA(screen.RGBAAt(x, 23)); got != want {
			t.Errorf("pixel %d = %v, want %v", x, got, want)
		}
	}
}

// collect joins fonts into a TTC file.
func collect(fonts ...[]byte) []byte {
	be := binary.BigEndian
	file := be.AppendUint32([]byte("ttcf\x00\x01\x00\x00"), uint32(len(fonts)))
	file = append(file, make([]byte, 4*len(fonts))...)
	for i, font := range fonts {
		start := len(file)
		be.PutUint32(file[12+4*i:], uint32(start))
		file = append(file, font...)
		for table := range int(be.Uint16(font[4:])) {
			offset := file[start+12+16*table+8:]
			be.PutUint32(offset, be.Uint32(offset)+uint32(start))
		}
	}
	return file
}

func TestCollection(t *testing.T) {
	fonts, err := label.ParseCollection(collect(goregular.TTF, gomono.TTF))
	if err != nil || len(fonts) != 2 || fonts[0].Name() != "Go" || fonts[1].Name() != "Go Mono" {
		t.Fatalf("got %d fonts, %v", len(fonts), err)
	}
}

func TestWOFF(t *testing.T) {
	be, font := binary.BigEndian, goregular.TTF
	tables := int(be.Uint16(font[4:]))
	file := slices.Concat([]byte("wOFF"), font[:4], make([]byte, 4), font[4:6], make([]byte, 30))
	for i := range tables {
		entry := font[12+16*i:]
		file = be.AppendUint32(append(file, entry[:4]...), be.Uint32(entry[8:])+uint32(44+20*tables))
		file = slices.Concat(file, entry[12:16], entry[12:16], entry[4:8])
	}
	if name := parse(t, append(file, font...)).Name(); name != "Go" {
		t.Errorf("name = %q", name)
	}
	if _, err := label.ParseFont(file); err == nil {
		t.Error("no error for a file with no tables")
	}
}

func TestFallbackTakesEachCharacterFromTheFirstFontWithIt(t *testing.T) {
	first := parse(t, gomono.TTF)
	chain := first.WithFallback(cjk.Font())
	width := func(text string, font *label.Font) float64 {
		return label.New(text, label.Style{Font: font, Size: 24}).ContentSize().W
	}
	if got, want := width("i你", chain), width("i", first)+24; !near(got, want) || first.Has('你') || !chain.Has('你') {
		t.Errorf("width = %v, want %v", got, want)
	}
	if chain.Has('\ue123') {
		t.Error("the chain claims a private character")
	}
}

func TestBrokenFontsAreErrorsThatNameTheFile(t *testing.T) {
	files := twoPageFiles(t)
	for name, c := range map[string]struct{ data, cause string }{
		"empty.ttf":   {"", "not a font"},
		"page.ttf":    {"<html>Not found</html>", "not a font"},
		"cut.ttf":     {string(goregular.TTF[:len(goregular.TTF)/2]), "damaged"},
		"web.woff2":   {"wOF2 and so on", "convert"},
		"empty.fnt":   {"", "lineHeight"},
		"lost.fnt":    {strings.Replace(twoPages, "a.png", "gone.png", 1), "gone.png"},
		"outside.fnt": {strings.Replace(twoPages, "x=0", "x=900", 1), "outside"},
		"number.fnt":  {strings.Replace(twoPages, "x=0", "x=zero", 1), "line 5"},
	} {
		files[name] = &fstest.MapFile{Data: []byte(c.data)}
		_, err := asset.Load(loaderOf(t, files), label.FontKind, name)
		if err == nil || !strings.Contains(err.Error(), name) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: error = %v, want one that says %q", name, err, c.cause)
		}
	}
}

func TestADamagedFontIsAnErrorOrStillDraws(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	l := at(0, 300, label.New("Damaged text, é", label.Style{}))
	d := show(t, l).Director()
	for i := range 300 {
		data := slices.Clone(goregular.TTF)
		reach := []int{256, 4096, len(data)}[i%3] // the directory, the small tables, anywhere
		for range 1 + reach/300 {
			data[random.IntN(reach)] = byte(random.Uint32())
		}
		if font, err := label.ParseFont(data); err == nil {
			l.SetStyle(label.Style{Font: font, Outline: label.Outline{Width: 1}})
			d.Draw(nil)
		}
	}
}

func TestEveryCorpusFontDraws(t *testing.T) {
	files := os.DirFS(filepath.Join(testenv.Corpus(t), "fonts"))
	bitmaps, _ := fs.Glob(files, "*/*.fnt")
	outlines, _ := fs.Glob(files, "*.?tf")
	for _, name := range slices.Concat(bitmaps, outlines) {
		font, err := asset.Load(loaderOf(t, files), label.FontKind, name)
		if err != nil {
			t.Fatal(err)
		}
		l := at(0, 300, label.New("ABC", label.Style{Font: font}))
		d := show(t, l).Director()
		d.Draw(nil)
		if d.Stats().Vertices != 12 || l.ContentSize() == label.New("ABC", label.Style{}).ContentSize() {
			t.Errorf("%s: %d vertices, size %v", name, d.Stats().Vertices, l.ContentSize())
		}
	}
}
