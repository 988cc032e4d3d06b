// Package texture loads pictures and sprite sheets, and caches them.
//
// A [Texture] is a picture, and a [Frame] is the part of one that a sprite shows. A
// [Sheet] names frames and the [Animation] values made of them. The Director's
// [Cache] loads textures, and [LoadSheet] sheets, by the rules of package asset. To preload
// them in a group, use the kinds that this package exports.
//
// Everything here but [FromImage] belongs to the game goroutine.
package texture
