package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func cocos(args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = run(args, &out, &errs)
	return status, out.String(), errs.String()
}

// assets writes a folder with three good assets, four bad ones and some other files.
func assets(t *testing.T) string {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 6))); err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{}
	for name, content := range map[string]string{
		"art/hero@2x.png":  picture.String(),
		"art/no-extension": picture.String(),
		"sheets/hero.json": `{"meta":{"image":"../art/hero@2x.png"},"frames":{"a":{"frame":{"x":1,"w":2,"h":3},"rotated":true}}}`,
		"art/cut.png":      picture.String()[:20],
		"sheets/cut.json":  `{"frames":{`,
		"sheets/lost.xml":  `<TextureAtlas imagePath="gone.png"/>`,
		"sheets/bad.json":  `{"frames":{"a":{"frame":{"w":"wide"}}}}`,
		"README":           "Notes.",
		"levels.json":      `{"frames":60}`,
		".git/cut.png":     "",
	} {
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestInfoFollowsPathsUpFromTheFile(t *testing.T) {
	t.Chdir(filepath.Join(assets(t), "sheets"))
	want := `{"frames":1,"kind":"sheet","sample":{"height":3,"name":"a","rotated":true,"sourceHeight":3,"sourceWidth":2,"width":2,"x":1,"y":0}}`
	if status, out, errs := cocos("info", "--json", "hero.json", "--frame", "a"); status != 0 || strings.TrimSpace(out) != want || !json.Valid([]byte(out)) {
		t.Errorf("status %d, output %s%s; want %s", status, out, errs, want)
	}
	if _, out, _ := cocos("info", "../art/hero@2x.png"); out != "height: 6\nkind: image\nwidth: 8\n" {
		t.Errorf("plain output = %q", out)
	}
}

func TestFailuresAndMisuseHaveTheirOwnStatus(t *testing.T) {
	t.Chdir(assets(t))
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"info --json art/cut.png", 1, "art/cut.png"},
		{"info --json Art/Cut.png", 1, "did you mean"},
		{"info --json sheets/cut.json", 1, "JSON syntax error on line 1"},
		{"info --json README", 1, "not a kind of asset"},
		{"info --frame b sheets/hero.json", 1, `no frame "b"`},
		{"info --frame b art/no-extension", 1, "is for sheets"},
		{"info art", 1, "use cocos check"},
		{"check README", 1, "use cocos info"},
		{"info", 2, "Usage"},
		{"info --yaml README", 2, "Usage"},
		{"paint", 2, `no command "paint"`},
	} {
		if status, out, errs := cocos(strings.Fields(c.args)...); status != c.status || out != "" || !strings.Contains(errs, c.want) {
			t.Errorf("%s: status %d, output %q, errors %q; want %d and an error with %q", c.args, status, out, errs, c.status, c.want)
		}
	}
}

func TestCheckReportsEachProblem(t *testing.T) {
	dir := assets(t)
	status, out, _ := cocos("check", dir)
	lines := strings.Split(strings.TrimSpace(out), "\n")
	want := []string{"art/cut.png", `"sheets/bad.json": frame "a"`, "sheets/cut.json", "gone.png", "3 loaded, 4 failed, 2 skipped"}
	if status != 1 || len(lines) != len(want) {
		t.Fatalf("status %d, output:\n%s", status, out)
	}
	for i, line := range lines {
		if !strings.Contains(line, want[i]) {
			t.Errorf("line %q lacks %q", line, want[i])
		}
	}
	if _, out, _ := cocos("check", filepath.Join(dir, "sheets")); !strings.Contains(out, "outside the assets") {
		t.Errorf("a path out of the folder was not reported:\n%s", out)
	}
	if status, out, _ := cocos("check", t.TempDir()); status != 0 {
		t.Errorf("an empty folder: status %d, output %s", status, out)
	}
}

func TestCheckAndInfoReadTheShadersOfMaterials(t *testing.T) {
	dir := t.TempDir()
	const shader = "//kage:unit pixels\npackage main\nfunc Shade(frame mat4, uv vec2, _ vec4) vec4 { return %s }\n"
	for name, result := range map[string]string{"bad.kage": "tint", "good.kage": "frameAt(frame, uv)"} {
		if err := os.WriteFile(filepath.Join(dir, name), fmt.Appendf(nil, shader, result), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if _, out, _ := cocos("check", dir); !strings.Contains(out, `"bad.kage": line 3`) || !strings.Contains(out, "1 loaded, 1 failed") {
		t.Errorf("check says:\n%s", out)
	}
	if _, out, errors := cocos("info", filepath.Join(dir, "good.kage")); !strings.Contains(out, "shader") || errors != "" {
		t.Errorf("info says:\n%s%s", out, errors)
	}
}

func TestCheckReadsShadersAndLoneTilesets(t *testing.T) {
	dir := t.TempDir()
	const shader = "//kage:unit pixels\npackage main\nfunc Fragment(_ vec4, _ vec2, c vec4) vec4 { return %s }\n"
	for name, text := range map[string]string{
		"bad.kage": fmt.Sprintf(shader, "tint"), "good.kage": fmt.Sprintf(shader, "c"),
		"bad.tsx":  `<tileset tilewidth="8" tileheight="8"><image source="gone.png"/></tileset>`,
		"good.tsx": `<tileset tilewidth="8" tileheight="8"/>`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	_, out, _ := cocos("check", dir)
	for _, want := range []string{`"bad.kage": line 3`, "gone.png", "2 loaded, 2 failed"} {
		if !strings.Contains(out, want) {
			t.Errorf("the output lacks %q:\n%s", want, out)
		}
	}
}
