// Package ldtk loads the levels of an LDtk project as the maps of package tilemap, so that they
// draw, collide and spawn as Tiled's do.
//
//	project, err := ldtk.Load(d.Assets(), "world.ldtk")
//	if err != nil {
//		return err
//	}
//	level, err := project.Level("Village").Load(d.Assets())
//	if err != nil {
//		return err
//	}
//	scene.AddChild(level)
//	tilemap.AddSolid(world, level.TileLayer("Walls"), tilemap.Solid{})
//
// Tile, auto and int-grid layers become tile layers. An entity becomes an object whose name and
// class are its identifier, and whose properties are its fields.
package ldtk
