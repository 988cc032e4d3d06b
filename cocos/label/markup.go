package label

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/format/markup"
)

// MarkupOptions gives the tags of markup what they need.
type MarkupOptions struct {
	_ grow.Room

	// Pictures holds the frames that [img=NAME] shows.
	Pictures *texture.Sheet
	// BoldFont is the font of [b]. With nil the glyphs are thickened.
	BoldFont *Font
	// LinkColor is that of a link that has none of its own. Nil is that of the text.
	LinkColor color.Color
}

// EscapeMarkup returns markup that shows a text as it is, such as a player's name.
func EscapeMarkup(text string) string { return markup.Escape(text) }

// ParseMarkup turns a text with these tags into spans, where "[[" stands for a bracket:
//
// "[b]bold[/b]", "[color=#ff8800]orange[/color]", "[size=32]large[/size]", "[link=shop]a link[/link]",
// "[wave]waving[/wave]", "[shake]shaking[/shake]", "[img=coin]" and "[pause=0.5]".
//
// With an error it returns one span of the plain text.
func ParseMarkup(text string, options MarkupOptions) ([]Span, error) {
	runs, err := markup.Parse(text)
	spans := make([]Span, len(runs))
	for i := 0; i < len(runs) && err == nil; i++ {
		spans[i], err = options.spanOf(&runs[i])
	}
	if err == nil {
		return spans, nil
	}
	var plain strings.Builder
	for i := range runs {
		plain.WriteString(runs[i].Text)
	}
	return []Span{{Text: plain.String()}}, fmt.Errorf("label: the markup %.60q: %w", text, err)
}

func (o *MarkupOptions) spanOf(r *markup.Run) (s Span, err error) {
	s = Span{Text: r.Text, Color: r.Color, Size: r.Size, Bold: r.Bold, Wave: r.Wave, Shake: r.Shake, Link: r.Link, Pause: r.Pause}
	if s.Bold && o.BoldFont != nil {
		s.Bold, s.Font = false, o.BoldFont
	}
	switch {
	case r.Image != "" && o.Pictures == nil:
		err = fmt.Errorf("there is no picture %q; give a sheet as the Pictures of the options or the theme", r.Image)
	case r.Image != "":
		s.Color = nil
		s.Image, err = o.Pictures.Frame(r.Image)
	case s.Link != "" && s.Color == nil:
		s.Color = o.LinkColor
	}
	return s, err
}

// SetMarkup shows a text with tags: see [ParseMarkup]. Bad markup shows as its plain text, and the
// game logs it once.
func (l *Label) SetMarkup(text string, options MarkupOptions) {
	spans, err := ParseMarkup(text, options)
	l.markupErr = err
	l.logMarkupError()
	l.SetSpans(spans)
}

func (l *Label) logMarkupError() {
	const mostLogged = 1000
	if l.markupErr == nil || l.Scene() == nil {
		return
	}
	services, message := l.Scene().Services(), l.markupErr.Error()
	l.markupErr = nil
	s := node.Shared[shared](l.Scene())
	if s.logged == nil {
		s.logged = map[string]bool{}
	}
	if !s.logged[message] && len(s.logged) < mostLogged {
		s.logged[message] = true
		services.Logger.Warn("some markup is shown as plain text", "error", message)
	}
}
