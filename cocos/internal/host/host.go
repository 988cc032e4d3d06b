// Package host keeps the engine's packages able to work each other in ways that a game cannot.
package host

// Key is the first argument of the one function by which a core package is reached from the
// Director, or the Director from a host. The type that such a function returns has a field of it.
// A game cannot import this package, so neither is part of the API. No feature package uses it.
type Key struct{ _ struct{} }
