package skeleton

import "github.com/gocos/gocos/cocos/internal/playlist"

// playing is where a layer is among its animations. Times are since the animation began.
type playing struct {
	time float64
	// animation is the one of the list, or one that a cue has put in its place, or nil.
	animation *animation
	// replaced says that a cue has done so.
	replaced bool
	// sought says that the game has chosen its time, so even its start has been shown.
	sought bool
	// held says that an action played it, and left it at the time heldAt.
	held   bool
	heldAt float64
	// loops is 0 for ever, and ownLoops says that the game has set it.
	loops    int
	ownLoops bool
	// fadeIn is the time by which it has wholly taken over from what was playing before.
	fadeIn float64
	// end is infinite while it goes on for ever.
	end   float64
	ended bool
	// The next moment is the one of this index, in this loop.
	moment int
	loop   float64
	// cued takes the animation's place on the next tick.
	cued *animation
	list playlist.List
}
