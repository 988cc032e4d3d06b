// Package locale shows a game in the player's language, from the .po files of GNU gettext.
//
// A message is written in the game's own language, with named arguments in braces. A [Translator]
// finds it in the catalogs of the language that is set, or else shows it as it is. Package ui takes
// one to translate every caption, and to follow a change of language at once.
//
// The package does not import Ebitengine, so a server can use it too.
package locale
