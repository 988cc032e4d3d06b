package desktop_test

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestAGameOnADesktop(t *testing.T) {
	if os.Getenv("DISPLAY") == "" {
		testenv.Missing(t, "a display")
	}
	program := filepath.Join(folderWithAssets(t, "beside"), "game")
	if out, err := exec.Command(testenv.Program(t, "go"), "build", "-o", program, "./testdata/game").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	for _, c := range []struct {
		act           string
		signals       []os.Signal
		saved, logged bool
		exitCode      int
	}{
		{act: "end", saved: true},
		{act: "wait", signals: []os.Signal{syscall.SIGINT}, saved: true},
		{act: "wait", signals: []os.Signal{syscall.SIGTERM, syscall.SIGHUP}, saved: true},
		{act: "wait", signals: []os.Signal{syscall.SIGHUP}, saved: true},
		{act: "hang", signals: []os.Signal{syscall.SIGTERM}, saved: true, exitCode: 1},
		{act: "panic", saved: true, logged: true, exitCode: 2},
		{act: "panic-elsewhere", logged: true, exitCode: 2},
	} {
		config := t.TempDir()
		game := exec.CommandContext(t.Context(), program, c.act)
		game.Dir = folderWithAssets(t, "elsewhere")
		game.Env = append(os.Environ(), "XDG_CONFIG_HOME="+config)
		out, _ := game.StdoutPipe()
		if err := game.Start(); err != nil {
			t.Fatal(err)
		}
		if line, _ := bufio.NewReader(out).ReadString('\n'); line != "ready beside\n" {
			t.Errorf("the game said %q, want it to find the assets beside it", line)
		}
		for _, signal := range c.signals {
			_ = game.Process.Signal(signal)
		}
		_ = game.Wait()
		if code := game.ProcessState.ExitCode(); code != c.exitCode {
			t.Errorf("%+v: the exit code is %d", c, code)
		}
		for _, id := range []string{"game", "slot"} {
			s := storage.New(storage.Options{Backend: storage.Dir(filepath.Join(config, id))})
			if c.saved && storage.Get(s, "level", 0) != 7 {
				t.Errorf("%+v: the store %q was not saved", c, id)
			}
		}
		if log := crashLog(config); strings.Contains(log, "a bug in the game") != c.logged {
			t.Errorf("%+v: the crash log is %q", c, log)
		}
	}

	t.Run("an error is logged too", func(t *testing.T) {
		config := t.TempDir()
		if err := os.RemoveAll(filepath.Join(filepath.Dir(program), "assets")); err != nil {
			t.Fatal(err)
		}
		game := exec.Command(program, "end")
		game.Env = append(os.Environ(), "XDG_CONFIG_HOME="+config)
		if game.Run() == nil || !strings.Contains(crashLog(config), "name.txt") {
			t.Errorf("with no assets, the crash log is %q", crashLog(config))
		}
	})
}

func folderWithAssets(t *testing.T, name string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{"assets/name.txt": {Data: []byte(name)}}); err != nil {
		t.Fatal(err)
	}
	return dir
}

func crashLog(config string) (text string) {
	logs, _ := filepath.Glob(filepath.Join(config, "game", "crash-*.log"))
	for _, log := range logs {
		data, _ := os.ReadFile(log)
		text += string(data)
	}
	return text
}
