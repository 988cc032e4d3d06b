// Package effect changes how a node and its subtree look.
//
// A [Filter] runs a Kage shader over what a sprite, a subtree or a whole scene draws. Add
// one with [node.AddEffect]. [Gray], [Flash], [Outline] and [Blur] are ready made, and
// [Compile] or [LoadShader] takes a game's own. A [Mask] cuts its children to the shape of another
// node. A [RenderTexture] and a [Painting] draw nodes into a texture.
//
// Everything here works, and takes no GPU, in a game with no window.
package effect
