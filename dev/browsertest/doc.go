// Package browsertest drives a real Chromium for the project's tests.
package browsertest
