//go:build !js

package ui

const pagePastes = false

// listenToPage has work to do only in a browser.
func (*inputMethod) listenToPage() (stop func()) { return func() {} }
