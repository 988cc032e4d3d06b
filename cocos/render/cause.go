package render

// Cause is why a batch could not join the one before it.
type Cause uint8

// The causes of a new batch.
const (
	CauseTarget  Cause = iota // a new frame, layer, clip or camera
	CauseTexture              // an image on another texture
	CauseBlend                // another blend mode
	CauseMipmap               // a change to or from FilterMipmap
	CauseShader               // a material, or the pass of an effect, began or ended
	CauseFlush                // a call of Flush or Direct, as a custom node makes
)

// OnBatch has f called as each batch begins, with its cause and its first image, which is nil for a
// pass or a material. It replaces an earlier function, and nil takes that away.
func (c *Canvas) OnBatch(f func(Cause, *Image)) { c.onBatch = f }

// endBatch is Flush for a cause, which the next batch is put down to.
func (c *Canvas) endBatch(cause Cause) {
	b := &c.batch
	if b.page != nil || b.shading.shader != nil || cause == CauseTarget {
		b.cause = cause
	}
	c.submit()
	b.page, b.shading, b.recolored = nil, shading{}, false
}

// beginBatch ends the batch under way, if there is one, and counts another.
func (c *Canvas) beginBatch(cause Cause, img *Image) {
	c.endBatch(cause)
	c.counts.Batches++
	if c.onBatch != nil {
		c.onBatch(c.batch.cause, img)
	}
	c.batch.cause = CauseShader // A pass is over at once.
}

// causeOfChange tells why the batch cannot take an image in a blend.
func (b *batch) causeOfChange(img *Image, blend Blend) Cause {
	switch {
	case b.page == nil:
		return CauseShader
	case b.style.Blend != blend:
		return CauseBlend
	case b.page != img.page:
		return CauseTexture
	}
	return CauseMipmap
}
