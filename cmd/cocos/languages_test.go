package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/internal/format/pofile"
)

func TestStringsFollowsTextsToTheirConstants(t *testing.T) {
	status, out, errs := cocos("strings", "testdata/words")
	file, err := pofile.Parse([]byte(out))
	if status != 0 || err != nil {
		t.Fatalf("status %d, %v: %s", status, err, errs)
	}
	var got []string
	for _, e := range file.Entries {
		got = append(got, strings.Trim(e.Context+"|"+e.Text+"|"+e.Plural, "|"))
	}
	const want = "Play on;Easy;Hard;A sword;Quit \"now\";door|Open;{n} life|{n} lives;OK;Saved;First tab;Your name;Brutal;Axe"
	if strings.Join(got, ";") != want || !strings.Contains(out, "#: words.go:") {
		t.Errorf("the messages are %s\nwant %s", strings.Join(got, ";"), want)
	}
}

func TestTheSamplesTranslationsAreWhole(t *testing.T) {
	const files = "../sample/assets/files/"
	for source, folder := range map[string]string{"../sample/game": "game", "": "languages"} {
		dir := t.TempDir()
		catalogs, _ := filepath.Glob(files + folder + "/*.po")
		for _, name := range catalogs {
			data, _ := os.ReadFile(name)
			if err := os.WriteFile(filepath.Join(dir, filepath.Base(name)), data, 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if source != "" {
			cocos("strings", "-o", filepath.Join(dir, "all.pot"), source)
		}
		if status, out, _ := cocos("check", "--font", "cjk", dir); status != 0 || strings.HasPrefix(out, "0 ") {
			t.Errorf("%s: %s", folder, out)
		}
	}
}

func TestCheckReviewsTranslationsAndThemes(t *testing.T) {
	entry := func(id, text string) string { return "msgid \"" + id + "\"\nmsgstr \"" + text + "\"\n" }
	dir := t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{
		"all.pot":  {Data: []byte(entry("Hi {name}", "") + entry("New", ""))},
		"pt.po":    {Data: []byte(entry("Hi {name}", "Oi {name}") + entry("New", "Novo"))},
		"pt_BR.po": {Data: []byte(entry("New", ""))},
		"ja.po": {Data: []byte(entry("Hi {name}", "山 {namae}") + entry("Go", "") + entry("[b]A[/b]", "[b]A") + "#, fuzzy\n" + entry("B", "b") +
			entry("[img=a]", "[img=b]") + "msgid \"c\"\nmsgid_plural \"cs\"\nmsgstr[0] \"c\"\n")},
		"de.po":      {Data: []byte(entry("New", "Neu") + "msgid")},
		"theme.json": {Data: []byte("{\n\"parts\": {\"buton\": {}}}")},
	})
	if err != nil {
		t.Fatal(err)
	}
	status, out, _ := cocos("check", dir)
	for _, want := range []string{
		`"ja.po": line 1: "Hi {name}" has no argument {namae}`, `has the argument {name}, which`, `line 3: "Go" is not translated`,
		`line 5: "[b]A[/b]" has bad markup`, `"B" is marked fuzzy`, `"New" is in the template`, `1 characters: 山`,
		`no link or picture "b"`, `"c" has 1 plural forms`, `de.po`, `did you mean "button"`, "3 loaded, 3 failed",
	} {
		if status != 1 || !strings.Contains(out, want) {
			t.Errorf("status %d, and no %s in\n%s", status, want, out)
		}
	}
}
