package ui

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
)

// PageView is a scroll view of pages side by side, which comes to rest on one at a time.
// Dots beneath show which.
type PageView struct {
	ScrollView
	pages    []*node.Node
	page     int
	onChange func(int)
	dots     *art
	resizing bool
}

// NewPageView returns a view of a size that shows the first of some pages, each in the
// middle of its place. It panics if there is none.
func NewPageView(size geom.Size, pages []node.Noder, onChange func(page int)) *PageView {
	checkIndex("ui: NewPageView", 0, len(pages))
	p := &PageView{onChange: onChange, dots: newArt()}
	content := node.New()
	for _, page := range pages {
		content.AddChild(page)
		p.pages = append(p.pages, page.AsNode())
		page.AsNode().OnResize(p.Repaint)
	}
	p.rest = p.restingPlace
	p.initScroll(size, content, Behavior{Paint: p.paintPages, Step: func(toward geom.Vec) bool { return p.x.nudge(toward.X * p.size.W) }})
	content.SetInternal(true)
	p.AddChild(p.dots.Drawing)
	p.OnScroll(func(geom.Vec) { p.notePage() })
	p.everyTick(func(float64) { p.notePage() }) // a drag may end exactly on a page
	return p
}

// Page returns the index of the page that is shown, or being turned to.
func (p *PageView) Page() int { return p.page }

// SetPage glides to a page, or outside a running scene shows it at once.
func (p *PageView) SetPage(index int) {
	checkIndex("ui: SetPage", index, len(p.pages))
	p.page = index
	if to := geom.V(float64(index)*p.size.W, 0); p.Running() {
		p.ScrollTo(to)
	} else {
		p.SetOffset(to)
	}
	p.paintDots()
}

// SetOffset is [ScrollView.SetOffset], and makes the page that is then nearest the one shown.
func (p *PageView) SetOffset(offset geom.Vec) { p.quietly(func() { p.ScrollView.SetOffset(offset) }) }

// ScrollTo is [ScrollView.ScrollTo], and makes the page that is then nearest the one shown.
func (p *PageView) ScrollTo(offset geom.Vec) { p.quietly(func() { p.ScrollView.ScrollTo(offset) }) }

// Reveal is [ScrollView.Reveal], and makes the page that is then nearest the one shown.
func (p *PageView) Reveal(n node.Noder) { p.quietly(func() { p.ScrollView.Reveal(n) }) }

// quietly scrolls for the game, which onChange is not told of.
func (p *PageView) quietly(scroll func()) {
	onChange := p.onChange
	p.onChange = nil
	defer func() { p.onChange = onChange }()
	scroll()
	p.notePage()
}

// restingPlace turns the page for a drag of over half its width, or a flick.
func (p *PageView) restingPlace() float64 {
	place := p.x.at / p.size.W
	switch {
	case !p.x.coasting():
		place = math.Round(place)
	case p.x.speed > 0:
		place = math.Ceil(place)
	default:
		place = math.Floor(place)
	}
	return place * p.size.W
}

func (p *PageView) notePage() {
	if p.dragging || p.resizing || p.size.W <= 0 {
		return
	}
	if page := int(math.Round(clamp(p.x.bound(), 0, p.x.most) / p.size.W)); page != p.page {
		p.page = page
		p.paintDots()
		call(p.onChange, page)
	}
}

func (p *PageView) paintPages() {
	if size := (geom.Size{W: p.size.W * float64(len(p.pages)), H: p.size.H}); size != p.content.ContentSize() {
		p.resizing = true
		p.content.SetContentSize(size)
		p.SetOffset(geom.V(float64(p.page)*p.size.W, 0))
		p.resizing = false
	}
	for i, page := range p.pages {
		p.look.place(page, geom.R(float64(i)*p.size.W, 0, p.size.W, p.size.H), middle)
	}
	p.paintDots()
}

func (p *PageView) paintDots() {
	across := p.look.scaled(7)
	size := p.look.sizeOf(PartPageDot, geom.Size{W: across, H: across})
	p.dots.begin(p.look)
	for i := range p.pages {
		part, fill := PartPageDot, p.look.edge
		if i == p.page {
			part, fill = PartPageDotOn, p.look.Text
		}
		center := geom.V(p.size.W/2+2*size.W*(float64(i)-float64(len(p.pages)-1)/2), 1.5*size.H)
		if !p.dots.part(part, Normal, around(center, p.look.sizeOf(part, size))) {
			p.dots.shapes().Circle(center, size.W/2, shape.Style{Fill: fill})
		}
	}
}
