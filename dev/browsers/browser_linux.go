package browsers

import (
	_ "embed"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/gocos/gocos/internal/testkit/testenv"
)

// Browser is a browser with a new profile, which lasts as long as its test. It reaches only
// 127.0.0.1. For any other host it has a proxy that refuses, and fails the test.
type Browser struct {
	tb      testing.TB
	program string
	args    []string
	env     []string
}

//go:embed user.js
var firefoxSettings string

const proxyPorts = `user_pref("network.proxy.http_port", %[1]s);
user_pref("network.proxy.ssl_port", %[1]s);
`

// Firefox returns Mozilla's browser.
func Firefox(tb testing.TB) *Browser {
	tb.Helper()
	home := tb.TempDir()
	settings := firefoxSettings + fmt.Sprintf(proxyPorts, refusingProxy(tb).Port())
	if err := os.WriteFile(filepath.Join(home, "user.js"), []byte(settings), 0o666); err != nil {
		tb.Fatal(err)
	}
	return &Browser{
		tb: tb, program: testenv.Program(tb, "firefox-esr", "firefox"), args: []string{"--no-remote", "--profile", home},
		// Without the first, Firefox ignores the setting that turns its remote settings off.
		env: append(environment(home), "MOZ_DISABLE_NONLOCAL_CONNECTIONS=1", "MOZ_CRASHREPORTER_DISABLE=1", "MOZ_ENABLE_WAYLAND=0"),
	}
}

// WebKit returns WebKitGTK's own small browser, which has no telemetry or updates.
func WebKit(tb testing.TB) *Browser {
	tb.Helper()
	found, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser") // the pattern is well formed
	return &Browser{
		tb: tb, program: testenv.Program(tb, append(found, "MiniBrowser")...),
		args: []string{"--proxy=" + refusingProxy(tb).String(), "--ignore-host=127.0.0.1"},
		env:  environment(tb.TempDir()),
	}
}

// environment keeps a browser from the user's own files, session and proxies.
func environment(home string) []string {
	env := []string{"GDK_BACKEND=x11", "DBUS_SESSION_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory", "LANG=C.UTF-8"}
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"} {
		env = append(env, name+"="+home)
	}
	return env
}

func refusingProxy(tb testing.TB) *url.URL {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		tb.Errorf("the browser tried to reach %s", r.RequestURI)
		w.WriteHeader(http.StatusForbidden)
	}))
	tb.Cleanup(server.Close)
	return &url.URL{Scheme: "http", Host: server.Listener.Addr().String()}
}

func (b *Browser) command(address string) *exec.Cmd {
	command := exec.Command(b.program, b.args...)
	command.Args = append(command.Args, address)
	command.Env = b.env
	return command
}
