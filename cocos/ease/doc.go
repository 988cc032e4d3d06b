// Package ease holds the curves that give motion its feel.
//
// In curves start slowly, Out curves end slowly, and InOut curves do both. All but
// [Bezier] give exactly 0 at 0 and exactly 1 at 1. Back and elastic curves leave that
// range on the way.
package ease
