package locale

import (
	"os/exec"
	"strings"
)

// systemLanguages asks for the player's choice, and then for the one that the phone was sold with.
func systemLanguages() (names []string) {
	for _, property := range []string{"persist.sys.locale", "ro.product.locale"} {
		name, _ := exec.Command("/system/bin/getprop", property).Output() // with none, the source serves
		names = append(names, strings.TrimSpace(string(name)))
	}
	return names
}
