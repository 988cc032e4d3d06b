package texture

import (
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/host"
	"github.com/gocos/gocos/cocos/render"
)

// Frame is the part of a texture that a sprite shows. In a sheet it may be stored
// rotated, or with its clear edges trimmed off; it shows as the original picture did.
// Only a hot reload changes a frame, so any number of sprites may share one.
type Frame struct {
	_ grow.Room

	quad      render.Quad
	size      geom.Size
	texture   *Texture
	mesh      *render.Mesh
	patch     *Patch
	offCenter geom.Vec // the anchor less (0.5, 0.5)
}

// Size returns the size of the untrimmed picture, in points.
func (f *Frame) Size() geom.Size { return f.size }

// Texture returns the texture that the frame is cut from.
func (f *Frame) Texture() *Texture { return f.texture }

// Quad returns the frame as something to draw. Its Dst is where the trimmed picture
// lies within [Frame.Size], in points from the bottom left.
func (f *Frame) Quad() render.Quad { return f.quad }

// Mesh returns the outline of a polygon frame, in the same space as [Frame.Quad], or
// nil for a plain frame. Draw it instead of the quad, which may take in parts of other
// frames. Do not change it.
func (f *Frame) Mesh() *render.Mesh { return f.mesh }

// Anchor returns the pivot that the frame's sheet gives it, as a node's anchor, or
// else (0.5, 0.5).
func (f *Frame) Anchor() geom.Vec { return geom.V(0.5+f.offCenter.X, 0.5+f.offCenter.Y) }

// OnReload is the engine's own. It is [asset.OnReload] for the loader that a frame came from.
func OnReload[T any](key host.Key, f *Frame, owner *T, reloaded func(*T)) bool {
	return f.texture.loader != nil && asset.OnReload(key, f.texture.loader, owner, reloaded)
}
