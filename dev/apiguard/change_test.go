package apiguard_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/dev/apiguard"
)

// change is a package before and after. What follows a "|||" goes in a package that it can
// use as in, which is internal, or in a file for js alone if "js:" begins it.
type change struct{ name, before, after string }

var breaks = []change{
	{"function removed", "func F() {}", ""},
	{"parameter's type", "func F(int) {}", "func F(int64) {}"},
	{"variadic parameter added", "func F() {}", "func F(...int) {}"},
	{"variadic made a slice", "func F(...int) {}", "func F([]int) {}"},
	{"result added", "func F() {}", "func F() error { return nil }"},
	{"constant's value", "const A, B = 0, 1", "const A, B = 1, 0"},
	{"constant's last digit", "const C = 0.123456789012345678", "const C = 0.123456789012345679"},
	{"constant given a type", "const C = 1", "const C int = 1"},
	{"constant made a variable", "const C = 1", "var C = 1"},
	{"variable's type", "var V []int", "var V [2]int"},
	{"channel's direction", "var V chan int", "var V <-chan int"},
	{"map's key", "var V map[int]bool", "var V map[string]bool"},
	{"unnamed struct grown", "var V struct{ A int }", "var V struct{ A, b int }"},
	{"underlying type", "type T uint8", "type T uint16"},
	{"type made an alias", "type T int", "type T = int"},
	{"alias's target", "type T = int", "type T = uint"},
	{"field removed", "type T struct{ A, B int }", "type T struct{ A int }"},
	{"field's type", "type T struct{ A int }", "type T struct{ A *int }"},
	{"field's tag", "type T struct{ A int `json:\"a\"` }", "type T struct{ A int `json:\"b\"` }"},
	{"field given a tag", "type T struct{ A int }", "type T struct{ A int `json:\"-\"` }"},
	{"field moved into an embedded type", "type T struct{ A int }", "type e struct{ A int }; type T struct{ e }"},
	{"comparability lost", "type T struct{ a int }", "type T struct{ a []int }"},
	{"method removed", "type T int; func (T) M() {}", "type T int"},
	{"receiver made a pointer", "type T int; func (T) M() {}", "type T int; func (*T) M() {}"},
	{"interface gains a method", "type I interface{ A() }", "type I interface{ A(); B() }"},
	{"interface sealed", "type I interface{ A() }", "type I interface{ A(); b() }"},
	{"embedded interface grows", "type e interface{ A() }; type I interface{ e }", "type e interface{ A(); B() }; type I interface{ e }"},
	{"interface's method changed", "type I interface{ A(int) }", "type I interface{ A(bool) }"},
	{"sealed interface left", "type I interface{ a() }; type T int; func (T) a() {}", "type I interface{ a() }; type T int"},
	{"constraint tightened", "func F[T any]() {}", "func F[T comparable]() {}"},
	{"type set narrowed", "type N interface{ ~int | ~uint }", "type N interface{ int | ~uint }"},
	{"type parameter added", "type T[A any] struct{}", "type T[A, B any] struct{}"},
	{"type parameters swapped", "func F[A, B any](A) {}", "func F[B, A any](A) {}"},
	{"generic method changed", "type T[A any] int; func (T[A]) M(A) {}", "type T[A any] int; func (T[A]) M(*A) {}"},
	{"promoted method removed", "type e int; func (*e) M() {}; type T struct{ *e }", "type e int; type T struct{ *e }"},
	{"promoted field removed", "type T struct{ in.E } ||| type E struct{ A int }", "type T struct{ in.E } ||| type E struct{}"},
	{"promoted method made ambiguous", "type a int; func (a) M() {}; type T struct{ a }",
		"type a int; func (a) M() {}; type b int; func (b) M() {}; type T struct{ a; b }"},
	{"public type no longer embedded", "type E int; type T struct{ E }", "type E int; type T struct{ E E }"},
	{"inherited method hidden", "type E int; func (E) M() {}; type T struct{ E }",
		"type E int; func (E) M() {}; type T struct{ E }; func (T) M(int) {}"},
	{"aliased type's method", "type T = in.T ||| type T int; func (T) M() {}", "type T = in.T ||| type T int"},
	{"aliased instance's field", "type T = in.T[int] ||| type T[A any] struct{ V A }", "type T = in.T[bool] ||| type T[A any] struct{ V A }"},
	{"returned hidden type's method", "type t int; func (t) M() {}; func F() t { return 0 }", "type t int; func F() t { return 0 }"},
	{"made the engine's own", "func F() {}", "func F(host.Key) {}"},
	{"lost on one platform", "func F() {}", "||| js: func F() {}"},
	{"changed on one platform", "||| js: func F() {}", "||| js: func F(int) {}"},
}

