// Package idle measures what a game that stands still takes of a core, in a real window.
// It is all tests.
package idle
