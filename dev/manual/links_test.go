package manual_test

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/gocos/gocos/dev/manual"
)

var (
	link      = regexp.MustCompile(`(?m)(?:\]\(|\b(?:src|href)="|^\[[^\]]+\]: +)([^)"\s]+)`)
	notAnchor = regexp.MustCompile(`[^\pL\pN_ -]`)
)

func TestLinksResolve(t *testing.T) {
	root, pages := readPages(t)
	var problems []string
	for _, page := range pages {
		problems = append(problems, checkLinks(root, page)...)
	}
	report(t, problems, "A link is relative to its page. An anchor is a heading in lower case, with hyphens for spaces and no punctuation.")
}

func checkLinks(root fs.FS, page manual.Page) (problems []string) {
	for _, part := range page.Parts {
		if part.Kind != manual.Prose {
			continue
		}
		// What looks like a link in code, such as Find[T](root), is not one.
		part.Text = codeSpan.ReplaceAllStringFunc(part.Text, func(span string) string { return strings.Repeat("\n", strings.Count(span, "\n")) })
		for _, at := range link.FindAllStringSubmatchIndex(part.Text, -1) {
			target := part.Text[at[2]:at[3]]
			if err := follow(root, page.Path, target); err != nil {
				problems = append(problems, fmt.Sprintf("%s:%d: the link to %s is broken: %v", page.Path, lineOf(part, at[2]), target, err))
			}
		}
	}
	return problems
}

func follow(root fs.FS, from, target string) error {
	if strings.Contains(target, ":") { // another site
		return nil
	}
	file, anchor, _ := strings.Cut(target, "#")
	if file != "" {
		from = path.Join(path.Dir(from), file)
	}
	if _, err := fs.Stat(root, from); err != nil || anchor == "" {
		return err
	}
	page, err := manual.Read(root, from)
	if err != nil {
		return err
	}
	var anchors []string
	for _, part := range page.Parts {
		if part.Kind == manual.Heading {
			anchors = append(anchors, strings.ReplaceAll(notAnchor.ReplaceAllString(strings.ToLower(part.Text), ""), " ", "-"))
			if anchors[len(anchors)-1] == anchor {
				return nil
			}
		}
	}
	return fmt.Errorf("the page has only %v", anchors)
}
