package node

import (
	"slices"
	"unsafe"

	"github.com/gocos/gocos/cocos/internal/prefetch"
	"github.com/gocos/gocos/cocos/render"
)

const (
	// A smaller family stays in the processor's cache, so reading its nodes costs little.
	leastForQuadCache = 1024
	blockSize         = 64
	// A block is cached once it has been watched for this many draws, which outlasts a tick on any display.
	drawsToCache = 8
	// After a change, a block is left alone for at least this many, so that what moves is seldom watched.
	drawsToRest = 64
)

// quadCache keeps the quads of a large family's still children, so that drawing reads a third of
// the memory. It goes by blocks of siblings, each cached while all are plain leaves and none changes.
// The quads are in the parent's space, so they stay good when that or the camera moves.
type quadCache struct {
	blocks []block
	quads  []render.PlacedQuad // blockSize for each block, from when the first is cached
}

type block struct {
	// draws counts up from below zero, where the block rests, through zero, where watching begins.
	draws int32
	count int32 // of its quads
}

// cachesQuads reports whether the node's children are many, and are all drawn in the family's order.
func (n *Node) cachesQuads() bool {
	return len(n.family.children) >= leastForQuadCache && n.family.grid == nil && !n.is(sortsByY)
}

// visitCached is [Painter.visitAll] for those of a family's children from one index to another.
func (p *Painter) visitCached(f *family, children []*Node, from, to int, parent *render.Placement) {
	if f.still == nil {
		f.still = new(quadCache)
	}
	c := f.still
	if missing := len(children)/blockSize - len(c.blocks); missing > 0 {
		c.blocks = append(c.blocks, make([]block, missing)...)
	}
	for i := (from + blockSize - 1) / blockSize; i < min(to/blockSize, len(c.blocks)); i++ {
		start, end := i*blockSize, (i+1)*blockSize
		if c.countDraw(i, children[start:end]) {
			c.fetchAfter(i)
			if from < start {
				p.visitAll(children[from:start], parent)
			}
			p.canvas.Quads(c.quadsOf(i), parent)
			from = end
		}
	}
	p.visitAll(children[from:to], parent)
}

// countDraw counts a draw of a block, and reports whether its quads are cached.
func (c *quadCache) countDraw(index int, children []*Node) (cached bool) {
	b := &c.blocks[index]
	switch {
	case b.draws > drawsToCache:
		return true
	case b.draws == drawsToCache:
		c.fill(index, children)
	case b.draws == 0 && !watchAll(children):
		c.invalidate(index)
	}
	b.draws++
	return false
}

func (c *quadCache) quadsOf(index int) []render.PlacedQuad {
	if c.blocks[index].count == 0 {
		return nil
	}
	return c.quads[index*blockSize:][:c.blocks[index].count]
}

// fetchAfter sends for the memory that the blocks after one will read.
func (c *quadCache) fetchAfter(index int) {
	if index+2 >= len(c.blocks) {
		return
	}
	if next := c.quadsOf(index + 1); len(next) > 0 {
		prefetch.Start(unsafe.Pointer(next[0].Quad))
	}
	later := c.quadsOf(index + 2)
	for i := 0; i < len(later); i += 3 {
		prefetch.Start(unsafe.Pointer(&later[i]))
	}
}

// watchAll has the nodes report their changes, unless it finds one that cannot be cached.
func watchAll(children []*Node) (ok bool) {
	for _, n := range children {
		if n == nil {
			continue
		}
		if !n.is(hidden|parked) && (n.family != nil || n.is(unusual|interpolated)) {
			return false
		}
		n.flags |= watched
	}
	return true
}

func (c *quadCache) fill(index int, children []*Node) {
	b := &c.blocks[index]
	for _, n := range children {
		if n == nil || n.is(hidden|parked) || !n.is(hasQuad) {
			continue
		}
		if missing := len(c.blocks)*blockSize - len(c.quads); missing > 0 {
			c.quads = append(c.quads, make([]render.PlacedQuad, missing)...)
		}
		at := index*blockSize + int(b.count)
		n.placeLeaf(&c.quads[at])
		if b.count > 0 && *c.quads[at-1].Quad == n.quad {
			c.quads[at].Quad = c.quads[at-1].Quad // so that only one of the nodes is read
		}
		b.count++
	}
}

// invalidate gives blocks rests of different lengths, so that they are not all filled in one frame.
func (c *quadCache) invalidate(index int) {
	if index < len(c.blocks) {
		clear(c.quadsOf(index))
		c.blocks[index] = block{draws: int32(-drawsToRest - index%drawsToRest)}
	}
}

// reorder must follow any change of the children's indices. It takes how many there now are.
func (c *quadCache) reorder(children int) {
	for i := range c.blocks {
		c.invalidate(i)
	}
	if children/blockSize < len(c.blocks)/2 {
		*c = quadCache{blocks: slices.Clone(c.blocks[:children/blockSize])}
	}
}

// invalidateQuad must come with any change to what the node draws, or to whether it is a plain leaf.
func (n *Node) invalidateQuad() {
	if n.flags&watched != 0 {
		n.unwatch()
	}
}

// unwatch is kept out of line, so that its caller is small enough to be inlined in every setter.
//
//go:noinline
func (n *Node) unwatch() {
	n.flags &^= watched
	if n.parent != nil {
		n.parent.family.forgetQuad(n)
	}
}

func (f *family) forgetQuad(child *Node) {
	if f.still != nil {
		f.still.invalidate(int(child.index) / blockSize)
	}
}
