package ui

import (
	"cmp"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
)

// List is a scroll view of rows of one height. It has nodes only for the rows in sight,
// and uses them again for others, so its cost does not grow with its length.
type List struct {
	ScrollView
	height   float64
	count    int
	newRow   func() node.Noder
	bind     func(node.Noder, int)
	onSelect func(int)
	// The row with an index is shown by slots[index%len(slots)].
	slots      []slot
	selected   int
	strayPress bool
	boundIn    *look
	marker     *art
}

type slot struct {
	row   node.Noder
	index int  // -1 for none
	bound bool // since the items last changed
}

// Rows describes the rows of a list, which are nodes of type R.
type Rows[R node.Noder] struct {
	Count int
	// Height is that of every row. Zero means 44 points.
	Height float64
	// New makes a row. The list puts it at the start of its place and halfway up, and makes
	// it as wide as itself if it is a widget.
	New func() R
	// Bind makes a row show the item with an index. It must set all that differs between items.
	Bind func(row R, index int)
	// OnSelect, unless nil, lets the player choose a row: by a click, or with the arrows and
	// Enter if the rows hold nothing that takes the focus.
	OnSelect func(index int)
}

// NewList returns a list of a size, with no row selected.
func NewList[R node.Noder](size geom.Size, rows Rows[R]) *List {
	must.Have("ui: NewList", rows.New != nil && rows.Bind != nil, "New or Bind function")
	must.Count("ui: NewList", rows.Count)
	must.Finite("ui: NewList", rows.Height)
	if rows.Height != 0 && rows.Height < 1 {
		panic("ui: NewList: rows are less than a point high; pass their height, or zero for the default")
	}
	l := &List{
		height: cmp.Or(rows.Height, 44), count: rows.Count, onSelect: rows.OnSelect, selected: -1, marker: newArt(),
		newRow: func() node.Noder { return rows.New() },
		bind:   func(row node.Noder, index int) { rows.Bind(row.(R), index) },
	}
	content, h := node.New(), Behavior{Paint: l.paintRows, Step: l.stepView, page: l.pageRows}
	l.marker.SetLocalZ(-1)
	content.SetInternal(true)
	content.AddChild(l.marker.Drawing)
	if rows.OnSelect != nil {
		h.Step, h.Activate = l.stepRow, func() { l.choose(l.selected) }
		content.OnPointer(l.click)
	}
	l.initScroll(size, content, h)
	l.OnScroll(func(geom.Vec) { l.showRows() })
	return l
}

// Count returns the number of rows.
func (l *List) Count() int { return l.count }

// SetCount sets the number of rows, and binds those in sight again. Call it after any
// change to the items.
func (l *List) SetCount(count int) {
	must.Count("ui: List.SetCount", count)
	l.count = count
	if l.selected >= count {
		l.selected = -1
	}
	l.forgetRows()
	l.Repaint()
	for i := count; i < len(l.slots); i++ {
		l.passFocus(focusIn(l.slots[i].row), count-1)
	}
}

// Selected returns the index of the row that is marked, or -1.
func (l *List) Selected() int { return l.selected }

// SetSelected marks a row and glides to it, or with -1 marks none.
func (l *List) SetSelected(index int) {
	if index != -1 {
		checkIndex("ui: List.SetSelected", index, l.count)
		l.y.reveal(float64(index)*l.height, float64(index+1)*l.height, l.size.H)
	}
	l.selected = index
	l.paintMarker()
}

func (l *List) choose(index int) {
	if index >= 0 && index < l.count {
		l.SetSelected(index)
		l.onSelect(index)
	}
}

func (l *List) click(e *node.PointerEvent) {
	if e.Phase == input.Down {
		l.strayPress = l.strays(e.Pointer)
	}
	if e.Phase == input.Up && !l.strayPress && e.Inside && e.Button == input.MouseLeft && l.Enabled() && e.Position.Dist(e.Start) <= dragSlop {
		l.focusOnPress()
		l.noteClick(e.Position)
		l.choose(l.count - 1 - int(e.Local.Y/l.height))
	}
}

func (l *List) stepRow(toward geom.Vec) bool {
	next := l.selected - int(toward.Y)
	if l.selected < 0 {
		next = int(math.Ceil(l.y.at / l.height))
	}
	if toward.Y == 0 || next < 0 || next >= l.count {
		return false
	}
	l.SetSelected(next)
	return true
}

func (l *List) placeOf(index int) geom.Rect {
	return geom.R(0, float64(l.count-1-index)*l.height, l.size.W, l.height)
}

func (l *List) paintMarker() {
	l.marker.begin(l.look)
	if l.selected >= 0 {
		// It is drawn about its own origin, as vertices are too coarse far down a list.
		r := l.placeOf(l.selected)
		l.marker.SetPosition(r.Min())
		l.marker.plate(PartSelection, Normal, r.Size().Rect(), l.look.Radius, l.look.highlight)
	}
}

func (l *List) forgetRows() {
	for i := range l.slots {
		l.slots[i].bound = false
		l.slots[i].row.AsNode().SetParked(i >= l.count)
	}
}

func (l *List) paintRows() {
	size := geom.Size{W: l.size.W, H: float64(l.count) * l.height}
	// There are spare rows at each end, for the focus to move on to.
	wanted := min(int(l.size.H/l.height)+2+2*spareRows, l.count)
	if size != l.content.ContentSize() || wanted > len(l.slots) || l.boundIn != l.look {
		l.boundIn = l.look // Bind may translate
		for len(l.slots) < wanted {
			row := l.newRow()
			l.content.AddChild(row)
			l.slots = append(l.slots, slot{row: row, index: -1})
		}
		l.forgetRows()
		l.content.SetContentSize(size)
	}
	l.showRows()
	l.paintMarker()
}

const spareRows = 3

func (l *List) showRows() {
	var stray *Widget // has the focus, in a row that now shows another item
	strayFrom := 0
	first := max(min(int(l.y.at/l.height)-spareRows, l.count-len(l.slots)), 0)
	for index := first; index < min(first+len(l.slots), l.count); index++ {
		s := &l.slots[index%len(l.slots)]
		if s.bound && s.index == index {
			continue
		}
		if w := focusIn(s.row); w != nil && s.index >= 0 && s.index != index {
			stray, strayFrom = w, s.index
		}
		s.index, s.bound = index, true
		n := s.row.AsNode()
		n.SetLocalZ(index) // for the order of Tab
		if l.press.held {
			cancelPresses(n) // one on the old item must not end on the new
		}
		l.bind(s.row, index)
		if w := widgetOf(n); w != nil {
			w.stretch(&l.Widget, geom.Size{W: l.size.W})
		}
		l.look.place(n, l.placeOf(index), middle.Add(l.look.forward(leftward).Mul(0.5)))
	}
	l.passFocus(stray, strayFrom)
}
