// Package windowtest tries input from end to end: a game runs in a real window on an X
// server of the test's own, and xdotool works its mouse and keyboard.
package windowtest
