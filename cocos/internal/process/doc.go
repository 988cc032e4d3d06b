// Package process holds the few things that must exist once in a process, however
// many Directors it has.
package process
