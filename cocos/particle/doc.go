// Package particle holds emitters of many small, short-lived pictures: fire, smoke, rain.
//
// A [Config] describes an effect. It comes from a preset such as [Fire], from a Particle
// Designer file through [Load], or from a literal, and [New] makes a node of it:
//
//	boom := particle.New(particle.Explosion()) // removes itself when it is done
//	boom.SetPosition(ship.Position())
//	scene.AddChild(boom)
//
// An emitter runs on its node's clock, so it pauses and slows with the game, and does the
// same on every run. It allocates nothing in a steady frame.
package particle
