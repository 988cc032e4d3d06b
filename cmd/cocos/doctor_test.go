package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/mod/modfile"

	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestTheDoctorNamesWhatEachTargetLacks(t *testing.T) {
	goMod, err := modfile.ParseLax("go.mod", []byte(contentOf(t, filepath.Join(testenv.Root(t), "go.mod"))), nil)
	if err != nil {
		t.Fatal(err)
	}
	needsGo := "Go " + goMod.Go.Version + " or later"
	inFolderOf(t)
	installStandIns(t, nil)
	t.Setenv("DISPLAY", "")
	status, out, _ := cocos("doctor")
	for _, target := range []string{"run", "linux", "windows", "darwin", "web", "android", "ios"} {
		if status != 0 || !strings.Contains(out, target+"\n  missing  "+needsGo+": install") {
			t.Errorf("status %d, and no word that %s lacks Go in\n%s", status, target, out)
		}
	}
	for _, want := range []string{"missing  the Android SDK", "missing  the Android NDK", "missing  a JDK"} {
		expect(t, 1, want, "doctor", "android")
	}
	expect(t, 1, "missing  a Mac with Xcode", "doctor", "ios")
	expect(t, 2, "run, linux, windows", "doctor", "amiga")
	if runtime.GOOS == "linux" {
		expect(t, 1, "missing  an X11 or XWayland display", "doctor", "run")
	}

	for says, status := range map[string]int{"go1.25.9": 1, "go1.26.0": 0, "go1.30rc1": 0, "go1.26.1 X:nodwarf5": 0, "go1.27-devel_ab12": 0} {
		installStandIns(t, map[string]string{"bin/go": "echo " + says})
		expect(t, status, needsGo, "doctor", "windows")
	}
	installStandIns(t, map[string]string{"bin/go": "echo go1.26.0", "sdk/platforms/36": "", "sdk/ndk/28": ""})
	expect(t, 1, "missing  Go's wasm_exec.js", "doctor", "web")
	for script, status := range map[string]int{"echo javac 1.8.0 >&2": 1, "echo javac 11.0.2": 1, "exit 1": 1, "echo javac 17.0.15": 0, "echo javac 25": 0} {
		installStandIns(t, map[string]string{"bin/javac": script})
		expect(t, status, "a JDK", "doctor", "android")
	}
	installStandIns(t, map[string]string{"bin/javac": ""})
	t.Setenv("ANDROID_NDK_HOME", os.DevNull)
	expect(t, 1, "missing  the Android NDK", "doctor", "android")
}
