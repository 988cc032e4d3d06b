//go:build !js

package cocos

import "github.com/hajimehoshi/ebiten/v2"

func windowHidden() bool { return ebiten.IsWindowMinimized() }

// watchPage has nothing to do where a hidden game still gets Updates to poll in.
func watchPage(*Director) (stop func()) { return func() {} }
