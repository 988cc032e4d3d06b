// Package clamp keeps a view inside its bounds, for cameras and for the Follow action.
package clamp

// Around returns the nearest number to v that is no further than reach from middle, or
// middle if reach is negative.
func Around(v, middle, reach float64) float64 {
	reach = max(reach, 0)
	return min(max(v, middle-reach), middle+reach)
}
