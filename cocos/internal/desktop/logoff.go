//go:build !js && !windows

package desktop

// watchLogOff has nothing to do where logging off sends a signal.
func watchLogOff(func()) (stop func()) { return func() {} }
