// Package manual reads the README and the pages of docs, so that tests can hold them to the
// code. Its own tests compile every Go block, look up the names in the text, and follow the
// links. docs/internals/contributing.md says what they ask of an author.
package manual
