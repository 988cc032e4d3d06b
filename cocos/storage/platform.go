//go:build !js

package storage

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"
)

func platformBackend(id string) Backend {
	config, err := os.UserConfigDir()
	if err != nil {
		return nowhere{fmt.Errorf("there is no folder for saves: %w", err)}
	}
	return Dir(filepath.Join(config, folderName(id)))
}

// folderName escapes what any system would refuse or take for a path. It is the same on
// all of them, so that a folder of saves can be carried from one to another.
func folderName(id string) string {
	const longest = 100
	var name strings.Builder
	for i, r := range id {
		if name.Len() >= longest {
			return fmt.Sprintf("%s%%%%%08x", &name, crc32.ChecksumIEEE([]byte(id)))
		}
		atEdge := i == 0 || i == len(id)-1
		if r < ' ' || r == utf8.RuneError || strings.ContainsRune(`/\:*?"<>|%`, r) ||
			(atEdge && (r == '.' || r == ' ')) || (i == 0 && isDeviceName(id)) {
			fmt.Fprintf(&name, "%%%02X", id[i])
		} else {
			name.WriteRune(r)
		}
	}
	return name.String()
}

// isDeviceName reports whether Windows keeps a name, with any extension, for itself.
func isDeviceName(id string) bool {
	stem, _, _ := strings.Cut(strings.ToUpper(id), ".")
	stem = strings.TrimRight(stem, " ")
	switch stem {
	case "CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$":
		return true
	}
	last, size := utf8.DecodeLastRuneInString(stem)
	port := stem[:len(stem)-size]
	return unicode.IsNumber(last) && (port == "COM" || port == "LPT")
}
