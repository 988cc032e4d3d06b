package locale

import (
	"bytes"

	"github.com/ebitengine/purego"
)

// systemLanguages serves macOS and iOS.
func systemLanguages() (names []string) {
	library, err := purego.Dlopen("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation", purego.RTLD_LAZY)
	if err != nil {
		return nil
	}
	var (
		preferred func() uintptr
		count     func(array uintptr) int
		item      func(array uintptr, index int) uintptr
		text      func(text uintptr, into *byte, size int, encoding uint32) bool
		release   func(object uintptr)
	)
	purego.RegisterLibFunc(&preferred, library, "CFLocaleCopyPreferredLanguages")
	purego.RegisterLibFunc(&count, library, "CFArrayGetCount")
	purego.RegisterLibFunc(&item, library, "CFArrayGetValueAtIndex")
	purego.RegisterLibFunc(&text, library, "CFStringGetCString")
	purego.RegisterLibFunc(&release, library, "CFRelease")

	const utf8Encoding = 0x08000100
	list := preferred()
	defer release(list)
	for i := range count(list) {
		buffer := make([]byte, 128)
		if text(item(list, i), &buffer[0], len(buffer), utf8Encoding) {
			name, _, _ := bytes.Cut(buffer, []byte{0})
			names = append(names, string(name))
		}
	}
	return names
}
