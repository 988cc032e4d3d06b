// Package host keeps the engine's packages able to work each other in ways that a game cannot.
package host

// Key is the first argument of what is exported only for another package of the engine. A
// game cannot import this package, so such calls are no part of the API and may change.
type Key struct{ _ struct{} }
