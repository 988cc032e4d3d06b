package manual

import (
	"fmt"
	"io/fs"
	"regexp"
	"strings"
)

// Page is a Markdown file, cut into parts.
type Page struct {
	// Path is from the root of the repository.
	Path  string
	Parts []Part
}

// Kind is a sort of Part.
type Kind uint8

// The kinds of Part.
const (
	Prose   Kind = iota // lines up to a blank one: a paragraph, a list or a table
	Heading             // without its # signs
	Code                // a fenced block, without its fences
	Comment             // an HTML comment that starts a line, without its marks
)

// Part is a run of lines of one kind.
type Part struct {
	Kind Kind
	// Line is that of the start of Text, from 1.
	Line int
	Text string
	// Language is what follows the opening fence of a block of code.
	Language string
}

// Index is the path of the page that lists all the others.
const Index = "docs/README.md"

// Pages reads README.md, the index and docs/*/*.md.
func Pages(root fs.FS) ([]Page, error) {
	paths, err := fs.Glob(root, "docs/*/*.md")
	if err != nil {
		return nil, err
	}
	var pages []Page
	for _, path := range append([]string{"README.md", Index}, paths...) {
		page, err := Read(root, path)
		if err != nil {
			return nil, err
		}
		pages = append(pages, page)
	}
	return pages, nil
}

var (
	fence   = regexp.MustCompile("^([ \t>]*)(```+|~~~+)([^`]*)$")
	heading = regexp.MustCompile(`^#{1,6} +`)
)

// Read reads one page.
func Read(root fs.FS, path string) (Page, error) {
	data, err := fs.ReadFile(root, path)
	if err != nil {
		return Page{}, err
	}
	page := Page{Path: path}
	lines := strings.Split(strings.ReplaceAll(string(data), "\r\n", "\n"), "\n")
	for at := 0; at < len(lines); {
		if strings.TrimSpace(lines[at]) == "" {
			at++
			continue
		}
		part, count := cutPart(lines[at:])
		if count == 0 {
			return Page{}, fmt.Errorf("%s:%d: this block or comment is never closed", path, at+1)
		}
		part.Line += at + 1
		page.Parts = append(page.Parts, part)
		at += count
	}
	return page, nil
}

// cutPart returns the first part, and how many lines it takes: none if it has no end.
func cutPart(lines []string) (part Part, count int) {
	if opening := fence.FindStringSubmatch(lines[0]); opening != nil {
		return cutCode(lines, opening[1], opening[2], strings.TrimSpace(opening[3]))
	}
	if marks := heading.FindString(lines[0]); marks != "" {
		return Part{Kind: Heading, Text: lines[0][len(marks):]}, 1
	}
	if opensComment(lines[0]) {
		_, rest, _ := strings.Cut(strings.Join(lines, "\n"), "<!--")
		text, _, closed := strings.Cut(rest, "-->")
		if !closed {
			return Part{}, 0
		}
		return Part{Kind: Comment, Text: text}, strings.Count(text, "\n") + 1
	}
	for count = 1; count < len(lines); count++ {
		if line := lines[count]; strings.TrimSpace(line) == "" || fence.MatchString(line) || heading.MatchString(line) || opensComment(line) {
			break
		}
	}
	return Part{Kind: Prose, Text: strings.Join(lines[:count], "\n")}, count
}

func opensComment(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "<!--") }

func cutCode(lines []string, indent, marks, language string) (part Part, count int) {
	var text strings.Builder
	for i, line := range lines[1:] {
		line = strings.TrimPrefix(line, indent)
		if strings.TrimSpace(line) == marks {
			return Part{Kind: Code, Line: 1, Text: text.String(), Language: language}, i + 2
		}
		text.WriteString(line + "\n")
	}
	return Part{}, 0
}
