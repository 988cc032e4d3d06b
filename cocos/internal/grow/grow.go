// Package grow keeps exported structs free to gain fields.
package grow

// Room is the type of a blank first field, which takes no memory. A game can then neither
// compare the struct nor make one without naming its fields, so no new field breaks the game.
type Room [0]func()
