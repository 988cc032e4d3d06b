package texture_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestAGameWithoutSheetsIsBuiltWithoutTheirParsers(t *testing.T) {
	program := filepath.Join(t.TempDir(), "plain")
	if out, err := exec.Command(testenv.Program(t, "go"), "build", "-ldflags=-w", "-o", program, "./testdata/plain").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	built := must(os.ReadFile(program))
	for function, want := range map[string]bool{
		"texture.decodeTexture": true, "sheetfile.Parse": false, "aseprite.Pack": false, "plist.Parse": false, "xml.(*Decoder).rawToken": false,
	} {
		if got := bytes.Contains(built, []byte(function)); got != want {
			t.Errorf("%s is linked: %v, want %v", function, got, want)
		}
	}
}
