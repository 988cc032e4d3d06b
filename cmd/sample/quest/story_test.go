package quest

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/cocos/ui"
)

func (p *player) talkTo(who string, replies ...string) {
	p.t.Helper()
	p.beside(who)
	p.TapKey(input.KeySpace)
	p.answer(replies...)
}

func TestOnlyTheRightAnswerGetsTheKey(t *testing.T) {
	p, l := startAt(t, "Village")
	p.talkTo("gate")
	want(t, "the gate is open with no key", l.cleared(), false)
	for _, wrong := range []string{"Soup.", "Your beard."} {
		p.talkTo("smith", wrong, "Farewell.")
		want(t, "the key is given for "+wrong, l.progress.has("key"), false)
	}
	p.talkTo("smith", "The dark.", "Farewell.")
	p.talkTo("gate")
	want(t, "the gate is open", l.cleared(), true)
	want(t, "the key is kept", l.progress.has("key"), false)
}

func TestTheHerbalistGivesOneGift(t *testing.T) {
	for choice, bag := range map[string][12]string{"The boots.": {"boots"}, "The potions.": {"potion", "potion"}} {
		p, l := startAt(t, "Village")
		p.talkTo("herbalist", "Not yet.")
		p.talkTo("herbalist", choice)
		p.talkTo("herbalist", "Farewell.")
		want(t, "the bag after "+choice, l.progress.Bag, bag)
	}
}

func TestAPressHurriesASpeechAndChoosesNothing(t *testing.T) {
	p, l := startAt(t, "Village")
	p.talkTo("herbalist")
	p.Advance(0.2)
	want(t, "the speech is typed out at first", p.speech().Revealed() == p.speech().Len(), false)
	p.TapKey(input.KeySpace)
	want(t, "the letters after a press", p.speech().Revealed(), p.speech().Len())
	want(t, "a gift is chosen", l.progress.Done["herbalist"], false)
}

func TestTheCatIsHeardOnlyNearbyAndEarnsHearts(t *testing.T) {
	p, l := startAt(t, "Village")
	p.Advance(8)
	want(t, "the cat is heard from the square", p.heard("meow"), false)
	p.beside("cat")
	p.Advance(4)
	want(t, "the cat is heard beside her", p.heard("meow"), true)
	p.talkTo("cat", "Go home, Biscuit.")
	p.talkTo("child", "Farewell.")
	want(t, "the hearts", l.progress.Hearts, mostHearts)
}

func TestTheLanguageChangesEverythingAndIsKept(t *testing.T) {
	disk := new(storage.Memory)
	p := launch(t, alone(disk))
	p.click("Settings")
	find[*ui.Toggle](p, "language").Focus()
	p.TapKey(input.KeyArrowRight)
	p.click("Back")
	p.Director().Close()

	p = launch(t, alone(disk))
	p.click(slotKey(0))
	p.waitFor("level")
	p.talkTo("smith", "Soup.")
	want(t, "the smith's answer", p.speech().Text(), "Ха! Нет. Подумай ещё.")
	p.level().game.words.SetLanguage("ja")
	p.Tick()
	want(t, "the smith's answer", p.speech().Text(), "ははっ！ちがうな。考えなおせ。")
}

// Any text of the source that begins with a capital and is no name of a level or an entity is for the player.
func TestEveryTextIsTranslated(t *testing.T) {
	_, l := startAt(t, "Village")
	files, _ := filepath.Glob("*.go")
	texts, names := 0, strings.Fields("Trees Walls Start Light Door Stairs Person Chest Brazier Beacon Pot Watcher King")
	for _, file := range slices.DeleteFunc(files, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, quoted := range regexp.MustCompile(`"[^"\n]*"`).FindAllString(string(source), -1) {
			text := strings.Trim(quoted, `"`)
			if text == "" || text[0] != '[' && (text[0] < 'A' || text[0] > 'Z') || placeNames[text] != "" || slices.Contains(names, text) {
				continue
			}
			texts++
			for _, language := range []string{"ru", "ja"} {
				l.game.words.SetLanguage(language)
				if l.game.words.Translate(text) == text {
					t.Errorf("%s: %q has no translation into %s", file, text, language)
				}
			}
		}
	}
	if texts < 70 {
		t.Errorf("only %d texts were found", texts)
	}
}
