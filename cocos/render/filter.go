package render

import "slices"

// One batch can hold quads of several filters, so that tiles, sprites and text may come in any order.

// filterRun is the vertices from one index up to the next run.
type filterRun struct {
	from   int
	filter Filter
}

// SetDefaultFilter sets what [FilterDefault] means for an image with no filter of its own.
func (c *Canvas) SetDefaultFilter(filter Filter) {
	c.Flush()
	c.filter = filter
}

// DefaultFilter returns what [FilterDefault] means for an image with no filter of its own.
func (c *Canvas) DefaultFilter() Filter {
	switch {
	case c.sharp:
		return FilterNearest
	case c.filter == FilterDefault:
		return FilterLinear
	}
	return c.filter
}

// Filter returns what [Image.SetFilter] set.
func (img *Image) Filter() Filter { return img.filter }

// SetFilter sets what [FilterDefault] means wherever the image is drawn.
func (img *Image) SetFilter(filter Filter) { img.filter = filter }

func (b *batch) filter() Filter {
	if len(b.runs) == 0 {
		return FilterDefault
	}
	return b.runs[len(b.runs)-1].filter
}

func (b *batch) useFilter(filter Filter) {
	last := &b.runs[len(b.runs)-1]
	switch {
	case last.filter == filter:
	case last.from == len(b.vertices):
		last.filter = filter
	default:
		b.runs = append(b.runs, filterRun{len(b.vertices), filter})
	}
}

// markFilters returns the filter whose shader draws the batch. That of FilterPixel can draw any
// mixture, as it reads each vertex's filter from how far its alpha lies below zero.
func (b *batch) markFilters() Filter {
	if len(b.runs) == 1 && b.filter() < FilterPixel && (!b.recolored || b.filter() == FilterMipmap) {
		return b.filter()
	}
	end := len(b.vertices)
	for _, run := range slices.Backward(b.runs) {
		if mark := [...]float32{FilterNearest: 4, FilterPixel: 8, filterDisc: 12}[min(run.filter, filterDisc)]; mark != 0 {
			b.primed = min(b.primed, run.from)
			for i := run.from; i < end; i++ {
				b.vertices[i].ColorA -= mark
			}
		}
		end = run.from
	}
	return FilterPixel
}
