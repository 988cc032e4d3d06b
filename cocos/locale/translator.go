package locale

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Translator holds a game's catalogs, and the language that it is shown in. It belongs to one
// goroutine.
type Translator struct {
	languages []available // the source first
	current   int
	chain     []int // the languages to look in, in order
	wanted    []string
	numbers   *message.Printer
	onChange  event.List[func()]
}

// available is a language that the game has.
type available struct {
	tag      language.Tag
	catalogs []*Catalog
}

// New returns a translator for messages that are written in a language, such as "en", which is set.
// Here and below, a language is a tag of BCP 47, and it panics on one that is not.
func New(source string) *Translator {
	t := &Translator{languages: []available{{tag: mustParse("New", source)}}}
	t.SetLanguage()
	return t
}

// Load is [New] and then [Translator.Add] for each language, with its file in a folder of the
// assets: "pt-BR" in "locale" is locale/pt-BR.po. It follows a hot reload.
func Load(loader *asset.Loader, source, folder string, languages ...string) (*Translator, error) {
	t := New(source)
	for _, name := range languages {
		catalog, err := asset.Load(loader, Kind, path.Join(folder, name+".po"))
		if err != nil {
			return nil, err
		}
		t.Add(name, catalog)
	}
	asset.OnReload(loader, t, (*Translator).announce)
	return t, nil
}

// parseTag also reads a name as POSIX writes it, such as pt_BR.UTF-8.
func parseTag(name string) (language.Tag, error) {
	if end := strings.IndexAny(name, ".@"); end >= 0 {
		name = name[:end]
	}
	return language.Parse(name)
}

func mustParse(call, name string) language.Tag {
	tag, err := parseTag(name)
	if err != nil {
		panic(fmt.Sprintf(`locale: %s: %q is no language; write one such as "en" or "pt-BR"`, call, name))
	}
	return tag
}

// Add adds translations into a language. They come before any that it has, as a mod's should.
func (t *Translator) Add(name string, c *Catalog) {
	must.Have("locale: Add", c != nil, "catalog")
	tag := mustParse("Add", name)
	i := t.indexOf(tag)
	if i < 0 {
		i, t.languages = len(t.languages), append(t.languages, available{tag: tag})
	}
	t.languages[i].catalogs = slices.Insert(t.languages[i].catalogs, 0, c)
	t.SetLanguage(t.wanted...)
}

func (t *Translator) indexOf(tag language.Tag) int {
	return slices.IndexFunc(t.languages, func(l available) bool { return l.tag == tag })
}

// Languages returns the source language, and then the others in order of adding.
func (t *Translator) Languages() []string {
	names := make([]string, len(t.languages))
	for i, l := range t.languages {
		names[i] = l.tag.String()
	}
	return names
}

// Language returns the one of [Translator.Languages] that is set.
func (t *Translator) Language() string { return t.languages[t.current].tag.String() }

// SetLanguage sets the first of some languages that the game has, or else the source. Give it the
// player's saved choice, or [Preferred]. Another region's will do, and names that are no language are
// passed over. What pt-BR lacks is then looked for in pt, and last in the source.
func (t *Translator) SetLanguage(wanted ...string) {
	t.wanted, t.current = slices.Clone(wanted), 0
	for _, name := range wanted {
		if i := t.match(name); i >= 0 {
			t.current = i
			break
		}
	}
	tag := t.languages[t.current].tag
	t.chain = append(t.chain[:0], t.current)
	for parent := tag.Parent(); parent != language.Und; parent = parent.Parent() {
		if i := t.indexOf(parent); i >= 0 {
			t.chain = append(t.chain, i)
		}
	}
	t.numbers = message.NewPrinter(tag)
	t.announce()
}

// match returns the index of the nearest language to one, or -1. It must be the same language in the
// same script, as the library's own matcher would offer Russian for Ukrainian.
func (t *Translator) match(name string) int {
	wanted, err := parseTag(name)
	if err != nil || wanted == language.Und {
		return -1
	}
	for tag := wanted; tag != language.Und; tag = tag.Parent() {
		if i := t.indexOf(tag); i >= 0 {
			return i
		}
	}
	kind := func(tag language.Tag) string {
		base, _ := tag.Base()
		if base.String() == "no" { // systems and translators use both names for the usual Norwegian
			base = language.MustParseBase("nb")
		}
		script, _ := tag.Script()
		return base.String() + script.String()
	}
	return slices.IndexFunc(t.languages, func(l available) bool { return kind(l.tag) == kind(wanted) })
}

// RightToLeft reports whether the language that is set is written from the right.
func (t *Translator) RightToLeft() bool {
	script, _ := t.languages[t.current].tag.Script()
	return slices.Contains([]string{"Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm", "Rohg"}, script.String())
}

// OnChange calls f after each change of language or of the translations.
func (t *Translator) OnChange(f func()) event.Handle {
	must.Have("locale: OnChange", f != nil, "function")
	return t.onChange.Add(f)
}

func (t *Translator) announce() {
	for f := range t.onChange.All() {
		f()
	}
}
