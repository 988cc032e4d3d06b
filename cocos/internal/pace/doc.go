// Package pace lets frames run during long work in a browser, which has one thread and
// hands it back only when every goroutine waits.
package pace
