package apiguard

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

// Changelog is the name of the file, beside the record, that gives each break.
const Changelog = "CHANGELOG.md"

// changelog is the text that a break must be named in.
type changelog string

// readChangelog reads the changelog that lies beside a record. A missing one is empty.
func readChangelog(recordPath string) (changelog, error) {
	data, err := os.ReadFile(filepath.Join(filepath.Dir(recordPath), Changelog))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return changelog(data), err
}

// newest returns the first section. An earlier release's entry must not excuse a second
// break of the same name.
func (c changelog) newest() changelog {
	_, rest, _ := strings.Cut(string(c), "\n## ")
	section, _, _ := strings.Cut(rest, "\n## ")
	return changelog(section)
}

func (c changelog) mentions(name string) bool { return strings.Contains(string(c), "`"+name+"`") }

// names reports whether the changelog names the subject of a line. The name of a package
// or type that is gone stands for all that it held.
func (c changelog) names(line string, api *API) bool {
	s := subjectOf(line)
	if c.mentions(s.String()) {
		return true
	}
	for _, owner := range []subject{{pkg: s.pkg}, {pkg: s.pkg, name: s.name}} {
		if c.mentions(owner.String()) && !api.has(owner) {
			return true
		}
	}
	return false
}

// subject is what a line is about: a package, a name in it, or a member of that name.
type subject struct{ pkg, name, member string }

var subjectPattern = regexp.MustCompile(`^pkg ([^, ]+)(?:, \w+ \(?\*?([\pL\pN_]+)(?:(?:\.|\) | hides )([\pL\pN_]+))?)?`)

func subjectOf(line string) subject {
	parts := subjectPattern.FindStringSubmatch(line)
	if parts == nil {
		return subject{pkg: line}
	}
	return subject{pkg: parts[1], name: parts[2], member: parts[3]}
}

// String spells the subject as go doc takes it, such as audio.PlayOptions.Volume.
func (s subject) String() string {
	return strings.TrimRight(path.Base(s.pkg)+"."+s.name+"."+s.member, ".")
}

// has reports whether any platform has a feature about the subject.
func (api *API) has(s subject) bool {
	for _, features := range api.features {
		for line := range features {
			if strings.HasPrefix(line, "pkg "+s.pkg) && subjectOf(line) == s {
				return true
			}
		}
	}
	return false
}
