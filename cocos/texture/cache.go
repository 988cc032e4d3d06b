package texture

import (
	"context"
	"fmt"
	"iter"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/internal/host"
	"github.com/gocos/gocos/cocos/render"
)

// Cache loads textures, and keeps them by the file they came from. Every texture of the
// Director's loader is in it, those of sheets and maps too.
type Cache struct {
	loader *asset.Loader
	// upload sends about maxBytes more of an image to the GPU, and reports whether all of it
	// is there. With nil the cache never touches the GPU.
	upload func(img *render.Image, maxBytes int) (done bool)
	inUse  iter.Seq[*render.Image] // what RemoveUnused must keep; nil means none
}

// NewCache is the engine's own: a game gets its Cache from the Director.
func NewCache(_ host.Key, loader *asset.Loader, upload func(*render.Image, int) bool, inUse iter.Seq[*render.Image]) *Cache {
	c := &Cache{loader, upload, inUse}
	for _, kind := range kinds {
		asset.SetFinish(loader, kind, c.finish)
	}
	asset.SetFinish(loader, ownKind, c.finishOwn)
	return c
}

func (c *Cache) finish(t *Texture, maxBytes int) (done bool, err error) {
	t.pixels, t.loader = nil, c.loader
	if c.upload == nil {
		return true, nil
	}
	// Ebitengine would panic at the first use. The limit is 0 until the game starts.
	if size, limit := t.image.Size(), ebiten.MaxImageSize(); limit > 0 && max(size.X, size.Y) > limit {
		return false, fmt.Errorf("at %d×%d pixels it is too large for this GPU; scale or split it to at most %d a side", size.X, size.Y, limit)
	}
	return c.upload(t.image, maxBytes), nil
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
	return asset.Remove(c.loader, ownKind, name) || removed
}

// RemoveAll does as [Cache.Remove] for every texture, and returns how many went.
func (c *Cache) RemoveAll() int {
	return c.removeFunc(func(*Texture) bool { return true })
}

// RemoveUnused does as [Cache.Remove] for every texture that no scene on the stack
// shows, and returns how many went.
func (c *Cache) RemoveUnused() int {
	used := map[*render.Image]bool{}
	if c.inUse != nil {
		for img := range c.inUse {
			if img == nil {
				continue
			}
			for _, img := range [...]*render.Image{img, img.Maps().Normal, img.Maps().Glow} {
				for ; img != nil; img = img.Finer() {
					used[img] = true
				}
			}
		}
	}
	return c.removeFunc(func(t *Texture) bool { return !used[t.image] })
}

func (c *Cache) removeFunc(unwanted func(*Texture) bool) (removed int) {
	for _, kind := range kinds {
		removed += asset.RemoveFunc(c.loader, kind, func(e asset.Entry[*Texture]) bool { return unwanted(e.Value) })
	}
	return removed + asset.RemoveFunc(c.loader, ownKind, func(e asset.Entry[*ownTextures]) bool { return e.Value.all(unwanted) })
}

// Bytes returns the GPU memory of the cached textures, as [render.Image.Bytes] counts it. It
// does not allocate.
func (c *Cache) Bytes() (total int64) {
	for _, kind := range kinds {
		total += asset.Bytes(c.loader, kind)
	}
	return total + asset.Bytes(c.loader, ownKind)
}
