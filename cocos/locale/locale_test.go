package locale_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/locale"
	"github.com/gocos/gocos/internal/format/markup"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func Example() {
	russian, _ := locale.Parse([]byte(`
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;\n"

msgid "{who} has {n} coin"
msgid_plural "{who} has {n} coins"
msgstr[0] "{who}: {n} монета"
msgstr[1] "{who}: {n} монеты"
msgstr[2] "{who}: {n} монет"`))
	tr := locale.New("en")
	tr.Add("ru", russian)
	fmt.Println(tr.GetN("{who} has {n} coin", "{who} has {n} coins", 1200, locale.String("who", "Ada")))
	tr.SetLanguage("ru-RU")
	fmt.Println(tr.GetN("{who} has {n} coin", "{who} has {n} coins", 22, locale.String("who", "Ada")))
	// Output:
	// Ada has 1,200 coins
	// Ada: 22 монеты
}

func want(t *testing.T, got, wanted string) {
	t.Helper()
	if got != wanted {
		t.Errorf("got %q, want %q", got, wanted)
	}
}

// The rules are those that gettext's own msginit writes, where it has one.
func TestPluralsAgreeWithGettext(t *testing.T) {
	msgfmt, shell := testenv.Program(t, "msgfmt"), testenv.Program(t, "sh")
	testenv.Program(t, "ngettext")
	for language, rule := range map[string]string{
		"ru": "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);",
		"pl": "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);",
		"ar": "nplurals=6; plural=n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5;",
		"ja": "nplurals=1; plural=0;",
		"eo": "nplurals=4; plural=!(n/7) + (n-3)*2%5;",
	} {
		file := fmt.Sprintf("msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: %s\\n\"\n\nmsgid \"one\"\nmsgid_plural \"many\"\n", rule)
		for form := range int(rule[len("nplurals=")] - '0') {
			file += fmt.Sprintf("msgstr[%d] \"%[1]d\"\n", form)
		}
		dir := t.TempDir()
		folder := filepath.Join(dir, language, "LC_MESSAGES")
		compile := exec.Command(msgfmt, "-o", filepath.Join(folder, "game.mo"), "-")
		compile.Stdin = strings.NewReader(file)
		if err := errors.Join(os.MkdirAll(folder, 0o700), compile.Run()); err != nil {
			t.Fatal(err)
		}
		count := exec.Command(shell, "-c", "for n in $(seq 0 200); do ngettext -d game one many $n; done")
		count.Env = append(os.Environ(), "TEXTDOMAINDIR="+dir, "LC_ALL=C.UTF-8", "LANGUAGE="+language)
		theirs, err := count.Output()
		catalog, parseErr := locale.Parse([]byte(file))
		if err := errors.Join(err, parseErr); err != nil {
			t.Fatal(err)
		}
		tr := locale.New("en")
		tr.Add(language, catalog)
		tr.SetLanguage(language)
		var ours strings.Builder
		for n := range 201 {
			ours.WriteString(tr.GetN("one", "many", n))
		}
		want(t, ours.String(), string(theirs))
	}
}

func load(t *testing.T, files fstest.MapFS, languages ...string) (*locale.Translator, *asset.Loader) {
	t.Helper()
	loader := asset.NewLoader(asset.Options{FS: files})
	t.Cleanup(loader.Close)
	tr, err := locale.Load(loader, "en", ".", languages...)
	if err != nil {
		t.Fatal(err)
	}
	return tr, loader
}

