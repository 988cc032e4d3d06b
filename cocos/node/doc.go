// Package node holds the tree that a game is built from: [Node], the [Scene] at its
// root, and the [Camera] that a scene is seen through.
//
// A game's own type embeds a node, or a sprite, and registers what it wants:
//
//	type Coin struct{ *sprite.Sprite }
//
//	coin := &Coin{sprite.New(tex)}
//	coin.OnEnter(func() { coin.RunAction(spin) })
//	scene.AddChild(coin)
//
// Anything may be asked of a node before it is in a scene, and waits while it is out
// of one. The tree may be changed from inside any callback. A node that the game drops
// is collected, with nothing to release.
//
// Nodes belong to the game goroutine.
package node
