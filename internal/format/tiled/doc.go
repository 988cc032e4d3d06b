// Package tiled reads the maps, tilesets and templates of the Tiled editor, in XML and
// JSON, and works out where Tiled draws each part of a map.
//
// Coordinates here are Tiled's: pixels from the top left, with y down. The engine's nodes
// and the tool's pictures both draw from this one layout.
package tiled
