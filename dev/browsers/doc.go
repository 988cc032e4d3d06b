// Package browsers opens pages in Firefox and WebKit on a test's private desktop, where the test
// uses them as a player would: by the mouse, the keys and the pixels of the screen.
package browsers
