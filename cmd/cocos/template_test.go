package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestEachTemplateMakesAGameThatPassesVet(t *testing.T) {
	engine, goTool := testenv.Root(t), testenv.Program(t, "go")
	inFolderOf(t)
	for template, about := range map[string]string{"starter": "stars", "platformer": "pearls", "topdown": "gems"} {
		dir := "my-" + template
		expect(t, 0, "Done", "new", "--template", template, "--engine", engine, dir)
		for name, want := range map[string]string{
			"README.md":          about,
			"game/app.go":        `"` + dir + `"`,
			"assets/embedded.go": contentOf(t, filepath.Join(engine, "internal/tool/scaffold/starter/assets/embedded.go")),
			"assets/fetched.go":  "cocosfetch",
			"icon.png":           contentOf(t, filepath.Join(engine, "internal/tool/scaffold", template, "icon.png")),
		} {
			if !strings.Contains(contentOf(t, filepath.Join(dir, name)), want) {
				t.Errorf("%s: %s lacks %.40q", template, name, want)
			}
		}
		// The engine's packages come from the build cache, so only the game's own are compiled.
		vet := exec.CommandContext(t.Context(), goTool, "-C", dir, "vet", ".", "./assets", "./game")
		vet.Env = append(os.Environ(), "GOWORK=off")
		if output, err := vet.CombinedOutput(); err != nil {
			t.Errorf("%s: go vet: %v\n%s", template, err, output)
		}
	}
}

func TestAMistypedTemplateGetsItsNearMiss(t *testing.T) {
	inFolderOf(t)
	for typed, want := range map[string]string{
		"paltformer": `did you mean "platformer"?`, "platform": `did you mean "platformer"?`,
		"Top-Down": `did you mean "topdown"?`, "tpodown": `did you mean "topdown"?`, "start": `did you mean "starter"?`,
		"racing": `"racing" (choose from starter, platformer, topdown)`, "": "no template", "starter/game": "no template",
	} {
		expect(t, 2, want, "new", "a", "--template", typed)
	}
	if _, err := os.Stat("a"); err == nil {
		t.Error("a mistyped template left a folder behind")
	}
}
