package texture

import (
	"context"
	"fmt"
	"iter"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/render"
)

// Options connects a [Cache] to the game.
type Options struct {
	// Upload sends about maxBytes more of an image to the GPU, and reports whether all
	// of it is there. With nil the cache never touches the GPU.
	Upload func(img *render.Image, maxBytes int) (done bool)

	// InUse yields the images that [Cache.RemoveUnused] must keep. Nil means none.
	InUse iter.Seq[*render.Image]
}

// Cache loads textures and sheets, and keeps them by the file they came from.
type Cache struct {
	loader  *asset.Loader
	options Options
}

// NewCache returns the texture cache of a loader. From then on every texture that the
// loader loads, for a sheet or a map too, is uploaded before it is delivered.
func NewCache(loader *asset.Loader, options Options) *Cache {
	c := &Cache{loader, options}
	for _, kind := range kinds {
		asset.SetFinish(loader, kind, c.finish)
	}
	return c
}

func (c *Cache) finish(t *Texture, maxBytes int) (done bool, err error) {
	t.pixels, t.loader = nil, c.loader
	if c.options.Upload == nil {
		return true, nil
	}
	// Ebitengine would panic at the first use. The limit is 0 until the game starts.
	if size, limit := t.image.Size(), ebiten.MaxImageSize(); limit > 0 && max(size.X, size.Y) > limit {
		return false, fmt.Errorf("at %d×%d pixels it is too large for this GPU; scale or split it to at most %d a side", size.X, size.Y, limit)
	}
	return c.options.Upload(t.image, maxBytes), nil
}

// Load returns a texture at once, from the cache or by decoding and uploading it now,
// which can cost frames.
func (c *Cache) Load(name string) (*Texture, error) { return asset.Load(c.loader, Kind, name) }

// LoadAsync loads a texture in the background, by the rules of [asset.LoadAsync]: done
// runs once, on a later tick, unless ctx is cancelled first.
func (c *Cache) LoadAsync(ctx context.Context, name string, done func(*Texture, error)) {
	asset.LoadAsync(ctx, c.loader, Kind, name, done)
}

// Remove takes a texture out of the cache, with the sheets and other assets cut from
// it, and reports whether it did. One that a group or a pending load holds stays.
// Sprites that show it keep drawing.
func (c *Cache) Remove(name string) (removed bool) {
	for _, kind := range kinds {
		removed = asset.Remove(c.loader, kind, name) || removed
	}
	return removed
}

// RemoveAll does as [Cache.Remove] for every texture, and returns how many went.
func (c *Cache) RemoveAll() int {
	return c.removeFunc(func(asset.Entry[*Texture]) bool { return true })
}

// RemoveUnused does as [Cache.Remove] for every texture that no scene on the stack
// shows, and returns how many went.
func (c *Cache) RemoveUnused() int {
	used := map[*render.Image]bool{}
	if c.options.InUse != nil {
		for img := range c.options.InUse {
			used[img] = true
		}
	}
	return c.removeFunc(func(e asset.Entry[*Texture]) bool { return !used[e.Value.image] })
}

func (c *Cache) removeFunc(unwanted func(asset.Entry[*Texture]) bool) (removed int) {
	for _, kind := range kinds {
		removed += asset.RemoveFunc(c.loader, kind, unwanted)
	}
	return removed
}

// Bytes returns the memory of the cached textures, at four bytes a pixel. It does not
// allocate.
func (c *Cache) Bytes() (total int64) {
	for _, kind := range kinds {
		total += asset.Bytes(c.loader, kind)
	}
	return total
}
