package recording

import (
	"image"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
)

// The format's version, and its limits.
const (
	Version  = 2
	MaxBytes = 64 << 20
	MaxTicks = 100_000_000
)

// Kind is the kind of an [Entry], and the first word of its line.
type Kind string

// The kinds of entry, with the fields that each uses.
const (
	Ticks       Kind = "tick"       // Count
	Interval    Kind = "interval"   // Number, the seconds of the ticks that follow
	Screen      Kind = "screen"     // Rect, and Number for the device's scale
	Region      Kind = "region"     // Rect
	Insets      Kind = "insets"     // Insets
	Fullscreen  Kind = "fullscreen" // On
	Background  Kind = "background" // On
	Back        Kind = "back"
	LowMemory   Kind = "low-memory"
	Input       Kind = ""             // Event, whose kind gives the word
	LateInput   Kind = "late"         // Event, delivered after the bus's messages
	Load        Kind = "load"         // Name, and Count of the older ones of that name
	SoundEnd    Kind = "sound-end"    // as for Load
	Headless    Kind = "headless"     // loads and sounds follow the ticks, and have no entries
	Save        Kind = "save"         // Name and Text
	SaveError   Kind = "save-error"   // Name and Text
	SaveFailure Kind = "save-failure" // Text
	Report      Kind = "report"       // Name of an extension, and Text
	Check       Kind = "check"        // Sum
	Seed        Kind = "seed"         // Seed
	Built       Kind = "build"        // Name of the processor, and On if it fused
	end         Kind = "end"
)

// Entry is one line of a recording.
type Entry struct {
	Kind       Kind
	Line       int // in the file that it was read from
	Event      input.Event
	Rect       image.Rectangle
	Insets     geom.Insets
	Name, Text string
	Number     float64
	Count      int
	Seed       uint64
	Sum        uint32
	On         bool
}

// fields moves the words of a line to or from an entry, so that the one description in
// [Entry.visit] serves for both reading and writing.
type fields interface {
	whole(what string, n *int, least, most int)
	number(what string, n *float64, least, most float64)
	choice(what string, index *int, words []string)
	text(what string, s *string)
	sum(sum *uint32)
	seed(seed *uint64)
	// more reports whether the line goes on to words that it has only if they are needed.
	more(needed bool) bool
	fail(format string, args ...any)
}

const (
	largest      = math.MaxInt32
	largestFloat = math.MaxFloat64
)

// plainWords start the lines that are not input.
var plainWords = []string{
	string(Ticks), string(Interval), string(Screen), string(Region), string(Insets), string(Fullscreen),
	string(Background), string(Back), string(LowMemory), string(LateInput), string(Load), string(SoundEnd),
	string(Headless), string(Save), string(SaveError), string(SaveFailure), string(Check),
	string(Seed), string(Built), string(Report), string(end),
}

// firstWords has the events first, so that their kinds are their places in it.
var firstWords = slices.Concat(eventWords, plainWords)

func (e *Entry) visit(f fields) {
	first := int(e.Event.Kind)
	if e.Kind != Input {
		first = slices.Index(firstWords, string(e.Kind))
	}
	f.choice("the first word", &first, firstWords)
	if first < len(eventWords) {
		e.Event.Kind = input.Kind(first)
	} else {
		e.Kind = Kind(firstWords[first])
	}

	switch e.Kind {
	case Ticks:
		f.whole("the number of ticks", &e.Count, 1, MaxTicks)
	case Interval:
		f.number("the seconds of a tick", &e.Number, 0, largestFloat)
	case Screen:
		visitRect(f, &e.Rect)
		f.number("the device's scale", &e.Number, 1e-3, 1e3)
	case Region:
		visitRect(f, &e.Rect)
	case Insets:
		for _, side := range [...]*float64{&e.Insets.Left, &e.Insets.Top, &e.Insets.Right, &e.Insets.Bottom} {
			f.number("an inset", side, -largestFloat, largestFloat)
		}
	case Fullscreen, Background:
		visitBool(f, &e.On, "off", "on")
	case Input:
		visitEvent(f, &e.Event)
	case LateInput:
		visitChoice(f, "the kind of input", &e.Event.Kind, eventWords)
		visitEvent(f, &e.Event)
	case Load, SoundEnd:
		f.text("the file's name", &e.Name)
		if f.more(e.Count != 0) {
			f.whole("the number of older ones", &e.Count, 0, largest)
		}
	case Save, SaveError, Report:
		f.text("the name", &e.Name)
		f.text("the text", &e.Text)
	case SaveFailure:
		f.text("the error", &e.Text)
	case Check:
		f.sum(&e.Sum)
	case Seed:
		f.seed(&e.Seed)
	case Built:
		f.text("the processor", &e.Name)
		visitBool(f, &e.On, "portable", "fused")
	}
}

func visitRect(f fields, r *image.Rectangle) {
	f.whole("the left", &r.Min.X, -largest, largest)
	f.whole("the top", &r.Min.Y, -largest, largest)
	f.whole("the right", &r.Max.X, -largest, largest)
	f.whole("the bottom", &r.Max.Y, -largest, largest)
}

func visitChoice[T ~uint8 | ~int](f fields, what string, value *T, words []string) {
	index := int(*value)
	f.choice(what, &index, words)
	*value = T(index)
}

func visitBool(f fields, value *bool, no, yes string) {
	index := 0
	if *value {
		index = 1
	}
	f.choice("the state", &index, []string{no, yes})
	*value = index == 1
}
