// Package navnode joins package nav to a scene: it makes grids of tile layers and physics
// worlds, steers nodes and bodies, and shows it all in the inspector.
//
//	grid := navnode.FromLayer(level.TileLayer("walls"), navnode.Rules{})
//	crowd := navnode.NewCrowd(level, grid)
//	agent := crowd.Add(enemy, nav.AgentOptions{Speed: 90, Radius: 6})
//	agent.Chase(crowd.Target(hero))
package navnode
