// Package effect changes how a node and its subtree look. Add one with [node.AddEffect].
//
// A [Filter] runs a Kage shader over what a sprite, a subtree or a whole scene draws. [Gray], [Flash],
// [Outline], [Blur], [Bloom], [Vignette] and [Grade] are ready made, and [Compile] or [LoadShader] takes
// a game's own. A [Material] runs a shader on each picture as it is drawn, so that many sprites stay in
// one batch. [Group] fades or blends a subtree as one. A [Mask] cuts its children to the shape of another
// node. A [RenderTexture] and a [Painting] draw nodes into a texture.
//
// Everything here works, and takes no GPU, in a game with no window.
package effect
