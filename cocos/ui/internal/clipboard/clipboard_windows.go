package clipboard

import (
	"fmt"
	"runtime"
	"strings"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const unicodeText, moveable = 13, 2 // CF_UNICODETEXT and GMEM_MOVEABLE

var user32, kernel32 = windows.NewLazySystemDLL("user32.dll"), windows.NewLazySystemDLL("kernel32.dll")

// withClipboard calls f with the clipboard open. Another program may have it open for a moment.
func withClipboard(f func() error) (err error) {
	runtime.LockOSThread() // the thread that opens it must close it
	defer runtime.UnlockOSThread()
	for range 50 {
		var opened uintptr
		opened, _, err = user32.NewProc("OpenClipboard").Call(0)
		if opened != 0 {
			defer func() { _, _, _ = user32.NewProc("CloseClipboard").Call() }()
			return f()
		}
		time.Sleep(10 * time.Millisecond)
	}
	return fmt.Errorf("open the clipboard: %w", err)
}

// withMemory calls f with the address of a global block.
func withMemory(block uintptr, f func(address uintptr)) error {
	address, _, err := kernel32.NewProc("GlobalLock").Call(block)
	if address == 0 {
		return fmt.Errorf("lock the clipboard's memory: %w", err)
	}
	f(address)
	_, _, _ = kernel32.NewProc("GlobalUnlock").Call(block)
	return nil
}

// Write puts a text on the clipboard.
func Write(text string) error {
	units, err := windows.UTF16FromString(strings.ReplaceAll(text, "\n", "\r\n"))
	if err != nil {
		return err
	}
	return withClipboard(func() error {
		size := uintptr(2 * len(units))
		block, _, err := kernel32.NewProc("GlobalAlloc").Call(moveable, size)
		if block == 0 {
			return fmt.Errorf("allocate the clipboard's memory: %w", err)
		}
		err = withMemory(block, func(address uintptr) {
			_, _, _ = kernel32.NewProc("RtlMoveMemory").Call(address, uintptr(unsafe.Pointer(&units[0])), size)
		})
		if err == nil {
			_, _, _ = user32.NewProc("EmptyClipboard").Call()
			var taken uintptr
			taken, _, err = user32.NewProc("SetClipboardData").Call(unicodeText, block)
			if taken != 0 {
				return nil // the block is now the system's
			}
		}
		_, _, _ = kernel32.NewProc("GlobalFree").Call(block)
		return fmt.Errorf("set the clipboard: %w", err)
	})
}

// Read returns about so many bytes, at most, of the text on the clipboard, or "" if it has none.
func Read(limit int) (text string, err error) {
	err = withClipboard(func() error {
		block, _, _ := user32.NewProc("GetClipboardData").Call(unicodeText)
		if block == 0 {
			return nil
		}
		size, _, _ := kernel32.NewProc("GlobalSize").Call(block)
		count := min(int(size/2), limit)
		units := make([]uint16, count+1)
		return withMemory(block, func(address uintptr) {
			_, _, _ = kernel32.NewProc("RtlMoveMemory").Call(uintptr(unsafe.Pointer(&units[0])), address, uintptr(2*count))
			text = windows.UTF16ToString(units)
		})
	})
	return text, err
}
