package project

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestGamesOfDifferentTitlesHaveDifferentIDs(t *testing.T) {
	titles := map[string]string{}
	for _, title := range []string{"Звёзды", "ゲーム", "game", "café", "cafè", "caf", "a-b", "ab", "a b", "Ab", "2048", "game2048"} {
		id := NewID(title)
		if other, taken := titles[id]; taken || !validID.MatchString(id) {
			t.Errorf("%q has the ID %q, which is invalid or that of %q", title, id, other)
		}
		titles[id] = title
	}
	if id := NewID("stars"); id != "com.example.stars" {
		t.Errorf("a plain title has the ID %q", id)
	}
}

func TestErrorsInTheSettingsGiveTheLine(t *testing.T) {
	for _, third := range []string{`"titel": "A"`, `"id": 7`, `"id": "my game"`, `"version": "x"`, `"assets": "none"`, `"icon": "none.png"`, `"icon": "."`, `"id" "a.b"`} {
		dir := t.TempDir()
		text := "{\r\n\"title\": \"A\",\r\n" + third + "\r\n}"
		if err := os.CopyFS(dir, fstest.MapFS{"main.go": {}, SettingsFile: {Data: []byte(text)}}); err != nil {
			t.Fatal(err)
		}
		_, err := Open(dir)
		if err == nil || !strings.Contains(err.Error(), "line 3") {
			t.Errorf("with %s: %v, want an error on line 3", third, err)
		}
	}
}

func TestTheSettingsOfTheFirstReleaseOpenUnchanged(t *testing.T) {
	const text = "{\n  \"id\": \"com.example.stars\",\n  \"title\": \"stars\",\n  \"version\": \"1.2\",\n  \"assets\": \"art\"\n}\n"
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{"main.go": {}, "art/a.png": {}, "icon.png": {}, SettingsFile: {Data: []byte(text)}}); err != nil {
		t.Fatal(err)
	}
	game, err := Open(dir)
	if want := (Settings{Title: "stars", ID: "com.example.stars", Version: "1.2", Assets: filepath.Join(game.Dir, "art")}); err != nil || game.Settings != want {
		t.Errorf("got %+v, %v; want %+v", game.Settings, err, want)
	}
}
