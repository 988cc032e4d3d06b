// The code in a package's doc comment may use these names, besides those of the prelude.
package page

var (
	ship, board *sprite.Sprite
	hero        *jumper
	spin        action.Action
	jump        *input.Control
	shapes      []collide.Shape
)

type jumper struct{ *sprite.Sprite }

func (*jumper) Jump()
