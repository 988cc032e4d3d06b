package texture

// Pixels returns what was decoded, for a texture whose loader has no Cache.
func (t *Texture) Pixels() []byte { return t.pixels.Pix }
