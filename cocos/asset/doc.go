// Package asset finds, decodes and caches a game's files. Textures, sounds, fonts,
// maps and a game's own types all load the same way: a [Kind] says how to decode one,
// and [Load], [LoadAsync] or a [Group] asks a [Loader] for it.
//
// Files are read through an [io/fs.FS], along search paths, in the variant that suits
// the display. Decoding happens on workers. Each request gets exactly one callback, on
// the game goroutine, never before the request returns, and none once its context is
// cancelled. Callbacks come in request order within a context.
package asset
