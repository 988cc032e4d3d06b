// Package platformtest runs the sample and the engine's tests on Windows, on arm64, and in Firefox
// and WebKit. It runs under make test-platforms, and docs/reference/platforms.md says what it does.
package platformtest
