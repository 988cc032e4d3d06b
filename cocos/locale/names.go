package locale

import (
	"cmp"
	"slices"

	"golang.org/x/text/language"
)

// ownNames holds the languages that games are usually sold in. The library's tables of them all
// would add megabytes.
var ownNames = map[string]string{
	"ar": "العربية", "bg": "Български", "ca": "Català", "cs": "Čeština", "da": "Dansk", "de": "Deutsch", "el": "Ελληνικά",
	"en": "English", "es": "Español", "es-419": "Español (Latinoamérica)", "fa": "فارسی", "fi": "Suomi", "fr": "Français",
	"he": "עברית", "hi": "हिन्दी", "hr": "Hrvatski", "hu": "Magyar", "id": "Bahasa Indonesia", "it": "Italiano", "ja": "日本語",
	"ko": "한국어", "ms": "Bahasa Melayu", "nb": "Norsk bokmål", "nl": "Nederlands", "no": "Norsk", "pl": "Polski",
	"pt": "Português", "pt-BR": "Português (Brasil)", "ro": "Română", "ru": "Русский", "sk": "Slovenčina", "sr": "Српски",
	"sv": "Svenska", "th": "ไทย", "tr": "Türkçe", "uk": "Українська", "vi": "Tiếng Việt",
	"zh": "简体中文", "zh-Hans": "简体中文", "zh-CN": "简体中文", "zh-Hant": "繁體中文", "zh-TW": "繁體中文",
}

// Name returns what a language calls itself, for a player to choose it by. For one that games are
// seldom sold in, it returns the tag.
func Name(tag string) string {
	parsed, _ := parseTag(tag)
	if name, ok := ownNames[parsed.String()]; ok {
		return name
	}
	base, _ := parsed.Base()
	script, _ := parsed.Script()
	if name := cmp.Or(ownNames[base.String()+"-"+script.String()], ownNames[base.String()]); name != "" && parsed != language.Und {
		return name + " (" + parsed.String() + ")"
	}
	return tag
}

// Names returns the [Name] of each of [Translator.Languages].
func (t *Translator) Names() []string {
	names := t.Languages()
	for i, tag := range names {
		names[i] = Name(tag)
	}
	return names
}

// Preferred returns the languages that the player's system or browser asks for, the best first.
func Preferred() (tags []string) {
	for _, name := range systemLanguages() {
		if tag, err := parseTag(name); err == nil && tag != language.Und && !slices.Contains(tags, tag.String()) {
			tags = append(tags, tag.String())
		}
	}
	return tags
}
