// Package collide holds what the two physics worlds and tile maps share: shapes, the
// filters that say which of them meet, and the contacts and hits that result.
//
// A [Shape] is a plain value, given in the space of the node that it goes on, so a box
// of a sprite's content size fits it at any anchor and scale:
//
//	world.AddDynamic(hero, collide.Box(hero.ContentSize().Rect()))
//	world.AddStatic(level, shapes...)
//
// Geometry that makes no sense gives a shape whose [Shape.Err] says why. Check that for
// shapes that come from a file: a world panics when it is given one.
package collide
