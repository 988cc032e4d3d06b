//go:build !amd64 && !arm64

package prefetch

import "unsafe"

// Start does nothing on this processor.
func Start(unsafe.Pointer) {}
