package platform

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// startWine gives the machine a Windows of its own, since the programs of one share a display.
func (m *Machine) startWine(home string) {
	m.tb.Helper()
	version, _, _ := strings.Cut(output(m.tb, "wine", "--version"), " ")
	prefix := filepath.Join(home, "wine")
	copyPrefix(m.tb, installed(m.tb, version), prefix)
	m.runner = []string{"wine"}
	m.env = append(m.env, "WINEPREFIX="+prefix, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=",
		"EBITENGINE_GRAPHICS_LIBRARY=opengl") // Wine 8 rejects Ebitengine's shaders for DirectX

	run := func(program string, args ...string) error {
		command := exec.Command(program, args...)
		command.Env = m.env
		return command.Run()
	}
	// Were Wine's services started by a test's program, they would hold its pipes open.
	must(m.tb, run("wineserver", "--persistent"))
	m.tb.Cleanup(func() {
		_ = run("wineserver", "--kill") // it fails only if the server has gone
		_ = run("wineserver", "--wait")
	})
	must(m.tb, run("wine", "cmd", "/c", "exit"))
}

// copyPrefix copies a Windows installation's registry, and links to its system files.
func copyPrefix(tb testing.TB, from, to string) {
	tb.Helper()
	for _, folder := range []string{"dosdevices", "drive_c"} {
		must(tb, os.MkdirAll(filepath.Join(to, folder), 0o777))
	}
	for _, name := range []string{"system.reg", "user.reg", "userdef.reg", ".update-timestamp"} {
		data, err := os.ReadFile(filepath.Join(from, name))
		must(tb, err)
		must(tb, os.WriteFile(filepath.Join(to, name), data, 0o666))
	}
	output(tb, "cp", "-a", filepath.Join(from, "drive_c", "users"), filepath.Join(to, "drive_c"))
	must(tb, os.Symlink(filepath.Join(from, "drive_c", "windows"), filepath.Join(to, "drive_c", "windows")))
	must(tb, os.Symlink("../drive_c", filepath.Join(to, "dosdevices", "c:")))
	must(tb, os.Symlink("/", filepath.Join(to, "dosdevices", "z:")))
}

// olderDeletion has tests remove their folders as Go does on older versions of Windows.
const olderDeletion = `package testing

import "internal/syscall/windows"

func init() { windows.TestDeleteatFallback = true }
`

// wineOverlay returns a file for go build's -overlay, which keeps Go's library from two calls that
// Wine 8 lacks: one deletes files, and one quiets the errors of UDP sockets.
func wineOverlay(tb testing.TB) string {
	tb.Helper()
	source, dir := filepath.Join(goRoot(tb), "src"), tb.TempDir()
	sockets := filepath.Join(source, "net", "fd_windows.go")
	code, err := os.ReadFile(sockets)
	must(tb, err)
	replace := map[string]string{}
	for path, content := range map[string][]byte{
		sockets: bytes.ReplaceAll(code, []byte(`return wrapSyscallError("wsaioctl", err)`), []byte("_ = err")),
		filepath.Join(source, "testing", "wine_windows.go"): []byte(olderDeletion),
	} {
		replace[path] = filepath.Join(dir, filepath.Base(path))
		must(tb, os.WriteFile(replace[path], content, 0o666))
	}
	overlay, err := json.Marshal(map[string]any{"Replace": replace})
	must(tb, err)
	path := filepath.Join(dir, "overlay.json")
	must(tb, os.WriteFile(path, overlay, 0o666))
	return path
}
