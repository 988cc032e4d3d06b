//go:build unix

package window

import (
	"fmt"
	"os/exec"
	"runtime"
	"syscall"
)

// runOpener returns when the opener does, which may be when the browser is closed.
func runOpener(link string) error {
	program := "xdg-open"
	if runtime.GOOS == "darwin" {
		program = "open"
	}
	opener := exec.Command(program, link)
	// With a session of its own, the browser outlives a Ctrl+C that ends the game.
	opener.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := opener.Run(); err != nil {
		return fmt.Errorf("%s: %w", program, err)
	}
	return nil
}