var additions = []change{
	{"function", "", "func F() {}"},
	{"function on one platform", "", "||| js: func F() {}"},
	{"function on more platforms", "||| js: func F() {}", "func F() {}"},
	{"constant at the end", "const (A = iota; B)", "const (A = iota; B; C)"},
	{"field", "type T struct{ A int }", "type T struct{ B, A int }"},
	{"method", "type T int", "type T int; func (T) M() {}"},
	{"comparability", "type T struct{ a []int }", "type T struct{ a int }"},
	{"receiver made a value", "type T int; func (*T) M() {}", "type T int; func (T) M() {}"},
	{"promoted field made direct", "type e struct{ A int }; type T struct{ e }", "type T struct{ A int }"},
	{"sealed interface's method", "type I interface{ a() }", "type I interface{ a(); B() }"},
	{"method moved to an embedded type", "type T struct{}; func (T) M() {}", "type E int; func (E) M() {}; type T struct{ E }"},
	{"embedded type's method that was hidden from the start", "type E int; type T struct{ E }; func (T) M(int) {}",
		"type E int; func (E) M() {}; type T struct{ E }; func (T) M(int) {}"},
}

var nonChanges = []change{
	{"parameters renamed", "func F(a int, f func(x int)) (n int) { return }", "func F(b int, f func(int)) int { return 1 }"},
	{"type parameters renamed", "type T[A any] int; func (T[A]) M(A) {}", "type T[B any] int; func (T[C]) M(C) {}"},
	{"types respelled", "func F(interface{}, byte, rune) {}", "type n = int32; func F(any, uint8, n) {}"},
	{"type set reordered", "type N interface{ int | uint }", "type N interface{ uint | int }"},
	{"interface taken apart", "type I interface{ Error() string; A() }", "type I interface{ A(); error }"},
	{"unexported names", "type T struct{ a int }; func f() {}", "type T struct{ b, c bool }; func (T) m() {}"},
	{"method moved to an unexported type", "type T struct{}; func (T) M() {}", "type e int; func (e) M() {}; type T struct{ e }"},
	{"type moved behind an alias", "type T struct{ A int }; func (T) M(T) {}", "type T = in.U ||| type U struct{ A int }; func (U) M(U) {}"},
	{"internal package", "||| func F() {}", "||| func G() {}"},
	{"the engine's own calls", "type t int; func (t) M() {}; func F(host.Key) t { return 0 }; type T int; func (T) M(host.Key) {}", "type T int"},
}

