package ui

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
)

// Tabs shows one of some pages, under a row of their titles. While the focus is in it, the pad's
// shoulder buttons, and Control with Page Up and Page Down, go to the page before and after.
type Tabs struct {
	Box
	titles   []*Button
	pages    []*node.Node
	holder   *Widget
	selected int
	onChange func(int)
}

// Tab is a page of [Tabs].
type Tab struct {
	Title string
	Page  node.Noder
}

// NewTabs returns tabs that show the first page, and have room for the largest. It panics if there is none.
func NewTabs(tabs []Tab, onChange func(index int)) *Tabs {
	checkIndex("ui: NewTabs", 0, len(tabs))
	t := &Tabs{onChange: onChange, holder: new(Widget)}
	t.holder.Init(Behavior{Measure: t.measurePages, Paint: t.placePages})
	t.holder.SetInternal(true)
	row := newInnerBox(0, Layout{Gap: geom.V(6, 0)})
	for index, tab := range tabs {
		must.Have("ui: NewTabs", tab.Page != nil, "page")
		t.titles, t.pages = append(t.titles, t.newTitle(index, tab.Title)), append(t.pages, tab.Page.AsNode())
		row.AddChild(t.titles[index])
		t.holder.AddChild(tab.Page)
		tab.Page.AsNode().OnResize(t.pageResized)
	}
	t.holder.Refit()
	t.Node.AddChild(row)
	t.Node.AddChild(t.holder)
	t.scalesLayout = true
	t.initBox(1, Layout{Gap: geom.V(0, 12), Align: Stretch})
	t.behavior.tabs = t
	t.SetAlign(row, Start)
	t.SetSelected(0)
	return t
}

func (t *Tabs) newTitle(index int, title string) *Button {
	b := new(Button)
	b.initButton(title, Behavior{
		Activate: func() { t.choose(index) },
		Measure:  func() geom.Size { return b.measureCaption(PartTab, b.look.Text, 0) },
		Paint: func() {
			part, plate, text := b.look.onOrOff(index == t.selected, PartTabOn, PartTab), b.SurfaceShade(), b.look.Text
			if index == t.selected {
				plate, text = b.AccentShade(), b.look.OnAccent
			}
			b.plate(part, plate)
			b.placeCaption(part, text)
		},
	})
	b.SetName(title)
	b.SetInternal(true)
	return b
}

// Selected returns the index of the page that is shown.
func (t *Tabs) Selected() int { return t.selected }

// SetSelected shows the page with an index. If the focus was on the page before, its title gets it.
func (t *Tabs) SetSelected(index int) {
	checkIndex("ui: Tabs.SetSelected", index, len(t.pages))
	focused := focusIn(t.pages[t.selected])
	if index != t.selected && focused != nil {
		t.titles[index].takeFocus(focused.givenByGame, focused.ringHidden)
	}
	t.selected = index
	for i, page := range t.pages {
		page.SetVisible(i == index)
		t.titles[i].Repaint()
	}
}

// Title returns the button of a page, to change its text or disable it.
func (t *Tabs) Title(index int) *Button {
	checkIndex("ui: Tabs.Title", index, len(t.titles))
	return t.titles[index]
}

func (t *Tabs) choose(index int) {
	if index != t.selected {
		t.SetSelected(index)
		call(t.onChange, index)
	}
}

// switchTab goes to the next enabled page some way, in the nearest tabs that the widget is in.
func (w *Widget) switchTab(way int, pressed bool) (used bool) {
	if way == 0 || !pressed {
		return false
	}
	for above := w; above != nil && !above.behavior.modal; above = above.container() {
		t := above.behavior.tabs
		if t == nil {
			continue
		}
		for step := 1; step < len(t.pages); step++ {
			if index := (t.selected + way*step + len(t.pages)) % len(t.pages); t.titles[index].Enabled() {
				t.titles[index].takeFocus(w.givenByGame, false)
				t.choose(index)
				break
			}
		}
		return true
	}
	return false
}

func tabStepOfKey(e input.KeyEvent) int {
	if p := pagingOfKey(e.Key); !p.toEnd && e.Modifiers.Has(input.ModControl) {
		return int(p.way)
	}
	return 0
}

func (w *Widget) tabStepOfPad(b input.PadButton) int {
	switch b {
	case input.PadLeftShoulder:
		return int(w.look.forward(leftward).X)
	case input.PadRightShoulder:
		return int(w.look.forward(rightward).X)
	}
	return 0
}

func (t *Tabs) pageResized() {
	if !t.holder.placing {
		t.holder.Refit()
	}
}

func (t *Tabs) measurePages() (largest geom.Size) {
	for _, page := range t.pages {
		if w := widgetOf(page); w != nil {
			w.runDeferredRefits()
		}
		size := room(page)
		largest = geom.Size{W: max(largest.W, size.W), H: max(largest.H, size.H)}
	}
	return largest
}

func (t *Tabs) placePages() {
	t.holder.whilePlacing(func() {
		for _, page := range t.pages {
			t.holder.look.place(page, t.holder.size.Rect(), geom.V(0.5, 1))
		}
	})
}
