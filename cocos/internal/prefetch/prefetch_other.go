//go:build !amd64 && !arm64

package prefetch

import "unsafe"

// Available says that Start does something on this processor.
const Available = false

// Start does nothing on this processor.
func Start(unsafe.Pointer) {}
