package desktop

import "io/fs"

// BesideProgram returns assets, as a page has no working folder.
func BesideProgram(assets fs.FS) fs.FS { return assets }

// OnEndRequest does nothing, as a page that closes is hidden first.
func OnEndRequest(func() (willEnd bool)) (stop func()) { return func() {} }

// CrashLog is empty, as the page shows a crash.
type CrashLog struct{}

// StartCrashLog does nothing.
func StartCrashLog(string) CrashLog { return CrashLog{} }

// Close does nothing.
func (CrashLog) Close(error) {}
