package platformtest

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/gocos/gocos/dev/platform"
)

func TestSavesMessagesAndVRPNPassTheirTestsOnWindows(t *testing.T) {
	packages := []string{"./cocos/storage", "./cocos/message", "./cocos/message/vrpn"}
	args := []string{"-test.v", "-test.short"}
	if platform.Need(t) {
		packages, args = []string{"./cocos/storage/...", "./cocos/message/...", "./internal/tool/vrpncmd"}, args[:1]
	}
	root := source(t, ".")
	list := exec.Command("go", append([]string{"list", "-f", "{{if or .TestGoFiles .XTestGoFiles}}{{.Dir}}{{end}}"}, packages...)...)
	list.Dir = root
	dirs, err := list.Output()
	must(t, err)
	for dir := range strings.SplitSeq(strings.TrimSpace(string(dirs)), "\n") {
		t.Run(strings.TrimPrefix(dir, root+"/"), func(t *testing.T) {
			out, err := newComputer(t, platform.Windows).run(platform.Windows.BuildTest(t, dir), dir, args...)
			if err != nil {
				t.Fatalf("%v:\n%s", err, out)
			}
			t.Logf("%d passed", strings.Count(out, "--- PASS"))
			for line := range strings.Lines(out) {
				if strings.Contains(line, "--- SKIP") {
					t.Log(strings.TrimSpace(line))
				}
			}
		})
	}
}
