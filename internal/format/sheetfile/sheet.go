// Package sheetfile reads sprite sheets and animation lists: Cocos property lists,
// TexturePacker and Aseprite JSON, Starling XML and libGDX atlases. Formats are told by content.
// Everything is in pixels, with y down. Errors do not name the file.
package sheetfile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/gocos/gocos/internal/format/plist"
	"github.com/gocos/gocos/internal/format/textfile"
)

// The limits of a file.
const (
	MaxCoordinate = 1 << 20
	MaxSteps      = 1 << 20 // in all its animations
	MaxSeconds    = 1 << 20 // of one step
)

var errNotSheet = errors.New("it is not a sprite sheet; export one as a Cocos plist, TexturePacker or Aseprite JSON, Starling XML or a libGDX atlas")

// Sheet is a sheet file.
type Sheet struct {
	Pages      []Page
	Animations []Animation

	// The rest is Aseprite's.
	Slices   []Slice
	Layers   []Layer
	UserData UserData
}

// Page is the frames of one texture.
type Page struct {
	Images []string // the names that the file gives for the texture, best first
	Frames []Frame  // in the file's order

	Premultiplied bool // the texture's colours are already multiplied by their alpha
}

// Point is a place or a size.
type Point struct{ X, Y float64 }

// Insets are distances from the sides of a frame.
type Insets struct{ Left, Right, Top, Bottom float64 }

// Frame is a picture in a texture.
type Frame struct {
	Name       string
	Aliases    []string
	At         Point // its top left corner in the texture
	Size       Point // trimmed, and as displayed
	Rotated    bool  // it is stored turned a quarter turn clockwise
	HalfTurned bool  // it is stored turned a half turn besides
	Source     Point // the size before trimming
	Offset     Point // the trimmed picture's top left corner in the untrimmed one

	Pivot   *Point          // as fractions of Source
	Center  image.Rectangle // the part of the untrimmed picture that stretches, if any
	Borders *Insets         // the same, where the file gives what does not stretch
	Padding *Insets         // what content keeps out of, with Borders
	Seconds float64         // how long it shows, if the file says

	Vertices  []Point // a polygon's corners in the untrimmed picture
	UVs       []Point // the same in the texture
	Triangles []uint32
}

// Stored returns the size that the frame takes up in the texture.
func (f *Frame) Stored() Point {
	if f.Rotated {
		return Point{f.Size.Y, f.Size.X}
	}
	return f.Size
}

// Animation is a list of steps, with its direction already applied.
type Animation struct {
	Name    string
	Steps   []Step
	Loops   int // 0 if the file sets no end
	Restore bool

	UserData UserData // of a tag
}

// Step shows a frame for a time.
type Step struct {
	Frame   string
	Index   int // of the frame among all the sheet's, or -1 where only its name is known
	Seconds float64
	Notes   map[string]string
}

// Parse reads a sheet of any format.
func Parse(data []byte) (*Sheet, error) {
	sheet, err := parse(data)
	if err != nil {
		return nil, err
	}
	if err := sheet.check(); err != nil {
		return nil, err
	}
	return sheet, nil
}

func (s *Sheet) check() error {
	for _, page := range s.Pages {
		for i := range page.Frames {
			if err := page.Frames[i].check(); err != nil {
				return inFrame(page.Frames[i].Name, err)
			}
		}
	}
	return nil
}

// Is reports whether data is meant as a sheet, even one whose frames have faults.
func Is(data []byte) bool {
	_, err := parse(data)
	_, inSheet := errors.AsType[contentError](err)
	return err == nil || inSheet
}

// contentError is a fault found once the file was known to be a sheet.
type contentError struct{ error }

func (e contentError) Unwrap() error { return e.error }

func inContent(err error) error {
	if err == nil {
		return nil
	}
	return contentError{err}
}

func parse(data []byte) (*Sheet, error) {
	if plist.IsBinary(data) {
		return parsePlist(data)
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	switch start := bytes.TrimSpace(text); {
	case len(start) == 0:
		return nil, errors.New("the file is empty; export it again")
	case start[0] == '{':
		return parseJSON(text)
	case start[0] != '<' && isAtlas(string(text)):
		sheet, err := parseAtlas(string(text))
		return sheet, inContent(err)
	case start[0] != '<':
		return nil, errNotSheet
	}
	decoder := textfile.NewXMLDecoder(text)
	root, err := textfile.XMLRoot(decoder)
	if err != nil {
		return nil, err
	}
	switch root.Name.Local {
	case "TextureAtlas":
		sheet, err := parseStarling(decoder, root)
		return sheet, inContent(err)
	case "plist", "dict":
		return parsePlist(text)
	}
	return nil, errNotSheet
}

func inFrame(name string, err error) error {
	return contentError{fmt.Errorf("frame %q: %w", name, err)}
}

func (f *Frame) check() error {
	if min(f.At.X, f.At.Y, f.Size.X, f.Size.Y, f.Source.X, f.Source.Y) < 0 {
		return errors.New("its place or size is negative; export the sheet again")
	}
	single := []Point{f.At, f.Size, f.Source, f.Offset}
	if f.Pivot != nil {
		single = append(single, *f.Pivot)
	}
	for _, points := range [][]Point{single, f.Vertices, f.UVs} {
		for _, p := range points {
			if !(max(math.Abs(p.X), math.Abs(p.Y)) <= MaxCoordinate) {
				return fmt.Errorf("(%v, %v) is past the limit of %d pixels; export the sheet again", p.X, p.Y, MaxCoordinate)
			}
		}
	}
	if len(f.Vertices) != len(f.UVs) || len(f.Triangles)%3 != 0 {
		return fmt.Errorf("its polygon has %d vertices, %d texture coordinates and %d indices, which do not match; export the sheet again", len(f.Vertices), len(f.UVs), len(f.Triangles))
	}
	for _, index := range f.Triangles {
		if int64(index) >= int64(len(f.Vertices)) {
			return fmt.Errorf("a triangle uses vertex %d of %d; export the sheet again", index, len(f.Vertices))
		}
	}
	return checkSeconds(f.Seconds)
}

func checkSeconds(seconds float64) error {
	if !(seconds >= 0 && seconds <= MaxSeconds) {
		return fmt.Errorf("a duration of %v seconds is not from 0 to %d; correct it", seconds, MaxSeconds)
	}
	return nil
}
