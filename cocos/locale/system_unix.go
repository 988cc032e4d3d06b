//go:build !js && !windows && !darwin && !android

package locale

import (
	"cmp"
	"os"
	"strings"
)

// systemLanguages follows gettext, for which LANGUAGE counts only beside a locale other than C.
func systemLanguages() []string {
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), "C")
	if name == "C" || name == "POSIX" {
		return nil
	}
	return append(strings.Split(os.Getenv("LANGUAGE"), ":"), name)
}
