package apiguard

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/gocos/gocos/internal/format/textfile"
)

// File is the record's name, at the root of the module.
const File = "api.txt"

const header = `# The exported API, one feature to a line. A released line is a promise, unless CHANGELOG.md names its break.
# "make api" adds what is new and marks what is broken, and "make test" holds the code to it.
`

// A feature that some platforms lack has a line for each of the others, marked like this.
const onlyOn = " // only on "

// A promise that was broken stays on record with this mark, so that it stays in the changelog.
const brokenMark = " // broken"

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
		line = strings.TrimSpace(line)
		if line != "" && line[0] != '#' {
			r[line] = true
		}
	}
	return r, nil
}

func (r record) promises(line, platform string) bool { return r[line] || r[line+onlyOn+platform] }

// difference is how an API departs from its record. Each list is sorted.
type difference struct {
	lost      []string // recorded lines that are not true
	overruled []string // new lines that take something away, as a hidden member does
	added     []string // the other new lines
}

func (api *API) compare(r record) difference {
	var d difference
	for line := range r {
		if !strings.HasSuffix(line, brokenMark) && !api.keeps(line) {
			d.lost = append(d.lost, line)
		}
	}
	for platform, features := range api.features {
		unpromised := func(line string) bool { return !r.promises(line, platform) }
		for line, f := range features {
			if f.implied || !unpromised(line) {
				continue
			}
			if !api.keeps(line) {
				line += onlyOn + platform
			}
			if len(f.overrules) > 0 && !slices.ContainsFunc(f.overrules, unpromised) {
				d.overruled = append(d.overruled, line)
			} else {
				d.added = append(d.added, line)
			}
		}
	}
	for _, lines := range []*[]string{&d.lost, &d.overruled, &d.added} {
		slices.Sort(*lines)
		*lines = slices.Compact(*lines)
	}
	return d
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

// review compares the API with the record at a path. It returns an error if there is a
// break that the changelog does not name.
func (api *API) review(path string) (record, difference, error) {
	r, err := readRecord(path)
	if err != nil {
		return nil, difference{}, err
	}
	log, err := readChangelog(path)
	if err != nil {
		return nil, difference{}, err
	}
	d := api.compare(r)
	var unnamed strings.Builder
	require := func(log changelog, mark, line string) {
		if !log.names(line, api) {
			fmt.Fprintf(&unnamed, "%s%s (`%s`)\n", mark, line, subjectOf(line))
		}
	}
	for _, line := range slices.Sorted(maps.Keys(r)) {
		if strings.HasSuffix(line, brokenMark) {
			require(log, "- ", line)
		}
	}
	for _, line := range d.lost {
		require(log.newest(), "- ", line)
	}
	for _, line := range d.overruled {
		require(log.newest(), "+ ", line)
	}
	if unnamed.Len() == 0 {
		return r, d, nil
	}
	if len(d.added) > 0 {
		unnamed.WriteString("These are new, and may be what it became:\n" + listed("+ ", d.added))
	}
	return nil, difference{}, fmt.Errorf("this breaks the promise in %s; put back what was there or, if users gain by the break, "+
		"name it with its upgrade step in the first section of %s:\n%s", path, Changelog, &unnamed)
}

// Check returns an error unless the record at a path is the API, no more and no less, and
// the changelog beside it names every break.
func (api *API) Check(path string) error {
	_, d, err := api.review(path)
	if err != nil {
		return err
	}
	changes := listed("- ", d.lost) + listed("+ ", d.overruled) + listed("+ ", d.added)
	if changes != "" {
		return fmt.Errorf("%s is out of date; if these changes are meant, run `make api`:\n%s", path, changes)
	}
	return nil
}

// Record brings the record at a path up to date, or begins it, and returns the new lines.
// If there is a break that the changelog does not name, it changes nothing.
func (api *API) Record(path string) (added []string, err error) {
	r, d, err := api.review(path)
	if err != nil {
		return nil, err
	}
	for _, line := range d.lost {
		delete(r, line)
		r[line+brokenMark] = true
	}
	// A feature that one platform lost needs a line for each of the others.
	d = api.compare(r)
	added = slices.Concat(d.added, d.overruled)
	lines := slices.AppendSeq(slices.Clone(added), maps.Keys(r))
	slices.Sort(lines)
	return added, os.WriteFile(path, []byte(header+listed("", lines)), 0o666)
}

func listed(mark string, lines []string) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(mark + line + "\n")
	}
	return text.String()
}
