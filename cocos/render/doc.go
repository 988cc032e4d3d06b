// Package render turns quads and meshes into few GPU draws.
//
// A [Canvas] gathers whatever is drawn on it into one reused vertex buffer. What is
// drawn in a row shares a batch for as long as its [Style] and its GPU texture stay
// the same, and small [Image] values share textures by themselves.
//
// Games meet this package only for a colour, a blend mode or a filter, or to write a node
// that draws something new. Canvases and images, but for [NewImage], belong to the game goroutine.
package render
