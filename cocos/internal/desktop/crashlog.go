//go:build !js

package desktop

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"time"
)

const (
	crashLogPrefix = "crash-"
	crashLogSuffix = ".log"
	mostCrashLogs  = 10
)

// CrashLog is the file that Go describes a crash in, whichever goroutine it comes from.
type CrashLog struct{ file *os.File }

// StartCrashLog opens a log in a folder. Go needs it open before the crash. If that cannot be
// done, the game runs without one.
func StartCrashLog(folder string) CrashLog {
	if folder == "" || os.MkdirAll(folder, 0o700) != nil {
		return CrashLog{}
	}
	removeOldLogs(folder)
	name := fmt.Sprintf("%s%s-%d%s", crashLogPrefix, time.Now().Format("20060102-150405"), os.Getpid(), crashLogSuffix)
	file, err := os.OpenFile(filepath.Join(folder, name), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return CrashLog{}
	}
	_ = debug.SetCrashOutput(file, debug.CrashOptions{}) // Without it, the log still takes an error.
	return CrashLog{file}
}

// Close writes the error that the game ended with. With none, it leaves nothing behind.
func (l CrashLog) Close(failure error) {
	if l.file == nil {
		return
	}
	_ = debug.SetCrashOutput(nil, debug.CrashOptions{}) // With no file it cannot fail.
	if failure != nil {
		fmt.Fprintln(l.file, failure)
	}
	l.file.Close()
	if failure == nil {
		os.Remove(l.file.Name())
		os.Remove(filepath.Dir(l.file.Name())) // This works only if the folder is empty.
	}
}

// removeOldLogs keeps the latest logs. An empty one is from a game that was killed or, if it is
// recent, from a copy that may still be running.
func removeOldLogs(folder string) {
	entries, _ := os.ReadDir(folder) // What cannot be listed stays.
	kept := 0
	for _, entry := range slices.Backward(entries) {
		name := entry.Name()
		info, err := entry.Info()
		switch {
		case err != nil || !strings.HasPrefix(name, crashLogPrefix) || !strings.HasSuffix(name, crashLogSuffix):
		case info.Size() == 0 && time.Since(info.ModTime()) < 24*time.Hour:
		case info.Size() > 0 && kept < mostCrashLogs:
			kept++
		default:
			os.Remove(filepath.Join(folder, name))
		}
	}
}
