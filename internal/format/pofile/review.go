package pofile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/gocos/gocos/internal/format/markup"
)

// Review finds what a player would see wrong in a file that loads.
type Review struct {
	// Wanted is the messages of the game's template, if it has one.
	Wanted []Entry
	// Fallback, unless nil, is the file that shows what this one lacks, as pt does for pt-BR.
	Fallback *File
	HasGlyph func(rune) bool
}

func (e *Entry) complete() bool {
	return !e.Fuzzy && len(e.Translations) > 0 && !slices.Contains(e.Translations, "")
}

func (k Key) quoted() string {
	if k.Context != "" {
		return fmt.Sprintf("%.60q in the context %.30q", k.Text, k.Context)
	}
	return fmt.Sprintf("%.60q", k.Text)
}

// Problems returns a sentence for each.
func (r Review) Problems(file *File) (problems []string) {
	covered := map[Key]bool{}
	if r.Fallback != nil {
		for _, e := range r.Fallback.Entries {
			covered[e.Key] = e.complete()
		}
	}
	lacking := map[rune]int{} // the first line of each
	for _, e := range file.Entries {
		for _, problem := range e.problems(covered[e.Key], file.Plurals.Count) {
			problems = append(problems, fmt.Sprintf("line %d: %s %s", e.Line, e.quoted(), problem))
		}
		covered[e.Key] = true
		for _, char := range strings.Join(e.Translations, "") {
			if lacking[char] == 0 && unicode.IsGraphic(char) && !unicode.In(char, unicode.Space, unicode.Variation_Selector) && !r.HasGlyph(char) {
				lacking[char] = e.Line
			}
		}
	}
	for _, e := range r.Wanted {
		if !covered[e.Key] {
			problems = append(problems, fmt.Sprintf("%s is in the template and not here; merge the template in, and translate it", e.quoted()))
		}
	}
	if len(lacking) > 0 {
		problems = append(problems, fmt.Sprintf("line %d: no font has these %d characters: %.60s; add a font for the language, or name one with --font",
			slices.Min(slices.Collect(maps.Values(lacking))), len(lacking), string(slices.Sorted(maps.Keys(lacking)))))
	}
	return problems
}

func (e *Entry) problems(covered bool, forms int) (problems []string) {
	switch {
	case e.complete() && e.Plural != "" && len(e.Translations) != forms:
		return []string{fmt.Sprintf("has %d plural forms, and the header's Plural-Forms gives %d; correct that, or add it", len(e.Translations), forms)}
	case e.complete():
	case covered:
		return nil
	case e.Fuzzy:
		return []string{"is marked fuzzy, so it is not shown; check it, and take the mark off"}
	default:
		return []string{"is not translated"}
	}
	known := arguments(e.Text + "\n" + e.Plural)
	used := arguments(strings.Join(e.Translations, "\n"))
	for _, name := range used {
		if !slices.Contains(known, name) && (name != "n" || e.Plural == "") {
			problems = append(problems, fmt.Sprintf("has no argument {%s}; keep the source's names", name))
		}
	}
	for _, name := range known {
		// A form for one number may spell the number out.
		lacks := func(text string) bool { return !slices.Contains(arguments(text), name) }
		if !slices.Contains(used, name) || (name != "n" || e.Plural == "") && slices.ContainsFunc(e.Translations, lacks) {
			problems = append(problems, fmt.Sprintf("has the argument {%s}, which its translation leaves out", name))
		}
	}
	return append(problems, e.markupProblems()...)
}

func (e *Entry) markupProblems() []string {
	source, err := markup.Parse(e.Text + e.Plural)
	if err != nil || !strings.Contains(e.Text, "[") {
		return nil
	}
	for _, text := range e.Translations {
		runs, err := markup.Parse(text)
		if err != nil {
			return []string{fmt.Sprintf("has bad markup in its translation: %v", err)}
		}
		for _, run := range runs {
			newLink := run.Link != "" && !slices.ContainsFunc(source, func(s markup.Run) bool { return s.Link == run.Link })
			newImage := run.Image != "" && !slices.ContainsFunc(source, func(s markup.Run) bool { return s.Image == run.Image })
			if newLink || newImage {
				return []string{fmt.Sprintf("has no link or picture %q; keep the source's names in tags", cmp.Or(run.Image, run.Link))}
			}
		}
	}
	return nil
}

func arguments(message string) (names []string) {
	for _, name := range Pieces(message) {
		if name != "" {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
