package geom

// Insets are distances in from the four edges of a rectangle.
type Insets struct{ Left, Top, Right, Bottom float64 }

// EvenInsets returns the same distance for every edge.
func EvenInsets(distance float64) Insets { return Insets{distance, distance, distance, distance} }
