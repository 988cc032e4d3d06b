package window_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/mobile"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/window"
)

func TestALinkGoesOutEncoded(t *testing.T) {
	g := start(t, cocos.App{})
	for link, want := range map[string]string{
		"https://example.com/a?b=c&d=%20#e":          "https://example.com/a?b=c&d=%20#e",
		" HTTP://Example.com:8080 ":                  "http://Example.com:8080",
		"https://example.com/a b?q=\"é\"|`x`\\":      "https://example.com/a%20b?q=%22%C3%A9%22%7C%60x%60%5C",
		"https://é.example/":                         "https://%C3%A9.example/",
		"mailto:help@example.com?Subject=A bug&cc=b": "mailto:help@example.com?Subject=A%20bug&cc=b",
	} {
		if err := g.w.OpenLink(link); err != nil {
			t.Fatal(err)
		}
		links := g.sim.Links()
		expect(t, link, links[len(links)-1], want)
	}
}

func TestOnlyWebAndMailLinksAreOpened(t *testing.T) {
	g := start(t, cocos.App{})
	for link, why := range map[string]string{
		"":                                  "must start with",
		"example.com":                       "must start with",
		"--help":                            "must start with",
		"//example.com/notes.txt":           "must start with",
		"file:///notes.txt":                 "must start with",
		`C:\notes.txt`:                      "must start with",
		"JavaScript:void(0)":                "must start with",
		"data:text/plain,hello":             "must start with",
		"https:notes.txt":                   "names no host",
		"https:///notes.txt":                "names no host",
		"https://exa mple.com":              "not a link",
		"https://example.com/%zz":           "not a link",
		"https://example.com/\na":           "control character",
		"mailto:/notes.txt":                 "slash",
		"mailto:a@example.com?attach=notes": `the field "attach"`,
		"mailto:?body=a#&%61ttach=notes":    "the field",

		"https://example.com/" + strings.Repeat("a", 8000): "shorten it",
	} {
		if err := g.w.OpenLink(link); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("%.40q: error = %v, want one with %q", link, err, why)
		}
	}
	expect(t, "links opened", len(g.sim.Links()), 0)
}

// phone is native code with no browser to open a link in.
type phone struct {
	host  mobile.Host
	calls []string
}

func (*phone) Leave() {}

func (p *phone) Call(ticket int64, method, argument string) {
	p.calls = append(p.calls, method, argument)
	p.host.Reply(ticket, "", "no app opens it")
}

func TestAPhonesNativeCodeOpensALink(t *testing.T) {
	var p phone
	var log strings.Builder
	app := cocos.App{Logger: loggerOn(&log), OnLaunch: func(d *cocos.Director) error {
		d.RunWithScene(node.NewScene())
		return window.Of(d).OpenLink("https://example.com/a b")
	}}
	if err := p.host.Start(app, t.TempDir(), &p); err != nil {
		t.Fatal(err)
	}
	defer p.host.Director().Close()
	if err := p.host.Director().Update(); err != nil {
		t.Fatal(err)
	}
	expect(t, "calls", fmt.Sprint(p.calls), "[openLink https://example.com/a%20b]")
	expect(t, "the failure is logged", strings.Contains(log.String(), "no app opens it"), true)
}
