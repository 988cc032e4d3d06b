package apiguard

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/gocos/gocos/internal/textfile"
)

// File is the record's name, at the root of the module.
const File = "api.txt"

const header = `# The exported API, one feature to a line. Each line is a promise: never change or remove one.
# "make api" adds what is new, and "make test" holds the code to it.
`

// A feature that some platforms lack has a line for each of the others, marked like this.
const onlyOn = " // only on "

// record is a set of lines.
type record map[string]bool

func readRecord(path string) (record, error) {
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if data, err = textfile.Decode(data); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	r := record{}
	for line := range strings.Lines(string(data)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			r[line] = true
		}
	}
	return r, nil
}

func (r record) promises(line, platform string) bool { return r[line] || r[line+onlyOn+platform] }

// compare returns the breaks, and the lines that the record lacks.
func (api *API) compare(r record) (breaks, additions []string) {
	for line := range r {
		if !api.keeps(line) {
			breaks = append(breaks, "- "+line)
		}
	}
	for platform, features := range api.features {
		for line, f := range features {
			unpromised := func(line string) bool { return !r.promises(line, platform) }
			switch {
			case f.implied || !unpromised(line):
			case len(f.overrules) > 0 && !slices.ContainsFunc(f.overrules, unpromised):
				breaks = append(breaks, "+ "+line)
			case api.keeps(line):
				additions = append(additions, line)
			default:
				additions = append(additions, line+onlyOn+platform)
			}
		}
	}
	slices.Sort(breaks)
	slices.Sort(additions)
	return slices.Compact(breaks), slices.Compact(additions)
}

// keeps reports whether a line of a record is true.
func (api *API) keeps(line string) bool {
	for platform, features := range api.features {
		if bare, ok := strings.CutSuffix(line, onlyOn+platform); ok {
			_, has := features[bare]
			return has
		}
	}
	for _, features := range api.features {
		if _, has := features[line]; !has {
			return false
		}
	}
	return true
}

// Check returns an error unless the record at a path is the API, no more and no less.
func (api *API) Check(path string) error {
	r, err := readRecord(path)
	if err != nil {
		return err
	}
	breaks, additions := api.compare(r)
	if len(breaks) > 0 {
		return broken(path, breaks, additions)
	}
	if len(additions) > 0 {
		return fmt.Errorf("%s lacks some of the API; if it is to be a promise for ever, run `make api`:\n%s", path, listed("+ ", additions))
	}
	return nil
}

// Record adds what is new to the record at a path, which it begins if there is none, and
// returns the new lines. If the API breaks the record it changes nothing.
func (api *API) Record(path string) (added []string, err error) {
	r, err := readRecord(path)
	if err != nil {
		return nil, err
	}
	breaks, additions := api.compare(r)
	if len(breaks) > 0 {
		return nil, broken(path, breaks, additions)
	}
	lines := slices.AppendSeq(slices.Clone(additions), maps.Keys(r))
	slices.Sort(lines)
	return additions, os.WriteFile(path, []byte(header+listed("", lines)), 0o666)
}

func broken(path string, breaks, additions []string) error {
	text := listed("", breaks)
	if len(additions) > 0 {
		text += "These are new, and may be what it became:\n" + listed("+ ", additions)
	}
	return fmt.Errorf("this breaks the promise in %s; put back what was there, and give anything new a name of its own:\n%s", path, text)
}

func listed(mark string, lines []string) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(mark + line + "\n")
	}
	return text.String()
}
