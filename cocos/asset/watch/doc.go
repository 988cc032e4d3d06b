// Package watch reloads assets when their files change, so that an artist sees a saved
// texture, sheet or sound in the running game. It is for development on a desktop: a
// game that does not import it holds no file watcher.
package watch
