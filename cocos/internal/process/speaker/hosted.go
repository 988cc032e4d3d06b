//go:build js || android || ios || ebitenginevmguest

package speaker

import "github.com/hajimehoshi/ebiten/v2/audio"

// openOwn leaves the device to Ebitengine, which suspends it as the system requires.
func openOwn() (Device, error) { return ebitengineDevice{audio.NewContext(UsualRate)}, nil }