func TestAMessageFallsBackFromRegionToLanguageToSource(t *testing.T) {
	files := fstest.MapFS{
		"pt-BR.po":   {Data: []byte("msgid \"Bus\"\nmsgstr \"Ônibus\"\n\nmsgid \"Play\"\nmsgstr \"\"\n#, fuzzy\nmsgid \"Quit\"\nmsgstr \"Quieto\"")},
		"pt.po":      {Data: []byte("msgid \"Bus\"\nmsgstr \"Autocarro\"\nmsgid \"Play\"\nmsgstr \"Jo\"\n\"gar\"\nmsgctxt \"music\"\nmsgid \"Play\"\nmsgstr \"Tocar\"")},
		"zh-Hant.po": {Data: []byte("msgid \"a\"\nmsgstr \"b\"")},
		"ar.po":      {Data: []byte("msgid \"a\"\nmsgstr \"b\"")},
	}
	tr, loader := load(t, files, "pt-BR", "pt", "zh-Hant", "ar")
	for wanted, language := range map[string]string{
		"pt_BR.UTF-8": "pt-BR", "pt-AO": "pt", "zh-TW": "zh-Hant", "zh-CN": "en", "fr ar-EG": "ar", "en-GB pt": "en", "?!": "en",
	} {
		tr.SetLanguage(strings.Fields(wanted)...)
		want(t, fmt.Sprint(wanted, tr.Language(), tr.RightToLeft()), fmt.Sprint(wanted, language, language == "ar"))
	}
	tr.SetLanguage("pt-BR")
	want(t, strings.Join([]string{tr.Get("Bus"), tr.Get("Play"), tr.In("music").Get("Play"), tr.Get("Quit")}, " "), "Ônibus Jogar Tocar Quit")
	want(t, tr.Get("{x} {{x} {y} {p}", locale.Float("x", 1234.5, 2), locale.Percent("p", 0.25)), "1.234,50 {x} {y} 25%")

	seen := ""
	tr.OnChange(func() { seen = tr.Get("Bus") })
	files["pt-BR.po"].Data = []byte("msgid \"Bus\"\nmsgstr \"Busão\"")
	loader.Reload("pt-BR.po")
	loader.DeliverNext(1)
	want(t, seen, "Busão")
}

func TestAnArgumentIsNeverMarkup(t *testing.T) {
	const name = "[b]{n}[/link][img=x]"
	runs, err := markup.Parse(locale.New("en").Markup().GetN("", "[link={who}]{who}[/link] {n}", 2, locale.String("who", name)))
	if err != nil || len(runs) != 2 || runs[0].Text != name || runs[0].Bold || runs[1].Text != " 2" {
		t.Errorf("the runs are %+v, %v", runs, err)
	}
}

func TestABrokenFileNamesItsLine(t *testing.T) {
	for text, cause := range map[string]string{
		"msgid \"a\"\nmsgstr \"b":                                    "line 2: the closing quote",
		"msgid \"a\"\nmsgstr \"say \"hi\"\"":                         "line 2: some text is outside",
		"msgid \"a\"\n\nmsgid \"b\"":                                 `line 3: found "msgid"`,
		"#\nmsgid \"a\"":                                             "line 2: the message has no msgstr",
		"msgid \"a\"\nmsgstr \"\"\nmsgid \"a\"\nmsgstr \"\"\n#":      `line 3: "a" is also on line 1`,
		"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[1] \"\"":            "msgstr[0] belongs",
		"msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n>\"": "line 1: the header's Plural-Forms",
		"msgid \"a\"\nmsgstr \"\xe9\"":                               "line 2 is not valid UTF-8",
	} {
		loader := asset.NewLoader(asset.Options{FS: fstest.MapFS{"fr.po": {Data: []byte(text)}}})
		if _, err := locale.Load(loader, "en", "", "fr"); err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), "fr.po") {
			t.Errorf("error = %v, want one with the file and %q", err, cause)
		}
		loader.Close()
	}
}

func TestThePlayersLanguagesComeFromTheEnvironment(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems have settings of their own")
	}
	t.Setenv("LC_ALL", "pt_BR.UTF-8")
	t.Setenv("LANGUAGE", "de_AT::sr@latin")
	want(t, fmt.Sprint(locale.Preferred()), "[de-AT sr pt-BR]")
}

func FuzzParse(f *testing.F) {
	f.Add([]byte("msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n/0>1?!n:n%2);\\n\"\n#, fuzzy\nmsgctxt \"c\"\nmsgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"{n}\\t[b]\""), 3)
	f.Fuzz(func(t *testing.T, data []byte, n int) {
		catalog, err := locale.Parse(data)
		if err != nil {
			return
		}
		tr := locale.New("en")
		tr.Add("fr", catalog)
		tr.SetLanguage("fr")
		if got := tr.GetN("a", "b", n); got == "" || !utf8.ValidString(got) {
			t.Errorf("the message is %q", got)
		}
	})
}
