// Package effect changes how a node and its subtree look: masks, Kage shaders and drawing
// to a texture.
package effect
