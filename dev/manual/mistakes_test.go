package manual_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/dev/manual"
)

func TestAMistakeInAPageIsFoundOnItsLine(t *testing.T) {
	l, x := load(t), newIndex(t)
	// A page has | for a new line and ' for a backquote.
	for _, c := range []struct{ page, want string }{
		{"Text.||'''go|hero.SetName(\"a\")||hero.Fly()|'''", "a.md:6: hero.Fly undefined"},
		{"'''go|hero.SetName(1)|'''", "a.md:2: cannot use 1"},
		{"'''go|for range 3 { … }|'''", "a.md:2: illegal character"},
		{"'''go|scene.AddChild(|'''", "missing ','"},
		{"'''go|x := 1|func f() int {|return \"\"|}|'''", "a.md:4: cannot use"},
		{"- Item:|  '''go|  nobody.Go()|  '''", "a.md:3: undefined: nobody"},
		{"'''go|package main||func main() { log.Print() }|'''", "a.md:4: undefined: log"},
		{"'''go|//kage:unit pixels|package main|func Fragment() vec4 { return Glow }|'''", "a.md:2: in the shader"},
		{"'''|hero.Fly()|'''", "a.md:1: give this block"},
		{"'''golang|hero.Fly()|'''", "a.md:1: give this block"},
		{"<!-- given|var door Door|-->|'''go|door.Open()|'''", "a.md:2: undefined: Door"},
		{"<!-- given var hero int -->|'''go|hero++|'''", ""},
		{"'''go|type Enemy struct{ n int }||func (e *Enemy) hit() { e.n++ }||e := new(Enemy)|var n = e.n|'''", ""},

		{"One.|Call 'sprite.Old(tex)'.", "a.md:2: there is no sprite.Old"},
		{"'Director.AddChild'", "there is no Director.AddChild"},
		{"'node.Node.PopScene'", "there is no node.Node.PopScene"},
		{"'Director.Audio().PopScene'", "there is no Director.Audio().PopScene"},
		{"'d.Fly()'", "there is no d.Fly"},
		{"| 'SetWings' |", "there is no SetWings"},
		{"'SetWings', 'Scene.AddChild', 'App.Title', 'Info.plist', 'GOOS'|<!-- foreign: SetWings -->", ""},

		{"One.|[Two](b.md)", "a.md:2: the link to b.md is broken"},
		{"![A picture](b.png)", "the link to b.png is broken"},
		{"# One, two|[It](#one-three)", "the page has only [one-two]"},
		{"# 'One', two|[It](a.md#one-two), [out](https://example.com), 'node.Find[T](root)'|<!-- foreign: One -->", ""},
	} {
		root := fstest.MapFS{"a.md": {Data: []byte(strings.NewReplacer("|", "\n", "'", "`").Replace(c.page))}}
		page, err := manual.Read(root, "a.md")
		if err != nil {
			t.Fatal(err)
		}
		got := strings.Join(slices.Concat(l.checkCode(page), x.checkNames(page), checkLinks(root, page)), "\n")
		if !strings.Contains(got, c.want) || (c.want == "" && got != "") {
			t.Errorf("the page %q gives %q, want %q", c.page, got, c.want)
		}
	}
}

func TestAnUnclosedBlockIsAnError(t *testing.T) {
	for _, text := range []string{"Text.\n```go\nhero.Fly()\n", "Text.\n<!-- given\n"} {
		_, err := manual.Read(fstest.MapFS{"a.md": {Data: []byte(text)}}, "a.md")
		if err == nil || !strings.HasPrefix(err.Error(), "a.md:2: ") {
			t.Errorf("%q gives the error %v, want one for line 2", text, err)
		}
	}
}
