// Package tilemap shows maps made in the Tiled editor, and lets a game read and change them.
//
//	level, err := tilemap.Load(d.Assets(), "level.tmx")
//	if err != nil {
//		return err
//	}
//	scene.AddChild(level)
//	hero.SetPosition(level.Object("start").Position())
//	world.AddStatic(level, level.TileLayer("ground").Shapes()...)
//
// A [Map] is a node, as are its layers and objects. One of Tiled's pixels is one point, the
// origin is the map's bottom left corner and y is up. Every layer has that same space, offset
// or not. A [Cell] is counted as Tiled shows it, from the top left.
//
// Only the tiles in view are drawn, so a large map costs no more to draw than a small one.
package tilemap
