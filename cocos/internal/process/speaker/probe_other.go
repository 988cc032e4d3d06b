//go:build !linux || android || ebitenginevmguest

package speaker

// probe has nothing to ask: these platforms have an output even with no hardware, or
// Ebitengine falls back to silence by itself.
func probe() error { return nil }
