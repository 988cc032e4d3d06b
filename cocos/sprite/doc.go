// Package sprite holds the nodes that show a texture, or a frame of one.
//
// Sprites drawn in a row with one texture and style make one batch, and small textures
// count as one.
package sprite
