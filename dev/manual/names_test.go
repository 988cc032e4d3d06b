package manual_test

import (
	"fmt"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/dev/manual"
)

const namesAdvice = `A name in backquotes must be the engine's, Ebitengine's, or stand in a block on the same page.
List any other in a comment, anywhere on the page:

	<!-- foreign: AppDelegate CallFunc -->`

var (
	codeSpan = regexp.MustCompile("`[^`]+`")
	// A name, or a chain such as d.Audio().Play,.
	chain     = regexp.MustCompile(`(?:^|[\x60\s(\[{*&,])([A-Za-z]\w*(?:(?:\(\))?\.[A-Z]\w*)*)`)
	mixedCase = regexp.MustCompile(`^[A-Z]\w*[a-z]`)
	word      = regexp.MustCompile(`\w+`)
	// A command, a string, a file or an address, a test, or the start of many names, as in On….
	notNames = regexp.MustCompile(`^\x60(go|cocos|make|xvfb-run) .*|"[^"]*"|\S*[/@]\S*|\b[A-Z]\w*\.[a-z]+|\b(Test|Benchmark|Example|Fuzz)[A-Z]\w*|\w+…`)
)

// index is what a page may name.
type index struct {
	packages map[string]*types.Package
	types    map[string][]types.Type // the engine's, by name
	names    map[string]bool         // of everything exported, with fields and methods
}

func newIndex(t *testing.T) index {
	l := load(t)
	x := index{map[string]*types.Package{}, map[string][]types.Type{}, map[string]bool{}}
	for name, path := range l.byName {
		p, err := l.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		x.packages[name] = p
		if isOurs(path) || path == ebitengine {
			x.add(p)
		}
	}
	return x
}

func (x index) add(p *types.Package) {
	for _, name := range slices.DeleteFunc(p.Scope().Names(), func(name string) bool { return !token.IsExported(name) }) {
		x.names[name] = true
		declared, ok := p.Scope().Lookup(name).(*types.TypeName)
		if !ok {
			continue
		}
		x.types[name] = append(x.types[name], declared.Type())
		for _, holder := range []types.Type{declared.Type(), types.NewPointer(declared.Type())} {
			for method := range types.NewMethodSet(holder).Methods() {
				x.names[method.Obj().Name()] = true
			}
		}
		if fields, ok := declared.Type().Underlying().(*types.Struct); ok {
			for field := range fields.Fields() {
				x.names[field.Name()] = true
			}
		}
	}
}

func TestNamesInTheTextExist(t *testing.T) {
	_, pages := readPages(t)
	x := newIndex(t)
	var problems []string
	for _, page := range pages {
		problems = append(problems, x.checkNames(page)...)
	}
	report(t, problems, namesAdvice)
}

func (x index) checkNames(page manual.Page) (problems []string) {
	onPage := pageWords(page)
	for _, part := range page.Parts {
		if part.Kind != manual.Prose && part.Kind != manual.Heading {
			continue
		}
		for _, span := range codeSpan.FindAllStringIndex(part.Text, -1) {
			for _, found := range chain.FindAllStringSubmatch(notNames.ReplaceAllString(part.Text[span[0]:span[1]], ""), -1) {
				if !onPage[found[1]] && !x.exists(strings.Split(strings.ReplaceAll(found[1], "()", ""), "."), onPage) {
					problems = append(problems, fmt.Sprintf("%s:%d: there is no %s", page.Path, lineOf(part, span[0]), found[1]))
				}
			}
		}
	}
	return problems
}

// pageWords returns the words of a page's blocks, and those that it lists as foreign.
func pageWords(page manual.Page) map[string]bool {
	words := map[string]bool{}
	for _, part := range page.Parts {
		found := strings.Fields(directive(part, "foreign:").Text)
		if part.Kind == manual.Code {
			found = word.FindAllString(part.Text, -1)
		}
		for _, w := range found {
			words[w] = true
		}
	}
	return words
}

func (x index) exists(names []string, onPage map[string]bool) bool {
	first, rest := names[0], names[1:]
	if p := x.packages[first]; p != nil && len(rest) > 0 {
		if object := p.Scope().Lookup(rest[0]); object != nil {
			return hasMembers(object.Type(), rest[1:])
		}
		if !onPage[rest[0]] { // or else the first is a variable, named like a package
			return false
		}
	}
	if candidates := x.types[first]; candidates != nil {
		return slices.ContainsFunc(candidates, func(t types.Type) bool { return hasMembers(t, rest) })
	}
	return !slices.ContainsFunc(names, func(name string) bool {
		return mixedCase.MatchString(name) && !x.names[name] && !onPage[name]
	})
}

// hasMembers follows fields, methods and the results of calls.
func hasMembers(t types.Type, names []string) bool {
	for _, name := range names {
		if function, ok := t.(*types.Signature); ok && function.Results().Len() > 0 {
			t = function.Results().At(0).Type()
		}
		member, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
		if member == nil {
			return false
		}
		t = member.Type()
	}
	return true
}
