// Package label draws text: in outline and bitmap fonts, in any script and direction,
// wrapped, fitted, outlined and revealed.
//
// A [Label] is laid out when its text or style changes, with no need of a GPU. Its glyphs
// are drawn at the size that they have on the screen, into the textures that small
// sprites share, so text stays sharp and batches with them.
package label
