package desktop

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/windows"
)

const (
	wmDestroy    = 0x0002
	wmClose      = 0x0010
	wmEndSession = 0x0016
)

// windowClass is WNDCLASSW.
type windowClass struct {
	style                              uint32
	procedure                          uintptr
	classExtra, windowExtra            int32
	instance, icon, cursor, background windows.Handle
	menuName, className                *uint16
}

// windowMessage has room for an MSG, which only Windows looks into.
type windowMessage [8]uint64

// watchLogOff calls end when the session ends. Windows sends no signal then to a program that has
// a window, but a message to each window, which Ebitengine ignores. So this opens a hidden one.
func watchLogOff(end func()) (stop func()) {
	user32 := windows.NewLazySystemDLL("user32.dll")
	opened := make(chan uintptr)
	go func() {
		runtime.LockOSThread() // A window's messages come to the thread that made it.
		window := openHiddenWindow(user32, end)
		opened <- window
		message := new(windowMessage)
		for window != 0 {
			got, _, _ := user32.NewProc("GetMessageW").Call(uintptr(unsafe.Pointer(message)), 0, 0, 0)
			if int32(got) <= 0 {
				return
			}
			_, _, _ = user32.NewProc("DispatchMessageW").Call(uintptr(unsafe.Pointer(message)))
		}
	}()
	window := <-opened
	return func() { _, _, _ = user32.NewProc("PostMessageW").Call(window, wmClose, 0, 0) }
}

// openHiddenWindow returns 0 if it fails.
func openHiddenWindow(user32 *windows.LazyDLL, end func()) (window uintptr) {
	class := &windowClass{className: windows.StringToUTF16Ptr("GocosLogOff")}
	class.procedure = windows.NewCallback(func(window, message, wParam, lParam uintptr) uintptr {
		switch {
		case message == wmEndSession && wParam != 0:
			end()
		case message == wmDestroy:
			_, _, _ = user32.NewProc("PostQuitMessage").Call(0)
		}
		result, _, _ := user32.NewProc("DefWindowProcW").Call(window, message, wParam, lParam)
		return result
	})
	_, _, _ = user32.NewProc("RegisterClassW").Call(uintptr(unsafe.Pointer(class)))
	window, _, _ = user32.NewProc("CreateWindowExW").Call(0, uintptr(unsafe.Pointer(class.className)), 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
	return window
}
