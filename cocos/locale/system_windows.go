package locale

import "golang.org/x/sys/windows"

func systemLanguages() []string {
	names, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // with none, the source serves
	return names
}
