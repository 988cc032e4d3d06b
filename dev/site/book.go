package main

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/gocos/gocos/dev/manual"
)

var (
	// A span of code comes first, so that what looks like a link inside one is left alone.
	link = regexp.MustCompile("`[^`]+`" + `|(!?)\[([^\]]*)\]\(([^)#\s]*)(#[^)\s]*)?\)`)
	// A golden picture of the gallery is named after its scene.
	galleryPicture = regexp.MustCompile(`^cmd/sample/gallery/testdata/([a-z]+)`)
	indexRow       = regexp.MustCompile(`(?m)^## (.+)$|^\| (\[.+?\]\(.+?\)) \|`)
)

// book is the index and everything that links lead to from it, so that the site needs no
// repository behind it.
type book struct {
	repository fs.FS
	files      fstest.MapFS
	extras     []string // the pages from outside docs, by their paths in the repository
}

func layOut(repository fs.FS) (fstest.MapFS, error) {
	b := &book{repository: repository, files: fstest.MapFS{}}
	if err := b.add(manual.Index); err != nil {
		return nil, err
	}
	b.files["SUMMARY.md"] = &fstest.MapFile{Data: []byte(b.summary())}
	return b.files, nil
}

// place returns where a file of the repository goes in the book.
func place(file string) string {
	name, inDocs := strings.CutPrefix(file, "docs/")
	switch {
	case file == manual.Index:
		return "index.md"
	case inDocs:
		return name
	case path.Ext(file) == ".png":
		return "files/" + file
	}
	return "files/" + strings.ReplaceAll(file, ".", "-") + ".md"
}

func (b *book) add(file string) error {
	if b.files[place(file)] != nil {
		return nil
	}
	data, err := fs.ReadFile(b.repository, file)
	if err != nil {
		return err
	}
	entry := &fstest.MapFile{Data: data}
	b.files[place(file)] = entry
	if path.Ext(file) == ".png" {
		return nil
	}
	if !strings.HasPrefix(file, "docs/") {
		b.extras = append(b.extras, file)
	}
	if path.Ext(file) == ".md" {
		entry.Data, err = b.relinkPage(file, string(data))
	} else {
		entry.Data = sourcePage(file, string(data))
	}
	return err
}

func sourcePage(file, text string) []byte {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fmt.Appendf(nil, "# `%s`\n\n%s%s\n%s\n%[2]s\n", file, fence, strings.TrimPrefix(path.Ext(file), "."), strings.TrimRight(text, "\n"))
}

func (b *book) relinkPage(file, text string) ([]byte, error) {
	page, err := manual.Read(b.repository, file)
	if err != nil {
		return nil, err
	}
	lines := strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
	for _, part := range slices.Backward(page.Parts) {
		if part.Kind != manual.Prose {
			continue
		}
		prose := link.ReplaceAllStringFunc(part.Text, func(found string) string {
			changed, failure := b.relink(file, found)
			err = errors.Join(err, failure)
			return changed
		})
		lines = slices.Replace(lines, part.Line-1, part.Line+strings.Count(part.Text, "\n"), prose)
	}
	return []byte(strings.Join(lines, "\n")), err
}

// relink adds the target of a link to the book, and returns the link that leads to it there.
func (b *book) relink(from, found string) (string, error) {
	parts := link.FindStringSubmatch(found)
	mark, words, target, anchor := parts[1], parts[2], parts[3], parts[4]
	if target == "" || strings.Contains(target, ":") {
		return found, nil
	}
	target = path.Join(path.Dir(from), target)
	info, err := fs.Stat(b.repository, target)
	if err != nil {
		return "", fmt.Errorf("%s has a broken link: %w", from, err)
	}
	if info.IsDir() {
		return words, nil
	}
	top := strings.Repeat("../", strings.Count(place(from), "/"))
	changed := fmt.Sprintf("%s[%s](%s%s%s)", mark, words, top, place(target), anchor)
	if scene := galleryPicture.FindStringSubmatch(target); scene != nil {
		changed += fmt.Sprintf(`<a class="play" href="%sgallery.html?scene=%s">Play this scene</a>`, top, scene[1])
	}
	return changed, b.add(target)
}

// summary makes mdBook's table of contents from the sections and rows of the index.
func (b *book) summary() string {
	var text strings.Builder
	text.WriteString("# Summary\n\n[The Gocos manual](index.md)\n[Play the gallery](gallery.md)\n")
	for _, row := range indexRow.FindAllStringSubmatch(string(b.files["index.md"].Data), -1) {
		if row[1] != "" {
			fmt.Fprintf(&text, "\n# %s\n\n", row[1])
		} else {
			fmt.Fprintf(&text, "- %s\n", row[2])
		}
	}
	text.WriteString("- [Files that the manual mentions]()\n")
	for _, file := range slices.Sorted(slices.Values(b.extras)) {
		fmt.Fprintf(&text, "  - [%s](%s)\n", file, place(file))
	}
	return text.String()
}
