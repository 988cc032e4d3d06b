package manual_test

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/dev/manual"
)

var picture = regexp.MustCompile(`!\[[^\]]*\]\(([^)]+)\)`)

func pictures(page manual.Page) (files []string) {
	for _, part := range page.Parts {
		for _, found := range picture.FindAllStringSubmatch(part.Text, -1) {
			files = append(files, path.Join(path.Dir(page.Path), found[1]))
		}
	}
	return files
}

func TestTheIndexListsEveryPage(t *testing.T) {
	root, pages := readPages(t)
	index, err := fs.ReadFile(root, manual.Index)
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range pages {
		name, inDocs := strings.CutPrefix(page.Path, "docs/")
		if inDocs && page.Path != manual.Index && !strings.Contains(string(index), "]("+name+") |") {
			t.Errorf("%s needs a row for %s", manual.Index, name)
		}
	}
}

func TestEveryGuidePageHasAPicture(t *testing.T) {
	_, pages := readPages(t)
	for _, page := range pages {
		if path.Dir(page.Path) == "docs/guide" && pictures(page) == nil {
			t.Errorf("%s has no picture", page.Path)
		}
	}
}

func TestEveryPictureIsAGoldenOneAndIsShown(t *testing.T) {
	root, pages := readPages(t)
	unused, err := fs.Glob(root, "docs/*/*.png")
	if err != nil {
		t.Fatal(err)
	}
	var problems []string
	for _, page := range pages {
		for _, file := range pictures(page) {
			unused = slices.DeleteFunc(unused, func(other string) bool { return other == file })
			if folder := path.Dir(file); folder != "docs/pictures" && path.Base(folder) != "testdata" {
				problems = append(problems, fmt.Sprintf("%s: no test keeps %s fresh", page.Path, file))
			}
		}
	}
	for _, file := range unused {
		problems = append(problems, "no page shows "+file)
	}
	report(t, problems, "Show the golden picture of a test. For a new diagram, add a test to dev/pictures and run make pictures.")
}
