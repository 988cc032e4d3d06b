// Package mobile is the game as the Android and iOS projects see it. ebitenmobile binds
// what it exports, and can bind only what is declared here, with simple types.
package mobile

import "github.com/gocos/gocos/cocos/mobile"

var host mobile.Host

// Platform is what the Android activity and the iOS view controller do for the game.
type Platform interface {
	// Leave takes the player out of the game, when Back has nothing to close.
	Leave()
	// Call runs a native method, and answers with Reply.
	Call(ticket int64, method, argument string)
}

// Start sets the game going. Call it before anything else.
func Start(saveFolder string, platform Platform) error {
	app, err := newApp()
	if err != nil {
		return err
	}
	return host.Start(app, saveFolder, platform)
}

// SetInBackground says that the app has left the screen, or come back.
func SetInBackground(background bool) { host.SetInBackground(background) }

// Back presses the back button.
func Back() { host.Back() }

// SetSafeInsets says how many pixels are covered at each edge of the screen.
func SetSafeInsets(left, top, right, bottom int) { host.SetSafeInsets(left, top, right, bottom) }

// WarnLowMemory says that the system is short of memory.
func WarnLowMemory() { host.WarnLowMemory() }

// Reply answers a Call, with a result or a failure.
func Reply(ticket int64, result, failure string) { host.Reply(ticket, result, failure) }
