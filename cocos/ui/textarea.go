//go:build !js

package ui

// guardTextArea has work to do only in a browser.
func (*inputMethod) guardTextArea() (stop func()) { return func() {} }
