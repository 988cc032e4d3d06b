package render

import "runtime"

// Textures made for drawing on may add up to this before the collector is started.
const bytesBetweenCollections = 128 << 20

// pressure is the GPU memory that a canvas has taken for drawing on since it last started the
// collector. Such textures cost next to nothing on Go's heap, so dropped ones could fill the
// GPU before a collection came by itself.
type pressure int64

// open makes the texture of a page, if it has none yet.
func (c *Canvas) open(p *page) {
	if p.texture == nil && p.drawnOn {
		c.pressure += pressure(p.bytes())
		if c.pressure > bytesBetweenCollections {
			c.pressure = 0
			go runtime.GC()
		}
	}
	p.open()
}
