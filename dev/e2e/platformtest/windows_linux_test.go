package platformtest

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/dev/platform"
)

// cannotRunUnderWine has the only tests that may skip themselves.
var cannotRunUnderWine = []string{
	"TestAGameThatNeverSavesDoesNotLinkTheFormat", // it needs the go command
	"TestClientHearsOnlyTheHostItCalled",          // Wine gives every loopback sender one address
}

var skipped = regexp.MustCompile(`--- SKIP: (\S+)`)

func TestSavesMessagesAndVRPNPassTheirTestsOnWindows(t *testing.T) {
	packages := []string{"./cocos/storage", "./cocos/message", "./cocos/message/vrpn"}
	args := []string{"-test.v", "-test.timeout=10m", "-test.skip=KilledGame"} // which starts 500 processes
	if platform.Need(t) {
		packages = []string{"./cocos/storage/...", "./cocos/message/...", "./internal/tool/vrpncmd"}
		args = args[:2]
	}
	root := source(t, ".")
	list := exec.Command("go", append([]string{"list", "-f", "{{if or .TestGoFiles .XTestGoFiles}}{{.Dir}}{{end}}"}, packages...)...)
	list.Dir = root
	dirs, err := list.Output()
	must(t, err)
	for dir := range strings.SplitSeq(strings.TrimSpace(string(dirs)), "\n") {
		t.Run(strings.TrimPrefix(dir, root+"/"), func(t *testing.T) {
			out, err := newComputer(t, platform.Windows).run(platform.Windows.BuildTest(t, dir), dir, args...)
			passed := strings.Count(out, "--- PASS")
			if err != nil || passed == 0 {
				t.Fatalf("it ended with the error %v:\n%s", err, out)
			}
			t.Logf("%d passed", passed)
			for _, skip := range skipped.FindAllStringSubmatch(out, -1) {
				if !slices.Contains(cannotRunUnderWine, skip[1]) {
					t.Errorf("%s was skipped", skip[1])
				}
			}
		})
	}
}
