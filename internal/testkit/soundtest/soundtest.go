// Package soundtest gives a test's child process a private sound device that the test
// can listen to, or none at all. It works on Linux, through PulseAudio.
package soundtest

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/gocos/gocos/internal/testkit/testenv"
)

// NoDevice returns environment settings under which no sound device can be found.
func NoDevice(tb testing.TB) []string {
	tb.Helper()
	return settings(tb, tb.TempDir())
}

func settings(tb testing.TB, dir string) []string {
	tb.Helper()
	empty := filepath.Join(dir, "alsa.conf")
	if err := os.WriteFile(empty, nil, 0o600); err != nil {
		tb.Fatal(err)
	}
	return []string{"PULSE_SERVER=unix:" + filepath.Join(dir, "socket"), "ALSA_CONFIG_PATH=" + empty}
}

// Record starts a sound server that lasts as long as the test. It returns environment
// settings that lead to it, and all that is played there as little-endian float32
// stereo at 44100 Hz. Silence is recorded too, so reads come at the pace of real time.
// Calling kill ends the server early.
func Record(tb testing.TB) (env []string, recording io.Reader, kill func()) {
	tb.Helper()
	pulseaudio, parec := testenv.Program(tb, "pulseaudio"), testenv.Program(tb, "parec")
	dir, err := os.MkdirTemp("", "sound") //nolint:usetesting // a test's own folder can be too long for a socket
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { os.RemoveAll(dir) })
	env = settings(tb, dir)
	start := func(program string, args ...string) (io.Reader, func()) {
		cmd := exec.Command(program, args...)
		cmd.Env = append([]string{"HOME=" + dir, "XDG_RUNTIME_DIR=" + dir, "DBUS_SESSION_BUS_ADDRESS=disabled:"}, env...)
		out, err := cmd.StdoutPipe()
		if err == nil {
			err = cmd.Start()
		}
		if err != nil {
			tb.Fatal(err)
		}
		end := sync.OnceFunc(func() {
			_ = cmd.Process.Kill()
			_ = cmd.Wait() // its status is that of being killed
		})
		tb.Cleanup(end)
		return out, end
	}

	socket := filepath.Join(dir, "socket")
	_, kill = start(pulseaudio, "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes",
		"-L", "module-null-sink sink_name=test rate=44100 format=float32le norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		if _, err := os.Stat(socket); err == nil {
			break
		} else if time.Now().After(deadline) {
			tb.Fatalf("PulseAudio did not start: %v", err)
		}
	}
	recording, _ = start(parec, "-d", "test.monitor", "--format=float32le", "--rate=44100", "--channels=2", "--latency-msec=20")
	return env, recording, kill
}
