// Package extract finds the texts to translate in a game's source. It follows each argument that
// package ui or locale translates back to the constants that it can be, through the game's own
// functions, variables and fields.
package extract

import (
	"cmp"
	"context"
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/gocos/gocos/internal/format/pofile"
)

const engine = "github.com/gocos/gocos/cocos/"

// translated holds the indices of the arguments that a function translates.
var translated = map[string][]int{
	"ui.NewButton": {0}, "ui.NewLabelButton": {0}, "ui.NewCheckbox": {0}, "ui.NewControlButton": {1},
	"ui.NewToggle": {0}, "ui.NewRadioGroup": {0}, "ui.NewDropdown": {0}, "ui.NewText": {0}, "ui.NewMarkup": {0},
	"ui.NewMessage": {0, 1}, "ui.SetMessage": {0, 1}, "ui.SetText": {0}, "ui.SetOptions": {0}, "ui.SetTooltip": {0},
	"ui.Translate": {0}, "locale.Translate": {0}, "locale.Get": {0},
}

var translatedFields = []string{"Text of Choice", "Title of Tab", "Name of Command", "Placeholder of FieldOptions", "Tooltip of SlotOptions"}

// rebinderTexts are what a ui.Rebinder says of itself.
var rebinderTexts = []string{
	"Press a key or a mouse button.", "Press a pad button.", "Cancel", "Swapped: {name} is now {key}.", "Taken from {name}.",
	"Pad {button}", "None",
}

// Messages returns the messages of the packages in and beneath a folder, in the order of their places.
func Messages(ctx context.Context, dir string) ([]pofile.Entry, error) {
	p, err := load(ctx, dir)
	if err != nil {
		return nil, err
	}
	f := finder{program: p, flows: traceFlows(p), found: map[pofile.Key]*message{}}
	for _, file := range p.files {
		for n := range ast.Preorder(file) {
			if call, ok := n.(*ast.CallExpr); ok {
				f.visitCall(call)
			}
		}
	}
	for target := range f.flows.into {
		if slices.Contains(translatedFields, fieldName(target)) {
			f.addAll("", f.flows.into[target]...)
		}
	}
	return f.entries(), nil
}

type finder struct {
	*program
	flows *flows
	found map[pofile.Key]*message
}

type message struct {
	plural string
	places []token.Position
}

// fieldName returns "Title of Tab" for a field of one of package ui's structs, and else "".
func fieldName(o types.Object) string {
	if o.Pkg() == nil || o.Pkg().Path() != engine+"ui" {
		return ""
	}
	for _, name := range o.Pkg().Scope().Names() {
		if s, ok := o.Pkg().Scope().Lookup(name).Type().Underlying().(*types.Struct); ok && slices.Contains(slices.Collect(s.Fields()), asVar(o)) {
			return o.Name() + " of " + name
		}
	}
	return ""
}

func asVar(o types.Object) *types.Var {
	v, _ := o.(*types.Var)
	return v
}

// engineName returns "ui.NewButton" for a call of a function or method of the engine, and else "".
func (f *finder) engineName(call *ast.CallExpr) string {
	callee, ok := f.objectOf(call.Fun).(*types.Func)
	for _, value := range f.flows.into[f.objectOf(call.Fun)] { // as in tr := words.Get
		if held, isFunction := f.objectOf(value).(*types.Func); !ok && isFunction {
			callee, ok = held, true
		}
	}
	if !ok || callee.Pkg() == nil {
		return ""
	}
	pkg, ours := strings.CutPrefix(callee.Pkg().Path(), engine)
	if receiver := callee.Signature().Recv(); !ours || receiver != nil && strings.HasSuffix(receiver.Type().String(), ".TextField") {
		return ""
	}
	return pkg + "." + callee.Name()
}

func (f *finder) visitCall(call *ast.CallExpr) {
	name := f.engineName(call)
	switch {
	case name == "ui.NewRebindRow", name == "ui.NewRebindPage":
		for _, text := range rebinderTexts {
			f.add(pofile.Key{Text: text}, "", call)
		}
	case name == "ui.NewMessage" && len(call.Args) == 2:
		f.add(pofile.Key{Text: "OK"}, "", call)
	case name == "locale.GetN" && len(call.Args) > 1:
		f.addPlural(call)
	}
	for _, index := range translated[name] {
		if index < len(call.Args) {
			for _, context := range f.contextsOf(call) {
				f.addAll(context, call.Args[index])
			}
		}
	}
}

// contextsOf returns the contexts that the receiver of a call can have.
func (f *finder) contextsOf(call *ast.CallExpr) (contexts []string) {
	method, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr)
	if !ok || !strings.HasSuffix(types.TypeString(f.info.TypeOf(method.X), nil), "locale.Printer") {
		return []string{""}
	}
	for _, source := range f.flows.sources(method.X) {
		maker, _ := source.(*ast.CallExpr)
		switch {
		case maker == nil:
		case f.engineName(maker) == "locale.In":
			for _, c := range f.constants(maker.Args[0]) {
				contexts = append(contexts, c.text)
			}
		case f.engineName(maker) == "locale.Markup":
			contexts = append(contexts, f.contextsOf(maker)...)
		}
	}
	return contexts
}

type literal struct {
	text string
	at   ast.Node
}

func (f *finder) constants(values ...ast.Expr) (all []literal) {
	for _, source := range f.flows.sources(values...) {
		if value := f.info.Types[source].Value; value != nil && value.Kind() == constant.String {
			all = append(all, literal{constant.StringVal(value), source})
		}
	}
	return all
}

func (f *finder) addAll(context string, values ...ast.Expr) {
	for _, c := range f.constants(values...) {
		f.add(pofile.Key{Context: context, Text: c.text}, "", c.at)
	}
}

// addPlural pairs the texts in order, as a function of the game's gets both from each caller.
func (f *finder) addPlural(call *ast.CallExpr) {
	ones, manys := f.constants(call.Args[0]), f.constants(call.Args[1])
	for _, context := range f.contextsOf(call) {
		for i := range min(len(ones), len(manys)) {
			f.add(pofile.Key{Context: context, Text: ones[i].text}, manys[i].text, ones[i].at)
		}
	}
}

func (f *finder) add(key pofile.Key, plural string, at ast.Node) {
	if !strings.ContainsFunc(key.Text, unicode.IsLetter) {
		return
	}
	m := cmp.Or(f.found[key], new(message))
	f.found[key] = m
	m.plural, m.places = cmp.Or(m.plural, plural), append(m.places, f.fset.Position(at.Pos()))
}

func comparePlaces(a, b token.Position) int {
	return cmp.Or(cmp.Compare(a.Filename, b.Filename), cmp.Compare(a.Offset, b.Offset))
}

func (f *finder) entries() (entries []pofile.Entry) {
	for _, m := range f.found {
		slices.SortFunc(m.places, comparePlaces)
	}
	for _, key := range slices.SortedFunc(maps.Keys(f.found), func(a, b pofile.Key) int {
		return cmp.Or(comparePlaces(f.found[a].places[0], f.found[b].places[0]), cmp.Compare(a.Text, b.Text), cmp.Compare(a.Context, b.Context))
	}) {
		entry := pofile.Entry{Key: key, Plural: f.found[key].plural}
		for _, place := range f.found[key].places {
			name, _ := filepath.Rel(f.dir, place.Filename)
			entry.Places = append(entry.Places, fmt.Sprintf("%s:%d", filepath.ToSlash(name), place.Line))
		}
		entry.Places = slices.Compact(entry.Places)
		entries = append(entries, entry)
	}
	return entries
}
