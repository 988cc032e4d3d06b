package desktop

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/gocos/gocos/internal/testkit/testenv"
)

// Xvfb has only one output, so this is for Xorg with its dummy driver. It takes no real device.
const dummyConfig = `
Section "ServerFlags"
	Option "AutoAddDevices" "false"
	Option "AutoAddGPU" "false"
EndSection
Section "Device"
	Identifier "dummy"
	Driver "dummy"
	VideoRam 32000
EndSection
Section "Screen"
	Identifier "screen"
	Device "dummy"
	DefaultDepth 24
	SubSection "Display"
		Virtual 1824 768
	EndSubSection
EndSection
`

// NewWithTwoMonitors starts a desktop with a window manager and two monitors: DUMMY0 of 1024×768,
// and DUMMY1 of 800×600 to its right. It takes no screenshots.
func NewWithTwoMonitors(tb testing.TB) *Desktop {
	tb.Helper()
	server := testenv.Program(tb, "Xorg")
	testenv.Program(tb, "xrandr")
	testenv.Program(tb, "xdotool")
	if _, err := os.Stat("/usr/lib/xorg/modules/drivers/dummy_drv.so"); err != nil {
		testenv.Missing(tb, "the dummy driver of Xorg")
	}
	d := &Desktop{tb: tb, dir: tb.TempDir()}
	config := filepath.Join(d.dir, "xorg.conf")
	d.check(os.WriteFile(config, []byte(dummyConfig), 0o600))
	d.display = "DISPLAY=:" + d.launch(exec.Command(server, "-config", config, "-logfile", filepath.Join(d.dir, "log"),
		"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-novtswitch", "-sharevts")).Line()
	d.run("xrandr", "--addmode", "DUMMY1", "800x600")
	d.run("xrandr", "--output", "DUMMY0", "--primary", "--mode", "1024x768", "--output", "DUMMY1", "--mode", "800x600", "--right-of", "DUMMY0")
	d.run("xrandr", "--query") // which makes the server see that the second is now connected
	d.manage(1)
	return d
}
