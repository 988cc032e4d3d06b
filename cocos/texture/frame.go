package texture

import (
	"slices"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/render"
)

// Frame is the part of a texture that a sprite shows. In a sheet it may be stored
// rotated, or with its clear edges trimmed off; it shows as the original picture did.
// Only a hot reload or a finer variant changes a frame, so any number of sprites may share one.
type Frame struct {
	_ grow.Room

	quad      render.Quad
	size      geom.Size
	texture   *Texture
	mesh      *render.Mesh
	patch     *Patch
	slice     func(name string) (geom.Rect, bool) // nil unless its sheet has slices
	offCenter geom.Vec                            // the anchor less (0.5, 0.5)
	refinable bool                                // its sheet has a finer variant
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

// OnReload is [asset.OnReload] for the loader that a frame came from.
// If the frame cannot change it does nothing, and returns false.
func OnReload[T any](f *Frame, owner *T, reloaded func(*T)) bool {
	loader := f.texture.loader
	mayChange := loader != nil && (f.refinable || loader.ExpectsReloads())
	if mayChange {
		asset.OnReload(loader, owner, reloaded)
	}
	return mayChange
}

// show makes the frame draw the pixels of a finer one, at its own size.
func (f *Frame) show(finer *Frame) {
	if finer.size.W == 0 || finer.size.H == 0 {
		return
	}
	x, y := float32(f.size.W/finer.size.W), float32(f.size.H/finer.size.H)
	// The page's maps go to the finer page, as they would have had the game begun with that.
	if page := finer.texture.image; page.Maps() == (render.Maps{}) {
		page.SetMaps(f.texture.image.Maps())
	}
	f.texture, f.quad, f.mesh = finer.texture, finer.quad, nil
	d := &f.quad.Dst
	d.X0, d.Y0, d.X1, d.Y1 = d.X0*x, d.Y0*y, d.X1*x, d.Y1*y
	if finer.mesh != nil {
		f.mesh = new(*finer.mesh)
		f.mesh.Vertices = slices.Clone(f.mesh.Vertices)
		for i := range f.mesh.Vertices {
			f.mesh.Vertices[i].X *= x
			f.mesh.Vertices[i].Y *= y
		}
	}
}
