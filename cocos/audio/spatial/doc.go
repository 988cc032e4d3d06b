// Package spatial gives sound a place: a voice follows a node, and where that is from a [Listener]
// gives its volume and pan.
//
// A voice is at full volume within its near distance, and from there falls as (1-t)², where t runs
// from 0 to 1 at its radius. It is wholly on one side once it is half its radius to the left or the
// right, as the camera shows it. Out of earshot it takes none of the engine's voices, but keeps
// time, so that it comes back in step.
package spatial
