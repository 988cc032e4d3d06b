package manual_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/dev/manual"
)

const codeAdvice = `Every Go block must compile. A fragment needs no imports, and may use the names in
dev/manual/testdata/prelude.go. Declare any other in a comment just before the block:

	<!-- given
	var door *sprite.Sprite
	func open(door *sprite.Sprite)
	-->`

// A block with no language, or with another name for Go, would escape the check.
var languages = []string{"go", "sh", "text", "json", "xml", "html", "yaml", "mermaid"}

var packageClause = regexp.MustCompile(`(?m)^package \w+`)

func TestEveryGoBlockCompiles(t *testing.T) {
	_, pages := readPages(t)
	l := load(t)
	var problems []string
	for _, page := range pages {
		if page.Path == manual.Tutorial {
			problems = append(problems, l.checkTutorial(page)...)
		} else {
			problems = append(problems, l.checkCode(page)...)
		}
	}
	report(t, problems, codeAdvice)
}

func (l *library) checkCode(page manual.Page) (problems []string) {
	for i, part := range page.Parts {
		switch {
		case part.Kind != manual.Code:
		case !slices.Contains(languages, part.Language):
			problems = append(problems, fmt.Sprintf("%s:%d: give this block one of the languages %v", page.Path, part.Line-1, languages))
		case part.Language != "go":
		case strings.HasPrefix(part.Text, "//kage:"):
			if _, err := effect.Compile([]byte(part.Text)); err != nil {
				problems = append(problems, fmt.Sprintf("%s:%d: in the shader that starts here: %v", page.Path, part.Line, err))
			}
		case packageClause.MatchString(part.Text):
			problems = append(problems, l.checkFile(page.Path, part)...)
		default:
			hidden := directive(page.Parts[max(i-1, 0)], "given")
			problems = append(problems, l.checkFragment(page.Path, hidden, part)...)
		}
	}
	return problems
}

// directive returns what follows some words at the start of a comment, or nothing for any other part.
func directive(part manual.Part, words string) manual.Part {
	rest, ok := strings.CutPrefix(strings.TrimLeft(part.Text, " "), words)
	if !ok || part.Kind != manual.Comment {
		return manual.Part{}
	}
	part.Text = rest
	return part
}
