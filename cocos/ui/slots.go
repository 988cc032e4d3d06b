package ui

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
)

// Slots is a grid of places that each hold an item or nothing, as an inventory does. The player
// drags an item to another slot, of any grid of the same type, and the two change places.
type Slots[T comparable] struct {
	Box
	items   []T
	options SlotOptions[T]
	cells   []*slotCell[T]
}

// SlotOptions describes a grid of slots. Only Show is needed.
type SlotOptions[T comparable] struct {
	_ grow.Room

	// Columns is the slots in a row. Zero means all of them.
	Columns int
	// Show returns a new node for an item, which is made smaller if it does not fit.
	Show func(item T) node.Noder
	// Tooltip returns the text of an item's tooltip, which is then translated.
	Tooltip func(item T) string
	// Accepts can refuse an item for the slot with an index.
	Accepts func(index int, item T) bool
	// OnUse is called for a click on an item. It leaves Space and the west button to pick one up.
	OnUse func(index int)
	// OnChange is called after the player has moved an item into the grid, out of it or within it.
	OnChange func()
}

// SlotItem is what is dragged from a slot, for a drop target of the game's own, such as a bin.
type SlotItem[T comparable] struct {
	Slots *Slots[T]
	Index int
	Item  T
}

// NewSlots returns a grid with a slot for each element of items, which it rearranges in place. The
// zero value of T is an empty slot.
func NewSlots[T comparable](items []T, options SlotOptions[T]) *Slots[T] {
	must.Have("ui: NewSlots", options.Show != nil, "Show function")
	must.Count("ui: NewSlots: Columns", options.Columns)
	s := &Slots[T]{items: items, options: options}
	for index := range items {
		s.cells = append(s.cells, s.newCell(index))
		s.Node.AddChild(s.cells[index])
	}
	s.scalesLayout = true
	s.initBox(options.Columns, Layout{Gap: geom.V(6, 6)})
	return s
}

// Slot returns the widget of a slot, to disable it or find where it is.
func (s *Slots[T]) Slot(index int) *Widget {
	checkIndex("ui: Slots.Slot", index, len(s.cells))
	return &s.cells[index].Widget
}

// Set puts an item in a slot, or with the zero value empties it.
func (s *Slots[T]) Set(index int, item T) {
	checkIndex("ui: Slots.Set", index, len(s.cells))
	s.items[index] = item
	s.cells[index].show()
}

// Refresh shows every item again, after the game has changed them.
func (s *Slots[T]) Refresh() {
	for _, cell := range s.cells {
		cell.show()
	}
}

func (s *Slots[T]) accepts(index int, item T) bool {
	var none T
	return item == none || s.options.Accepts == nil || s.options.Accepts(index, item)
}

// slotCell is the widget of one slot.
type slotCell[T comparable] struct {
	Widget
	slots   *Slots[T]
	index   int
	holder  *node.Node // scales the picture without touching the scale that it was given
	picture node.Noder // or nil
}

func (s *Slots[T]) newCell(index int) *slotCell[T] {
	c := &slotCell[T]{slots: s, index: index, holder: node.New()}
	h := Behavior{Focusable: always, Paint: c.paintCell, Measure: func() geom.Size {
		side := 1.25 * c.look.Height
		return c.look.sizeOf(PartSlot, geom.Size{W: side, H: side})
	}}
	if s.options.OnUse != nil {
		h.Activate = c.use
	}
	c.Init(h)
	c.SetInternal(true)
	c.holder.SetInternal(true)
	c.drawing.AddChild(c.holder)
	c.ActivateOnClick()
	SetDraggable(&c.Widget, DragOptions[SlotItem[T]]{Take: c.content, Ghost: c.ghost})
	AddDropTarget(&c.Widget, DropOptions[SlotItem[T]]{Accepts: c.wouldSwap, Drop: c.swap})
	c.show()
	return c
}

func (c *slotCell[T]) content() (_ SlotItem[T], filled bool) {
	var none T
	item := c.slots.items[c.index]
	return SlotItem[T]{c.slots, c.index, item}, item != none
}

func (c *slotCell[T]) show() {
	options, tooltip := &c.slots.options, ""
	c.holder.RemoveAllChildren()
	c.picture = nil
	if held, filled := c.content(); filled {
		c.picture = options.Show(held.Item)
		must.Have("ui: SlotOptions.Show", c.picture != nil, "node")
		c.holder.AddChild(c.picture)
		if options.Tooltip != nil {
			tooltip = options.Tooltip(held.Item)
		}
	}
	if options.Tooltip != nil {
		c.SetTooltip(tooltip)
	}
	c.Refit()
}

func (c *slotCell[T]) use() {
	if _, filled := c.content(); filled {
		c.slots.options.OnUse(c.index)
	}
}

func (c *slotCell[T]) ghost(held SlotItem[T]) node.Noder {
	picture := c.slots.options.Show(held.Item)
	picture.AsNode().SetScaleXY(picture.AsNode().ScaleXY().Mul(c.holder.Scale()))
	return picture
}

// wouldSwap also refuses an item that the game has taken from its slot on the way.
func (c *slotCell[T]) wouldSwap(from SlotItem[T]) bool {
	here, _ := c.content()
	return here != from && from.Slots.items[from.Index] == from.Item &&
		c.slots.accepts(c.index, from.Item) && from.Slots.accepts(from.Index, here.Item)
}

func (c *slotCell[T]) swap(from SlotItem[T]) {
	from.Slots.Set(from.Index, c.slots.items[c.index])
	c.slots.Set(c.index, from.Item)
	if from.Slots != c.slots {
		notify(from.Slots.options.OnChange)
	}
	notify(c.slots.options.OnChange)
}

func (c *slotCell[T]) paintCell() {
	c.plate(PartSlot, c.SurfaceShade())
	if c.picture == nil {
		return
	}
	area := inset(c.size.Rect(), c.look.paddingOf(PartSlot, c.State(), geom.EvenInsets(c.look.scaled(5))))
	picture := c.picture.AsNode()
	size := picture.BoundingBox().Size()
	c.holder.SetScale(1)
	if size.W > area.W || size.H > area.H {
		c.holder.SetScale(max(min(area.W/max(size.W, 1), area.H/max(size.H, 1)), 0))
	}
	c.holder.SetPosition(area.Center())
	c.look.snap(c.holder)
	c.look.place(picture, geom.Rect{}, middle)
	c.holder.SetOpacity(1)
	if c.Dragged() {
		c.holder.SetOpacity(0.3)
	}
}
