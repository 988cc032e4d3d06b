// These are the names that any fragment of Go in the manual may use. A page's own
// declaration of one takes its place. Imports are added, as they are for a fragment.
package page

var (
	app   cocos.App
	d     *cocos.Director
	scene *node.Scene
	next  *node.Scene
	n     *node.Node
	bus   *message.Bus
	ctx   context.Context
	err   error

	hero, enemy *sprite.Sprite
	score       *label.Label
	tex         *texture.Texture
	sheet       *texture.Sheet
	level       *tilemap.Map
	ground      float64
	world       *physics.World

	t *testing.T
	g *cocostest.Game
)
