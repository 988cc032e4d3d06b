package gallery

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/ui"
)

// The gallery's colours.
var (
	night = render.Hex(0x161a2b)
	slate = render.Hex(0x2a3352)
	mist  = render.Hex(0xa9b4d0)
	gold  = render.Hex(0xffd166)
)

// newPage returns a scene with the gallery's backdrop and a title.
func newPage(title string) *node.Scene {
	scene := node.NewScene()
	backdrop := shape.NewGradient(geom.Size{}, shape.Gradient{From: slate, To: night})
	backdrop.SetLocalZ(-1000)
	scene.AddChild(backdrop)
	heading := label.New(title, label.Style{Size: 28})
	heading.SetName("title")
	scene.AddChild(heading)
	scene.OnAreaChange(func() {
		backdrop.SetContentSize(scene.ContentSize())
		heading.SetPosition(scene.SafeRect().Inset(32).At(0.5, 1))
	})
	return scene
}

// addCaption adds a line of small, quiet text.
func addCaption(parent node.Noder, text string, at geom.Vec) *label.Label {
	caption := label.New(text, label.Style{Size: 14})
	caption.SetColor(mist)
	caption.SetPosition(at)
	parent.AsNode().AddChild(caption)
	return caption
}

// namedButton returns a button whose name is its text, for tests to find it by.
func namedButton(text string, onClick func()) *ui.Button {
	button := ui.NewButton(text, onClick)
	button.SetName(text)
	return button
}

// addRow adds items side by side, round a point.
func addRow(parent node.Noder, at geom.Vec, items ...node.Noder) *ui.Menu {
	row := ui.NewMenu(items...)
	row.AlignHorizontally(10)
	row.SetPosition(at)
	parent.AsNode().AddChild(row)
	return row
}
