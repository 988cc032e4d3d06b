//go:build darwin && !ios

package clipboard

import (
	"fmt"
	"runtime"
	"sync"

	"github.com/ebitengine/purego"
	"github.com/ebitengine/purego/objc"
)

var loadAppKit = sync.OnceValue(func() error {
	_, err := purego.Dlopen("/System/Library/Frameworks/AppKit.framework/AppKit", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	return err
})

func send(to objc.ID, selector string, args ...any) objc.ID {
	return to.Send(objc.RegisterName(selector), args...)
}

func class(name string) objc.ID { return objc.ID(objc.GetClass(name)) }

func newString(text string) objc.ID { return send(class("NSString"), "stringWithUTF8String:", text) }

// withPasteboard calls f with the general pasteboard and the type of plain text.
func withPasteboard(f func(board, plainText objc.ID)) error {
	if err := loadAppKit(); err != nil {
		return fmt.Errorf("load AppKit: %w", err)
	}
	runtime.LockOSThread() // a pool belongs to its thread
	defer runtime.UnlockOSThread()
	defer send(send(class("NSAutoreleasePool"), "new"), "drain")
	f(send(class("NSPasteboard"), "generalPasteboard"), newString("public.utf8-plain-text"))
	return nil
}

// Write puts a text on the clipboard.
func Write(text string) error {
	return withPasteboard(func(board, plainText objc.ID) {
		send(board, "clearContents")
		send(board, "setString:forType:", newString(text), plainText)
	})
}

// Read returns about so many bytes, at most, of the text on the clipboard, or "" if it has none.
func Read(limit int) (text string, err error) {
	err = withPasteboard(func(board, plainText objc.ID) {
		if found := send(board, "stringForType:", plainText); found != 0 {
			text = objc.Send[string](found, objc.RegisterName("UTF8String"))
		}
	})
	return text[:min(len(text), limit)], err
}
