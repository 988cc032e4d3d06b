// Package remote reaches HTTP servers from a game, on every platform.
//
// A [Client] makes requests in the background and calls back on the game goroutine.
// [Folder] turns a folder on a server into a source of assets. In a browser both go
// through fetch, so another origin must allow them by CORS.
package remote
