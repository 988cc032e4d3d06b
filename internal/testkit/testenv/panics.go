package testenv

import (
	"fmt"
	"strings"
	"testing"
)

// Panics fails the test unless f panics with a message that holds every one of words.
func Panics(tb testing.TB, f func(), words ...string) {
	tb.Helper()
	defer func() {
		tb.Helper()
		value := recover()
		if value == nil {
			tb.Errorf("no panic, want one that says %q", words)
			return
		}
		for _, word := range words {
			if !strings.Contains(fmt.Sprint(value), word) {
				tb.Errorf("panic %q does not say %q", value, word)
			}
		}
	}()
	f()
}
