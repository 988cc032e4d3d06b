package skeleton

// Reach returns the distance beyond which a skeleton is taken to draw nothing.
func (d *Data) Reach() float64 { return d.model.reach }

// Work reports whether the bones are placed for this tick, and whether a mesh has ever been skinned.
func (s *Skeleton) Work() (posed, skinned bool) { return s.placed, s.points != nil }
