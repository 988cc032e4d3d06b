// Package webtest holds the tests of games in a real browser.
package webtest
