package game

import (
	"log/slog"
	"strings"
	"syscall"
	"testing"

	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/storage"
)

func launchQuietlyOn(t *testing.T, disk *storage.Memory) *player {
	t.Helper()
	app := App()
	app.Storage.Backend, app.Logger = disk, slog.New(slog.DiscardHandler)
	return launch(t, app)
}

func TestWhateverTheSaveSaysTheGameCanBePlayed(t *testing.T) {
	const cutShort, wrongTypes = `"progr`, `"progress": "all", "settings": {"Master": "loud"}`
	for _, values := range []string{
		cutShort,
		wrongTypes,
		`"progress": null, "settings": null`,
		`"settings": {"Master": 900, "Bindings": {"jump": []}}`,
		`"settings": {"Bindings": {"walk": [{"source": "key:A", "direction": "up"}]}}`,
		`"settings": {"Bindings": {"jump": [{"source": "key:Escape"}, {"source": "pad:South"}]}}`,
		`"progress": [{"Finished": true, "Pearls": 2, "Of": 22, "Seconds": 1e300}]`,
		`"progress": [{"Finished": true, "Pearls": 2, "Of": 22, "Seconds": -4}]`,
		`"progress": [{"Finished": true, "Pearls": 9000000000, "Of": 22, "Seconds": 50}]`,
	} {
		t.Run(values, func(t *testing.T) {
			disk := new(storage.Memory)
			if err := disk.Write("save.json", []byte(`{"format": 1, "version": 0, "values": {`+values+`}}`)); err != nil {
				t.Fatal(err)
			}
			p := launchQuietlyOn(t, disk)
			if err := storage.Err(p.Director().Storage()); (err != nil) != (values == cutShort || values == wrongTypes) {
				t.Fatalf("reading the save gives %v", err)
			}
			if a := p.Director().Audio(); a.MasterVolume() != 1 || a.MusicVolume() != defaultSettings.Music {
				t.Errorf("the volumes are %v and %v", a.MasterVolume(), a.MusicVolume())
			}
			p.openSettings()
			p.wantCaptions(map[string]string{"Jump key": "Space", "Left key": "Arrow Left"})
			p.choose("Done")
			p.waitFor("title")
			if unlocked := p.unlocked(); unlocked != 1 {
				t.Errorf("%d levels are unlocked, want 1", unlocked)
			}
		})
	}
}

func TestThePlayerIsToldWhenProgressCannotBeSaved(t *testing.T) {
	for _, failure := range []error{nil, syscall.ENOSPC} {
		disk := new(storage.Memory)
		disk.FailWrites(failure)
		p := launchQuietlyOn(t, disk)
		p.unlocked()
		p.finishFirstLevel(0, 10)
		told := false
		for words := range node.All[*label.Label](p.Director().RunningScene().HUD()) {
			told = told || words.Visible() && strings.Contains(words.Text(), "could not be saved")
		}
		if told != (failure != nil) {
			t.Errorf("with the error %v, the player is warned: %v", failure, told)
		}
		p.TapKey(input.KeyEnter)
		p.waitFor("level")
		if p.level().index != 1 {
			t.Errorf("with the error %v, the next level does not begin", failure)
		}
	}
}

func TestALevelFinishedAfterAnErasingStaysOpen(t *testing.T) {
	p, l := startLevel(t, 3)
	put(l, l.island.Object("goal").Position())
	p.waitFor("result")
	if !l.game.progress.unlocked(2) {
		t.Error("the level is locked")
	}
}
