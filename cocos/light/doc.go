// Package light lights a part of a scene, with shadows and normal maps.
//
//	lit := light.NewWorld()
//	scene.AddChild(lit)
//	lit.AddChild(level)
//	lit.AddChild(light.NewAmbient(render.Hex(0x202038)))
//	hero.AddChild(light.NewPoint(render.Hex(0xffc880), 240))
//	tilemap.AddSolid(lit, level.TileLayer("walls"), tilemap.Solid{})
//
// What is under a [World] is multiplied by the sum of the lights under it, up to twice its own
// brightness. What is not, such as the sky or the HUD, stays as it is. [World.BrightnessAt] says
// how much light falls on a point, and needs no window.
package light
