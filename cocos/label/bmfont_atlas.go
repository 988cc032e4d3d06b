package label

import (
	"fmt"
	"image"
	"path"
	"strconv"
	"strings"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/internal/format/imagefile"
	"github.com/gocos/gocos/internal/format/sheetfile"
)

// atlasSet is the libGDX atlases near a font.
type atlasSet struct {
	font     *asset.File
	regions  map[string]atlasRegion // by the last part of their names; the nearest of each
	unread   error                  // of an atlas that could not be read
	pictures map[atlasPicture]*image.RGBA
	bytes    int64 // of the pictures
}

type atlasPicture struct {
	page    *sheetfile.Page
	channel int
}

// atlasRegion is a picture in a libGDX atlas.
type atlasRegion struct {
	atlas string // a reference from the font
	page  *sheetfile.Page
	frame *sheetfile.Frame
}

// readFromAtlas finds a page that has no file. A font does not say which atlas it was packed into.
// libGDX names the region after the page, or in a skin after the font.
func (s *pageSet) readFromAtlas(number, channel int, name string, missing error) (*image.RGBA, error) {
	if s.atlases == nil {
		s.atlases = readAtlases(s.file)
	}
	font := stemOf(s.file.Path())
	names := []string{stemOf(name), font + "_" + strconv.Itoa(number)}
	if len(s.font.Pages) == 1 {
		names = append(names, font)
	}
	for _, name := range names {
		region, ok := s.atlases.regions[name]
		if !ok {
			continue
		}
		page, err := s.atlases.extract(region, channel)
		if err != nil {
			return nil, fmt.Errorf("region %q of %q: %w", name, region.atlas, err)
		}
		return page, nil
	}
	if s.atlases.unread != nil {
		return nil, fmt.Errorf("%w; it may be in %w", missing, s.atlases.unread)
	}
	return nil, fmt.Errorf("%w; put it beside the font, or pack it as the region %q of an .atlas there", missing, names[0])
}

func stemOf(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

func readAtlases(font *asset.File) *atlasSet {
	set := &atlasSet{font: font, regions: map[string]atlasRegion{}, pictures: map[atlasPicture]*image.RGBA{}}
	for _, ref := range atlasesNear(font) {
		file, err := font.Open(ref)
		var atlas *sheetfile.Sheet
		if err == nil {
			atlas, err = sheetfile.ParseAtlas(file.Data())
		}
		if err != nil {
			set.unread = fmt.Errorf("the atlas %q: %w", ref, err)
			continue
		}
		for i, page := range atlas.Pages {
			for j, frame := range page.Frames {
				for _, name := range append([]string{frame.Name}, frame.Aliases...) {
					if _, taken := set.regions[path.Base(name)]; !taken {
						set.regions[path.Base(name)] = atlasRegion{ref, &atlas.Pages[i], &page.Frames[j]}
					}
				}
			}
		}
	}
	return set
}

// atlasesNear looks in the font's folder and the one above, and then in the folders within those.
func atlasesNear(font *asset.File) []string {
	const outer = 2
	var refs []string
	folders := []string{".", ".."}
	own := path.Join("..", path.Base(path.Dir(font.Path())))
	for i := 0; i < len(folders); i++ {
		for _, entry := range font.List(folders[i]) {
			ref := path.Join(folders[i], entry.Name())
			switch {
			case strings.HasPrefix(entry.Name(), "."):
			case entry.IsDir() && i < outer && ref != own:
				folders = append(folders, ref)
			case !entry.IsDir() && strings.EqualFold(path.Ext(ref), ".atlas"):
				refs = append(refs, ref)
			}
		}
	}
	return refs
}

func (s *atlasSet) extract(r atlasRegion, channel int) (*image.RGBA, error) {
	if size := r.frame.Source; size.X*size.Y > imagefile.MaxPixels {
		return nil, fmt.Errorf("%v×%v is past the limit of %d pixels; pack the atlas again", size.X, size.Y, imagefile.MaxPixels)
	}
	key := atlasPicture{r.page, channel}
	if s.pictures[key] == nil {
		picture, err := s.decode(r, channel)
		if err != nil {
			return nil, err
		}
		s.pictures[key] = picture
		s.bytes += int64(len(picture.Pix))
	}
	if s.bytes > maxPageBytes {
		return nil, fmt.Errorf("the font is spread over more than %d MiB of atlas pages; pack it on fewer", maxPageBytes>>20)
	}
	return sheetfile.Extract(r.frame, s.pictures[key])
}

func (s *atlasSet) decode(r atlasRegion, channel int) (*image.RGBA, error) {
	name := strings.ReplaceAll(r.page.Images[0], `\`, "/")
	ref := path.Join(path.Dir(r.atlas), name)
	if !s.font.Exists(ref) {
		ref = path.Join(path.Dir(r.atlas), path.Base(name))
	}
	file, err := s.font.Open(ref)
	if err != nil {
		return nil, err
	}
	return decodePage(file, channel, imagefile.Options{Premultiplied: r.page.Premultiplied})
}
