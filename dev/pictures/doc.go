// Package pictures draws the manual's pictures with the engine. Each is the golden picture of
// a test here, so a stale one fails, and "make pictures" draws them again.
package pictures