func writeModule(t *testing.T, files map[string]string) *apiguard.API {
	t.Helper()
	dir := t.TempDir()
	files["go.mod"] = "module example.test/m\n\ngo 1.26\n"
	files["internal/host/key.go"] = "package host\ntype Key struct{}"
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		write(t, path, text)
	}
	api, err := apiguard.Read(dir)
	if err != nil {
		t.Fatal(err)
	}
	return api
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// apiOf makes a package of each change, as loading one module is much quicker than many.
func apiOf(t *testing.T, changes []change, side func(change) string) *apiguard.API {
	files := map[string]string{}
	for i, c := range changes {
		dir := packageOf(i)
		source, other, _ := strings.Cut(side(c), "|||")
		if js, ok := strings.CutPrefix(other, " js:"); ok {
			files[dir+"/p_js.go"] = "package p\n" + js
		} else {
			files[dir+"/internal/in/in.go"] = "package in\n" + other
		}
		for name, path := range map[string]string{"in.": dir + "/internal/in", "host.": "internal/host"} {
			if strings.Contains(source, name) {
				source = fmt.Sprintf("import %q\n%s", "example.test/m/"+path, source)
			}
		}
		files[dir+"/p.go"] = "package p\n" + source
	}
	return writeModule(t, files)
}

func packageOf(index int) string { return fmt.Sprintf("p%02d", index) }

// recordThenChange returns the API after the changes, and the record from before them.
func recordThenChange(t *testing.T, changes []change) (api *apiguard.API, path string) {
	path = filepath.Join(t.TempDir(), apiguard.File)
	if _, err := apiOf(t, changes, func(c change) string { return c.before }).Record(path); err != nil {
		t.Fatal(err)
	}
	return apiOf(t, changes, func(c change) string { return c.after }), path
}

func wantEach(t *testing.T, changes []change, report string) {
	t.Helper()
	for i, c := range changes {
		if !strings.Contains(report, "pkg "+packageOf(i)+",") {
			t.Errorf("%s: not reported", c.name)
		}
	}
}

func TestABreakFailsAndIsNeverRecorded(t *testing.T) {
	api, path := recordThenChange(t, breaks)
	report, _, _ := strings.Cut(fmt.Sprint(api.Check(path)), "These are new")
	if !strings.Contains(report, "breaks the promise") {
		t.Fatal(report)
	}
	wantEach(t, breaks, report)

	before := read(t, path)
	if _, err := api.Record(path); err == nil || read(t, path) != before {
		t.Errorf("Record = %v, want an error and the file left alone", err)
	}
}

func TestAValueOfGeomKeepsItsFieldsInOrder(t *testing.T) {
	withFields := func(a, b string) *apiguard.API {
		return writeModule(t, map[string]string{"geom/geom.go": "package geom\ntype A struct{" + a + " int}\ntype B struct{" + b + " int}"})
	}
	path := filepath.Join(t.TempDir(), apiguard.File)
	if _, err := withFields("X, Y", "X, Y").Record(path); err != nil {
		t.Fatal(err)
	}
	report := fmt.Sprint(withFields("Y, X", "X, Y, z").Check(path))
	if !strings.Contains(report, "- pkg geom, type A") || !strings.Contains(report, "- pkg geom, type B") {
		t.Error(report)
	}
}

func TestAnAdditionFailsUntilItIsRecorded(t *testing.T) {
	api, path := recordThenChange(t, additions)
	report := fmt.Sprint(api.Check(path))
	if !strings.Contains(report, "run `make api`") || strings.Contains(report, "breaks") {
		t.Fatal(report)
	}
	wantEach(t, additions, report)

	before := strings.Split(read(t, path), "\n")
	added, err := api.Record(path)
	after := strings.Split(read(t, path), "\n")
	if kept := slices.DeleteFunc(after, func(line string) bool { return slices.Contains(added, line) }); err != nil || !slices.Equal(kept, before) {
		t.Errorf("Record = %v, and did more than add lines:\n%s", err, read(t, path))
	}
	if err := api.Check(path); err != nil {
		t.Error(err)
	}
}

func TestWhatNoGameCanSeePasses(t *testing.T) {
	api, path := recordThenChange(t, nonChanges)
	write(t, path, "\ufeff"+strings.ReplaceAll(read(t, path), "\n", "\r\n"))
	if err := api.Check(path); err != nil {
		t.Error(err)
	}
}
