package doctor

import (
	"slices"

	"github.com/ebitengine/purego"

	"github.com/gocos/gocos/internal/display"
)

func windowNeeds() []Need {
	return []Need{
		{"an X11 or XWayland display", display.Available(), "set DISPLAY, or play in a browser with cocos serve"},
		{"the X11 library", loadsAny("libX11.so.6", "libX11.so"), "install it; Debian calls it libx11-6"},
		{"OpenGL", loadsAny("libGL.so.1", "libGL.so", "libGLESv2.so.2", "libGLESv2.so"), "install it; Debian calls it libgl1"},
	}
}

// loadsAny looks for a library as Ebitengine will, by loading it.
func loadsAny(libraries ...string) bool {
	return slices.ContainsFunc(libraries, func(name string) bool {
		_, err := purego.Dlopen(name, purego.RTLD_LAZY)
		return err == nil
	})
}
