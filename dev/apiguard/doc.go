// Package apiguard keeps the promise that programs go on working. It lists a module's API
// as lines of text, one feature to a line, and compares them with a record. A line that is
// gone is a break, which is accepted only if the changelog names it.
//
// It stands in for golang.org/x/exp/apidiff, whose record is a compiler's export data: no
// reviewer can read that, and it changes with the Go version.
package apiguard
