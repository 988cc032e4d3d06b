//go:build linux

package tooltest_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gocos/gocos/dev/browsertest"
)

func edit(t *testing.T, game, old, with string) {
	t.Helper()
	source := readFile(t, game, "game", "play.go")
	if !bytes.Contains(source, []byte(old)) {
		t.Fatalf("play.go has no %q", old)
	}
	writeFile(t, bytes.Replace(source, []byte(old), []byte(with), 1), game, "game", "play.go")
}

// Edits of the grass's colour.
const greenCode, brokenCode, redCode = "R: 0x2f,", `R: "<b>",`, "R: 0xff,"

var redGrass = color.RGBA{0xff, grass.G, grass.B, 0xff}

func TestRunReloadsAssetsInPlaceAndRestartsForCode(t *testing.T) {
	m := newScreen(newMachine(t))
	game := m.newGame("stars")
	run := m.start(game, m.tool(), "run")
	run.read("Running")
	m.waitForColour(run, grassAt, grass)
	run.read("silent") // the first star has chimed, so there is a score to save

	// While the code is broken, only a reload can change the hero.
	edit(t, game, greenCode, brokenCode)
	run.read("play.go:")
	paintHero(t, game)
	m.waitForColour(run, heroAt, magenta)

	edit(t, game, brokenCode, redCode)
	m.waitForColour(run, grassAt, redGrass)
	if _, err := os.Stat(filepath.Join(m.home, "config", "com.example.stars")); err != nil {
		t.Errorf("the game did not save before it restarted: %v", err)
	}
	if err := run.stop(); err != nil {
		t.Errorf("after Ctrl+C: %v", err)
	}
}

func TestServeShowsErrorsAndReloadsThePage(t *testing.T) {
	m, tab := newMachine(t), browsertest.Open(t)
	game := m.newGame("stars")
	shows := func(at image.Point, want color.RGBA) {
		t.Helper()
		tab.WaitFor(`document.querySelector("canvas") && document.querySelector("#cocos-notice").hidden`)
		tab.Until(func() error {
			if got := color.RGBAModel.Convert(tab.Screenshot().At(at.X, at.Y)); got != want {
				return fmt.Errorf("the pixel at %v is %v, want %v", at, got, want)
			}
			return nil
		})
	}
	const showsError = `/play.go:.*"<b>"/.test(document.querySelector("#cocos-notice:not([hidden])")?.innerText)`

	edit(t, game, greenCode, brokenCode)
	serve := m.start(m.home, m.tool(), "serve", game, "--port", "0", "--fetch")
	address, _, _ := strings.Cut(serve.read("Open http://127.0.0.1:"), " ")
	tab.Go("http://127.0.0.1:" + address)
	tab.WaitFor(showsError)

	edit(t, game, brokenCode, redCode)
	serve.read("Built")
	shows(grassAt, redGrass)

	paintHero(t, game)
	serve.read("Built")
	tab.WaitFor(`performance.getEntriesByType("resource").some(r => r.name.includes("hero.png") && r.encodedBodySize < 1000)`)
	shows(heroAt, magenta)

	edit(t, game, redCode, brokenCode)
	tab.WaitFor(showsError + ` && document.querySelector("canvas")`)
	if errors := tab.Errors(); len(errors) > 0 {
		t.Errorf("errors in the console: %q", errors)
	}
	if err := serve.stop(); err != nil {
		t.Errorf("after Ctrl+C: %v", err)
	}
}
