package window

import (
	"runtime"

	"golang.org/x/sys/windows"
)

// runOpener hands the link to the program that is registered for its scheme. Despite its name,
// ShellExecute runs no command interpreter.
func runOpener(link string) error {
	wide, err := windows.UTF16PtrFromString(link)
	if err != nil {
		return err
	}
	// It may use COM, which is set up for each thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE) == nil {
		defer windows.CoUninitialize()
	}
	return windows.ShellExecute(0, windows.StringToUTF16Ptr("open"), wide, nil, nil, windows.SW_SHOWNORMAL)
}
