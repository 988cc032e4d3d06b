//go:build !linux && !js && !ios && !ebitenginevmguest

package speaker

// openServer finds none, as only Linux has one that we talk to ourselves.
func openServer() Device { return nil }
