package vrpn

import (
	"errors"
	"net"
	"time"
)

const largestDatagram = 64 << 10

// worthRetrying reports whether a socket is still open after an error, which may have come from
// one peer or from a passing lack of files. It pauses, so that a lasting error does not spin.
func worthRetrying(err error) bool {
	if errors.Is(err, net.ErrClosed) {
		return false
	}
	time.Sleep(5 * time.Millisecond)
	return true
}
