//go:build amd64 || arm64

package prefetch

import "unsafe"

// Start begins to fetch the 192 bytes at p, which need not be valid.
//
//go:noescape
func Start(p unsafe.Pointer)
