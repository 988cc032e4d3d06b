//go:build amd64 || arm64

package prefetch

import "unsafe"

// Available says that Start does something on this processor.
const Available = true

// Start begins to fetch the 192 bytes at p, which need not be valid.
//
//go:noescape
func Start(p unsafe.Pointer)
