package gallery

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/ui"
)

// settings is a page of the usual options.
type settings struct {
	*ui.Box
	name, password *ui.TextField
	volume         *ui.Slider
	bar, ring      *ui.Progress
	music          *ui.Checkbox
	level          *ui.RadioGroup
	quality        *ui.Toggle
}

var levels, qualities = []string{"Easy", "Fair", "Hard"}, []string{"Low", "Medium", "High"}

func newSettings() *settings {
	s := new(settings)
	s.name = named("name", ui.NewTextField(ui.FieldOptions{Placeholder: "Up to 16 letters", MaxLength: 16}))
	s.password = named("password", ui.NewTextField(ui.FieldOptions{Password: true}))
	s.volume = named("volume", ui.NewSlider(ui.Range{Max: 100, Step: 5}, func(float64) { s.sync() }))
	s.bar, s.ring = ui.NewProgressBar(), ui.NewRadialProgress()
	s.music = named("music", ui.NewCheckbox("Play music", func(bool) { s.sync() }))
	s.level = named("level", ui.NewRadioGroup(levels, nil))
	s.level.SetColumns(len(levels))
	s.quality = named("quality", ui.NewToggle(qualities, nil))
	s.reset()

	save := namedButton("Save", func() { ui.NewMessage("Saved", s.summary()).Show(s) })
	reset := named("Reset", ui.NewLabelButton("Reset", func() {
		ui.NewMessage("Reset?", "Every setting goes back to how it began.", ui.Choice{Text: "Yes", Do: s.reset}, ui.Choice{Text: "No"}).Show(s)
	}))
	form := ui.NewGrid(2, ui.Layout{Gap: geom.V(14, 8), Align: ui.Stretch},
		newCaption("Name"), s.name,
		newCaption("Password"), s.password,
		newCaption("Sound"), s.music,
		newCaption("Volume"), s.volume,
		newCaption("Progress"), ui.NewRow(ui.Layout{}, s.bar, ui.NewSpacer(), s.ring),
		newCaption("Difficulty"), s.level,
		newCaption("Quality"), s.quality)
	s.Box = ui.NewColumn(ui.Layout{Gap: geom.V(0, 23), Padding: geom.EvenInsets(16), Panel: true}, form, ui.NewRow(ui.Layout{Gap: geom.V(12, 0)}, save, reset))
	return s
}

func (s *settings) reset() {
	s.name.SetText("")
	s.password.SetText("")
	s.music.SetChecked(true)
	s.volume.SetValue(70)
	s.level.SetSelected(1)
	s.quality.SetSelected(1)
	s.sync()
}

// sync makes the widgets that depend on others follow them.
func (s *settings) sync() {
	s.volume.SetEnabled(s.music.Checked())
	s.bar.SetValue(s.volume.Value() / 100)
	s.ring.SetValue(s.volume.Value() / 100)
}

func (s *settings) summary() string {
	music := "no music"
	if s.music.Checked() {
		music = fmt.Sprintf("music at %.0f%%", s.volume.Value())
	}
	return fmt.Sprintf("%s plays on %s, with %s and %s quality.",
		cmp.Or(s.name.Text(), "Someone"), levels[s.level.Selected()], music, strings.ToLower(qualities[s.quality.Selected()]))
}
