package metronome

import (
	"os"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

func newSource(period time.Duration) source {
	fd, err := unix.TimerfdCreate(unix.CLOCK_MONOTONIC, unix.TFD_NONBLOCK|unix.TFD_CLOEXEC)
	if err != nil {
		return newTicker(period)
	}
	t := &kernelTimer{file: os.NewFile(uintptr(fd), "timer")}
	every := unix.NsecToTimespec(period.Nanoseconds())
	t.conn, err = t.file.SyscallConn()
	if err != nil || unix.TimerfdSettime(fd, 0, &unix.ItimerSpec{Interval: every, Value: every}, nil) != nil {
		t.stop()
		return newTicker(period)
	}
	return t
}

// kernelTimer is read through the runtime's poller, so waiting holds no thread.
type kernelTimer struct {
	file *os.File
	conn syscall.RawConn
}

func (t *kernelTimer) wait() bool { return t.conn.Read(expired) == nil }

func (t *kernelTimer) stop() { t.file.Close() }

// expired makes a raw call, which cannot block here, because an ordinary one wakes the
// runtime's monitor thread at every beat and that doubles the cost.
func expired(fd uintptr) bool {
	var beats uint64
	_, _, errno := unix.RawSyscall(unix.SYS_READ, fd, uintptr(unsafe.Pointer(&beats)), 8)
	return errno == 0
}
