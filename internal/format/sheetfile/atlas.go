package sheetfile

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/gocos/gocos/internal/format/textfile"
)

// ParseAtlas reads a libGDX atlas, of the old format or the new. A region with an index is named
// as the picture that it was packed from, such as run_2, and those of one name are an animation.
func ParseAtlas(data []byte) (*Sheet, error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	return parseAtlas(string(text))
}

// isAtlas looks for a file's name that is followed by a field of a page, or by a region.
func isAtlas(text string) bool {
	var first []atlasBlock
	for block := range atlasBlocks(text) {
		first = append(first, block)
		if len(first) == 2 {
			break
		}
	}
	if len(first) == 0 || path.Ext(first[0].name) == "" || first[0].isRegion() {
		return false
	}
	return first[0].has("filter") || first[0].has("size") && first[0].has("repeat") || len(first) == 2 && first[1].isRegion()
}

// numbered is a region with an index.
type numbered struct {
	index int
	step  Step
}

func parseAtlas(text string) (*Sheet, error) {
	s := new(Sheet)
	series := map[string][]numbered{}
	count := 0
	for block := range atlasBlocks(text) {
		if len(s.Pages) == 0 || block.isPage() {
			s.Pages = append(s.Pages, Page{Images: []string{block.name}, Premultiplied: block.flag("pma")})
			if block.err != nil {
				return nil, fmt.Errorf("page %q: %w", block.name, block.err)
			}
			continue
		}
		frame := block.frame()
		if index := block.numbers("index", -1)[0]; index >= 0 {
			frame.Name += "_" + strconv.Itoa(int(index))
			if series[block.name] == nil {
				s.Animations = append(s.Animations, Animation{Name: block.name})
			}
			series[block.name] = append(series[block.name], numbered{int(index), Step{Frame: frame.Name, Index: count, Seconds: defaultSeconds}})
		}
		if err := cmp.Or(block.err, frame.check()); err != nil {
			return nil, fmt.Errorf("region %q, at line %d: %w", block.name, block.line, err)
		}
		page := &s.Pages[len(s.Pages)-1]
		page.Frames = append(page.Frames, frame)
		count++
	}
	if count == 0 {
		return nil, errors.New("the atlas has no regions; pack it again")
	}
	s.addSeries(series)
	return s, nil
}

// addSeries fills in the animations. As in libGDX, the name alone stands for the lowest index.
func (s *Sheet) addSeries(series map[string][]numbered) {
	frames := AllFrames(s)
	for i := range s.Animations {
		animation := &s.Animations[i]
		regions := series[animation.Name]
		slices.SortStableFunc(regions, func(a, b numbered) int { return cmp.Compare(a.index, b.index) })
		for _, region := range regions {
			animation.Steps = append(animation.Steps, region.step)
		}
		frames[regions[0].step.Index].Aliases = []string{animation.Name}
	}
}

func (b *atlasBlock) frame() Frame {
	if !b.has("bounds") && (!b.has("xy") || !b.has("size")) {
		b.fail("it has no bounds, and no xy and size; pack the atlas again")
	}
	bounds := b.numbers("bounds", slices.Concat(b.numbers("xy", 0, 0), b.numbers("size", 0, 0))...)
	offsets := b.numbers("offsets", slices.Concat(b.numbers("offset", 0, 0), b.numbers("orig", 0, 0))...)
	f := Frame{Name: b.name, At: Point{bounds[0], bounds[1]}, Size: Point{bounds[2], bounds[3]}}
	f.Source = Point{cmp.Or(offsets[2], f.Size.X), cmp.Or(offsets[3], f.Size.Y)}
	// The offset is from the bottom left.
	f.Offset = Point{offsets[0], f.Source.Y - f.Size.Y - offsets[1]}

	// The degrees are counter-clockwise.
	switch rotate := b.fields["rotate"]; strings.ToLower(rotate) {
	case "", "false", "0":
	case "true", "90":
		f.Rotated = true
		f.HalfTurned = true
	case "180":
		f.HalfTurned = true
	case "270":
		f.Rotated = true
	default:
		b.fail("rotate is %.40q; write true, false, 90, 180 or 270", rotate)
	}

	if b.has("split") {
		split := b.numbers("split", 0, 0, 0, 0)
		pad := b.numbers("pad", split...)
		for i := range split {
			// A side that is not marked is written as -1.
			split[i] = max(split[i], 0)
			if pad[i] < 0 {
				pad[i] = split[i]
			}
		}
		f.Borders = &Insets{split[0], split[1], split[2], split[3]}
		f.Padding = &Insets{pad[0], pad[1], pad[2], pad[3]}
	}
	return f
}
